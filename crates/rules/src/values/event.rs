use hexmoot_board::Supply;
use serde::{Deserialize, Serialize};

use super::{
    award::Award,
    card::Card,
    counts::Supplies,
    dice::Dice,
    offer::OfferId,
    seat::Seat,
    stage::{Outcome, TurnKind},
};

/// What followed from a move, secrets included. It is stored, and never sent: see `SeenEvent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Rolled { dice: Dice },
    Yielded { seat: Seat, supplies: Supplies },
    BankShort { supply: Supply },
    Stole { thief: Seat, victim: Seat, supply: Supply },
    Bought { seat: Seat, card: Card },
    Surrendered { seat: Seat, supplies: Supplies },
    Traded { proposer: Seat, partner: Seat, gave: Supplies, got: Supplies },
    OfferLapsed { offer: OfferId },
    AnswerLapsed { offer: OfferId, seat: Seat },
    AwardChanged { award: Award, holder: Option<Seat> },
    GoldOwed { seat: Seat, count: u8 },
    IslandSettled { seat: Seat, points: u8 },
    TurnBegan { seat: Seat, turn: u16 },
    ExtraTurnBegan { seat: Seat, kind: TurnKind },
    Ended { outcome: Outcome },
}
