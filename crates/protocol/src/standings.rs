//! What a table's result is worth, and how a tournament's entrants rank.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{EntrantId, RoundKind, UserId};

/// One player's part of a table's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    /// As they were at the end, hidden cards included.
    pub points: u8,
    pub won: bool,
    /// They did not come, or left. What the bot in their seat scored counts only towards the table's total.
    pub absent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[derive(strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EntrantStatus {
    /// Has yet to check in.
    Entered,
    /// Will be seated.
    Ready,
    /// By choice, or by missing the check-in or a table. Entering again brings them back.
    Withdrawn,
    Removed,
}

/// Entrants rank by how far they came, and in a final by its result. Then they rank by `wins`, `points`, `share`
/// and `lot`, which come from the preliminary rounds alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct EntrantStanding {
    /// From 1. Nobody has one before the first round, nor does one who was removed or never seated.
    pub rank: Option<u32>,
    pub entrant: EntrantId,
    pub name: String,
    pub user: Option<UserId>,
    pub status: EntrantStatus,
    /// The kind of the last round that they were seated in.
    pub reached: Option<RoundKind>,
    pub wins: u32,
    /// Each table's count up to the target.
    pub points: u32,
    /// The sum of their shares of each table's points, in hundredths of a percent.
    pub share: u32,
    /// Drawn on entering, and shown from the start on. The lower comes first.
    pub lot: Option<u32>,
    /// What puts them before the next entrant.
    pub ahead_by: Option<TieBreak>,
    /// One for each round that has been seated: `null` where they had no table.
    pub results: Vec<Option<RoundResult>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// They came further.
    Round,
    /// Their result in the final.
    Final,
    Wins,
    Points,
    Share,
    Lot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoundResult {
    pub table: u16,
    /// Once the table is finished.
    pub score: Option<Score>,
}
