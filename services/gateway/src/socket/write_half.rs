//! The writing half of a connection, with or without TLS.

use std::{
    io::{self, ErrorKind, IoSlice},
    pin::Pin,
    task::{Context, Poll, Waker, ready},
};

use tokio::{io::AsyncWrite, net::tcp::OwnedWriteHalf};

use crate::net::https::Encrypted;

pub(crate) enum WriteHalf {
    Plain(OwnedWriteHalf),
    Encrypted(tokio::io::WriteHalf<Encrypted>),
}

impl WriteHalf {
    /// Never waits, and wakes nobody later, so call it only while nobody waits in the other methods. Gives
    /// how much was taken, and whether some of that still has to be flushed. They will meet any error again.
    pub(crate) fn try_write(&mut self, parts: &[IoSlice<'_>]) -> (usize, bool) {
        match (self, parts) {
            (WriteHalf::Plain(stream), [only]) => (stream.try_write(only).unwrap_or(0), false),
            (WriteHalf::Plain(stream), _) => (stream.try_write_vectored(parts).unwrap_or(0), false),
            (WriteHalf::Encrypted(stream), _) => {
                let context = &mut Context::from_waker(Waker::noop());
                let taken = match Pin::new(&mut *stream).poll_write_vectored(context, parts) {
                    Poll::Ready(Ok(taken)) => taken,
                    Poll::Ready(Err(_)) | Poll::Pending => 0,
                };
                (taken, !matches!(Pin::new(stream).poll_flush(context), Poll::Ready(Ok(()))))
            }
        }
    }

    pub(crate) fn poll_write(
        &mut self,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let taken = ready!(self.pinned().poll_write(context, bytes))?;
        Poll::Ready(if taken > 0 { Ok(taken) } else { Err(ErrorKind::WriteZero.into()) })
    }

    pub(crate) fn poll_flush(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        self.pinned().poll_flush(context)
    }

    fn pinned(&mut self) -> Pin<&mut (dyn AsyncWrite + Unpin)> {
        Pin::new(match self {
            WriteHalf::Plain(stream) => stream,
            WriteHalf::Encrypted(stream) => stream,
        })
    }
}
