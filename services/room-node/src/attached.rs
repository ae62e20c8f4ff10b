//! What a node knows of a room's sockets beyond what is stored. Gateways' reminders tell it again.

use bytes::Bytes;
use hexmoot_protocol::Millis;
use hexmoot_room::Socket;

pub(crate) struct Attached {
    pub(crate) socket: Socket,
    /// When its gateway last mentioned it.
    pub(crate) heard_at: Millis,
    /// `None` until its gateway has attached it to this node, as after a takeover.
    pub(crate) wants_patches: Option<bool>,
    /// Whether it has been sent a whole view, from which updates can go on.
    pub(crate) is_synced: bool,
    pub(crate) base: Base,
}

/// The halves of a socket's last update, if that went as a patch. Otherwise they are empty.
#[derive(Default)]
pub(crate) struct Base {
    /// One copy serves all the sockets that were sent the same.
    pub(crate) shared: Bytes,
    pub(crate) own: Box<[u8]>,
}

impl Attached {
    pub(crate) fn new(socket: Socket, now: Millis) -> Attached {
        Attached {
            socket,
            heard_at: now,
            wants_patches: None,
            is_synced: false,
            base: Base::default(),
        }
    }
}
