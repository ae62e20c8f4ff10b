//! The value function: what a seat's pieces, prospects and awards are worth. Its hand is in `hand_value`.

use std::cmp::Ordering;

use hexmoot_board::{CornerId, HexId, Supply};
use hexmoot_rules::{Award, Card, Hand, LinkKind, Piece, Ruleset, Seat, Supplies, View};

use crate::boons;

use super::{
    analysis::{Analysis, Income, Paces, add, income_of, second_yield},
    hand_value::{Goal, HandValue},
    routes::{Route, reach},
    scenario,
    siege::SiegeWorth,
};

pub(super) const WON: f32 = 1_000.0;

pub(super) struct Position<'a> {
    /// Without the hand.
    worth: f32,
    pub(super) hand_value: HandValue<'a>,
    pub(super) parts: Parts,
}

/// What a position's worth is made of.
pub(super) struct Parts {
    pub(super) paces: Paces,
    /// The pips that its best Camp would gain as a Stronghold.
    pub(super) upgrade: Option<f32>,
    /// Those of its best two sites.
    pub(super) promises: [f32; 2],
    pub(super) has_site: bool,
    pub(super) trail_race: f32,
    pub(super) siege: SiegeWorth,
    pub(super) scenario: f32,
}

#[derive(Clone, Copy)]
struct Site {
    corner: CornerId,
    /// Less the further off and the more contested it is.
    promise: f32,
    gain: f32,
    /// The pieces that lead there.
    links: (LinkKind, u8),
}

impl<'a> Analysis<'a> {
    /// For the viewer's own seat.
    pub(super) fn value(&self, view: View<'_>) -> f32 {
        let Some((seat, hand)) = view.seat().and_then(|seat| Some((seat, view.hand(seat)?))) else {
            return 0.0;
        };
        if view.meets_goal() {
            return WON;
        }
        let Position { worth, hand_value, .. } = self.position(view, seat);
        let leader = view.opponents(seat).map(|rival| view.points(rival)).max().unwrap_or(0);
        let weighed = view.opponents(seat).filter(|_| self.weighs_rivals && seat == self.seat);
        let theirs: f32 = weighed.map(|rival| self.position(view, rival).worth).sum();
        f32::from(hand.total_points)
            + worth
            + hand_value.worth(hand.supplies)
            + self.cards(view, seat, &hand)
            - self.weights.rival * f32::from(leader)
            - self.weights.spite * theirs
    }

    pub(super) fn position(&self, view: View<'_>, seat: Seat) -> Position<'a> {
        self.position_with(view, seat, &reach(view, seat))
    }

    pub(super) fn position_with(
        &self,
        view: View<'_>,
        seat: Seat,
        routes: &[Route],
    ) -> Position<'a> {
        let (weights, stock, income) = (self.weights, view.stock(seat), self.income(view, seat));
        let ruleset = view.ruleset();
        let mut hand_value =
            HandValue::new(weights, income, view.bank_rates(seat), view.hand_limit(seat));
        let paces = self.paces(view, seat, income, &hand_value);
        let [site, second] =
            if stock.camps > 0 { self.best_sites(view, seat, income, routes) } else { [None; 2] };
        let kinds = income.iter().filter(|&&pips| pips > 0.0).count() as f32;
        let mut growth = weights.pip * self.pips(income) + weights.variety * kinds;

        let camps = view.upgradable(seat).iter();
        let camps = camps.map(|&camp| self.pips(second_yield(view, self.yields[camp])));
        let upgrade = camps.max_by(f32::total_cmp);
        if let Some(pips) = upgrade {
            hand_value.goals.push(Goal {
                price: ruleset.cost(Piece::Stronghold),
                gain: self.building_gain(pips),
            });
        }
        let goal = |Site { gain, links: (kind, count), .. }| Goal {
            price: with_links(ruleset, kind, count),
            gain,
        };
        hand_value.goals.extend(site.map(goal));
        if view.cards_for_sale() > 0 {
            hand_value.goals.push(Goal { price: ruleset.card_cost, gain: weights.card_goal });
            growth += weights.card_pace * paces.card;
        }
        if stock.strongholds > 0 {
            growth += weights.stronghold_pace * paces.stronghold;
        }
        growth += weights.camp_pace * paces.camp;
        let promises = [site, second].map(|site| site.map_or(0.0, |site| site.promise));
        let room = weights.site * (promises[0] + weights.second_site * promises[1]);
        let siege = view.siege().map(|siege| self.siege_worth(view, siege, seat, &mut hand_value));
        let parts = Parts {
            paces,
            upgrade,
            promises,
            has_site: site.is_some(),
            trail_race: self.trail_race(view, seat),
            siege: siege.unwrap_or_default(),
            scenario: scenario::worth(view, seat, &mut hand_value),
        };
        let SiegeWorth { tracks, defence } = parts.siege;
        let worth =
            self.horizon * (growth + room) + parts.trail_race + tracks + defence + parts.scenario;
        Position { worth, hand_value, parts }
    }

    fn paces(
        &self,
        view: View<'_>,
        seat: Seat,
        income: Income,
        hand_value: &HandValue<'_>,
    ) -> Paces {
        let (ruleset, rates, last) =
            (view.ruleset(), view.bank_rates(seat), &self.paces[seat.index()]);
        last.get().filter(|last| last.rates == rates && last.income == income).unwrap_or_else(
            || {
                let prices = [
                    ruleset.card_cost,
                    ruleset.cost(Piece::Stronghold),
                    with_links(ruleset, LinkKind::Trail, 1),
                ];
                let [card, stronghold, camp] = prices.map(|price| hand_value.pace(price));
                let paces = Paces { income, rates, card, stronghold, camp };
                last.set(Some(paces));
                paces
            },
        )
    }

    fn building_gain(&self, pips: f32) -> f32 {
        1.0 + self.horizon * self.weights.pip * pips
    }

    fn income(&self, view: View<'_>, seat: Seat) -> Income {
        let board = view.board();
        let is_stopped = |hex: &HexId, corner| {
            board.topology().corners_of(*hex).iter().fold(false, |any, &at| any | (at == corner))
        };
        let from = |corner: CornerId| {
            let mut yields = self.yields[corner];
            if let Some(hex) = view.warden().filter(|hex| is_stopped(hex, corner)) {
                let stopped = income_of(board.tile(hex).terrain, board.tile(hex).pips());
                add(&mut yields, stopped, -self.weights.blocked.min(0.9));
            }
            yields
        };
        let (mut income, mut doubled) = (Income::default(), Income::default());
        view.camps(seat).iter().for_each(|&corner| add(&mut income, from(corner), 1.0));
        view.strongholds(seat).iter().for_each(|&corner| add(&mut doubled, from(corner), 1.0));
        add(&mut income, doubled, 1.0);
        add(&mut income, second_yield(view, doubled), 1.0);
        income
    }

    /// Two that can both be built on.
    fn best_sites(
        &self,
        view: View<'_>,
        seat: Seat,
        income: Income,
        routes: &[Route],
    ) -> [Option<Site>; 2] {
        let topology = view.board().topology();
        let (mut best, mut second): (Option<Site>, Option<Site>) = (None, None);
        for &route @ Route { corner, .. } in routes {
            let site = self.site(view, seat, income, route);
            let beats =
                |other: Option<Site>| other.is_none_or(|other| site.promise > other.promise);
            let is_clear_of = |other: &Site| {
                other.corner != corner
                    && topology.links_from(corner).iter().all(|&(_, next)| next != other.corner)
            };
            if beats(best) {
                second = best.filter(is_clear_of).or(second.filter(is_clear_of));
                best = Some(site);
            } else if beats(second) && best.as_ref().is_some_and(is_clear_of) {
                second = Some(site);
            }
        }
        [best, second]
    }

    fn site(
        &self,
        view: View<'_>,
        seat: Seat,
        income: Income,
        Route { corner, steps, kind }: Route,
    ) -> Site {
        let (weights, yields) = (self.weights, self.yields[corner]);
        let new: f32 = yields[..Supply::BASIC_COUNT]
            .iter()
            .zip(income)
            .filter(|&(_, held)| held == 0.0)
            .map(|(pips, _)| pips)
            .sum();
        let harbor =
            if view.board().harbor_at(corner).is_some() { weights.harbor_site } else { 0.0 };
        let pips = self.basic_pips(yields) + weights.new_supply * new + harbor;
        let gain = self.building_gain(pips) + f32::from(view.island_points_at(seat, corner));
        let chance = match self.rivals_steps[corner].cmp(&steps) {
            _ if seat != self.seat => 1.0,
            Ordering::Less => weights.site_lost.min(1.0),
            Ordering::Equal => weights.site_tied.min(1.0),
            Ordering::Greater => 1.0,
        };
        let promise = chance * gain / weights.pip * weights.step_away.min(0.95).powi(steps.into());
        Site { corner, promise: promise / 2.0, gain, links: (kind, steps) }
    }

    fn trail_race(&self, view: View<'_>, seat: Seat) -> f32 {
        let best = view.rivals(seat).map(|rival| view.trail_length(rival)).max().unwrap_or(0);
        let (own, stock) = (view.trail_length(seat), view.stock(seat));
        if view.holder(Award::LongestTrail) == Some(seat) {
            return self.weights.trail_race * 0.6
                + self.weights.trail_lead * f32::from(own.saturating_sub(best).min(2));
        }
        let short = (best + 1).max(least_for(view, Award::LongestTrail)).saturating_sub(own);
        let ships = if view.board().geography().has_sea() { stock.ships } else { 0 };
        if short > stock.trails + ships {
            0.0
        } else {
            self.weights.trail_race * 0.6_f32.powi(short.into())
        }
    }

    /// Its Development Cards, or its Boons, against what they could take from rivals.
    fn cards(&self, view: View<'_>, seat: Seat, hand: &Hand) -> f32 {
        let (weights, held) = (self.weights, hand.cards);
        if let Some(siege) = view.siege() {
            let boons: f32 = hand.boons.iter().map(|&boon| boons::worth(boon)).sum();
            // The next draw may force one out of a full hand.
            let is_full = hand.boons.len() >= siege.rules().boon_limit.into();
            let share = if is_full { 0.8 } else { 1.0 };
            return share * weights.siege.boon_held * boons
                - self.rivals_holdings(view, siege, seat);
        }
        let army = |seat| view.score(Award::LargestArmy, seat);
        let (played, knights) = (army(seat), held[Card::Knight]);
        let others = held[Card::RoadBuilding] + held[Card::YearOfPlenty] + held[Card::Monopoly];
        let (own_cards, own_knights) = self.own_cards_held(view, held);
        let best = view.rivals(seat).map(army).max().unwrap_or(0);
        let short = (best + 1).max(least_for(view, Award::LargestArmy));
        weights.army_race
            * 0.55_f32.powi(short.saturating_sub(played + knights + own_knights).into())
            + weights.knight_held * f32::from(knights)
            + weights.knight_played * f32::from(played)
            + weights.card_held * f32::from(others)
            + own_cards
            - self.rivals_cards(view, seat)
    }
}

/// Out of reach if the match has no such award.
fn least_for(view: View<'_>, award: Award) -> u8 {
    view.ruleset().award(award).map_or(u8::MAX, |rule| rule.least)
}

/// A Camp, and the pieces that lead to it.
fn with_links(ruleset: &Ruleset, kind: LinkKind, count: u8) -> Supplies {
    ruleset.cost(Piece::Camp) + ruleset.cost(kind) * count
}
