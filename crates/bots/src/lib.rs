//! Bots: a view in, a move out. A bot is never handed the match, so it cannot cheat.

pub mod arena;
mod easy;
mod random;
mod sites;

use fastrand::Rng;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{ExtraTurns, Move, Phase, TurnKind, View};

/// Gives hints and advice.
pub const ADVISER: BotLevel = BotLevel::Easy;

/// The bot's move from the viewer's seat, or `None` if the seat has nothing to do.
pub fn choose(level: BotLevel, view: View<'_>, whim: &mut Rng) -> Option<Move> {
    match level {
        BotLevel::Random => random::choose(view, whim),
        BotLevel::Easy => easy::choose(view, whim),
    }
}

/// Asked of each bot as another's turn ends: whether it wants a special build.
pub fn raises_flag(level: BotLevel, view: View<'_>) -> bool {
    let may = view.extra_turns() == ExtraTurns::SpecialBuild
        && view.turn_kind() == TurnKind::Full
        && view.anytime_moves().contains(&Move::Flag { raised: true });
    may && match level {
        BotLevel::Random => random::raises_flag(view),
        BotLevel::Easy => easy::raises_flag(view),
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
        | Phase::Gold
        | Phase::FreeTrails => easy::choose(view, whim),
        Phase::Over => None,
    }
}
