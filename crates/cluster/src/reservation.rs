//! What the queue keeps in the store, so that no ticket and no account is matched twice.

use std::{fmt, time::Duration};

use hexmoot_protocol::UserId;
use hexmoot_requests::Digest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum QueueKey {
    /// Holds what is needed to make the ticket's room, for as long as that may be done.
    Party(Digest),
    /// Holds the ticket's room for much longer.
    Used(Digest),
    /// Holds the account's latest rated room.
    Rated(UserId),
}

impl fmt::Display for QueueKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            QueueKey::Party(ticket) => write!(f, "ticket:{}", hex::encode(ticket.0)),
            QueueKey::Used(ticket) => write!(f, "used:{}", hex::encode(ticket.0)),
            QueueKey::Rated(account) => write!(f, "rated:{}", account.0),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reservation {
    pub key: QueueKey,
    pub value: Vec<u8>,
    pub life: Duration,
}
