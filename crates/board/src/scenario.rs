//! What a scenario marks on its map. The rules that go with it are not here.

use std::{collections::BTreeMap, iter::repeat_n};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Corner, Edge, HarborKind, Hex, Terrain};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "name", rename_all = "snake_case", deny_unknown_fields)]
pub enum Scenario {
    /// All that lies under the mist. Which hex has which is drawn only when it is revealed.
    Mist {
        #[serde(default)]
        terrain: BTreeMap<Terrain, u16>,
        #[serde(default)]
        numbers: Vec<u8>,
    },
    Archipelago,
    Dunes,
    Gifts {
        gifts: Vec<Gift>,
    },
    Weavers {
        villages: Vec<Village>,
    },
    GreatWorks {
        desert_corners: Vec<Corner>,
        strait_corners: Vec<Corner>,
    },
    SeaForts {
        /// By seat.
        lanes: Vec<Lane>,
        /// The loop that the fleet sails, from the hex where it starts.
        fleet: Vec<Hex>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub edge: Edge,
    pub kind: GiftKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GiftKind {
    Point,
    Card,
    Harbor(HarborKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Village {
    pub at: Corner,
    pub number: u8,
}

/// The only edges that one seat's Ships may take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Lane {
    pub camp: Corner,
    /// From the Camp to the Fort.
    pub edges: Vec<Edge>,
    pub landing: Corner,
    pub fort: Corner,
}

impl Lane {
    /// From the Camp on, as far as each edge follows the one before.
    pub fn corners(&self) -> impl Iterator<Item = Corner> {
        let onward = self.edges.iter().scan(self.camp, |at, edge| {
            let [one, other] = edge.ends();
            *at = [(one, other), (other, one)].into_iter().find(|&(from, _)| from == *at)?.1;
            Some(*at)
        });
        [self.camp].into_iter().chain(onward)
    }
}

impl Scenario {
    /// No scenario is played by more.
    pub const SEATS_MAX: u8 = 6;
    /// With fewer that have cloth, a match of Weavers is over.
    pub const VILLAGES_MIN: u8 = 4;

    /// Those that each seat places for itself.
    pub fn starting_camps(&self) -> u8 {
        if matches!(self, Scenario::Weavers { .. }) { 3 } else { 2 }
    }

    pub fn allows_fair_start(&self) -> bool {
        !matches!(self, Scenario::Weavers { .. } | Scenario::SeaForts { .. })
    }

    pub fn has_warden(&self) -> bool {
        !matches!(self, Scenario::SeaForts { .. })
    }

    pub fn has_pirate(&self) -> bool {
        !matches!(self, Scenario::GreatWorks { .. } | Scenario::SeaForts { .. })
    }

    /// Each terrain under the mist singly, and each number, both sorted.
    pub fn mist_pool(&self) -> (Vec<Terrain>, Vec<u8>) {
        let Scenario::Mist { terrain, numbers } = self else { return Default::default() };
        let each = terrain.iter().flat_map(|(&kind, &count)| repeat_n(kind, count.into()));
        let mut numbers = numbers.clone();
        numbers.sort_unstable();
        (each.collect(), numbers)
    }

    pub fn gifts(&self) -> &[Gift] {
        if let Scenario::Gifts { gifts } = self { gifts } else { &[] }
    }

    pub fn lanes(&self) -> &[Lane] {
        if let Scenario::SeaForts { lanes, .. } = self { lanes } else { &[] }
    }
}
