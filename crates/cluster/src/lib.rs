//! The store and the bus through which services meet, twice: embedded and Redis.
//!
//! [`Store`] and [`Bus`] are the whole of a back end. On top of them, a [`Node`] is one service's
//! membership, and a [`RoomRouter`] is how a gateway reaches rooms on any node.

mod ask;
mod backend;
mod balance;
mod batch;
mod clock;
mod dead_nodes;
mod embedded;
mod heartbeat;
mod message;
mod monitor;
mod node;
mod outbox;
mod redis;
mod reservation;
mod roster;
mod router;

pub use ask::{Ask, Channel, Friends, Spectate, TICKET_POLL, Ticket, TicketAccount};
pub use backend::{
    Append, Backend, Bus, Commit, CommitId, Condition, Error, GroupCommit, GroupOutcome, Listing,
    Log, Ownership, Partition, Rates, Store, Stored, Subscription,
};
pub use balance::{Balancer, Surplus};
pub use batch::Batch;
pub use clock::Clock;
pub use embedded::{ROOMS_FILE, StoppedRooms, lock_folder};
pub use hexmoot_protocol::Role;
pub use message::{
    Answer, Call, Caller, Delivery, Message, PartialScene, Request, RoomMessage, SocketUpdate,
    Updates,
};
pub use node::{Inbox, Node, Timing, note_failure};
pub use outbox::CommitWithMessages;
pub use reservation::{QueueKey, Reservation};
pub use roster::{Capacity, NodeId, NodeInfo, Roster};
pub use router::{Hello, Listener, Outgoing, Recipient, RoomConnection, RoomRouter};
