//! The `normal` and `strong` bots. Both weigh positions by one value function, each with its own
//! weights. `normal` looks one purchase ahead; `strong` searches whole turns and drafts, over several
//! guesses at the hands that it cannot see. `master` builds on their parts.

mod analysis;
mod deals;
mod hand_value;
pub(crate) mod master;
mod own_cards;
mod position;
mod raids;
mod routes;
mod scenario;
mod search;
mod shares;
mod siege;
mod steps;
mod weights;

use std::cell::Cell;

use fastrand::Rng;
use hexmoot_rules::{
    Action, CardPick, Effect, Match, Move, Offer, Phase, Piece, PromptKind, Seat, Supplies, Target,
    View, Viewer,
};

pub(crate) use scenario::stage_price;
pub use weights::Weights;

use self::{analysis::Analysis, hand_value::HandValue};
use crate::{MayAsk, bargaining::waiting_offer, battles, best, boons, fallback};

/// Counted in work, never in time, so that a seed always gives the same match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// How many steps of a turn it plans together.
    pub(crate) depth: u8,
    pub(crate) guesses: usize,
    /// After this many positions, it follows no more lines further.
    pub(crate) iterations: u32,
    /// The most that it makes in a turn.
    pub(crate) offers: u8,
}

struct Planner<'a> {
    analysis: &'a Analysis<'a>,
    effort: Effort,
    /// The seat's own, as the match stands.
    hand_value: HandValue<'a>,
    /// Each is a hand for every seat.
    guesses: Vec<Vec<Supplies>>,
    iterations_left: Cell<u32>,
    may_ask: MayAsk<'a>,
}

pub(crate) fn choose(
    view: View<'_>,
    weights: &Weights,
    effort: Effort,
    may_ask: MayAsk<'_>,
    rng: &mut Rng,
) -> Option<Move> {
    if let Some(plain) = plain_choice(view) {
        return plain;
    }
    let worlds: Vec<Match> =
        (0..effort.guesses).map(|_| view.determinize(&mut |count| rng.usize(..count))).collect();
    let analysis =
        Analysis { weighs_rivals: effort.depth > 1, ..Analysis::new(view, view.seat()?, weights) };
    let planner = Planner::new(view, &analysis, &worlds, effort, may_ask);
    match asked_offer(view) {
        Some(offer) => Some(planner.answer(view, offer)),
        None => planner.decide(view, &worlds),
    }
}

fn asked_offer(view: View<'_>) -> Option<&Offer> {
    waiting_offer(view).filter(|_| view.phase() == Phase::Main)
}

/// The choice, which may be to do nothing, if it takes no thought.
fn plain_choice(view: View<'_>) -> Option<Option<Move>> {
    let goes_before_roll = |each: &Move| matches!(each, Move::Knight | Move::Boon { .. });
    match asked_offer(view) {
        Some(offer) if offer.is_complete() && !holds_any(view, offer.get) => {
            Some(Some(Move::Decline { offer: offer.id }))
        }
        Some(_) => None,
        None if view.awaited().all(|awaited| Some(awaited) != view.seat()) => Some(None),
        None if view.phase() == Phase::Roll && !view.moves().iter().any(goes_before_roll) => {
            Some(Some(Move::Roll))
        }
        None => None,
    }
}

fn holds_any(view: View<'_>, wanted: Supplies) -> bool {
    let hand = view.seat().and_then(|seat| view.hand(seat));
    hand.is_some_and(|hand| wanted.kinds().any(|supply| hand.supplies[supply] > 0))
}

fn hands_in(world: &Match) -> Vec<Supplies> {
    let all = world.view(Viewer::AllHands);
    all.seats().filter_map(|seat| all.hand(seat)).map(|hand| hand.supplies).collect()
}

/// It asks when it can pay for what it is saving for, or has something to lose to a 7.
pub(crate) fn raises_flag(view: View<'_>, weights: &Weights) -> bool {
    let Some((seat, hand)) = view.seat().and_then(|seat| Some((seat, view.hand(seat)?.supplies)))
    else {
        return false;
    };
    let ruleset = view.ruleset();
    let is_at_risk = hand.total() > view.hand_limit(seat).into();
    let analysis = Analysis::new(view, seat, weights);
    let goals = analysis.position(view, seat).hand_value.goals;
    goals.iter().any(|goal| hand.covers(goal.price))
        || (is_at_risk
            && (hand.covers(ruleset.cost(Piece::Trail)) || hand.covers(ruleset.cost(Piece::Ship))))
}

impl<'a> Planner<'a> {
    fn new(
        view: View<'_>,
        analysis: &'a Analysis<'a>,
        worlds: &[Match],
        effort: Effort,
        may_ask: MayAsk<'a>,
    ) -> Planner<'a> {
        Planner {
            hand_value: analysis.position(view, analysis.seat).hand_value,
            analysis,
            effort,
            guesses: worlds.iter().map(hands_in).collect(),
            iterations_left: effort.iterations.into(),
            may_ask,
        }
    }

    fn guessed_hands(&self, seat: Seat) -> impl Iterator<Item = Supplies> {
        self.guesses.iter().map(move |hands| hands[seat.index()])
    }

    fn decide(&self, view: View<'_>, worlds: &[Match]) -> Option<Move> {
        let (seat, depth) = (self.analysis.seat, self.effort.depth);
        let hand = view.hand(seat)?.supplies;
        match view.phase() {
            Phase::Roll if view.siege().is_some() => {
                let gain = |more| self.hand_value.worth(hand + more) - self.hand_value.worth(hand);
                let set =
                    boons::set_the_dice(view, |more| gain(more) / self.analysis.weights.supply);
                set.or(Some(Move::Roll))
            }
            Phase::Roll if self.needs_knight(view) => Some(Move::Knight),
            Phase::Roll => Some(Move::Roll),
            Phase::Main => self.take_turn(view, &worlds[0]),
            Phase::Warden => self.best_raid(view).map(|(raid, _)| raid),
            Phase::SetupCamp | Phase::SetupTrail => self.draft(&worlds[0], depth),
            _ => self.answer_prompt(view, &worlds[0], depth),
        }
    }

    /// `world` is the match that `view` shows, or a guess at it.
    fn answer_prompt(&self, view: View<'_>, world: &Match, depth: u8) -> Option<Move> {
        use PromptKind::{Desert, FreeLink, Rebuild, Recruit, Retreat};
        let hand = view.hand(self.analysis.seat)?.supplies;
        if let Some(pick) = view.card_pick() {
            return pick.kind.answer_with(self.pick_cards(view, pick));
        }
        match (view.prompt()?.kind, view.effect()) {
            // The value function would take a rate for lasting.
            (_, Some(Effect::Rate { .. })) => best(view.moves(), |each| match *each {
                Move::Choose { target: Some(Target::Supply(kind)) } => hand[kind].into(),
                _ => 0.0,
            }),
            (FreeLink | PromptKind::Effect | Rebuild | Recruit | Retreat | Desert, _) => {
                self.best_line(world, depth).map(|line| line.first)
            }
            (PromptKind::Steal, _) => best(view.moves(), |each| {
                each.focus().rival.map_or(0.0, |rival| self.threat(view, rival))
            }),
            _ => boons::answer(view).or_else(|| fallback::answer(view)),
        }
    }

    fn pick_cards(&self, view: View<'_>, CardPick { kind, count, from }: CardPick) -> Supplies {
        let hand = view.hand(self.analysis.seat).map_or(Supplies::NONE, |hand| hand.supplies);
        match kind {
            PromptKind::Gold | PromptKind::Take => self.hand_value.take(hand, from, count),
            _ => self.hand_value.part_with(hand, from, count),
        }
    }

    /// Before the roll, only to free a hex that the roll might pay.
    fn needs_knight(&self, view: View<'_>) -> bool {
        let corners = view
            .warden()
            .filter(|&hex| view.board().tile(hex).pips() > 1)
            .map(|hex| view.board().topology().corners_of(hex));
        corners
            .into_iter()
            .flatten()
            .filter_map(|corner| view.building_at(corner))
            .any(|building| building.owner == self.analysis.seat)
    }

    fn take_turn(&self, view: View<'_>, world: &Match) -> Option<Move> {
        if let Some(offer) = view.offers().first() {
            return Some(self.settle(view, offer));
        }
        let line = self.best_line(world, self.effort.depth);
        let wins = line.as_ref().is_some_and(|line| line.value >= position::WON / 2.0);
        let first =
            if wins { None } else { boons::enabling_boon(view).or_else(|| self.propose(view)) };
        first.or(line.map(|line| line.first)).or_else(|| self.finish_turn(view))
    }

    /// For when there is nothing more to build.
    fn finish_turn(&self, view: View<'_>) -> Option<Move> {
        match view.why_closed(Action::EndTurn) {
            Some(_) => boons::discard(view),
            None => self.share(view).or_else(|| battles::choose(view)).or(Some(Move::EndTurn)),
        }
    }
}
