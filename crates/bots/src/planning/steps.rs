//! What a search may do next.

use hexmoot_board::Corner;
use hexmoot_rules::{Action, LinkKind, Move, Piece, Seat, Supplies, Track, View};

use super::{Planner, scenario::stage_price};
use crate::{best, boons};

/// Whether the Guard would leave a site for a Camp, displace another, or stand in a rival's way.
fn could_matter(view: View<'_>, seat: Seat, from: Corner, to: Corner) -> bool {
    let topology = view.board().topology();
    topology.corner_id(from).zip(topology.corner_id(to)).is_some_and(|(from, to)| {
        let mut links = topology.links_from(to).iter().filter_map(|&(edge, _)| view.link_at(edge));
        topology.links_from(from).iter().all(|&(_, next)| view.building_at(next).is_none())
            || view.guard_at(to).is_some()
            || links.any(|link| link.owner != seat)
    })
}

/// Each price, with the moves that it might pay for. The rules refuse those that it does not.
fn siege_purchases(view: View<'_>, seat: Seat) -> Vec<(Supplies, Vec<Move>)> {
    let Some(siege) = view.siege() else { return Vec::new() };
    let (rules, corner) = (siege.rules(), |at| view.board().topology().corner(at));
    let guards = || siege.guards(seat);
    let idle = guards().filter(|guard| !guard.active);
    let mut purchases = vec![
        (
            rules.guard_cost,
            siege.guard_sites(seat).map(|at| Move::Guard { at: corner(at) }).collect(),
        ),
        (
            rules.promote_cost,
            guards().map(|guard| Move::Promote { at: corner(guard.at) }).collect(),
        ),
        (rules.activate_cost, idle.map(|guard| Move::Activate { at: corner(guard.at) }).collect()),
    ];
    for track in Track::ALL {
        let sites = view.strongholds(seat).iter().map(|&at| Some(corner(at))).chain([None]);
        let moves = sites.map(|capital| Move::Level { track, capital }).collect();
        let next = rules.level(siege.levels(seat)[track] + 1);
        purchases.extend(next.map(|level| (Supplies::of(track.good(), level.cost), moves)));
    }
    purchases
}

impl Planner<'_> {
    /// Each is one thing to do, with the trades at the bank that it needs first.
    pub(super) fn steps(&self, view: View<'_>) -> Vec<Vec<Move>> {
        let Some((seat, hand)) =
            view.seat().and_then(|seat| Some((seat, view.hand(seat)?.supplies)))
        else {
            return Vec::new();
        };
        let is_at_risk = hand.total() > view.hand_limit(seat).into();
        let is_a_step = |listed: &Move| match listed {
            Move::BankTrade { .. } => is_at_risk,
            Move::EndTurn | Move::Roll | Move::CloseDeal { .. } | Move::CancelOffer { .. } => false,
            Move::DiscardBoon { .. } | Move::Share { .. } | Move::Battle => false,
            Move::Boon { boon, .. } => !boons::is_by_rule(*boon),
            Move::MoveGuard { from, to } => could_matter(view, seat, *from, *to),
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
            view.upgradable(seat)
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
        if let Some(price) = stage_price(view, seat) {
            fund(price, &|| vec![Move::Stage]);
        }
        for (price, purchases) in siege_purchases(view, seat) {
            fund(price, &|| purchases.clone());
        }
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
}
