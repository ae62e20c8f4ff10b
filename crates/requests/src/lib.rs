//! The values in what one service asks of a room. The cluster carries them, and knows no room.

mod accounts;
mod evidence;
mod identity;
mod kept_moves;
mod new_member;
mod spectators;
mod tournament;

pub use accounts::{Block, DeletedAccount};
pub use evidence::{Accused, Evidence};
pub use identity::{Digest, Occupant, Origin, Socket, Visitor};
pub use kept_moves::{KeptMoves, KeptSeat};
pub use new_member::{NewMember, NewRoom};
pub use spectators::{SpectatorAccess, SpectatorLine};
pub use tournament::{LiveScore, TableOrders, TableSeat, TournamentTable};
