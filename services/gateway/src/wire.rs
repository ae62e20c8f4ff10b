//! The WebSocket itself. The library reads it, but data is written past the library, which would
//! copy each frame into a buffer that every socket then keeps at its largest size.

use std::{
    io::{self, IoSlice},
    time::Duration,
};

use arrayvec::ArrayVec;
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
use tokio::{io::AsyncWriteExt, net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        self, Message,
        handshake::server::create_response_with_body,
        protocol::{
            Role, WebSocketConfig,
            frame::{
                FrameHeader,
                coding::{Data, OpCode},
            },
        },
    },
};

/// Enough for any move. The default would cost an idle socket 128 KiB.
const READ_BUFFER_BYTES: usize = 512;
/// For pongs that a client does not take.
const WRITE_BUFFER_BYTES_MAX: usize = 4_096;
const HEADER_BYTES_MAX: usize = 10;
/// A client that takes nothing for this long is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(20);

/// Nothing more can be sent.
pub(crate) struct Gone;

/// A connection that becomes a [`Wire`] once its response has been sent.
pub(crate) struct Handshake {
    upgrade: OnUpgrade,
    encoding: Encoding,
}

pub(crate) struct Wire {
    websocket: WebSocketStream<TcpStream>,
    pub(crate) encoding: Encoding,
    /// A frame was begun and not finished, so no other can follow.
    is_torn: bool,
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

    pub(crate) async fn finish(self, read_bytes_max: usize) -> Option<Wire> {
        let parts = self.upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(WRITE_BUFFER_BYTES_MAX)
            .max_frame_size(Some(read_bytes_max))
            .max_message_size(Some(read_bytes_max));
        let (stream, unread) = (parts.io.into_inner(), parts.read_buf.to_vec());
        let websocket =
            WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)).await;
        Some(Wire { websocket, encoding: self.encoding, is_torn: false })
    }
}

impl Wire {
    /// Safe to cancel.
    pub(crate) async fn receive(&mut self) -> Option<Result<Message, tungstenite::Error>> {
        self.websocket.next().await
    }

    /// Sends the two parts as one frame, in one call to the system if the client keeps up.
    pub(crate) async fn send(&mut self, [first, second]: [&[u8]; 2]) -> Result<(), Gone> {
        let data = if self.encoding == Encoding::Json { Data::Text } else { Data::Binary };
        let mut header = ArrayVec::<u8, HEADER_BYTES_MAX>::new();
        FrameHeader { opcode: OpCode::Data(data), ..FrameHeader::default() }
            .format((first.len() + second.len()) as u64, &mut header)
            .map_err(|_| Gone)?;
        self.write(async |websocket| {
            // A pong may be half sent.
            websocket.flush().await.map_err(io::Error::other)?;
            let mut unsent = &mut [&header[..], first, second].map(IoSlice::new)[..];
            while !unsent.is_empty() {
                let sent = websocket.get_mut().write_vectored(unsent).await?;
                IoSlice::advance_slices(&mut unsent, sent);
            }
            Ok(())
        })
        .await
    }

    /// A ping or a close.
    pub(crate) async fn signal(&mut self, message: Message) -> Result<(), Gone> {
        self.write(async |websocket| websocket.send(message).await.map_err(io::Error::other)).await
    }

    async fn write(
        &mut self,
        write: impl AsyncFnOnce(&mut WebSocketStream<TcpStream>) -> io::Result<()>,
    ) -> Result<(), Gone> {
        if !std::mem::replace(&mut self.is_torn, true) {
            let written = timeout(SEND_TIMEOUT, write(&mut self.websocket)).await;
            self.is_torn = !matches!(written, Ok(Ok(())));
        }
        if self.is_torn { Err(Gone) } else { Ok(()) }
    }
}
