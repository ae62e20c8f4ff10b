//! A socket of any kind. It reconnects with backoff, to the next gateway, and greets again.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hexmoot_protocol::{
    ClientFrame, Encoding, FaultCode, NESTING_MAX, Refusal, ServerFrame, patch,
};
use serde::de::DeserializeOwned;
use tokio::{
    net::TcpStream,
    time::{Instant, timeout, timeout_at},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};

use crate::{Api, Failure, api::Backoff};

/// A socket that is quiet this long is pinged, as the browser's is during a match.
const QUIET: Duration = Duration::from_millis(1_500);
const PONG_TIMEOUT: Duration = Duration::from_secs(2);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) struct Link {
    pub(crate) api: Api,
    pub(crate) reconnects: u64,
    greeting: ClientFrame,
    encoding: Encoding,
    socket: Option<WebSocketStream<MaybeTlsStream<TcpStream>>>,
    patches: patch::Reader,
    heard_at: Instant,
    pinged_at: Option<Instant>,
    /// Lasts from one failure until a socket has been answered.
    backoff: Option<Backoff>,
}

/// A frame from the server, read as fully as its reader needs.
pub(crate) trait Frame: DeserializeOwned {
    fn reason_for_closing(&self) -> Option<&Refusal>;
}

impl Frame for ServerFrame {
    fn reason_for_closing(&self) -> Option<&Refusal> {
        match self {
            // A socket of the load test's that follows a tournament does nothing else.
            ServerFrame::Closed { refusal } | ServerFrame::Unfollowed { refusal, .. } => {
                Some(refusal)
            }
            _ => None,
        }
    }
}

impl Link {
    /// It connects when it is first listened to.
    pub(crate) fn new(api: Api, greeting: ClientFrame, encoding: Encoding) -> Link {
        Link {
            api,
            reconnects: 0,
            greeting,
            encoding,
            socket: None,
            patches: patch::Reader::default(),
            heard_at: Instant::now(),
            pinged_at: None,
            backoff: None,
        }
    }

    pub(crate) fn wait_ends(&self) -> Instant {
        Instant::now() + self.api.patience
    }

    /// A failure to send shows in the next read.
    pub(crate) async fn send(&mut self, frame: &ClientFrame) {
        let bytes = self.encoding.encode(frame);
        let message = match self.encoding {
            Encoding::Json => Message::text(String::from_utf8_lossy(&bytes).into_owned()),
            Encoding::MessagePack => Message::binary(bytes),
        };
        if let Some(socket) = &mut self.socket {
            let _ = socket.send(message).await;
        }
    }

    /// The next frame, unless `until` comes first.
    pub(crate) async fn hear<F: Frame>(&mut self, until: Instant) -> Result<Option<F>, Failure> {
        loop {
            let Some(socket) = &mut self.socket else {
                self.open().await?;
                continue;
            };
            let quiet_at = self.pinged_at.map_or(self.heard_at + QUIET, |at| at + PONG_TIMEOUT);
            let bytes = match timeout_at(until.min(quiet_at), socket.next()).await {
                Err(_) if until <= quiet_at => return Ok(None),
                Err(_) if self.pinged_at.is_none() => {
                    self.pinged_at = Some(Instant::now());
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
            (self.heard_at, self.pinged_at) = (Instant::now(), None);
            let bytes =
                self.patches.read(&bytes).map_err(|why| Failure::Protocol(why.to_string()))?;
            let frame: F = self
                .encoding
                .decode(&bytes, NESTING_MAX)
                .map_err(|fault| Failure::Protocol(fault.to_string()))?;
            match frame.reason_for_closing().cloned() {
                // The gateway has asked for it, so it is no failure to back off from.
                Some(refusal) if refusal.is(FaultCode::Reconnect) => {
                    self.backoff.iter_mut().for_each(Backoff::start_over);
                    self.give_up_socket(refusal).await?
                }
                Some(refusal) if refusal.retryable => self.give_up_socket(refusal).await?,
                Some(refusal) => return Err(refusal.into()),
                None => {
                    self.backoff = None;
                    return Ok(Some(frame));
                }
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
            Ok(Ok((socket, _))) => {
                (self.socket, self.patches) = (Some(socket), patch::Reader::default())
            }
            Ok(Err(error)) => return self.give_up_socket(error).await,
            Err(elapsed) => return self.give_up_socket(elapsed).await,
        }
        (self.heard_at, self.pinged_at) = (Instant::now(), None);
        self.send(&self.greeting.clone()).await;
        Ok(())
    }
}
