//! The numbers that a client needs for its forms and its sentences.

use std::{collections::BTreeMap, ops::RangeInclusive};

use hexmoot_rules::{DeckLimits, Module};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{BotLevel, Millis, TimeBank, TournamentLimits};

/// What this server allows, and how long it keeps things.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Limits {
    /// For a player, an account, a room and a group.
    pub name_chars: u32,
    pub password_chars: Bounds,
    pub search_chars: u32,
    /// For an API token.
    pub label_chars: u32,
    pub avatar_bytes: u32,
    pub map_name_chars: u32,
    pub map_hexes: u32,
    pub seed_chars: u32,
    pub seats: Bounds,
    pub points_to_win: Bounds,
    pub discard_above: Bounds,
    /// In the option `deck`.
    pub cards_of_a_kind: u32,
    pub own_deck: DeckLimits,
    pub deck_bytes: u32,
    /// On a fast, a normal and a slow clock.
    #[schema(value_type = Vec<u64>, min_items = 3, max_items = 3)]
    pub turn_ms: [Millis; 3],
    /// For the same three.
    #[schema(value_type = Vec<TimeBank>, min_items = 3, max_items = 3)]
    pub time_banks: [TimeBank; 3],
    pub island_points: Bounds,
    pub modules: Vec<ModuleInfo>,
    /// This and the next are for a host's own clock.
    pub turn_seconds: Bounds,
    pub reserve_seconds: Bounds,
    /// A rating is provisional until it comes from this many matches.
    pub provisional_matches: u32,
    /// Each level's fixed rating, on the scale of accounts' ratings.
    #[ts(type = "Record<BotLevel, number>")]
    #[schema(value_type = BTreeMap<String, i32>)]
    pub bot_ratings: BTreeMap<BotLevel, i32>,
    /// How long a match is kept if no account played in it.
    #[schema(value_type = u64)]
    pub unowned_match_ms: Millis,
    /// How long a mailed link to reset a password works.
    #[schema(value_type = u64)]
    pub reset_link_ms: Millis,
    /// How long a match that has been put aside is kept.
    #[schema(value_type = u64)]
    pub aside_ms: Millis,
    /// From how many matches on a `finish_rate` is held to a minimum, and how many it counts.
    pub finish_rate_matches: Bounds,
    pub tournaments: TournamentLimits,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ModuleInfo {
    pub module: Module,
    /// Whether a host turns it on. The others come with the map, the seats or the deck.
    pub optional: bool,
    pub refused_with: Vec<Module>,
}

impl From<Module> for ModuleInfo {
    fn from(module: Module) -> ModuleInfo {
        let refused = Module::ALL.iter().copied().filter(|&other| !module.combines_with(other));
        ModuleInfo { module, optional: module.is_optional(), refused_with: refused.collect() }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Bounds {
    pub least: u32,
    pub most: u32,
}

impl<T: Into<u32>> From<RangeInclusive<T>> for Bounds {
    fn from(range: RangeInclusive<T>) -> Bounds {
        let (least, most) = range.into_inner();
        Bounds { least: least.into(), most: most.into() }
    }
}
