use hexmoot_board::{Corner, Supply};
use serde::{Deserialize, Serialize};

use super::{
    award::Award,
    boon::Boon,
    card::Card,
    counts::Supplies,
    dice::Dice,
    offer::OfferId,
    scenario::ScenarioEvent,
    seat::Seat,
    siege::SiegeEvent,
    stage::{Outcome, TurnKind},
};

/// What followed from a move, secrets included. It is stored, and never sent: see `SeenEvent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Rolled {
        dice: Dice,
    },
    Yielded {
        seat: Seat,
        supplies: Supplies,
    },
    BankShort {
        supply: Supply,
    },
    Stole {
        thief: Seat,
        victim: Seat,
        supply: Supply,
        /// The victim's, before it. Release 0.1.0 did not store it.
        #[serde(default)]
        hand: Supplies,
    },
    Bought {
        seat: Seat,
        card: Card,
    },
    Surrendered {
        seat: Seat,
        supplies: Supplies,
    },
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
    Named {
        seat: Seat,
        supply: Supply,
    },
    Upgraded {
        seat: Seat,
        at: Corner,
        price: Supplies,
    },
    Harvested {
        seat: Seat,
        supplies: Supplies,
    },
    Handed {
        from: Seat,
        to: Seat,
        supplies: Supplies,
    },
    /// `by_chance` is false for one that came from under its deck.
    BoonDrawn {
        seat: Seat,
        boon: Boon,
        by_chance: bool,
    },
    BoonDiscarded {
        seat: Seat,
        boon: Boon,
    },
    BoonStolen {
        thief: Seat,
        victim: Seat,
        boon: Boon,
    },
    TradeForced {
        seat: Seat,
        rival: Seat,
        supply: Supply,
    },
    Siege(SiegeEvent),
    /// For a gift.
    CardDrawn {
        seat: Seat,
        card: Card,
    },
    /// By the fleet. `hand` is the seat's before it.
    Plundered {
        seat: Seat,
        supply: Supply,
        hand: Supplies,
    },
    Scenario(ScenarioEvent),
}
