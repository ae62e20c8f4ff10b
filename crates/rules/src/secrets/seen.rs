//! Moves and events, cut down to what one viewer may know.

use std::ops::Deref;

use hexmoot_board::{Corner, Supply};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::viewer::Viewer;
use crate::values::{
    Award, Boon, Card, Dice, Event, Move, OfferId, Outcome, ScenarioEvent, Seat, SiegeEvent,
    Supplies, Track, TurnKind,
};

/// What followed from a move, as far as one viewer may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SeenEvent {
    Rolled {
        dice: Dice,
    },
    /// From a roll, or from the second Camp.
    Yielded {
        seat: Seat,
        supplies: Supplies,
    },
    /// The bank could not pay all that a roll owed of this supply.
    BankShort {
        supply: Supply,
    },
    Stole {
        thief: Seat,
        victim: Seat,
        supply: Option<Supply>,
        /// For one who sees all hands: the victim's before it, by which the draw can be checked.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        hand: Option<Supplies>,
    },
    Bought {
        seat: Seat,
        card: Option<Card>,
    },
    /// What `seat` lost to a Monopoly, or to any other levy.
    Surrendered {
        seat: Seat,
        supplies: Supplies,
    },
    /// `gave` and `got` are from the proposer's side.
    Traded {
        proposer: Seat,
        partner: Seat,
        gave: Supplies,
        got: Supplies,
    },
    OfferLapsed {
        offer: OfferId,
    },
    AnswerLapsed {
        offer: OfferId,
        seat: Seat,
    },
    AwardChanged {
        award: Award,
        holder: Option<Seat>,
    },
    /// The seat may pick this many supplies, as far as the bank has them.
    GoldOwed {
        seat: Seat,
        count: u8,
    },
    IslandSettled {
        seat: Seat,
        points: u8,
    },
    TurnBegan {
        seat: Seat,
        turn: u16,
    },
    ExtraTurnBegan {
        seat: Seat,
        kind: TurnKind,
    },
    Ended {
        outcome: Outcome,
    },
    /// For an effect of a host's own card.
    Named {
        seat: Seat,
        supply: Supply,
    },
    /// A Camp has become a Stronghold by a card, or in the setup of Siege.
    Upgraded {
        seat: Seat,
        at: Corner,
        price: Supplies,
    },
    /// From the bank, by a card.
    Harvested {
        seat: Seat,
        supplies: Supplies,
    },
    /// Only these two seats see which cards.
    Handed {
        from: Seat,
        to: Seat,
        count: u8,
        supplies: Option<Supplies>,
    },
    /// Everybody sees a Point.
    BoonDrawn {
        seat: Seat,
        track: Track,
        boon: Option<Boon>,
    },
    BoonDiscarded {
        seat: Seat,
        track: Track,
        boon: Option<Boon>,
    },
    BoonStolen {
        thief: Seat,
        victim: Seat,
        track: Track,
        boon: Option<Boon>,
    },
    /// `seat` offers the supply, and `rival` must give a Good for it.
    TradeForced {
        seat: Seat,
        rival: Seat,
        supply: Option<Supply>,
    },
    Siege(SiegeEvent),
    /// For a gift.
    CardDrawn {
        seat: Seat,
        card: Option<Card>,
    },
    /// The fleet has taken a card at random, which goes to the bank.
    Plundered {
        seat: Seat,
        supply: Supply,
        /// As for a steal.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        hand: Option<Supplies>,
    },
    Scenario(ScenarioEvent),
}

impl Event {
    /// With no wildcard arm, a new event must choose its audience to compile.
    pub fn seen_by(self, viewer: Viewer) -> SeenEvent {
        let is_one_of = |one, other| viewer.knows_hand_of(one) || viewer.knows_hand_of(other);
        let for_the_proof =
            |hand: Supplies| (viewer == Viewer::AllHands && !hand.is_empty()).then_some(hand);
        match self {
            Event::Stole { thief, victim, supply, hand } => SeenEvent::Stole {
                thief,
                victim,
                supply: is_one_of(thief, victim).then_some(supply),
                hand: for_the_proof(hand),
            },
            Event::Plundered { seat, supply, hand } => {
                SeenEvent::Plundered { seat, supply, hand: for_the_proof(hand) }
            }
            Event::CardDrawn { seat, card } => {
                SeenEvent::CardDrawn { seat, card: viewer.knows_hand_of(seat).then_some(card) }
            }
            Event::Scenario(event) => SeenEvent::Scenario(event),
            Event::Handed { from, to, supplies } => {
                let count = supplies.total() as u8;
                SeenEvent::Handed {
                    from,
                    to,
                    count,
                    supplies: is_one_of(from, to).then_some(supplies),
                }
            }
            Event::BoonDrawn { seat, boon, by_chance: _ } => {
                let is_seen = boon.is_point() || viewer.knows_hand_of(seat);
                SeenEvent::BoonDrawn { seat, track: Track::of(boon), boon: is_seen.then_some(boon) }
            }
            Event::BoonDiscarded { seat, boon } => {
                let seen = viewer.knows_hand_of(seat).then_some(boon);
                SeenEvent::BoonDiscarded { seat, track: Track::of(boon), boon: seen }
            }
            Event::BoonStolen { thief, victim, boon } => {
                let seen = is_one_of(thief, victim).then_some(boon);
                SeenEvent::BoonStolen { thief, victim, track: Track::of(boon), boon: seen }
            }
            Event::TradeForced { seat, rival, supply } => SeenEvent::TradeForced {
                seat,
                rival,
                supply: is_one_of(seat, rival).then_some(supply),
            },
            Event::Named { seat, supply } => SeenEvent::Named { seat, supply },
            Event::Upgraded { seat, at, price } => SeenEvent::Upgraded { seat, at, price },
            Event::Harvested { seat, supplies } => SeenEvent::Harvested { seat, supplies },
            Event::Siege(event) => SeenEvent::Siege(event),
            Event::Bought { seat, card } => {
                SeenEvent::Bought { seat, card: viewer.knows_hand_of(seat).then_some(card) }
            }
            Event::Rolled { dice } => SeenEvent::Rolled { dice },
            Event::Yielded { seat, supplies } => SeenEvent::Yielded { seat, supplies },
            Event::BankShort { supply } => SeenEvent::BankShort { supply },
            Event::Surrendered { seat, supplies } => SeenEvent::Surrendered { seat, supplies },
            Event::Traded { proposer, partner, gave, got } => {
                SeenEvent::Traded { proposer, partner, gave, got }
            }
            Event::OfferLapsed { offer } => SeenEvent::OfferLapsed { offer },
            Event::AnswerLapsed { offer, seat } => SeenEvent::AnswerLapsed { offer, seat },
            Event::AwardChanged { award, holder } => SeenEvent::AwardChanged { award, holder },
            Event::TurnBegan { seat, turn } => SeenEvent::TurnBegan { seat, turn },
            Event::ExtraTurnBegan { seat, kind } => SeenEvent::ExtraTurnBegan { seat, kind },
            Event::GoldOwed { seat, count } => SeenEvent::GoldOwed { seat, count },
            Event::IslandSettled { seat, points } => SeenEvent::IslandSettled { seat, points },
            Event::Ended { outcome } => SeenEvent::Ended { outcome },
        }
    }
}

/// A move that has been made, as far as one viewer may know it. Only [`Move::seen_by`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeenMove(Move);

impl Deref for SeenMove {
    type Target = Move;

    fn deref(&self) -> &Move {
        &self.0
    }
}

impl Move {
    /// With no wildcard arm, a new move must choose its audience to compile.
    pub fn seen_by(&self, mover: Seat, viewer: Viewer) -> SeenMove {
        use Move::*;
        match self {
            // Their events tell the others what they may know.
            Choose { .. }
            | Give { .. }
            | GiveGood { .. }
            | Take { .. }
            | DiscardBoon { .. }
            | ForceTrade { .. } => {
                SeenMove(if viewer.knows_hand_of(mover) { self.clone() } else { Hidden })
            }
            Trail { .. }
            | Ship { .. }
            | MoveShip { .. }
            | Camp { .. }
            | Stronghold { .. }
            | Roll
            | Discard { .. }
            | Warden { .. }
            | Pirate { .. }
            | Gold { .. }
            | BuyCard
            | Knight
            | RoadBuilding
            | YearOfPlenty { .. }
            | Monopoly { .. }
            | BankTrade { .. }
            | Offer { .. }
            | OpenOffer { .. }
            | Propose { .. }
            | Accept { .. }
            | Decline { .. }
            | Counter { .. }
            | CloseDeal { .. }
            | CancelOffer { .. }
            | EndTurn
            | Undo
            | ShutOut { .. }
            | Flag { .. }
            | Play { .. }
            | Hidden
            | Guard { .. }
            | Promote { .. }
            | Activate { .. }
            | MoveGuard { .. }
            | Chase { .. }
            | Palisade { .. }
            | Level { .. }
            | Move::Boon { .. }
            | Share { .. }
            | TakeBolt { .. }
            | Claim { .. }
            | Stage
            | Battle
            | Forfeit => SeenMove(self.clone()),
        }
    }
}
