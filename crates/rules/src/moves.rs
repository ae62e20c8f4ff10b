use arrayvec::ArrayVec;
use hexmoot_board::{Corner, Edge, Hex, Supply};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{OfferId, Seat, Supplies};

/// What a seat chooses. It holds no chance outcome and nothing secret.
///
/// In trades, `give` and `get` are always from the side of the seat that moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    Trail {
        at: Edge,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        free: bool,
    },
    Ship {
        at: Edge,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        free: bool,
    },
    MoveShip {
        from: Edge,
        to: Edge,
    },
    Camp {
        at: Corner,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        free: bool,
    },
    Stronghold {
        at: Corner,
    },
    Roll,
    Discard {
        supplies: Supplies,
    },
    Warden {
        to: Hex,
        victim: Option<Seat>,
    },
    Pirate {
        to: Hex,
        victim: Option<Seat>,
    },
    /// Takes what gold has yielded.
    Gold {
        supplies: Supplies,
    },
    BuyCard,
    Knight,
    RoadBuilding,
    YearOfPlenty {
        #[ts(as = "Vec<Supply>")]
        #[schema(value_type = Vec<Supply>, max_items = 2)]
        take: ArrayVec<Supply, 2>,
    },
    Monopoly {
        supply: Supply,
    },
    BankTrade {
        give: Supply,
        count: u8,
        get: Supply,
    },
    /// Without `to`, it goes to all rivals.
    Offer {
        to: Option<Seat>,
        give: Supplies,
        get: Supplies,
    },
    Accept {
        offer: OfferId,
    },
    /// Also takes back an acceptance or a counter-offer.
    Decline {
        offer: OfferId,
    },
    Counter {
        offer: OfferId,
        give: Supplies,
        get: Supplies,
    },
    /// The proposer picks a rival's acceptance or counter-offer.
    CloseDeal {
        offer: OfferId,
        with: Seat,
    },
    CancelOffer {
        offer: OfferId,
    },
    EndTurn,
    /// Stops a rival's offers from reaching this seat, or lets them in again.
    ShutOut {
        rival: Seat,
        shut: bool,
    },
    /// Asks for a special build after the current turn, or takes that back.
    Flag {
        raised: bool,
    },
    Forfeit,
}

impl Move {
    /// Whether the move may be made in any phase of any turn.
    pub fn is_anytime(&self) -> bool {
        matches!(self, Move::ShutOut { .. } | Move::Flag { .. } | Move::Forfeit)
    }
}

/// A kind of move that has its own button, and so a reason whenever it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll,
    Trail,
    Ship,
    MoveShip,
    Camp,
    Stronghold,
    BuyCard,
    Knight,
    RoadBuilding,
    YearOfPlenty,
    Monopoly,
    BankTrade,
    Offer,
    EndTurn,
}

impl Action {
    pub const ALL: [Action; 14] = [
        Action::Roll,
        Action::Trail,
        Action::Ship,
        Action::MoveShip,
        Action::Camp,
        Action::Stronghold,
        Action::BuyCard,
        Action::Knight,
        Action::RoadBuilding,
        Action::YearOfPlenty,
        Action::Monopoly,
        Action::BankTrade,
        Action::Offer,
        Action::EndTurn,
    ];
}
