//! Bots: a view in, a move out. A bot is never handed the match, so it cannot cheat.

pub mod arena;
mod easy;
mod random;
mod sites;

use fastrand::Rng;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Move, View};

/// The bot's move from the viewer's seat, or `None` if the seat has nothing to do.
pub fn choose(level: BotLevel, view: View<'_>, whim: &mut Rng) -> Option<Move> {
    match level {
        BotLevel::Random => random::choose(view, whim),
        BotLevel::Easy => easy::choose(view, whim),
    }
}
