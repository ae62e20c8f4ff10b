//! The values in what one service asks of a room. The cluster carries them, and knows no room.

mod accounts;
mod identity;
mod new_member;
mod spectators;

pub use accounts::{Block, DeletedAccount};
pub use identity::{Digest, Origin, Socket};
pub use new_member::{NewMember, NewRoom};
pub use spectators::{SpectatorAccess, SpectatorLine};
