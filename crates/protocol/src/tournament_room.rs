//! What a room shows of the tournament whose table it is.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Millis, PlayerId, RoundKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TableId {
    pub tournament: i64,
    /// This and the next count from 1.
    pub round: u8,
    pub table: u16,
}

/// Such a room has no host's powers, pause, rematch or developer tools, and nobody else can join it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentRoom {
    pub id: TableId,
    pub kind: RoundKind,
    /// Once the match has started: when it is stopped, which ends it as `abandoned`.
    #[schema(value_type = Option<u64>)]
    pub ends_at: Option<Millis>,
    /// After a preliminary round, from when all have come until the match starts.
    pub choosing: Option<PlaceChoice>,
}

/// The players choose their places in the turn order, the best ranked first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlaceChoice {
    /// Who is to send `pick_place`. At the room's `starts_at` they get the first place that is free.
    pub chooser: PlayerId,
    /// Who has each place.
    pub places: Vec<Option<PlayerId>>,
}
