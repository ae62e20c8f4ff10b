//! The plain values of the scenarios.

use hexmoot_board::{Corner, Gift, Harbor, Hex, Tile};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    MootHall,
    Causeway,
    Rampart,
    Beacon,
    Observatory,
}

/// Everybody sees these whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ScenarioEvent {
    /// What the finder gets follows as a yield.
    Revealed {
        seat: Seat,
        tile: Tile,
    },
    GiftTaken {
        seat: Seat,
        gift: Gift,
    },
    HarborPlaced {
        seat: Seat,
        harbor: Harbor,
    },
    /// `bolts` is 0 if the village had none left.
    VillageLinked {
        seat: Seat,
        at: Corner,
        bolts: u8,
    },
    /// One bolt, from the village or from the reserve.
    BoltPaid {
        seat: Seat,
        at: Corner,
    },
    BoltStolen {
        thief: Seat,
        victim: Seat,
    },
    /// With how many the Work now has.
    StageBuilt {
        seat: Seat,
        work: Work,
        stages: u8,
    },
    /// With how many the seat now has.
    WarshipArmed {
        seat: Seat,
        warships: u8,
    },
    /// `die` is both how far it has sailed and how strong it is.
    FleetSailed {
        to: Hex,
        die: u8,
    },
    /// The seat has more Warships than the die, so it picks a supply, as for gold.
    FleetRepelled {
        seat: Seat,
    },
    FleetLeft,
    /// `strength` is the Fort's after it. At 0 the Fort has become the seat's Camp.
    BattleFought {
        seat: Seat,
        die: u8,
        warships: u8,
        ships_lost: u8,
        strength: u8,
    },
}
