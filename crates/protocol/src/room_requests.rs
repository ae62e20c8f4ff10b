//! The bodies of the HTTP routes for rooms.

use hexmoot_board::MapFile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    BotLevel, ChatLine, GalleryLine, Millis, PlayableModules, PlayerId, RoomCode, RoomOptions,
    SeenStep, Stage, Token,
};

#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct CreateRoom {
    /// The host's name, unless the caller is signed in.
    #[serde(default)]
    pub player_name: String,
    /// The room's name. Without it, the host's.
    pub name: Option<String>,
    /// Whether strangers find the room in the list.
    pub public: Option<bool>,
    /// Whether a private room may be watched. A public one always may.
    pub spectators: Option<bool>,
    pub password: Option<String>,
    #[ts(type = "Partial<RoomOptions>", optional)]
    pub options: Option<RoomOptions>,
    /// For the map `custom`.
    pub map_file: Option<MapFile>,
    /// Bots to seat at once.
    pub bots: Option<Vec<BotLevel>>,
    /// As in `JoinRoom`.
    pub device: Option<Token>,
}

#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct JoinRoom {
    /// Unless the caller is signed in.
    #[serde(default)]
    pub player_name: String,
    pub password: Option<String>,
    /// Random text, kept secret. Sent again after a lost answer, it gives the same place instead
    /// of a second one.
    pub attempt: Option<String>,
    /// Random text that this device keeps secret, and always sends. A room from which the device
    /// was removed knows it again.
    pub device: Option<Token>,
    pub modules: Option<PlayableModules>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Joined {
    pub room: RoomCode,
    pub player: PlayerId,
    pub token: Token,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct StepPage {
    pub match_number: u32,
    pub steps: Vec<SeenStep>,
    /// The `from` of the next page, if there is one.
    pub next: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ChatPage {
    /// The players' latest lines, the oldest first.
    pub chat: Vec<ChatLine>,
    /// The spectators' lines, once the match is over.
    pub gallery: Vec<GalleryLine>,
}

impl StepPage {
    pub const STEPS_MAX: u32 = 500;
}

/// A room in which the caller has a place. An account joins it again to play there from this device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Place {
    pub code: RoomCode,
    pub name: String,
    pub stage: Stage,
    pub player_names: Vec<String>,
    /// Whether the match waits for its move.
    pub awaited: bool,
    /// While a match is in play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub turn: Option<u16>,
    /// For a match that has been put aside: when it is deleted, unless a player says hello first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub aside_until: Option<Millis>,
}
