//! The WebSocket itself. The library reads it, but data is written past the library, which would
//! copy each frame into a buffer that every socket then keeps at its largest size.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::Request,
    http::{HeaderValue, header::SEC_WEBSOCKET_PROTOCOL},
    response::Response,
};
use futures_util::{SinkExt, StreamExt};
use hexmoot_protocol::{Encoding, Fault};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::{
    io::{Join, ReadHalf, join, split},
    net::tcp::OwnedReadHalf,
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        self, Message,
        handshake::server::create_response_with_body,
        protocol::{Role, WebSocketConfig},
    },
};
use tokio_util::either::Either;

use crate::{
    net::{
        https::{Encrypted, Stream},
        listener::set_send_timeout,
    },
    socket::{
        write_half::WriteHalf,
        writer::{ControlFrameWriter, DRAIN_TIMEOUT, Gone, SocketWriter},
    },
};

/// Enough for any move. The default would cost an idle socket 128 KiB.
const READ_BUFFER_BYTES: usize = 512;

/// A connection that becomes a [`RawSocket`] once its response has been sent.
pub(crate) struct Handshake {
    upgrade: OnUpgrade,
    encoding: Encoding,
}

pub(crate) struct RawSocket {
    websocket:
        WebSocketStream<Join<Either<OwnedReadHalf, ReadHalf<Encrypted>>, ControlFrameWriter>>,
    pub(crate) writer: Arc<SocketWriter>,
}

impl Handshake {
    pub(crate) fn answer(mut request: Request) -> Result<(Handshake, Response), Fault> {
        let mut response = create_response_with_body(&request, Body::empty)
            .map_err(|why| Fault::Malformed(why.to_string()))?;
        let lists = request.headers().get_all(SEC_WEBSOCKET_PROTOCOL);
        let is_offered = |encoding: &Encoding| {
            let mut names = lists.iter().flat_map(|list| list.to_str().unwrap_or("").split(','));
            names.any(|name| name.trim() == encoding.subprotocol())
        };
        let chosen = Encoding::ALL.into_iter().find(is_offered);
        if let Some(encoding) = chosen {
            let name = HeaderValue::from_static(encoding.subprotocol());
            response.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, name);
        }
        let upgrade = hyper::upgrade::on(&mut request);
        Ok((Handshake { upgrade, encoding: chosen.unwrap_or(Encoding::Json) }, response))
    }

    pub(crate) async fn finish(self, read_bytes_max: usize) -> Option<RawSocket> {
        let parts = self.upgrade.await.ok()?.downcast::<TokioIo<Stream>>().ok()?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(Some(read_bytes_max))
            .max_message_size(Some(read_bytes_max));
        let (inlet, outlet) = match parts.io.into_inner() {
            Stream::Left(plain) => {
                set_send_timeout(&plain, DRAIN_TIMEOUT);
                let (inlet, outlet) = plain.into_split();
                (Either::Left(inlet), WriteHalf::Plain(outlet))
            }
            Stream::Right(encrypted) => {
                set_send_timeout(encrypted.get_ref().0, DRAIN_TIMEOUT);
                let (inlet, outlet) = split(encrypted);
                (Either::Right(inlet), WriteHalf::Encrypted(outlet))
            }
        };
        let writer = Arc::new(SocketWriter::new(outlet, self.encoding));
        let (stream, unread) =
            (join(inlet, ControlFrameWriter(writer.clone())), parts.read_buf.to_vec());
        let websocket =
            WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)).await;
        Some(RawSocket { websocket, writer })
    }
}

impl RawSocket {
    /// A client is not read while it is behind with its own reading. Safe to cancel.
    pub(crate) async fn receive(&mut self) -> Option<Result<Message, tungstenite::Error>> {
        loop {
            self.writer.drain().await.ok()?;
            tokio::select! {
                received = self.websocket.next() => return received,
                () = self.writer.stalled() => {}
            }
        }
    }

    pub(crate) async fn send(&self, frame: &[u8]) -> Result<(), Gone> {
        self.writer.send([frame, &[]]);
        self.writer.drain().await
    }

    /// A ping or a close.
    pub(crate) async fn signal(&mut self, message: Message) -> Result<(), Gone> {
        self.websocket.send(message).await.map_err(|_| Gone)?;
        self.writer.drain().await
    }
}
