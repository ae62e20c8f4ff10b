//! Looks ahead with the rules themselves, in a match whose secrets are guessed.

use hexmoot_board::Supply;
use hexmoot_rules::{
    Action, Card, Cards, Chance, Dice, LinkKind, Match, Move, Phase, Piece, Rolls, Seat, Supplies,
    View, Viewer,
};

use super::{Planner, best, position::WON};

/// How many of the best first steps are followed up.
const BEAM: usize = 5;
const DRAFT_BEAM: usize = 10;
/// Of the free corners, only this many of the richest are weighed in a draft.
const DRAFT_SITES: usize = 16;

/// The dullest outcome of each kind. What chance might add is counted apart.
struct FixedChance;

impl Chance for FixedChance {
    fn roll(&mut self, _: Rolls) -> Dice {
        unreachable!("a search stays within one turn")
    }

    fn draw(&mut self, deck: Cards) -> Card {
        deck.cards().next().expect("the deck is not empty")
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        hand.kinds().max_by_key(|&supply| hand[supply]).expect("the hand is not empty")
    }
}

/// Where some moves lead.
pub(super) struct Line {
    pub(super) first: Move,
    game: Match,
    /// What the value function cannot see in `game`.
    bonus: f32,
    pub(super) value: f32,
}

impl Planner<'_> {
    /// `None` if it is best to stop here.
    pub(super) fn best_line(&self, game: &Match, depth: u8) -> Option<Line> {
        let seat = self.analysis.seat;
        let view = game.view(Viewer::Seat(seat));
        let mut lines: Vec<Line> =
            self.steps(view).iter().filter_map(|moves| self.follow(game, seat, moves)).collect();
        lines.sort_by(|one, other| other.value.total_cmp(&one.value));
        let stop = if view.phase() == Phase::Main { self.analysis.value(view) } else { f32::MIN };
        if depth > 1 && lines.first().is_some_and(|line| line.value < WON) {
            let mut kinds_seen = Vec::new();
            for (rank, line) in lines.iter_mut().enumerate() {
                // The best of each kind gets its chance too: a Trail is seldom good until the Camp after it.
                let kind = std::mem::discriminant(&line.first);
                let is_promising = rank < BEAM || !kinds_seen.contains(&kind);
                kinds_seen.push(kind);
                if is_promising
                    && self.iterations_left.get() > 0
                    && line.game.view(Viewer::Public).phase() == Phase::Main
                {
                    line.value = self
                        .best_line(&line.game, depth - 1)
                        .map_or(line.value, |next| next.value + line.bonus - 1e-3);
                }
            }
        }
        best(lines.into_iter().filter(|line| line.value > stop), |line| line.value)
    }

    /// Each is one thing to do, with the trades at the bank that it needs first.
    fn steps(&self, view: View<'_>) -> Vec<Vec<Move>> {
        let Some((seat, hand)) =
            view.seat().and_then(|seat| Some((seat, view.hand(seat)?.supplies)))
        else {
            return Vec::new();
        };
        let is_at_risk = hand.total() > view.ruleset().discard_above.into();
        let is_a_step = |listed: &Move| match listed {
            Move::BankTrade { .. } => is_at_risk,
            Move::EndTurn | Move::Roll | Move::CloseDeal { .. } | Move::CancelOffer { .. } => false,
            _ => true,
        };
        let mut steps: Vec<Vec<Move>> =
            view.moves().into_iter().filter(is_a_step).map(|listed| vec![listed]).collect();
        if view.why_closed(Action::BankTrade).is_some() {
            return steps;
        }
        let (topology, ruleset) = (view.board().topology(), view.ruleset());
        let mut fund = |price, purchases: &dyn Fn() -> Vec<Move>| {
            if let Some(trades) =
                self.funding(view, seat, hand, price).filter(|trades| !trades.is_empty())
            {
                steps.extend(
                    purchases().into_iter().map(|purchase| [&trades[..], &[purchase]].concat()),
                );
            }
        };
        let edges = |kind| view.link_sites(seat, kind).into_iter().map(|edge| topology.edge(edge));
        fund(ruleset.cost(Piece::Stronghold), &|| {
            view.camps(seat)
                .iter()
                .map(|&at| Move::Stronghold { at: topology.corner(at) })
                .collect()
        });
        fund(ruleset.cost(Piece::Camp), &|| {
            view.camp_sites(seat)
                .into_iter()
                .map(|at| Move::Camp { at: topology.corner(at), free: false })
                .collect()
        });
        fund(ruleset.card_cost, &|| vec![Move::BuyCard]);
        fund(ruleset.cost(Piece::Trail), &|| {
            edges(LinkKind::Trail).map(|at| Move::Trail { at, free: false }).collect()
        });
        fund(ruleset.cost(Piece::Ship), &|| {
            edges(LinkKind::Ship).map(|at| Move::Ship { at, free: false }).collect()
        });
        steps
    }

    /// The trades that make up the price, from what it misses least.
    fn funding(
        &self,
        view: View<'_>,
        seat: Seat,
        hand: Supplies,
        price: Supplies,
    ) -> Option<Vec<Move>> {
        let rates = view.bank_rates(seat);
        let mut spare = price.missing_for(hand);
        let trade_for = |get| {
            let lots = spare
                .kinds()
                .map(|give| (give, Supplies::of(give, rates[give])))
                .filter(|&(_, lot)| spare.covers(lot));
            let (give, lot) = best(lots, |(_, lot)| self.hand_value.worth(lot.missing_for(spare)))?;
            spare -= lot;
            Some(Move::BankTrade { give, count: lot[give], get })
        };
        hand.missing_for(price).cards().map(trade_for).collect()
    }

    /// Plays the moves, and finishes any card among them. `None` if the rules refuse one.
    fn follow(&self, from: &Match, seat: Seat, moves: &[Move]) -> Option<Line> {
        self.iterations_left.set(self.iterations_left.get().saturating_sub(1));
        let (mut game, mut bonus) = (from.clone(), 0.0);
        for chosen in moves {
            if *chosen == Move::BuyCard {
                bonus += self.luck_of_the_draw(game.view(Viewer::Seat(seat)));
            }
            game.play(seat, chosen, &mut FixedChance).ok()?;
        }
        loop {
            let view = game.view(Viewer::Seat(seat));
            let next = match view.phase() {
                Phase::Warden => self.best_raid(view).map(|(raid, merit)| {
                    bonus += merit;
                    raid
                }),
                Phase::FreeTrails if moves.iter().all(|played| played.card().is_some()) => {
                    self.best_line(&game, 1).map(|line| line.first)
                }
                _ => None,
            };
            match next {
                Some(next) => drop(game.play(seat, &next, &mut FixedChance).ok()?),
                None => {
                    return Some(Line {
                        first: moves.first()?.clone(),
                        value: self.analysis.value(view) + bonus,
                        game,
                        bonus,
                    });
                }
            }
        }
    }

    /// A purchase is played as a Knight, but it may be a point, and that point may win.
    fn luck_of_the_draw(&self, view: View<'_>) -> f32 {
        let unseen = view.unseen_cards();
        let odds = f32::from(unseen[Card::VictoryPoint]) / f32::from(unseen.total().max(1));
        let points = view.hand(self.analysis.seat).map_or(0, |hand| hand.total_points);
        let prize = if points + 1 >= view.ruleset().points_to_win { 4.0 } else { 1.0 };
        odds * (prize - self.analysis.weights.knight_held)
    }

    /// A starting Camp. With depth, each of the best is judged by how the whole draft would end.
    pub(super) fn draft(&self, game: &Match, depth: u8) -> Option<Move> {
        let mut lines = self.draft_lines(game);
        if depth > 1 {
            lines.sort_by(|one, other| other.value.total_cmp(&one.value));
            lines.truncate(DRAFT_BEAM);
            lines.iter_mut().for_each(|line| line.value = self.end_of_draft(line.game.clone()));
        }
        best(lines, |line| line.value).map(|line| line.first)
    }

    fn draft_lines(&self, game: &Match) -> Vec<Line> {
        let seat = game.view(Viewer::Public).active();
        let view = game.view(Viewer::Seat(seat));
        let (mut moves, topology) = (view.moves(), view.board().topology());
        let pips = |listed: &Move| match *listed {
            Move::Camp { at, .. } => topology
                .corner_id(at)
                .map_or(0.0, |at| self.analysis.pips(self.analysis.yields[at])),
            _ => 0.0,
        };
        moves.sort_by_cached_key(|listed| (-10.0 * pips(listed)) as i32);
        moves
            .into_iter()
            .take(DRAFT_SITES)
            .filter_map(|listed| self.follow(game, seat, &[listed]))
            .collect()
    }

    fn end_of_draft(&self, mut game: Match) -> f32 {
        while game.view(Viewer::Public).turn() == 0 {
            let Some(line) = best(self.draft_lines(&game), |line| line.value) else { break };
            game = line.game;
        }
        let value = |seat| self.analysis.value(game.view(Viewer::Seat(seat)));
        let table = game.view(Viewer::Public);
        let mean = table.seats().map(value).sum::<f32>() / table.seats().count() as f32;
        value(self.analysis.seat) - self.analysis.weights.rival * mean
    }
}
