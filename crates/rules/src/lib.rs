//! A match: check, apply, legal moves and each viewer's view. No clock, I/O or async.
//!
//! [`Match::play`] first asks `check` whether a move is legal, then runs an `apply` that cannot
//! fail. Secrets leave only through [`Match::view`] and [`Event::seen_by`].

mod apply;
mod awards;
mod cards;
mod chance;
mod check;
mod event;
mod extra_turns;
mod illegal;
mod imagine;
mod legal_moves;
mod moves;
mod offers;
mod opening;
mod options;
mod pieces;
mod raids;
pub mod record;
mod seat;
mod ships;
mod snapshot;
mod state;
mod supplies;
mod tracker;
mod turns;
mod view;
mod workbench;
mod yields;

#[cfg(test)]
mod tests;

pub use awards::Award;
pub use cards::{Card, Cards};
pub use chance::{Chance, Dice, Rolls, Secret, SecretChance};
pub use event::{Event, SeenEvent};
pub use extra_turns::TurnKind;
pub use illegal::Illegal;
pub use moves::{Action, Move};
pub use offers::{Answer, Offer, OfferId, Reply};
pub use opening::opening;
pub use options::{DiceRule, ExtraTurns, Options, Unplayable};
pub use pieces::{Building, BuildingKind, Link, LinkKind, Stock};
pub use seat::{SEATS_MAX, Seat, Viewer};
pub use snapshot::{Corrupt, is_default};
pub use state::{Ending, Match, Outcome, Phase, State};
pub use supplies::{Supplies, cost};
pub use tracker::Tracked;
pub use view::{Hand, Standing, View};
pub use workbench::{Unworkable, Workbench};
