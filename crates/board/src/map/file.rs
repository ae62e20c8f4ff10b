//! A map as it is written down: unchecked until [`Map::new`](crate::Map::new) accepts it.

use std::collections::BTreeMap;

use hexmoot_json::{Document, Documents, LineBreaks, forgiving, from_value};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;
use ts_rs::TS;
use utoipa::ToSchema;

use super::MapError;
use crate::{CLASSIC_SEATS_MAX, Edge, HarborKind, Hex, Layout, Scenario, Terrain, Tile};

/// The default for the size of a map file.
pub const MAP_BYTES_MAX: usize = 256 * 1024;
/// The highest that this version reads.
pub(super) const FORMAT: u32 = 2;
/// With these left aside, a printed setup is a map too.
const SETUP_FIELDS: [&str; 5] = ["map", "seed", "starts", "draft", "unmet"];

/// Whatever it leaves out, the generator fills in.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MapFile {
    pub format: Option<u32>,
    pub name: Option<String>,
    /// The most that it is meant for. Without it, as many as fit, up to 6.
    pub seats: Option<u8>,
    /// Without it, 10, or 14 with sea.
    pub points_to_win: Option<u8>,
    pub hexes: Vec<MapHex>,
    /// What each region is dealt from. Without it, the classic map's proportions.
    pub regions: Option<BTreeMap<String, Pools>>,
    /// Without it, three to every ten edges of the main island's coast.
    pub harbors: Option<Vec<MapHarbor>>,
    /// One for each harbor, those of a fixed kind included.
    pub harbor_kinds: Option<Vec<HarborKind>>,
    /// Whether `harbor_kinds` is in the order of a printed frame.
    pub printed_frame: Option<bool>,
    /// Without it, on the first desert, or else off the board.
    pub warden: Option<WardenStart>,
    /// Without it, off the board.
    pub pirate: Option<Hex>,
    /// The land that starting Camps may touch. Without it, the largest island, or all in Archipelago.
    pub home: Option<Vec<Hex>>,
    /// For a seat's first Camp on each other island, up to 4. Without it, the scenario's, or else 2.
    pub island_points: Option<u8>,
    /// Without it, Mist if any hex is mist.
    pub scenario: Option<Scenario>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MapHex {
    pub q: i16,
    pub r: i16,
    /// Without it, some land.
    pub terrain: Option<Terrain>,
    pub number: Option<u8>,
    /// Without it, `main`.
    pub region: Option<String>,
}

/// Each covers the whole region, fixed hexes included.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Pools {
    pub terrain: Option<BTreeMap<Terrain, u16>>,
    pub numbers: Option<Vec<u8>>,
}

#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MapHarbor {
    pub edge: Option<Edge>,
    pub kind: Option<HarborKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(
    untagged,
    expecting = "the Warden starts on a hex, such as [0, 1], or a number, such as 12"
)]
pub enum WardenStart {
    Hex(Hex),
    /// The first hex that is dealt this number.
    Number(u8),
}

impl MapHex {
    pub(super) fn hex(&self) -> Hex {
        Hex(self.q, self.r)
    }
}

impl MapFile {
    /// Whether its boards have no more than land, sea, harbors and the two raiders.
    pub fn is_classic(&self) -> bool {
        let is_new = |hex: &MapHex| matches!(hex.terrain, Some(Terrain::Barren | Terrain::Mist));
        self.home.is_none()
            && self.island_points.is_none()
            && self.scenario.is_none()
            && !self.hexes.iter().any(is_new)
    }

    /// The lowest that can hold it.
    pub fn lowest_format(&self) -> u32 {
        let has_few_seats = self.seats.is_none_or(|seats| seats <= CLASSIC_SEATS_MAX);
        if self.is_classic() && has_few_seats { 1 } else { FORMAT }
    }

    /// Of several printed setups, this gives the first.
    pub fn read(bytes: &[u8]) -> Result<MapFile, MapError> {
        Ok(MapFile::read_all(bytes)?.swap_remove(0))
    }

    /// Reads JSON as people save it: UTF-8 or, with a byte order mark, UTF-16, in any letter case,
    /// with comments. It gives one map, or one for each printed setup.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<MapFile>, MapError> {
        let text = hexmoot_json::decode(bytes).ok_or(MapError::NotText)?;
        // The caller has bounded the size.
        let documents = Documents::new(text.as_bytes(), LineBreaks::NeverEnd, usize::MAX);
        let objects = documents.map(|document| read_object(&document?));
        let objects = objects.collect::<Result<Vec<_>, _>>()?;
        match objects.len() {
            0 => Err(MapError::Empty),
            count @ 2.. if !objects.iter().all(|fields| fields.contains_key("seed")) => {
                Err(MapError::SeveralObjects { count })
            }
            _ => objects.into_iter().map(MapFile::of).collect(),
        }
    }

    fn of(mut fields: Object) -> Result<MapFile, MapError> {
        // First, because a newer format may have fields that this one refuses.
        let format = fields.get("format").and_then(Value::as_u64);
        if let Some(format) = format.filter(|&format| format > FORMAT.into()) {
            return Err(MapError::NewerFormat { format });
        }
        fields.retain(|field, _| !SETUP_FIELDS.contains(&field.as_str()));
        // Other names keep their case, but this one is a word of the format.
        if let Some(Value::String(name)) =
            fields.get_mut("scenario").and_then(|scenario| scenario.get_mut("name"))
        {
            *name = name.trim().to_lowercase();
        }
        Ok(from_value(&fields.into())?)
    }
}

/// The map that deals this board and no other.
impl From<Layout> for MapFile {
    fn from(layout: Layout) -> MapFile {
        let Layout { hexes, harbors, warden, pirate, home, island_points, scenario } = layout;
        let hexes = hexes.into_iter().map(|Tile { q, r, terrain, number }| MapHex {
            q,
            r,
            terrain: Some(terrain),
            number,
            region: None,
        });
        let harbors = harbors
            .into_iter()
            .map(|harbor| MapHarbor { edge: Some(harbor.edge), kind: Some(harbor.kind) });
        MapFile {
            hexes: hexes.collect(),
            harbors: Some(harbors.collect()),
            warden: warden.map(WardenStart::Hex),
            pirate,
            home,
            island_points,
            scenario,
            ..MapFile::default()
        }
    }
}

type Object = serde_json::Map<String, Value>;

fn read_object(document: &Document) -> Result<Object, MapError> {
    match forgiving(document.json()?, &["name"])? {
        Value::Object(fields) => Ok(fields),
        _ => Err(MapError::NotAnObject),
    }
}

impl From<hexmoot_json::Error> for MapError {
    fn from(error: hexmoot_json::Error) -> MapError {
        MapError::Unreadable { detail: error.to_string() }
    }
}
