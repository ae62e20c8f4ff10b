//! The list of public rooms.

use hexmoot_board::MapName;
use hexmoot_rules::Module;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{Millis, RoomCode, Speed, Stage};

/// A public room with somebody in it, which either has a free seat or is in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ListedRoom {
    pub code: RoomCode,
    pub name: String,
    pub stage: Stage,
    pub host_name: String,
    pub player_names: Vec<String>,
    pub player_count: u8,
    pub seats: u8,
    /// A node of release 0.1.0 leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub map: Option<MapName>,
    pub map_title: String,
    pub speed: Option<Speed>,
    pub points_to_win: u8,
    /// It is needed to play, not to watch.
    pub has_password: bool,
    pub open_hands: bool,
    /// As in its options.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub finish_rate_least: Option<u8>,
    /// Those that a client must say that it can play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Module>>", optional)]
    pub modules: Vec<Module>,
    /// A node of release 0.1.0 leaves them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<RoomMode>>", optional)]
    pub modes: Vec<RoomMode>,
    pub spectator_count: u32,
    #[schema(value_type = u64)]
    pub created_at: Millis,
}

/// What the list can be filtered by. A room may be several of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomMode {
    /// None of the others.
    Classic,
    /// A map with sea and no scenario.
    Shores,
    Siege,
    Duel,
    Teams,
    EightSeats,
    Mist,
    Archipelago,
    Dunes,
    Gifts,
    Weavers,
    GreatWorks,
    SeaForts,
}

impl RoomMode {
    /// For a room that has these modules. There is at least one.
    pub fn all_of(modules: &[Module]) -> Vec<RoomMode> {
        let has_scenario = modules.iter().any(|module| module.is_scenario());
        let mode = |module: &Module| match module {
            Module::Sea => (!has_scenario).then_some(RoomMode::Shores),
            Module::Siege => Some(RoomMode::Siege),
            Module::Duel => Some(RoomMode::Duel),
            Module::Teams => Some(RoomMode::Teams),
            Module::EightSeats => Some(RoomMode::EightSeats),
            Module::Mist => Some(RoomMode::Mist),
            Module::Archipelago => Some(RoomMode::Archipelago),
            Module::Dunes => Some(RoomMode::Dunes),
            Module::Gifts => Some(RoomMode::Gifts),
            Module::Weavers => Some(RoomMode::Weavers),
            Module::GreatWorks => Some(RoomMode::GreatWorks),
            Module::SeaForts => Some(RoomMode::SeaForts),
            _ => None,
        };
        let modes: Vec<RoomMode> = modules.iter().filter_map(mode).collect();
        if modes.is_empty() { vec![RoomMode::Classic] } else { modes }
    }
}

impl ListedRoom {
    pub fn is_of(&self, mode: RoomMode) -> bool {
        self.modes.contains(&mode) || self.modes.is_empty() && mode == RoomMode::Classic
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, TS, ToSchema, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct RoomQuery {
    /// `waiting` or `playing`.
    #[param(inline)]
    pub stage: Option<Stage>,
    #[param(inline)]
    pub speed: Option<Speed>,
    pub seats: Option<u8>,
    #[param(inline)]
    pub mode: Option<RoomMode>,
    /// Part of the room's name or a player's, in any letter case. Up to 64 characters.
    pub search: Option<String>,
    /// The newest first, unless this says otherwise.
    #[param(inline)]
    pub order: Option<RoomOrder>,
    /// How many rooms to skip.
    pub offset: Option<u32>,
    /// 1 to 100; 20 if it is left out.
    pub limit: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomOrder {
    Newest,
    MostWatched,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomList {
    pub rooms: Vec<ListedRoom>,
    /// How many rooms pass the filters, on all pages.
    pub total: u32,
}
