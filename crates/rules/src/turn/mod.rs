//! The match, which joins the modules into turns.

mod apply;
mod automatic;
mod boon_effects;
mod boon_targets;
mod check;
mod checked_places;
mod choice_answers;
mod choices;
mod effect_targets;
mod effects;
mod ending;
mod legal_moves;
mod movable;
mod order;
mod play;
mod recount;
mod scenario_apply;
mod scenario_check;
mod siege_apply;
mod siege_check;
mod siege_legal;
mod state;
mod tasks;
mod undo;

pub use state::Match;
pub(crate) use undo::LastMove;
