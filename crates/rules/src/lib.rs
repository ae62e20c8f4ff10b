//! A match: check, apply, legal moves and each viewer's view. No clock, I/O or async.
//!
//! [`Match::play`] first checks a move, then runs an `apply` that cannot fail. Each part below uses
//! only those above it.

mod values;

mod chance;

mod ruleset;
mod seating;

mod position;

mod modules;

mod turn;

mod secrets;
mod stored;

mod audit;
mod editor;
pub mod record;

#[cfg(test)]
mod tests;

pub use chance::{Chance, Secret, SecretChance};
pub use editor::{Editor, InvalidEdit};
pub use modules::{Forecast, opening, scenarios::states::*};
pub use position::Tracked;
pub use ruleset::*;
pub use seating::SeatOrder;
pub use secrets::{
    CardPick, Hand, SeenEvent, SeenMove, SiegeStanding, SiegeView, Standing, View, Viewer,
};
pub use stored::{Corrupt, StoredMatch, is_default};
pub use turn::Match;
pub use values::*;
