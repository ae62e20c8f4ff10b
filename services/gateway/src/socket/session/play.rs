//! A player's socket: commands one way, updates the other.

use std::{future::pending, sync::Arc};

use hexmoot_cluster::{Call, Hello, Outgoing, Recipient, RoomConnection};
use hexmoot_protocol::{ClientFrame, Command, Fault, FaultCode, InField, Refusal, RoomCode, Seq};
use hexmoot_room::Occupant;
use hexmoot_telemetry::{METRICS, SPANS, TraceParent, is_sampled};
use parking_lot::Mutex;
use tokio::{sync::SetOnce, time::Instant};
use tracing::{Span, info_span};

use super::Ending;
use crate::{
    App, names,
    new_rooms::map_for_room,
    socket::{End, Event, Socket, writer::SocketWriter},
    user_text,
};

/// A few busy turns. Further behind than this, a fresh view is cheaper than catching up.
const BACKLOG_BYTES_MAX: usize = 64 * 1024;

struct Player {
    writer: Arc<SocketWriter>,
    awaited: Mutex<Option<Awaited>>,
    /// Set with the first update, to `None` if the room's node is too old to say.
    occupant: SetOnce<Option<Occupant>>,
}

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
            info_span!(
                target: SPANS,
                "gateway.command",
                otel.kind = "server",
                network.protocol.name = "websocket",
                hexmoot.command.seq = i64::from(seq),
                hexmoot.command.is_move = is_move
            )
        } else {
            Span::none()
        };
        Awaited { seq, since: Instant::now(), span }
    }
}

impl Player {
    fn note_command(&self, seq: Seq, command: &Command) -> Option<TraceParent> {
        let mut awaited = self.awaited.lock();
        awaited.take_if(|awaited| awaited.seq != seq);
        TraceParent::of(&awaited.get_or_insert_with(|| Awaited::new(seq, command)).span)
    }

    fn note_answer(&self, answered: Seq) {
        if let Some(awaited) = self.awaited.lock().take_if(|awaited| awaited.seq <= answered) {
            METRICS.command_seconds.observe(awaited.since.elapsed());
        }
    }
}

impl Recipient for Player {
    fn offer(&self, acked: Seq, frame: [&[u8]; 2]) -> bool {
        let has_room = self.writer.backlog_bytes() < BACKLOG_BYTES_MAX;
        if has_room {
            self.writer.send(frame);
            self.note_answer(acked);
        }
        has_room
    }

    fn identify(&self, occupant: Option<Occupant>) {
        let _ = self.occupant.set(occupant);
    }

    fn has_caught_up(&self) -> bool {
        self.writer.backlog_bytes() == 0
    }
}

/// If the gateway cancels this to send the client elsewhere, the room is not told, so the seat is not marked away.
pub(super) async fn run(socket: &mut Socket, hello: Hello) -> Ending {
    let (app, room, writer) = (socket.app.clone(), hello.room, socket.writer());
    let player = Arc::new(Player { writer, awaited: Mutex::default(), occupant: SetOnce::new() });
    let mut connection = app.router.connect(hello, socket.encoding(), player.clone());
    let ending = tokio::select! {
        biased;
        ban = expel_if_banned(&app, room, &player) => Err(ban.into()),
        ending = relay(socket, &mut connection, &player) => ending,
    };
    connection.detach();
    match (ending, player.occupant.get()) {
        (Err(End::Closing(refusal)), Some(Some(occupant))) if refusal.is(FaultCode::Banned) => {
            Err(Box::pin(app.explain_ban(occupant.visitor)).await.into())
        }
        (ending, _) => ending,
    }
}

async fn expel_if_banned(app: &App, room: RoomCode, player: &Player) -> Fault {
    let Some(occupant) = *player.occupant.wait().await else { return pending().await };
    let ban = app.wait_for_ban(occupant.visitor).await;
    // If this fails, the seat is only away, and its next hello comes here again.
    drop(Box::pin(app.router.call_room(room, Call::ExpelPlayer(occupant.player))).await);
    ban
}

/// Refuses what operators and moderators have forbidden, and adds what the room cannot look up.
async fn prepare(app: &App, player: &Player, command: &mut Command) -> Result<(), Refusal> {
    let check_not_muted = || match player.occupant.get() {
        Some(Some(occupant)) => app.check_not_muted(occupant.visitor),
        None if app.has_mutes() => Err(Fault::Unavailable),
        _ => Ok(()),
    };
    match command {
        Command::Chat { text } | Command::TeamChat { text } => {
            check_not_muted().and_then(|()| app.check_words(text))?
        }
        Command::Rename { name, owners } => {
            check_not_muted()?;
            app.check_name(name).in_field("name")?;
            *owners = names::owners(app, name).await;
        }
        Command::Configure { settings, map_file: map } => {
            user_text::check_room(app, Some(&settings.name), &settings.options, map.as_deref())?;
            // If a published map cannot be read, the room keeps its copy or refuses.
            let file = map_for_room(app, settings.options.map, map.take().map(|file| *file));
            *map = file.await.ok().flatten().map(Box::new);
        }
        Command::Start => app.check_no_maintenance()?,
        _ => {}
    }
    Ok(())
}

async fn relay(socket: &mut Socket, connection: &mut RoomConnection, player: &Player) -> Ending {
    loop {
        match socket.next_or(connection.next()).await? {
            Event::Frame(ClientFrame::Command { seq, mut command }) => {
                // Boxed, so that a socket keeps no space for it. A move needs none of it.
                if !matches!(command, Command::Move { .. })
                    && let Err(refusal) = Box::pin(prepare(&socket.app, player, &mut command)).await
                {
                    socket.refuse(Some(seq), refusal).await?;
                    continue;
                }
                let trace = player.note_command(seq, &command);
                connection.command(seq, command, trace);
            }
            Event::Frame(other) => socket.refuse_frame(&other, Fault::HelloExpected).await?,
            Event::Other(Outgoing::Refused { seq, refusal }) => {
                if !refusal.retryable {
                    player.note_answer(seq);
                }
                socket.refuse(Some(seq), refusal).await?;
            }
            Event::Other(Outgoing::Closed(refusal)) => return Err(End::Closing(refusal)),
        }
    }
}
