//! A player's socket: commands one way, updates the other.

use hexmoot_cluster::Outgoing;
use hexmoot_protocol::{ClientFrame, ClientId, Command, Fault, RoomCode, Seq, Token};
use hexmoot_room::Digest;
use hexmoot_telemetry::{METRICS, SPANS, TraceParent, is_sampled};
use tokio::time::Instant;
use tracing::{Span, info_span};

use super::Ending;
use crate::{
    archive::map_for_room,
    socket::{End, Event, Socket},
};

/// The command in flight, timed from when it first came.
struct Awaited {
    seq: Seq,
    since: Instant,
    span: Span,
}

impl Awaited {
    fn new(seq: Seq, command: &Command) -> Awaited {
        let is_move = matches!(command, Command::Move { .. });
        let span = if is_sampled() {
            info_span!(target: SPANS, "gateway.command", seq, is_move)
        } else {
            Span::none()
        };
        Awaited { seq, since: Instant::now(), span }
    }
}

pub(super) async fn run(
    socket: &mut Socket,
    room: RoomCode,
    token: Token,
    client: ClientId,
) -> Ending {
    let mut line =
        socket.app.switchboard.connect(room, Digest::of_token(&token.0), client, socket.encoding());
    let mut awaited: Option<Awaited> = None;
    loop {
        match socket.next_or(line.next()).await? {
            Event::Frame(ClientFrame::Command { seq, mut command }) => {
                if let Command::Configure { settings, map } = &mut command {
                    // If a shared map cannot be read, the room keeps its copy or refuses.
                    let file = map_for_room(
                        &socket.app,
                        settings.options.map,
                        map.take().map(|file| *file),
                    );
                    *map = Box::pin(file).await.ok().flatten().map(Box::new);
                }
                awaited.take_if(|awaited| awaited.seq != seq);
                let trace = TraceParent::of(
                    &awaited.get_or_insert_with(|| Awaited::new(seq, &command)).span,
                );
                line.command(seq, command, trace);
            }
            Event::Frame(other) => socket.refuse_frame(&other, Fault::HelloExpected).await?,
            Event::Other(outgoing) => {
                let answered = pass_to_client(socket, outgoing).await?;
                if let Some(awaited) = awaited.take_if(|awaited| awaited.seq <= answered) {
                    METRICS.move_seconds.observe(awaited.since.elapsed().as_secs_f64());
                }
            }
        }
    }
}

/// Gives the last command that this settles.
async fn pass_to_client(socket: &mut Socket, outgoing: Outgoing) -> Result<Seq, End> {
    match outgoing {
        Outgoing::Update { acked, frame: [shared, own] } => {
            socket.send_encoded([&shared, &own]).await.map(|()| acked)
        }
        Outgoing::Refused { seq, refusal } => {
            let answered = if refusal.retryable { 0 } else { seq };
            socket.refuse(Some(seq), refusal).await.map(|()| answered)
        }
        Outgoing::Closed(refusal) => Err(End::Closing(refusal)),
    }
}
