//! The `master` bot. It searches its turn in several worlds that agree with what it has seen, and
//! judges each position by a network that has learned from self-play who is likely to win.

mod belief;
mod deals;
mod evaluation;
mod features;
mod judgement;
mod rating;
mod search;
mod stakes;

use fastrand::Rng;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Match, Move, Phase, View};

pub use self::features::{FEATURE_COUNT, Features};
use self::{deals::TradeEvaluator, search::Search};
pub(crate) use self::{
    evaluation::{Evaluation, Moment},
    features::FeatureGroup,
    judgement::{EvaluatedLine, Judgement},
    stakes::Stakes,
};
use super::{Effort, Planner, Weights, analysis::Analysis, asked_offer, plain_choice};
use crate::{MayAsk, best, boons, network::Network};

/// How far it looks. It is counted in work, never in time, so that a seed gives the same match.
pub(crate) struct SearchLimits {
    worlds: usize,
    /// How many raids or starting sites it weighs.
    answers: usize,
    /// How many first steps it follows up, and how many later ones.
    first_beam: usize,
    beam: usize,
    /// How many it rates in every world.
    finalists: usize,
    /// How many steps it searches after the first.
    steps: u8,
    /// How many of the first step's outcomes it follows up.
    outcomes: usize,
    /// For each first step in each world. After as many, it follows no more lines further.
    positions: u32,
    plays_draft_out: bool,
}

pub(crate) const FULL: SearchLimits = SearchLimits {
    worlds: 5,
    answers: 16,
    first_beam: 6,
    beam: 2,
    finalists: 3,
    steps: 3,
    outcomes: 5,
    positions: 200,
    plays_draft_out: true,
};

pub(crate) const HURRIED: SearchLimits = SearchLimits {
    worlds: 1,
    answers: 10,
    first_beam: 2,
    beam: 1,
    finalists: 4,
    steps: 1,
    outcomes: 1,
    positions: 30,
    plays_draft_out: false,
};

/// Within this many public points of the target, it looks for a win before it makes an offer.
const POINTS_IN_A_TURN: u8 = 6;
/// Its offers are fitted to this many guesses at the hands, even when it searches fewer worlds.
const GUESSES_MIN: usize = 2;

pub(crate) struct Master<'a> {
    pub(crate) network: &'a Network,
    pub(crate) depth: &'a SearchLimits,
    /// The most that it makes in a turn.
    pub(crate) offers: u8,
    /// For self-play: it also tries options whose odds are up to about this share below the best.
    pub(crate) noise: f32,
    pub(crate) may_ask: MayAsk<'a>,
}

impl Master<'_> {
    pub(crate) fn choose(&self, view: View<'_>, rng: &mut Rng) -> Option<Move> {
        plain_choice(view).unwrap_or_else(|| {
            self.with_search(view, rng, |search, worlds| self.decide(view, search, worlds))
        })
    }

    fn with_search<T>(
        &self,
        view: View<'_>,
        rng: &mut Rng,
        task: impl FnOnce(&mut Search<'_>, &[Match]) -> Option<T>,
    ) -> Option<T> {
        let Master { network, depth, offers, may_ask, .. } = *self;
        let worlds = belief::worlds(view, depth.worlds.max(GUESSES_MIN), rng);
        let analysis = Analysis::new(view, view.seat()?, Weights::of(BotLevel::Master, view));
        let effort = Effort { depth: 1, guesses: worlds.len(), iterations: 0, offers };
        let planner = &Planner::new(view, &analysis, &worlds, effort, may_ask);
        let mut search = Search { planner, network, rng, beam: depth.beam, positions_left: 0 };
        task(&mut search, &worlds[..depth.worlds])
    }

    fn decide(&self, view: View<'_>, search: &mut Search<'_>, worlds: &[Match]) -> Option<Move> {
        let (seat, planner) = (view.seat()?, search.planner);
        let trades = || TradeEvaluator::new(worlds, seat, self.network);
        if let Some(offer) = asked_offer(view) {
            return Some(trades().answer(view, offer));
        }
        if view.phase() != Phase::Main {
            let chosen = self.best_option(view, search, worlds).and_then(|(first, _)| first);
            return chosen.or_else(|| planner.decide(view, worlds));
        }
        if let Some(offer) = view.offers().first() {
            return Some(trades().settle(view, offer));
        }
        let prospects = Some(planner.prospects(view, |_| true)).filter(|all| !all.is_empty());
        let enabling_boon = boons::enabling_boon(view)
            .or_else(|| prospects.and_then(|all| trades().propose(view, all)));
        if enabling_boon.is_some()
            && view.side_points(seat) + POINTS_IN_A_TURN < view.ruleset().points_to_win
        {
            return enabling_boon;
        }
        let (next, wins) = self.best_option(view, search, worlds)?;
        enabling_boon.filter(|_| !wins).or(next).or_else(|| planner.finish_turn(view))
    }

    /// Its first move, unless it is to end the turn, and whether it wins.
    fn best_option(
        &self,
        view: View<'_>,
        search: &mut Search<'_>,
        worlds: &[Match],
    ) -> Option<(Option<Move>, bool)> {
        let options = search.options(view, &worlds[0], self.depth);
        if let [only] = &options[..] {
            return Some((only.first().cloned(), false));
        }
        let rated = search.rate(worlds, view.seat()?, options, self.depth);
        let jolted = rated.into_iter().map(|each| {
            let noise = self.noise * search.rng.f32() * each.chance * (1.0 - each.chance);
            (each.chance + noise, each)
        });
        let (_, chosen) = best(jolted, |(chance, _)| *chance)?;
        Some((chosen.moves.into_iter().next(), chosen.chance > 1.0))
    }
}
