//! A WebSocket that speaks in protocol frames, within the limits.

mod close;
pub(crate) mod raw;
pub(crate) mod relocation;
pub(crate) mod session;
mod subscriptions;
pub(crate) mod write_half;
pub(crate) mod writer;

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{Request, State},
    response::Response,
};
use bytes::Bytes;
use hexmoot_protocol::{ClientFrame, Encoding, Fault, FaultCode, Refusal, Seq, ServerFrame};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep};
use tokio_tungstenite::tungstenite::{self, Message};

pub(crate) use self::close::End;
use self::subscriptions::{News, Subscriptions};
use crate::{
    App,
    http::{Refused, count},
    limits::SocketPermit,
    net::address::Address,
    socket::{
        raw::{Handshake, RawSocket},
        writer::SocketWriter,
    },
};

/// Up to this many times the limit, a frame is refused and the socket lives on. A larger one is not
/// even read, which ends the socket.
const OVERSIZE_READ_FACTOR: usize = 4;

/// A socket that is quiet for one period is pinged, and dropped if it is quiet for the next.
const KEEPALIVE_PERIOD: Duration = Duration::from_secs(20);
/// After a refusal for its rate, a socket is not read for this long.
const FLOOD_PAUSE: Duration = Duration::from_millis(20);

pub(crate) async fn upgrade(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    request: Request,
) -> Result<Response, Refused> {
    let (handshake, response) = Handshake::answer(request)?;
    let permit = app.limiter.open_socket(address)?;
    app.tasks.clone().spawn(async move {
        // Boxed, or the task would keep the space for each of its copies.
        if let Some(mut socket) = Box::pin(Socket::open(app, handshake, permit)).await {
            session::run(&mut socket).await;
        }
    });
    Ok(response)
}

pub(crate) struct Socket {
    pub(crate) app: App,
    raw: RawSocket,
    pub(crate) permit: SocketPermit,
    keepalive: Interval,
    quiet_periods: u8,
    subscriptions: Subscriptions,
}

pub(crate) enum Event<T> {
    Frame(ClientFrame),
    Other(T),
}

enum Incoming {
    Frame(ClientFrame),
    Refused {
        seq: Option<Seq>,
        fault: Fault,
    },
    /// A ping or a pong of the WebSocket itself.
    SignOfLife,
}

impl Socket {
    async fn open(app: App, handshake: Handshake, permit: SocketPermit) -> Option<Box<Socket>> {
        let read_max = app.config.frame_bytes_max.saturating_mul(OVERSIZE_READ_FACTOR);
        let raw = handshake.finish(read_max).await?;
        let mut keepalive = interval_at(Instant::now() + KEEPALIVE_PERIOD, KEEPALIVE_PERIOD);
        keepalive.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Some(
            Socket {
                app,
                raw,
                permit,
                keepalive,
                quiet_periods: 0,
                subscriptions: Subscriptions::default(),
            }
            .into(),
        )
    }

    pub(crate) fn encoding(&self) -> Encoding {
        self.raw.writer.encoding
    }

    pub(crate) fn writer(&self) -> Arc<SocketWriter> {
        self.raw.writer.clone()
    }

    /// Waits for a frame that a session must deal with, or for `other`, which must be safe to cancel.
    /// Meanwhile it answers pings, passes on notices, refuses what cannot be read, and checks that the
    /// client is there.
    pub(crate) async fn next_or<T>(
        &mut self,
        other: impl Future<Output = T>,
    ) -> Result<Event<T>, End> {
        let mut other = pin!(other);
        loop {
            let received = tokio::select! {
                output = &mut other => return Ok(Event::Other(output)),
                received = self.raw.receive() => Some(received),
                news = self.subscriptions.next() => {
                    match news {
                        News::Frame(frame) => self.send(&frame).await?,
                        News::SiteChanged => Box::pin(self.tell_site()).await?,
                    }
                    continue;
                }
                _ = self.keepalive.tick() => None,
            };
            self.quiet_periods = if received.is_some() { 0 } else { self.quiet_periods + 1 };
            match received.map(|received| self.interpret(received)).transpose()? {
                Some(Incoming::Frame(ClientFrame::Ping)) => self.send(&ServerFrame::Pong).await?,
                // Boxed, so that a guest's socket does not keep the space that a query needs.
                Some(Incoming::Frame(ClientFrame::Listen { access_token })) => {
                    Box::pin(self.listen(access_token)).await?
                }
                Some(Incoming::Frame(ClientFrame::Visit { device })) => {
                    Box::pin(self.visit(device)).await?
                }
                Some(Incoming::Frame(ClientFrame::Follow { tournament, token })) => {
                    Box::pin(self.follow(tournament, token)).await?
                }
                Some(Incoming::Frame(ClientFrame::Unfollow { tournament })) => {
                    self.subscriptions.unfollow(tournament)
                }
                Some(Incoming::Frame(frame)) => return Ok(Event::Frame(frame)),
                Some(Incoming::Refused { seq, fault }) => self.refuse(seq, fault.into()).await?,
                Some(Incoming::SignOfLife) => {}
                None if self.quiet_periods == 1 => {
                    self.raw.signal(Message::Ping(Bytes::new())).await?
                }
                None => return Err(Fault::Reconnect.into()),
            }
        }
    }

    /// Refuses a frame that has no place on this kind of socket.
    pub(crate) async fn refuse_frame(
        &mut self,
        frame: &ClientFrame,
        fault: Fault,
    ) -> Result<(), End> {
        let seq = if let ClientFrame::Command { seq, .. } = *frame { Some(seq) } else { None };
        self.refuse(seq, fault.into()).await
    }

    fn interpret(
        &self,
        received: Option<Result<Message, tungstenite::Error>>,
    ) -> Result<Incoming, End> {
        let config = &self.app.config;
        let too_large = Fault::TooLarge { bytes: config.frame_bytes_max };
        let bytes = match received {
            Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => message.into_data(),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                return self.permit.take_frame().map(|()| Incoming::SignOfLife).map_err(End::from);
            }
            Some(Err(tungstenite::Error::Capacity(_))) => return Err(too_large.into()),
            Some(Err(tungstenite::Error::Utf8(_))) => {
                return Err(Fault::Malformed("it is not UTF-8".into()).into());
            }
            Some(Ok(Message::Close(_) | Message::Frame(_)) | Err(_)) | None => {
                return Err(End::Gone);
            }
        };
        let fits = if bytes.len() > config.frame_bytes_max { Err(too_large) } else { Ok(()) };
        let frame = self
            .permit
            .take_frame()
            .and(fits)
            .and_then(|()| self.encoding().decode(&bytes, config.nesting_max));
        Ok(frame.map_or_else(
            |fault| Incoming::Refused {
                seq: self.encoding().salvage_seq(&bytes, config.nesting_max),
                fault,
            },
            Incoming::Frame,
        ))
    }

    pub(crate) async fn refuse(&mut self, seq: Option<Seq>, refusal: Refusal) -> Result<(), End> {
        count(&refusal);
        let is_flooding = refusal.is(FaultCode::RateLimited);
        self.send(&ServerFrame::Refused { seq, refusal }).await?;
        if is_flooding {
            sleep(FLOOD_PAUSE).await;
        }
        Ok(())
    }

    pub(crate) async fn send(&mut self, frame: &ServerFrame) -> Result<(), End> {
        self.send_encoded(&self.encoding().encode(frame)).await
    }

    pub(crate) async fn send_encoded(&mut self, frame: &[u8]) -> Result<(), End> {
        Ok(self.raw.send(frame).await?)
    }
}
