//! Playing on against bots from a step of a finished match.

use hexmoot_rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{BotLevel, MatchId, Token};

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct PlayOn {
    /// How many of the match's moves are kept.
    pub moves: u32,
    /// The caller's.
    pub seat: Seat,
    /// That of the bots in the other seats.
    pub level: BotLevel,
    /// Unless the caller is signed in.
    #[serde(default)]
    pub player_name: String,
    /// As in `JoinRoom`.
    pub device: Option<Token>,
}

/// Where a match's first moves come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayedOn {
    /// Only the one who played on is told, since the id alone opens a match that is shared.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub source: Option<MatchId>,
    /// How many were kept.
    pub moves: u32,
}
