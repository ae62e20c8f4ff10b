//! Bots: a view in, a move out. A bot is never handed the match, so it cannot cheat.

pub mod arena;
mod easy;
mod random;
mod sites;

use fastrand::Rng;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Move, Phase, View};

/// The bot's move from the viewer's seat, or `None` if the seat has nothing to do.
pub fn choose(level: BotLevel, view: View<'_>, whim: &mut Rng) -> Option<Move> {
    match level {
        BotLevel::Random => random::choose(view, whim),
        BotLevel::Easy => easy::choose(view, whim),
    }
}

/// What is done for somebody whose time has run out: the least that lets the match go on. It spends
/// nothing of theirs that they need not spend.
pub fn default_move(view: View<'_>, whim: &mut Rng) -> Option<Move> {
    match view.phase() {
        Phase::Roll => Some(Move::Roll),
        Phase::Main => Some(Move::EndTurn),
        Phase::SetupCamp
        | Phase::SetupTrail
        | Phase::Discard
        | Phase::Warden
        | Phase::FreeTrails => easy::choose(view, whim),
        Phase::Over => None,
    }
}
