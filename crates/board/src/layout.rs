//! A board as it is written down: unchecked until [`Board::new`](crate::Board::new) accepts it.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Edge, Hex, Scenario};

/// A kind of card in a hand. The last three are the Goods, which only Siege has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Supply {
    Wood,
    Clay,
    Wool,
    Grain,
    Stone,
    Ink,
    Felt,
    Bronze,
}

impl Supply {
    pub const ALL: [Supply; 8] = {
        use Supply::*;
        [Wood, Clay, Wool, Grain, Stone, Ink, Felt, Bronze]
    };
    pub const BASIC_COUNT: usize = 5;
    /// Those that have a terrain.
    pub const BASIC: [Supply; Supply::BASIC_COUNT] = *Supply::ALL.first_chunk().unwrap();

    pub fn is_good(self) -> bool {
        self as usize >= Supply::BASIC_COUNT
    }
}

impl fmt::Display for Supply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Wood,
    Clay,
    Wool,
    Grain,
    Stone,
    Desert,
    /// Yields supplies of the owner's choice.
    Gold,
    Sea,
    /// Land that takes no number, no Camp, no Trail and no Warden.
    Barren,
    /// It is drawn by chance when a Trail or a Ship comes to it.
    Mist,
}

impl Terrain {
    /// Whether it takes a number.
    pub fn yields(self) -> bool {
        self == Terrain::Gold || self.supply().is_some()
    }

    pub fn supply(self) -> Option<Supply> {
        match self {
            Terrain::Wood => Some(Supply::Wood),
            Terrain::Clay => Some(Supply::Clay),
            Terrain::Wool => Some(Supply::Wool),
            Terrain::Grain => Some(Supply::Grain),
            Terrain::Stone => Some(Supply::Stone),
            Terrain::Desert | Terrain::Gold | Terrain::Sea | Terrain::Barren | Terrain::Mist => {
                None
            }
        }
    }
}

/// `any` trades every supply at 3:1; the others trade their own at 2:1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HarborKind {
    Any,
    Wood,
    Clay,
    Wool,
    Grain,
    Stone,
}

impl HarborKind {
    pub fn supply(self) -> Option<Supply> {
        match self {
            HarborKind::Any => None,
            HarborKind::Wood => Some(Supply::Wood),
            HarborKind::Clay => Some(Supply::Clay),
            HarborKind::Wool => Some(Supply::Wool),
            HarborKind::Grain => Some(Supply::Grain),
            HarborKind::Stone => Some(Supply::Stone),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tile {
    pub q: i16,
    pub r: i16,
    pub terrain: Terrain,
    pub number: Option<u8>,
}

impl Tile {
    pub fn hex(&self) -> Hex {
        Hex(self.q, self.r)
    }

    /// How many of the 36 rolls make this tile yield.
    pub fn pips(&self) -> u8 {
        self.number.map_or(0, pips_of)
    }
}

pub(crate) fn pips_of(number: u8) -> u8 {
    6_u8.saturating_sub(number.abs_diff(7))
}

pub(crate) fn is_token(number: u8) -> bool {
    matches!(number, 2..=6 | 8..=12)
}

pub(crate) fn is_red(number: u8) -> bool {
    matches!(number, 6 | 8)
}

/// A harbor serves both corners of its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Harbor {
    pub kind: HarborKind,
    pub edge: Edge,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Layout {
    /// Land and sea. The unlisted hexes around them are the frame, which is water too.
    pub hexes: Vec<Tile>,
    pub harbors: Vec<Harbor>,
    /// Where the Warden starts. Without it, on the first desert, or else off the board.
    pub warden: Option<Hex>,
    /// Where the Pirate starts. Without it, off the board.
    pub pirate: Option<Hex>,
    /// The land that starting Camps may touch. Without it, the largest island, or all in Archipelago.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub home: Option<Vec<Hex>>,
    /// For a seat's first Camp on each other island. Without it, the scenario's, or else 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub island_points: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub scenario: Option<Scenario>,
}

impl Layout {
    /// Whether it has no more than land, sea, harbors and the two raiders.
    pub fn is_classic(&self) -> bool {
        self.home.is_none()
            && self.island_points.is_none()
            && self.scenario.is_none()
            && self.hexes.iter().all(|tile| tile.terrain != Terrain::Barren)
    }
}
