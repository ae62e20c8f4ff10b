//! How far a match has come.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::seat::Seat;

/// What the match waits for. It follows from the open prompts and the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    SetupCamp,
    SetupTrail,
    Roll,
    Discard,
    /// The Warden, or on a sea map the Pirate.
    Warden,
    Gold,
    FreeTrails,
    /// Any other prompt.
    Choice,
    Main,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Outcome {
    /// In a team match its partners have won too.
    pub winner: Option<Seat>,
    pub reason: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Points,
    LastOneLeft,
    TurnLimit,
    Abandoned,
    /// In Weavers, too few villages have bolts.
    ClothGone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TurnKind {
    Full,
    SpecialBuild,
    Paired,
}
