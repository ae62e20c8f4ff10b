//! A map that has passed its checks, indexed for dealing.

mod coast;
mod file;
mod name;
mod pools;

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use arrayvec::ArrayVec;
use hexmoot_json::NOT_TEXT;
use hexmoot_text as text;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

pub use file::{MAP_BYTES_MAX, MapFile, MapHarbor, MapHex, Pools, WardenStart};
pub use name::{MapName, ScenarioName, UnknownMap};
pub(crate) use pools::Region;

use crate::{
    Board, BoardError, CLASSIC_SEATS_MAX, CornerId, Edge, Geography, Harbor, HarborKind, HexId,
    Layout, SEATS, Scenario, Terrain, Tile, layout::is_token,
};

pub const NAME_CHARS_MAX: usize = 64;
const POINTS_TO_WIN: RangeInclusive<u8> = 3..=20;
const MAIN_REGION: &str = "main";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(Serialize, TS)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum MapError {
    #[error("{detail}")]
    Unreadable { detail: String },
    #[error("it has format {format}, and this version reads up to {max}", max = file::FORMAT)]
    NewerFormat { format: u64 },
    #[error("{NOT_TEXT}")]
    NotText,
    #[error("it is empty")]
    Empty,
    #[error("it holds {count} JSON objects, and a map is one")]
    SeveralObjects { count: usize },
    #[error("a map is a JSON object with a list of \"hexes\"")]
    NotAnObject,
    #[error("it has {hexes} hexes, and the limit is {most}")]
    TooManyHexes { hexes: usize, most: usize },
    #[error("the name of a map or a region can have up to {most} characters")]
    LongName { most: usize },
    #[error("\"{field}\" must be {least} to {most}")]
    OutOfRange { field: &'static str, least: u8, most: u8 },
    #[error(
        "it has too few sites for {seats} seats: each needs room for its starting Camps, with none next to another"
    )]
    TooFewSites { seats: u8 },
    #[error("no hex where Camps start can yield supplies")]
    Barren,
    #[error("no land is in the region {region:?}")]
    EmptyRegion { region: String },
    #[error("there must be {wanted} in {place}, not {given}")]
    PoolSize { place: String, given: usize, wanted: usize },
    #[error("{place} includes {number}, but a number is from 2 to 12 and not 7")]
    PoolNumber { place: String, number: u8 },
    #[error("more are fixed to {item} than there are in {place}")]
    NotInPool { place: String, item: String },
    #[error(
        "{place} includes sea, mist or barren land, which are never dealt: give them to each hex"
    )]
    SeaInPool { place: String },
    #[error("{place} has more deserts than there are open hexes with no number")]
    NoRoomForDeserts { place: String },
    #[error("the main island's coast has no room for harbors[{index}]")]
    NoRoomForHarbor { index: usize },
    #[error("the Warden starts on the number {number}, but a number is from 2 to 12 and not 7")]
    WardenNumber { number: u8 },
    #[error(transparent)]
    #[serde(untagged)]
    Board(#[from] BoardError),
}

/// Serialized as its [`MapFile`], and checked again when it is read.
#[derive(Debug, Deserialize)]
#[serde(try_from = "MapFile")]
pub struct Map {
    /// Its hexes are in the order of their ids.
    pub(crate) file: MapFile,
    pub(crate) geography: Arc<Geography>,
    pub(crate) neighbours: Vec<ArrayVec<HexId, 6>>,
    pub(crate) regions: Vec<Region>,
    pub(crate) harbors: Vec<HarborSlot>,
    /// One for each slot of open kind, in the printed frame's order if there is one.
    pub(crate) harbor_pool: Vec<HarborKind>,
    seats: u8,
}

#[derive(Debug)]
pub(crate) struct HarborSlot {
    pub(crate) edge: Edge,
    pub(crate) corners: [CornerId; 2],
    pub(crate) kind: Option<HarborKind>,
    /// Those at either of its corners.
    pub(crate) hexes: Vec<HexId>,
}

impl Map {
    pub fn new(mut file: MapFile) -> Result<Map, MapError> {
        check_heading(&mut file)?;
        pools::fill_in_mist(&mut file);
        let geography = Board::new(any_layout(&file))?.shared_geography();
        file.hexes.sort_unstable_by_key(MapHex::hex);
        let seats =
            file.seats.unwrap_or(geography.seats_max().clamp(*SEATS.start(), CLASSIC_SEATS_MAX));
        if seats > geography.seats_max() {
            return Err(MapError::TooFewSites { seats });
        }
        let topology = geography.topology();
        let neighbours =
            topology.hexes().map(|hex| topology.neighbours_of(hex).collect()).collect();
        let regions = regions(&file, &geography)?;
        check_yield(&file, &geography, &regions)?;
        let harbors = harbor_slots(&file, &geography)?;
        let kinds: Vec<_> = harbors.iter().map(|slot| slot.kind).collect();
        let harbor_pool = pools::open_harbors(&kinds, file.harbor_kinds.as_deref())?;
        Ok(Map { file, geography, neighbours, regions, harbors, harbor_pool, seats })
    }

    pub fn file(&self) -> &MapFile {
        &self.file
    }

    pub fn harbor_count(&self) -> usize {
        self.harbors.len()
    }

    pub fn geography(&self) -> &Geography {
        &self.geography
    }

    pub fn title(&self) -> &str {
        self.file.name.as_deref().unwrap_or("Custom map")
    }

    /// The most that may play on it.
    pub fn seats(&self) -> u8 {
        self.seats
    }

    pub fn points_to_win(&self) -> u8 {
        self.file.points_to_win.unwrap_or(if self.geography.has_sea() { 14 } else { 10 })
    }

    pub fn allows_fair_start(&self) -> bool {
        self.file.scenario.as_ref().is_none_or(Scenario::allows_fair_start)
    }

    pub fn has_printed_frame(&self) -> bool {
        self.file.printed_frame == Some(true)
    }
}

fn check_heading(file: &mut MapFile) -> Result<(), MapError> {
    if let Some(format) = file.format.filter(|&format| format > file::FORMAT) {
        return Err(MapError::NewerFormat { format: format.into() });
    }
    file.format = Some(file.lowest_format());
    file.name = file.name.as_deref().map(text::line).filter(|name| !text::is_blank(name));
    let regions = file.hexes.iter().flat_map(|hex| &hex.region);
    let pooled = file.regions.iter().flat_map(BTreeMap::keys);
    if regions.chain(pooled).chain(&file.name).any(|name| !text::fits(name, NAME_CHARS_MAX)) {
        return Err(MapError::LongName { most: NAME_CHARS_MAX });
    }
    let ranged =
        [("seats", file.seats, SEATS), ("points_to_win", file.points_to_win, POINTS_TO_WIN)];
    for (field, value, range) in ranged {
        if value.is_some_and(|value| !range.contains(&value)) {
            return Err(MapError::OutOfRange { field, least: *range.start(), most: *range.end() });
        }
    }
    match file.warden {
        Some(WardenStart::Number(number)) if !is_token(number) => {
            Err(MapError::WardenNumber { number })
        }
        _ => Ok(()),
    }
}

/// The map with something in each open place, so that a board's checks can judge the rest.
fn any_layout(file: &MapFile) -> Layout {
    let tile = |&MapHex { q, r, terrain, number, .. }: &MapHex| {
        let terrain = terrain.unwrap_or(Terrain::Wood);
        Tile { q, r, terrain, number: number.or(terrain.yields().then_some(2)) }
    };
    let edges = file.harbors.iter().flatten().filter_map(|harbor| harbor.edge);
    Layout {
        hexes: file.hexes.iter().map(tile).collect(),
        harbors: edges.map(|edge| Harbor { kind: HarborKind::Any, edge }).collect(),
        warden: match file.warden {
            Some(WardenStart::Hex(hex)) => Some(hex),
            Some(WardenStart::Number(_)) | None => None,
        },
        pirate: file.pirate,
        home: file.home.clone(),
        island_points: file.island_points,
        scenario: file.scenario.clone(),
    }
}

fn regions(file: &MapFile, geography: &Geography) -> Result<Vec<Region>, MapError> {
    let mut members: BTreeMap<&str, Vec<(HexId, &MapHex)>> = BTreeMap::new();
    for (id, hex) in geography.topology().hexes().zip(&file.hexes) {
        if geography.is_land(id) {
            members
                .entry(hex.region.as_deref().unwrap_or(MAIN_REGION))
                .or_default()
                .push((id, hex));
        }
    }
    let pools = file.regions.clone().unwrap_or_default();
    if let Some(name) = pools.keys().find(|name| !members.contains_key(name.as_str())) {
        return Err(MapError::EmptyRegion { region: name.clone() });
    }
    let region = |(name, members): (&str, Vec<_>)| {
        Region::new(name, &members, pools.get(name).unwrap_or(&Pools::default()))
    };
    members.into_iter().map(region).collect()
}

/// However the deserts fall, some starting site must yield, or nobody could ever build.
fn check_yield(file: &MapFile, geography: &Geography, regions: &[Region]) -> Result<(), MapError> {
    let is_home = |hex: &HexId| geography.starts_on(*hex);
    let yields = |region: &Region| {
        let terrain =
            || region.hexes.iter().copied().filter(is_home).map(|id| file.hexes[id].terrain);
        let deserts = region.terrain.iter().filter(|terrain| !terrain.yields()).count();
        terrain().flatten().any(Terrain::yields)
            || terrain().filter(Option::is_none).count() > deserts
    };
    if regions.iter().any(yields) { Ok(()) } else { Err(MapError::Barren) }
}

fn harbor_slots(file: &MapFile, geography: &Geography) -> Result<Vec<HarborSlot>, MapError> {
    let topology = geography.topology();
    let harbors = file.harbors.clone().unwrap_or_else(|| match &file.harbor_kinds {
        Some(kinds) => vec![MapHarbor::default(); kinds.len()],
        None => coast::usual_harbors(geography),
    });
    let slot = |(edge, harbor): (Edge, &MapHarbor)| {
        let corners =
            edge.ends().map(|end| topology.corner_id(end).expect("a harbor is on a coast"));
        let mut hexes: Vec<HexId> =
            corners.iter().flat_map(|&at| topology.hexes_at(at)).copied().collect();
        hexes.sort_unstable();
        hexes.dedup();
        HarborSlot { edge, corners, kind: harbor.kind, hexes }
    };
    Ok(coast::place(geography, &harbors)?.into_iter().zip(&harbors).map(slot).collect())
}

impl TryFrom<MapFile> for Map {
    type Error = MapError;

    fn try_from(file: MapFile) -> Result<Map, MapError> {
        Map::new(file)
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.file.serialize(serializer)
    }
}
