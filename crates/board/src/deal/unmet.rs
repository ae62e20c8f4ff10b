//! Says which constraints a deal falls short of.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Arrangement, Recipe, Start,
    land::{Land, Shares, is_on_own_supply},
};
use crate::{Edge, Hex, HexId, Map, Supply, layout::is_red};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Unmet {
    /// Stable, for programs.
    pub code: String,
    pub message: String,
    /// What a client needs to say it in its own words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub values: Option<UnmetPlaces>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct UnmetPlaces {
    pub first: UnmetPlace,
    pub more: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum UnmetPlace {
    Hexes {
        one: Hex,
        other: Hex,
    },
    Harbor {
        edge: Edge,
    },
    Supply {
        supply: Supply,
    },
    /// Its place in the turn order, from 1.
    Start {
        turn: u8,
    },
}

impl fmt::Display for UnmetPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            UnmetPlace::Hexes { one, other } => write!(f, "at {one} and {other}"),
            UnmetPlace::Harbor { edge } => write!(f, "at {edge}"),
            UnmetPlace::Supply { supply } => supply.fmt(f),
            UnmetPlace::Start { turn } => write!(f, "start {turn}"),
        }
    }
}

pub(super) fn list(map: &Map, recipe: Recipe, land: &Land, starts: &[Start]) -> Vec<Unmet> {
    let mut unmet = Vec::new();
    let mut note = |code: &str, what: &str, places: Vec<UnmetPlace>| {
        let Some(&first) = places.first() else { return };
        let more = places.len() as u32 - 1;
        let message = match more {
            0 => format!("{what}: {first}."),
            _ => format!("{what}: {first}, and {more} more."),
        };
        unmet.push(Unmet { code: code.into(), message, values: Some(UnmetPlaces { first, more }) });
    };
    let numbered = |clash: fn(u8, u8) -> bool| {
        touching(map, |one, other| {
            land.numbers[one] > 0 && clash(land.numbers[one], land.numbers[other])
        })
    };
    note("adjacent_red", "6s or 8s touch", numbered(|one, other| is_red(one) && is_red(other)));
    if recipe.layout == Arrangement::Balanced {
        note("adjacent_equal", "Equal numbers touch", numbered(|one, other| one == other));
        let rare = numbered(|one, other| matches!((one, other), (2, 12) | (12, 2)));
        note("two_by_twelve", "A 2 touches a 12", rare);
        // A belt of deserts that the map itself lays is no fault of the deal.
        let is_fixed_desert =
            |hex: HexId| map.file.hexes[hex].terrain.is_some_and(|laid| !laid.yields());
        let like = touching(map, |one, other| {
            land.terrain[one] == land.terrain[other]
                && !(is_fixed_desert(one) && is_fixed_desert(other))
        });
        note("same_terrain", "Like terrain touches", like);
        let slots = (0..map.harbors.len()).filter(|&slot| is_on_own_supply(map, land, slot));
        let edges = slots.map(|slot| UnmetPlace::Harbor { edge: map.harbors[slot].edge });
        note("harbor_own_supply", "A harbor touches its own supply", edges.collect());
        let shares: Vec<_> = map.regions.iter().map(|region| Shares::of(region, land)).collect();
        let is_off =
            |&supply: &Supply| shares.iter().any(|shares| shares.excess(supply as usize) > 0);
        let supplies =
            Supply::BASIC.into_iter().filter(is_off).map(|supply| UnmetPlace::Supply { supply });
        note("uneven_pips", "A supply is over two pips from its share", supplies.collect());
    }

    let those = |is_short: &dyn Fn(&Start) -> bool| {
        let short = (1..).zip(starts).filter(|(_, start)| is_short(start));
        short.map(|(turn, _)| UnmetPlace::Start { turn }).collect()
    };
    let best = starts.last().map_or(0.0, |start| start.value);
    note("unequal_starts", "Worth less than the best start", those(&|start| start.value < best));
    note("missing_supply", "Without all five supplies", those(&|start| start.income.contains(&0)));
    let reds = |start: &Start| {
        start.hexes.iter().filter_map(|tile| tile.number).filter(|&n| is_red(n)).count()
    };
    let most_reds = starts.iter().map(reds).max().unwrap_or(0);
    note(
        "unequal_reds",
        "On fewer 6s and 8s than another",
        those(&|start| reds(start) < most_reds),
    );
    let is_aimless = |start: &Start| start.targets.contains(&None);
    note("aimless_trail", "A Trail has no free site of its own", those(&is_aimless));
    let is_on_harbor = |start: &Start| !recipe.harbor_starts && start.harbor_bonus > 0.0;
    note("harbor_start", "A Camp had to go on a harbor", those(&is_on_harbor));
    unmet
}

fn touching(map: &Map, clash: impl Fn(HexId, HexId) -> bool) -> Vec<UnmetPlace> {
    let topology = map.geography.topology();
    let land = topology.hexes().filter(|&hex| map.geography.is_land(hex));
    let pairs = land.flat_map(|one| map.neighbours[one].iter().map(move |&other| (one, other)));
    pairs
        .filter(|&(one, other)| one < other && clash(one, other))
        .map(|(one, other)| UnmetPlace::Hexes {
            one: topology.hex(one),
            other: topology.hex(other),
        })
        .collect()
}
