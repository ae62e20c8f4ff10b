//! A WebSocket that speaks in protocol frames, within the limits.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{Request, State},
    response::Response,
};
use bytes::Bytes;
use futures_util::future::OptionFuture;
use hexmoot_cluster::Listener;
use hexmoot_protocol::{ClientFrame, Encoding, Fault, Notice, Refusal, Seq, ServerFrame, Token};
use hexmoot_room::{Digest, Origin};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::{
    self, Message,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

use crate::{
    App,
    address::Address,
    credentials::{device_hash, origin},
    http::{Refused, count},
    limits::{LimitedAction, SocketPermit},
    raw_socket::{Handshake, RawSocket},
    session,
    site::Visit,
    socket_writer::{Gone, SocketWriter},
    tournaments::Following,
};

/// Up to this many times the limit, a frame is refused and the socket lives on. A larger one is not
/// even read, which ends the socket.
const OVERSIZE_READ_FACTOR: usize = 4;

/// Closing with unread data resets the connection, which can discard the reason for closing.
const CLOSE_LINGER: Duration = Duration::from_secs(1);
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
    listener: Option<Box<Listener>>,
    visit: Option<Box<Visit>>,
    following: Option<Box<Following>>,
}

/// Why a socket is at its end.
pub(crate) enum End {
    /// There is nobody left to tell.
    Gone,
    /// It has been told all that it came for.
    Done,
    Closing(Refusal),
}

impl From<Gone> for End {
    fn from(Gone: Gone) -> End {
        End::Gone
    }
}

impl From<Fault> for End {
    fn from(fault: Fault) -> End {
        End::Closing(fault.into())
    }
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
                listener: None,
                visit: None,
                following: None,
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
                Some(notice) = OptionFuture::from(self.listener.as_mut().map(|listener| listener.next())) => {
                    self.listener.take_if(|_| notice == Notice::ListenAgain);
                    self.send(&ServerFrame::Notice { notice }).await?;
                    continue;
                }
                Some(()) = OptionFuture::from(self.visit.as_mut().map(|visit| visit.changed())) => {
                    Box::pin(self.tell_site()).await?;
                    continue;
                }
                Some(Some(frame)) = OptionFuture::from(self.following.as_mut().map(|following| following.next())) => {
                    self.send(&frame).await?;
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
                    self.visit =
                        Some(Visit::new(&self.app, device.as_ref().map(device_hash)).into());
                    Box::pin(self.tell_site()).await?
                }
                Some(Incoming::Frame(ClientFrame::Follow { tournament, token })) => {
                    Box::pin(self.follow(tournament, token)).await?
                }
                Some(Incoming::Frame(ClientFrame::Unfollow { tournament })) => {
                    self.following.iter_mut().for_each(|following| following.remove(tournament))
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

    async fn listen(&mut self, token: Token) -> Result<(), End> {
        let app = self.app.clone();
        let session = match app.limiter.take(self.permit.address(), LimitedAction::Request) {
            Ok(()) => app.session(Digest::of_token(&token.0)).await,
            Err(fault) => Err(fault.into()),
        };
        match session {
            Ok(session) => {
                let user = session.account.user.id;
                self.listener = Some(app.router.listen(user, session.life_left).into());
                self.send(&ServerFrame::Listening { user }).await?;
                self.tell_site().await
            }
            Err(refusal) => {
                self.refuse(None, Refusal { field: Some("access_token".into()), ..refusal }).await
            }
        }
    }

    async fn follow(&mut self, tournament: i64, token: Option<Token>) -> Result<(), End> {
        if let Err(fault) = self.app.limiter.take(self.permit.address(), LimitedAction::Request) {
            return self.send(&ServerFrame::Unfollowed { tournament, refusal: fault.into() }).await;
        }
        let following = self.following.get_or_insert_with(|| Following::new().into());
        following.add(self.app.clone(), tournament, token.map(|token| Digest::of_token(&token.0)));
        Ok(())
    }

    async fn tell_site(&mut self) -> Result<(), End> {
        let account = self.listener.as_ref().map(|listener| listener.user());
        match self.visit.as_mut().and_then(|visit| visit.news(&self.app, account)) {
            Some(frame) => self.send(&frame).await,
            None => Ok(()),
        }
    }

    /// Whether it has asked for an account's notices, for the site's, or for a tournament.
    pub(crate) fn is_listening(&self) -> bool {
        self.listener.is_some() || self.visit.is_some() || self.following.is_some()
    }

    pub(crate) fn origin(&self) -> Origin {
        let device = self.visit.as_ref().and_then(|visit| visit.device);
        Origin { device, ..origin(&self.app, self.permit.address(), None) }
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
        let is_flooding = refusal.is(&Fault::RateLimited);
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

    pub(crate) async fn close(&mut self, end: End) {
        let farewell = async {
            if let End::Done = end {
                self.raw
                    .signal(Message::Close(Some(CloseFrame {
                        code: CloseCode::Normal,
                        reason: "".into(),
                    })))
                    .await?;
            } else if let End::Closing(refusal) = end {
                count(&refusal);
                let code = close_code(&refusal);
                let reason = refusal.code.as_str().into();
                let is_unread = refusal.is(&Fault::TooLarge { bytes: 0 });
                self.send(&ServerFrame::Closed { refusal }).await?;
                self.raw.signal(Message::Close(Some(CloseFrame { code, reason }))).await?;
                if is_unread {
                    sleep(CLOSE_LINGER).await;
                }
            }
            // Reading on completes the closing handshake, whichever side began it.
            while let Some(Ok(_)) = self.raw.receive().await {}
            Ok::<(), End>(())
        };
        let _ = timeout(CLOSE_LINGER, farewell).await;
    }
}

/// For proxies and libraries, which do not read the `closed` frame.
fn close_code(refusal: &Refusal) -> CloseCode {
    match refusal.code.as_str() {
        "reconnect" => CloseCode::Restart,
        _ if refusal.retryable => CloseCode::Again,
        "left" | "replaced" | "called_off" | "room_closed" => CloseCode::Normal,
        "too_large" => CloseCode::Size,
        "malformed" => CloseCode::Invalid,
        "room_broken" => CloseCode::Error,
        _ => CloseCode::Policy,
    }
}
