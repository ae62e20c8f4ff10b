//! The values in what one service asks of a room. The cluster carries them, and knows no room.

mod accounts;
mod identity;
mod joining;
mod spectators;

pub use accounts::{Block, DeletedAccount};
pub use identity::{Digest, Origin, Socket};
pub use joining::{Founding, Joining};
pub use spectators::{Gate, Remark};
