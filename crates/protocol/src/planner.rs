//! Maps and setups, with no room.

use hexmoot_board::{
    Arrangement, Draft, HarborOrder, Layout, Map, MapName, Start, StartRule, Unmet,
};
use hexmoot_rules::{Module, is_default};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::Mode;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct MapInfo {
    pub name: MapName,
    pub title: String,
    /// The most that may play on it, in the largest of its sizes.
    pub seats: u8,
    pub points_to_win: u8,
    pub has_sea: bool,
    /// Whether its harbors can be in the order of a printed frame.
    pub has_frame: bool,
    /// Its scenario, or `own_islands`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub module: Option<Module>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub no_fair_start: bool,
}

impl MapInfo {
    pub fn new(name: MapName, map: &Map) -> MapInfo {
        MapInfo {
            name,
            title: map.title().into(),
            seats: name.map().map_or(map.seats(), |largest| largest.seats()),
            points_to_win: map.points_to_win(),
            has_sea: map.geography().has_sea(),
            has_frame: map.has_printed_frame(),
            module: Module::of_map(map.file()),
            no_fair_start: !map.allows_fair_start(),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct SetupQuery {
    /// A built-in map or a published one. Without it, `classic`.
    #[param(value_type = Option<String>)]
    pub map: Option<MapName>,
    /// Without it, as many as the map is meant for, or else 4 if they fit.
    pub seats: Option<u8>,
    /// Any text up to 64 characters. Without it, a random one.
    pub seed: Option<String>,
    /// Without it, `fair` where the map allows that.
    #[param(inline)]
    pub start: Option<StartRule>,
    /// Without it, `true`.
    pub harbor_starts: Option<bool>,
    /// Without it, `frame` on a map that has one.
    #[param(inline)]
    pub harbors: Option<HarborOrder>,
    #[param(inline)]
    pub layout: Option<Arrangement>,
}

/// A room with the same choices gets the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Setup {
    pub map: MapName,
    pub seed: String,
    pub seats: u8,
    #[serde(flatten)]
    pub board: Layout,
    /// In turn order, the weakest first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub starts: Option<Vec<Start>>,
    /// In place of `starts`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub draft: Option<Draft>,
    /// The constraints that could not be met.
    pub unmet: Vec<Unmet>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct RulesetQuery {
    /// A built-in map; `classic` if it is left out.
    #[param(value_type = Option<String>)]
    pub map: Option<MapName>,
    /// Four, or as many as the map has, if it is left out.
    pub seats: Option<u8>,
    /// `classic` if it is left out.
    #[param(inline)]
    pub mode: Option<Mode>,
}
