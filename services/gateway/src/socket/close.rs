//! Why a socket ends, and how its client is told.

use std::time::Duration;

use hexmoot_protocol::{Fault, FaultCode, Refusal, ServerFrame};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

use super::Socket;
use crate::{http::count, socket::writer::Gone};

/// Closing with unread data resets the connection, which can discard the reason for closing.
const CLOSE_LINGER: Duration = Duration::from_secs(1);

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

impl Socket {
    pub(crate) async fn close(&mut self, end: End) {
        let closing = async {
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
                let is_unread = refusal.is(FaultCode::TooLarge);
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
        let _ = timeout(CLOSE_LINGER, closing).await;
    }
}

/// For proxies and libraries, which do not read the `closed` frame.
fn close_code(refusal: &Refusal) -> CloseCode {
    use FaultCode::*;
    match refusal.fault_code() {
        Some(Reconnect) => CloseCode::Restart,
        _ if refusal.retryable => CloseCode::Again,
        Some(Left | Replaced | CalledOff | RoomClosed) => CloseCode::Normal,
        Some(TooLarge) => CloseCode::Size,
        Some(Malformed) => CloseCode::Invalid,
        Some(RoomBroken) => CloseCode::Error,
        _ => CloseCode::Policy,
    }
}
