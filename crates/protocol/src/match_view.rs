//! The wire form of a match, made from a [`View`] and nothing else.

use hexmoot_board::{Corner, Edge, Hex};
use hexmoot_rules::{
    Action, Award, Dice, ExtraTurns, Hand, Illegal, Move, Offer, OfferId, Outcome, Phase, Seat,
    Standing, Supplies, Tracked, TurnKind, View, cost,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct MatchView {
    pub phase: Phase,
    /// From 1; setup is turn 0.
    pub turn: u16,
    pub turn_kind: TurnKind,
    /// The rule in force.
    pub extra_turns: ExtraTurns,
    pub points_to_win: u8,
    /// The seat whose turn it is.
    pub active: Seat,
    /// The seats without whose move the match cannot go on.
    pub awaited: Vec<Seat>,
    /// The latest roll, which may be from the turn before.
    pub dice: Option<Dice>,
    /// How many Trails or Ships are still to come from Road Building.
    pub free_trails: u8,
    pub warden: Option<Hex>,
    pub pirate: Option<Hex>,
    pub bank: Supplies,
    pub deck_size: u16,
    pub costs: Costs,
    pub longest_trail: Option<Seat>,
    pub largest_army: Option<Seat>,
    /// By seat.
    pub seats: Vec<SeatView>,
    pub offers: Vec<Offer>,

    pub outcome: Option<Outcome>,
    /// Once the match is over, the seats from first to last.
    pub ranking: Option<Vec<Seat>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Costs {
    pub trail: Supplies,
    pub ship: Supplies,
    pub camp: Supplies,
    pub stronghold: Supplies,
    pub buy_card: Supplies,
}

const COSTS: Costs = Costs {
    trail: cost::TRAIL,
    ship: cost::SHIP,
    camp: cost::CAMP,
    stronghold: cost::STRONGHOLD,
    buy_card: cost::CARD,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatView {
    pub standing: Standing,
    /// Everybody's once the match is over. Before that, only those that a spectator or a replay may see.
    pub hand: Option<Hand>,
    /// With the card tracker: what public events imply of the hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tracked: Option<Tracked>,
    /// Each in the order built.
    pub trails: Vec<Edge>,
    pub ships: Vec<Edge>,
    pub camps: Vec<Corner>,
    pub strongholds: Vec<Corner>,
    /// The rivals whose offers this seat does not take.
    pub shuts_out: Vec<Seat>,
}

/// Exactly what the viewer may do now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Legal {
    /// Each can be sent as it is.
    pub moves: Vec<Move>,
    /// Forfeiting, shutting out and the flag: legal too, but nobody waits for them.
    pub anytime: Vec<Move>,
    pub discard: Option<PickBounds>,
    pub gold: Option<PickBounds>,
    pub trade: Option<TradeBounds>,
    /// Every action of this match that has no legal move, grouped by reason.
    pub closed: Vec<ClosedActions>,
}

/// A `discard` or a `gold` of any `count` cards of `from` is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PickBounds {
    pub count: u8,
    pub from: Supplies,
}

/// An `offer` or a `counter` is legal within these bounds if both sides give something and no
/// supply is on both sides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TradeBounds {
    pub give_at_most: Supplies,
    pub get_at_most: Supplies,
    /// An `offer` may go to one of these, or to all of them.
    pub offer_to: Vec<Seat>,
    /// The offers that may be countered.
    pub counter: Vec<OfferId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ClosedActions {
    pub actions: Vec<Action>,
    pub code: String,
    pub message: String,
}

impl From<View<'_>> for MatchView {
    fn from(view: View<'_>) -> MatchView {
        let tracked = view.options().card_tracker.then(|| view.tracked());
        let tracked_of = |seat: Seat| Some(tracked.as_ref()?[seat.index()]);
        MatchView {
            phase: view.phase(),
            turn: view.turn(),
            turn_kind: view.turn_kind(),
            extra_turns: view.extra_turns(),
            points_to_win: view.options().points_to_win,
            active: view.active(),
            awaited: view.awaited().collect(),
            dice: view.dice(),
            free_trails: view.free_trails(),
            warden: view.warden().map(|hex| view.board().topology().hex(hex)),
            pirate: view.pirate(),
            bank: view.bank(),
            deck_size: view.deck_size(),
            costs: COSTS,
            longest_trail: view.holder(Award::LongestTrail),
            largest_army: view.holder(Award::LargestArmy),
            seats: view.seats().map(|seat| seat_view(view, seat, tracked_of(seat))).collect(),
            offers: view.offers().to_vec(),

            outcome: view.outcome(),
            ranking: view.ranking(),
        }
    }
}

fn seat_view(view: View<'_>, seat: Seat, tracked: Option<Tracked>) -> SeatView {
    let topology = view.board().topology();
    SeatView {
        standing: view.standing(seat),
        hand: view.hand(seat),
        tracked,
        trails: view.trails(seat).iter().map(|&at| topology.edge(at)).collect(),
        ships: view.ships(seat).iter().map(|&at| topology.edge(at)).collect(),
        camps: view.camps(seat).iter().map(|&at| topology.corner(at)).collect(),
        strongholds: view.strongholds(seat).iter().map(|&at| topology.corner(at)).collect(),
        shuts_out: view.shut_out_by(seat).to_vec(),
    }
}

impl From<View<'_>> for Legal {
    fn from(view: View<'_>) -> Legal {
        let own = view.seat().and_then(|seat| Some((seat, view.hand(seat)?.supplies)));
        let discard = own.and_then(|(seat, from)| {
            let count = view.standing(seat).discard_owed;
            (count > 0).then_some(PickBounds { count, from })
        });
        let gold = own.and_then(|(seat, _)| {
            let count = view.standing(seat).gold_owed;
            (count > 0).then_some(PickBounds { count, from: view.bank() })
        });
        let trade = own
            .map(|(_, give_at_most)| TradeBounds {
                give_at_most,
                get_at_most: view.most_to_ask(),
                offer_to: view.offer_partners(),
                counter: view.counterable_offers(),
            })
            .filter(|bounds| !(bounds.offer_to.is_empty() && bounds.counter.is_empty()));
        Legal {
            moves: view.moves(),
            anytime: view.anytime_moves(),
            discard,
            gold,
            trade,
            closed: closed(view),
        }
    }
}

fn closed(view: View<'_>) -> Vec<ClosedActions> {
    let mut groups: Vec<(Illegal, Vec<Action>)> = Vec::new();
    for action in view.actions() {
        let Some(reason) = view.why_closed(action) else { continue };
        match groups.iter_mut().find(|(shared, _)| *shared == reason) {
            Some((_, actions)) => actions.push(action),
            None => groups.push((reason, vec![action])),
        }
    }
    let describe = |(reason, actions): (Illegal, _)| ClosedActions {
        actions,
        code: reason.code().into(),
        message: reason.to_string(),
    };
    groups.into_iter().map(describe).collect()
}
