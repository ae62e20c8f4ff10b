//! One socket's life: the hello, then commands one way and updates the other.

use std::{convert::Infallible, time::Duration};

use hexmoot_cluster::{Line, Outgoing};
use hexmoot_protocol::{ClientFrame, Command, Fault, Seq, ServerFrame};
use hexmoot_room::Digest;
use hexmoot_telemetry::{METRICS, SPANS, TraceParent, is_sampled};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tracing::{Span, info_span};

use crate::socket::{End, Incoming, Socket};

/// A socket that is quiet for one period is pinged, and dropped if it is quiet for the next.
const KEEPALIVE_PERIOD: Duration = Duration::from_secs(20);

pub(crate) async fn run(mut socket: Socket) {
    let closing = socket.app.closing.clone();
    let end = match closing.run_until_cancelled(converse(&mut socket)).await {
        Some(Err(end)) => end,
        None => Fault::Reconnect.into(),
    };
    socket.close(end).await;
}

async fn converse(socket: &mut Socket) -> Result<Infallible, End> {
    let greeted = timeout(socket.app.config.hello_timeout, await_hello(socket)).await;
    let line = greeted.map_err(|_| Fault::HelloExpected)??;
    Session { socket, line, awaited: None }.relay().await
}

async fn await_hello(socket: &mut Socket) -> Result<Line, End> {
    loop {
        match socket.receive().await? {
            Incoming::Frame(ClientFrame::Hello { room, token, client }) => {
                let token = Digest::of_token(&token.0);
                return Ok(socket.app.switchboard.connect(room, token, client, socket.encoding));
            }
            Incoming::Frame(ClientFrame::Command { seq, .. }) => {
                socket.refuse(Some(seq), Fault::HelloExpected.into()).await?;
            }
            Incoming::Frame(ClientFrame::Ping) => socket.send(&ServerFrame::Pong).await?,
            Incoming::Refused { seq, fault } => socket.refuse(seq, fault.into()).await?,
            Incoming::SignOfLife => {}
        }
    }
}

struct Session<'a> {
    socket: &'a mut Socket,
    line: Line,
    awaited: Option<Awaited>,
}

/// The command in flight, timed from when it first came.
struct Awaited {
    seq: Seq,
    since: Instant,
    span: Span,
}

impl Session<'_> {
    async fn relay(mut self) -> Result<Infallible, End> {
        let mut keepalive = interval_at(Instant::now() + KEEPALIVE_PERIOD, KEEPALIVE_PERIOD);
        keepalive.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut quiet_periods = 0;
        loop {
            tokio::select! {
                outgoing = self.line.next() => self.pass_to_client(outgoing).await?,
                incoming = self.socket.receive() => {
                    quiet_periods = 0;
                    self.pass_to_room(incoming?).await?;
                }
                _ = keepalive.tick() => {
                    quiet_periods += 1;
                    match quiet_periods {
                        1 => self.socket.ping().await?,
                        _ => return Err(Fault::Reconnect.into()),
                    }
                }
            }
        }
    }

    async fn pass_to_room(&mut self, incoming: Incoming) -> Result<(), End> {
        match incoming {
            Incoming::Frame(ClientFrame::Command { seq, command }) => self.command(seq, command),
            Incoming::Frame(ClientFrame::Ping) => self.socket.send(&ServerFrame::Pong).await?,
            Incoming::Frame(ClientFrame::Hello { .. }) => {
                self.socket.refuse(None, Fault::HelloExpected.into()).await?;
            }
            Incoming::Refused { seq, fault } => self.socket.refuse(seq, fault.into()).await?,
            Incoming::SignOfLife => {}
        }
        Ok(())
    }

    fn command(&mut self, seq: Seq, command: Command) {
        let awaited =
            self.awaited.take().filter(|awaited| awaited.seq == seq).unwrap_or_else(|| {
                let is_move = matches!(command, Command::Move { .. });
                let span = if is_sampled() {
                    info_span!(target: SPANS, "gateway.command", seq, is_move)
                } else {
                    Span::none()
                };
                Awaited { seq, since: Instant::now(), span }
            });
        self.line.command(seq, command, TraceParent::of(&awaited.span));
        self.awaited = Some(awaited);
    }

    async fn pass_to_client(&mut self, outgoing: Outgoing) -> Result<(), End> {
        let answered = match outgoing {
            Outgoing::Update { acked, frame } => {
                self.socket.send_encoded(frame).await.map(|()| acked)?
            }
            Outgoing::Refused { seq, refusal } => {
                let answered = if refusal.retryable { 0 } else { seq };
                self.socket.refuse(Some(seq), refusal).await.map(|()| answered)?
            }
            Outgoing::Closed(refusal) => return Err(End::Closing(refusal)),
        };
        if let Some(awaited) = self.awaited.take_if(|awaited| awaited.seq <= answered) {
            METRICS.move_seconds.observe(awaited.since.elapsed().as_secs_f64());
        }
        Ok(())
    }
}
