//! The bodies of the HTTP API.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{BotLevel, ChatLine, Millis, PlayerId, RoomCode, RoomOptions, SeenStep, Token};

#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct CreateRoom {
    /// The host's name.
    pub player_name: String,
    /// The room's name. Without it, the host's.
    pub name: Option<String>,
    /// Whether strangers find the room in the list.
    pub public: Option<bool>,
    pub password: Option<String>,
    pub options: Option<RoomOptions>,
    /// Bots to seat at once.
    pub bots: Option<Vec<BotLevel>>,
}

#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct JoinRoom {
    pub player_name: String,
    pub password: Option<String>,
    /// Random text, kept secret. Sent again after a lost answer, it gives the same place instead
    /// of a second one.
    pub attempt: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Joined {
    pub code: RoomCode,
    pub player: PlayerId,
    pub token: Token,
}

/// A public room that is waiting for players and has a free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ListedRoom {
    pub code: RoomCode,
    pub name: String,
    pub host_name: String,
    pub players: u8,
    pub seats: u8,
    pub points_to_win: u8,
    pub has_password: bool,
    #[schema(value_type = u64)]
    pub created_at: Millis,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomList {
    /// The newest first.
    pub rooms: Vec<ListedRoom>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct StepPage {
    pub match_number: u32,
    pub steps: Vec<SeenStep>,
    /// The `from` of the next page, if there is one.
    pub next: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ChatPage {
    /// The latest lines, the oldest first.
    pub lines: Vec<ChatLine>,
}
