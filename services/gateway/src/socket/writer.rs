//! The writing half of a WebSocket. Whoever has a frame writes it here at once, because waking the
//! socket's own task would cost about as much as the write.

use std::{
    future::poll_fn,
    io::{self, IoSlice},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Duration,
};

use arrayvec::ArrayVec;
use hexmoot_protocol::{Encoding, patch};
use parking_lot::Mutex;
use tokio::{io::AsyncWrite, sync::Notify, time::timeout};
use tokio_tungstenite::tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Data, OpCode},
};

use crate::socket::write_half::WriteHalf;

/// Up to this size, copying a frame into one piece is cheaper than the system call that takes several.
const SMALL_FRAME_BYTES: usize = 1_024;
/// A client that stays behind for this long is dropped.
pub(crate) const DRAIN_TIMEOUT: Duration = Duration::from_secs(20);

/// Nothing more can be sent.
pub(crate) struct Gone;

pub(crate) struct SocketWriter {
    pub(crate) encoding: Encoding,
    output: Mutex<Output>,
    stalled: Notify,
}

struct Output {
    outlet: WriteHalf,
    /// What the system would not take yet. Each writer keeps to a bound of its own.
    backlog: Vec<u8>,
    /// TLS has taken bytes that the system has not.
    is_unflushed: bool,
}

impl Output {
    /// What TLS holds is bounded, and counts as one byte.
    fn backlog_bytes(&self) -> usize {
        self.backlog.len() + usize::from(self.is_unflushed)
    }

    fn poll_drain(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        while !self.backlog.is_empty() {
            let taken = ready!(self.outlet.poll_write(context, &self.backlog))?;
            (self.backlog, self.is_unflushed) = (self.backlog.split_off(taken), true);
        }
        ready!(self.outlet.poll_flush(context))?;
        self.is_unflushed = false;
        Poll::Ready(Ok(()))
    }
}

impl SocketWriter {
    pub(crate) fn new(outlet: WriteHalf, encoding: Encoding) -> SocketWriter {
        let output = Mutex::new(Output { outlet, backlog: Vec::new(), is_unflushed: false });
        SocketWriter { encoding, output, stalled: Notify::new() }
    }

    pub(crate) fn backlog_bytes(&self) -> usize {
        self.output.lock().backlog_bytes()
    }

    /// The two parts make one frame. It never waits.
    pub(crate) fn send(&self, [first, second]: [&[u8]; 2]) {
        let is_text = self.encoding == Encoding::Json && !patch::is_patch(first);
        let data = if is_text { Data::Text } else { Data::Binary };
        let mut start = ArrayVec::<u8, SMALL_FRAME_BYTES>::new();
        FrameHeader { opcode: OpCode::Data(data), ..FrameHeader::default() }
            .format((first.len() + second.len()) as u64, &mut start)
            .expect("an unmasked header fits");
        if first.len() + second.len() > start.remaining_capacity() {
            return self.write(&mut [&start[..], first, second].map(IoSlice::new));
        }
        [first, second]
            .into_iter()
            .for_each(|part| start.try_extend_from_slice(part).expect("it fits"));
        self.write(&mut [IoSlice::new(&start)]);
    }

    fn write(&self, mut unsent: &mut [IoSlice<'_>]) {
        let output = &mut *self.output.lock();
        if output.backlog_bytes() == 0 {
            let taken;
            (taken, output.is_unflushed) = output.outlet.try_write(unsent);
            IoSlice::advance_slices(&mut unsent, taken);
        }
        unsent.iter().for_each(|part| output.backlog.extend_from_slice(part));
        if output.backlog_bytes() > 0 {
            self.stalled.notify_one();
        }
    }

    /// Waits until there may be something to drain.
    pub(crate) async fn stalled(&self) {
        self.stalled.notified().await;
    }

    /// Safe to cancel.
    pub(crate) async fn drain(&self) -> Result<(), Gone> {
        if self.backlog_bytes() == 0 {
            return Ok(());
        }
        let drained = poll_fn(|context| self.output.lock().poll_drain(context));
        // Boxed, so that a socket that keeps up does not keep the space for it.
        Box::pin(timeout(DRAIN_TIMEOUT, drained)).await.ok().and_then(Result::ok).ok_or(Gone)
    }
}

/// For the library's own frames: pings, pongs and closes. It takes each whole, so none is split by
/// another writer's.
pub(crate) struct ControlFrameWriter(pub(crate) Arc<SocketWriter>);

impl AsyncWrite for ControlFrameWriter {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.0.write(&mut [IoSlice::new(bytes)]);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use futures_util::StreamExt;
    use tokio::net::{TcpListener, TcpStream};
    use tokio_tungstenite::{WebSocketStream, tungstenite::protocol::Role};

    use super::*;

    pub(crate) async fn connected() -> (Arc<SocketWriter>, WebSocketStream<TcpStream>) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (_, stream) = listener.accept().await.unwrap().0.into_split();
        stream.writable().await.unwrap();
        let client = WebSocketStream::from_raw_socket(client, Role::Client, None).await;
        (SocketWriter::new(WriteHalf::Plain(stream), Encoding::MessagePack).into(), client)
    }

    #[tokio::test]
    async fn frames_that_outrun_a_client_arrive_whole_and_in_order() {
        let (writer, mut client) = connected().await;
        let mut sent = 0_u32;
        while writer.backlog_bytes() < 100_000 {
            writer.send([&sent.to_be_bytes(), &[7; 9_999]]);
            sent += 1;
        }
        let read = async {
            for number in 0..sent {
                let frame = client.next().await.unwrap().unwrap().into_data();
                assert_eq!(frame, [&number.to_be_bytes()[..], &[7; 9_999]].concat());
            }
        };
        writer.stalled().await;
        assert!(tokio::join!(writer.drain(), read).0.is_ok());
        assert_eq!(writer.output.lock().backlog.capacity(), 0, "an idle socket keeps no buffer");
    }
}
