//! Bots: a view in, a move out. A bot is never handed the match, so it cannot cheat.

pub mod arena;
mod bargaining;
mod battles;
mod boons;
mod easy;
mod fallback;
pub mod network;
mod outcomes;
mod planning;
mod random;
pub mod review;
mod sites;
mod voyages;

use std::sync::Arc;

use fastrand::Rng;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Action, ExtraTurns, Move, Phase, PromptKind, Seat, Supplies, TurnKind, View};

pub use planning::Weights;

use crate::{
    network::Network,
    planning::{
        Effort,
        master::{self, Master},
    },
};

/// Gives hints and advice.
pub const ADVISER: BotLevel = BotLevel::Master;

const ONE_MOVE: Effort = Effort { depth: 1, guesses: 1, iterations: 0, offers: 1 };
const SEARCH: Effort = Effort { depth: 4, guesses: 6, iterations: 1_000, offers: 2 };

const MASTER_OFFERS: u8 = 3;

/// Whether this rival may be asked for these supplies.
pub type MayAsk<'a> = &'a dyn Fn(Seat, Supplies) -> bool;

#[derive(Clone, Debug)]
pub struct Bot {
    pub level: BotLevel,
    /// In place of its level's own. Only `normal` and `strong` go by this.
    pub weights: Option<Weights>,
    /// For a `master` that is being trained.
    pub learner: Option<Learner>,
    pub makes_offers: bool,
    /// A `master` then looks less far ahead, and takes about a tenth of the time.
    pub is_hurried: bool,
}

#[derive(Clone, Debug)]
pub struct Learner {
    pub network: Arc<Network>,
    /// It also tries moves whose odds of winning are up to about this share below the best.
    pub noise: f32,
}

impl From<BotLevel> for Bot {
    fn from(level: BotLevel) -> Bot {
        Bot { level, weights: None, learner: None, makes_offers: true, is_hurried: false }
    }
}

impl Bot {
    /// Its move from the viewer's seat, or `None` if the seat has nothing to do.
    pub fn choose(&self, view: View<'_>, rng: &mut Rng) -> Option<Move> {
        self.choose_asking(view, &|_, _| true, rng)
    }

    /// The same, but its offers go only where `may_ask` lets them.
    pub fn choose_asking(
        &self,
        view: View<'_>,
        may_ask: MayAsk<'_>,
        rng: &mut Rng,
    ) -> Option<Move> {
        self.choose_by_level(view, may_ask, rng).or_else(|| fallback::answer(view))
    }

    fn weights(&self, view: View<'_>) -> &Weights {
        self.weights.as_ref().unwrap_or_else(|| Weights::of(self.level, view))
    }

    fn choose_by_level(&self, view: View<'_>, may_ask: MayAsk<'_>, rng: &mut Rng) -> Option<Move> {
        let effort = match self.level {
            BotLevel::Random => return random::choose(view, rng),
            BotLevel::Easy => return easy::choose(view, rng),
            BotLevel::Normal => ONE_MOVE,
            BotLevel::Strong => SEARCH,
            BotLevel::Master => return self.master(may_ask).choose(view, rng),
        };
        let offers = if self.makes_offers { effort.offers } else { 0 };
        planning::choose(view, self.weights(view), Effort { offers, ..effort }, may_ask, rng)
    }

    fn master<'a>(&'a self, may_ask: MayAsk<'a>) -> Master<'a> {
        let learner = self.learner.as_ref();
        Master {
            network: match learner {
                Some(learner) => &learner.network,
                None => Network::trained(),
            },
            depth: if self.is_hurried { &master::HURRIED } else { &master::FULL },
            offers: if self.makes_offers { MASTER_OFFERS } else { 0 },
            noise: learner.map_or(0.0, |learner| learner.noise),
            may_ask,
        }
    }

    /// Asked as another's turn ends: whether it wants a special build.
    pub fn raises_flag(&self, view: View<'_>) -> bool {
        let may = view.ruleset().extra_turns == ExtraTurns::SpecialBuild
            && view.turn_kind() == TurnKind::Full
            && view.anytime_moves().contains(&Move::Flag { raised: true });
        may && match self.level {
            BotLevel::Random => random::raises_flag(view),
            BotLevel::Easy => easy::raises_flag(view),
            BotLevel::Normal | BotLevel::Strong | BotLevel::Master => {
                planning::raises_flag(view, self.weights(view))
            }
        }
    }
}

/// What is done for somebody whose time has run out: the least that lets the match go on. It spends
/// nothing of theirs that they need not spend.
pub fn default_move(view: View<'_>, rng: &mut Rng) -> Option<Move> {
    match view.phase() {
        Phase::Roll => Some(Move::Roll),
        Phase::Main if view.why_closed(Action::EndTurn).is_some() => {
            Some(Move::DiscardBoon { boon: *view.own_hand()?.boons.first()? })
        }
        Phase::Main => Some(Move::EndTurn),
        Phase::Over => None,
        // The rules list each prompt's answers with the clock's own first.
        Phase::Discard if view.siege().is_some() => fallback::answer(view),
        Phase::Choice
            if !matches!(view.prompt()?.kind, PromptKind::Rebuild | PromptKind::Effect) =>
        {
            fallback::answer(view)
        }
        _ => Bot::from(BotLevel::Normal).choose(view, rng),
    }
}

/// The first of those with the most merit.
fn best<T>(items: impl IntoIterator<Item = T>, merit: impl Fn(&T) -> f32) -> Option<T> {
    let rated = items.into_iter().map(|item| (merit(&item), item));
    rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
