//! One player's socket: it reconnects, and repeats a command until it is answered.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hexmoot_protocol::{
    ClientFrame, ClientId, Command, Encoding, Fault, Joined, NESTING_MAX, Refusal, SeenStep, Seq,
    ServerFrame, Update,
};
use tokio::{
    net::TcpStream,
    time::{Instant, timeout, timeout_at},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};

use crate::{Api, Failure, api::Backoff};

const RESEND_AFTER: Duration = Duration::from_secs(1);
const RESEND_AFTER_REFUSAL: Duration = Duration::from_millis(100);
/// A socket that is quiet this long is pinged, and after as long again is given up.
const QUIET: Duration = Duration::from_secs(4);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Client {
    link: Link,
    seq: Seq,
    /// The latest update.
    pub view: Box<Update>,
}

struct Link {
    api: Api,
    joined: Joined,
    id: ClientId,
    encoding: Encoding,
    socket: Option<Socket>,
    heard_at: Instant,
    has_pinged: bool,
    /// Lasts from one failure until a socket has been answered.
    backoff: Option<Backoff>,
    reconnects: u64,
}

enum Heard {
    Update(Box<Update>),
    Refused(Option<Seq>, Refusal),
    Nothing,
}

impl Client {
    pub async fn connect(api: Api, joined: Joined, encoding: Encoding) -> Result<Client, Failure> {
        let id = format!("{:012x}", fastrand::u64(..1 << 48)).try_into().map_err(Refusal::from)?;
        let heard_at = Instant::now();
        let give_up_at = heard_at + api.patience;
        let mut link = Link {
            api,
            joined,
            id,
            encoding,
            socket: None,
            heard_at,
            has_pinged: false,
            backoff: None,
            reconnects: 0,
        };
        match link.hear(give_up_at).await? {
            Heard::Update(view) => Ok(Client { link, seq: 0, view }),
            Heard::Refused(_, refusal) => Err(refusal.into()),
            Heard::Nothing => Err(Failure::TimedOut("an answer to hello".into())),
        }
    }

    pub fn joined(&self) -> &Joined {
        &self.link.joined
    }

    pub fn reconnects(&self) -> u64 {
        self.link.reconnects
    }

    pub async fn history(&mut self) -> Result<Vec<SeenStep>, Failure> {
        self.link.api.history(&self.link.joined).await
    }

    /// Takes in the next update, unless `until` comes first.
    pub async fn next_update(&mut self, until: Instant) -> Result<bool, Failure> {
        loop {
            match self.link.hear(until).await? {
                Heard::Update(view) => self.view = view,
                // A late answer to a command that was sent twice.
                Heard::Refused(..) => continue,
                Heard::Nothing => return Ok(false),
            }
            return Ok(true);
        }
    }

    pub async fn wait_until(&mut self, holds: impl Fn(&Update) -> bool) -> Result<(), Failure> {
        let give_up_at = Instant::now() + self.link.api.patience;
        while !holds(&self.view) {
            if !self.next_update(give_up_at).await? {
                return Err(Failure::TimedOut(format!("a change in room {}", self.joined().code)));
            }
        }
        Ok(())
    }

    /// Returns once the command is stored. The inner error is the room's refusal.
    pub async fn command(&mut self, command: Command) -> Result<Result<Seq, Refusal>, Failure> {
        self.seq += 1;
        let frame = ClientFrame::Command { seq: self.seq, command };
        let give_up_at = Instant::now() + self.link.api.patience;
        while Instant::now() < give_up_at {
            self.link.send(&frame).await;
            let mut resend_at = Instant::now() + RESEND_AFTER;
            loop {
                match self.link.hear(resend_at).await? {
                    Heard::Update(view) => {
                        self.view = view;
                        if self.view.acked >= self.seq {
                            return Ok(Ok(self.seq));
                        }
                        // A whole view follows a break, in which the command may have been lost.
                        if self.view.board.is_some() {
                            resend_at = resend_at.min(Instant::now() + RESEND_AFTER_REFUSAL);
                        }
                    }
                    Heard::Refused(seq, refusal) if seq.is_none_or(|seq| seq == self.seq) => {
                        if !refusal.retryable && !refusal.is(&Fault::Repeated) {
                            return Ok(Err(refusal));
                        }
                        resend_at = Instant::now() + RESEND_AFTER_REFUSAL;
                    }
                    Heard::Refused(..) => {}
                    Heard::Nothing => break,
                }
            }
        }
        Err(Failure::TimedOut(format!("an answer in room {}", self.joined().code)))
    }
}

impl Link {
    /// A failure to send shows in the next read.
    async fn send(&mut self, frame: &ClientFrame) {
        let bytes = self.encoding.encode(frame);
        let message = match self.encoding {
            Encoding::Json => Message::text(String::from_utf8_lossy(&bytes).into_owned()),
            Encoding::MessagePack => Message::binary(bytes),
        };
        if let Some(socket) = &mut self.socket {
            let _ = socket.send(message).await;
        }
    }

    async fn hear(&mut self, until: Instant) -> Result<Heard, Failure> {
        loop {
            let Some(socket) = &mut self.socket else {
                self.open().await?;
                continue;
            };
            let quiet_at = self.heard_at + if self.has_pinged { QUIET * 2 } else { QUIET };
            let bytes = match timeout_at(until.min(quiet_at), socket.next()).await {
                Err(_) if until <= quiet_at => return Ok(Heard::Nothing),
                Err(_) if !self.has_pinged => {
                    self.has_pinged = true;
                    self.send(&ClientFrame::Ping).await;
                    continue;
                }
                Ok(Some(Ok(message @ (Message::Text(_) | Message::Binary(_))))) => {
                    message.into_data()
                }
                Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) => continue,
                _ => {
                    self.give_up_socket("the socket was lost").await?;
                    continue;
                }
            };
            (self.heard_at, self.has_pinged) = (Instant::now(), false);
            let frame = self.encoding.decode(&bytes, NESTING_MAX);
            match frame.map_err(|fault| Failure::Protocol(fault.to_string()))? {
                ServerFrame::Update(view) => {
                    self.backoff = None;
                    return Ok(Heard::Update(view));
                }
                ServerFrame::Refused { seq, refusal } => return Ok(Heard::Refused(seq, refusal)),
                ServerFrame::Closed { refusal } if refusal.retryable => {
                    self.give_up_socket(refusal).await?
                }
                ServerFrame::Closed { refusal } => return Err(refusal.into()),
                ServerFrame::Pong => {}
            }
        }
    }

    async fn give_up_socket(&mut self, why: impl std::fmt::Display) -> Result<(), Failure> {
        self.reconnects += u64::from(self.socket.take().is_some());
        self.api.move_on();
        self.backoff.get_or_insert_with(|| Backoff::new(self.api.patience)).wait(why).await
    }

    async fn open(&mut self) -> Result<(), Failure> {
        let url = format!("{}/api/v1/ws", self.api.url().replacen("http", "ws", 1));
        let uri = url.parse().map_err(|_| Failure::Protocol(format!("{url} is not a URL")))?;
        let request = ClientRequestBuilder::new(uri).with_sub_protocol(self.encoding.subprotocol());
        let config = WebSocketConfig::default().read_buffer_size(8_192);
        match timeout(CONNECT_TIMEOUT, connect_async_with_config(request, Some(config), true)).await
        {
            Ok(Ok((socket, _))) => self.socket = Some(socket),
            Ok(Err(error)) => return self.give_up_socket(error).await,
            Err(elapsed) => return self.give_up_socket(elapsed).await,
        }
        (self.heard_at, self.has_pinged) = (Instant::now(), false);
        let Joined { code, token, .. } = self.joined.clone();
        self.send(&ClientFrame::Hello { room: code, token, client: self.id.clone() }).await;
        Ok(())
    }
}
