//! A tournament, as a value. No clock, I/O or async: callers give the time and the random numbers, and store it.
//!
//! A method that refuses may have made part of its change, so a caller keeps the value only after success.

mod entrants;
mod export;
mod knockout;
mod organising;
mod results;
mod rooms;
mod rounds;
pub mod seating;
mod standings;
pub mod swiss;
mod tournament;
mod view;

pub use entrants::{Applicant, EntrantKey};
pub use rooms::{RoomReport, TableRoom};
pub use standings::Standings;
pub use tournament::{Plan, Tournament, check_settings};
pub use view::{TournamentMeta, Viewer};
