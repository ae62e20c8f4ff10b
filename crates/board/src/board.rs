//! A layout that has passed the integrity check, indexed for play.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use crate::{
    Corner, CornerId, Edge, Geography, Harbor, HarborKind, Hex, HexId, Layout, Scenario, Terrain,
    Tile, Topology, islands::Ground, layout::is_token, scenario_checks,
};

pub const HEXES_MAX: usize = 400;
pub const ISLAND_POINTS_MAX: u8 = 4;
const COORDINATE_MAX: u16 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(Serialize, TS)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum BoardError {
    #[error("a board has 1 to {HEXES_MAX} hexes, not {hexes}")]
    Size { hexes: usize },
    #[error("hex {hex} is more than {COORDINATE_MAX} steps from the centre")]
    FarHex { hex: Hex },
    #[error("hex {hex} is listed twice")]
    RepeatedHex { hex: Hex },
    #[error("hex {hex} yields supplies, so it needs a number from 2 to 12 other than 7")]
    BadNumber { hex: Hex },
    #[error("hex {hex} yields nothing, so it takes no number")]
    NumberOnBarrenHex { hex: Hex },
    #[error("the harbor at {edge} needs land on one side and water on the other")]
    HarborOffCoast { edge: Edge },
    #[error("the harbor at {edge} shares a corner with another")]
    CrowdedHarbor { edge: Edge },
    #[error("the Warden starts at {hex}, which is not land")]
    WardenOffLand { hex: Hex },
    #[error("the Pirate starts at {hex}, which is not water on a map with sea")]
    PirateOffWater { hex: Hex },
    #[error("hex {hex} is listed as home, but is not land that can be built on")]
    HomeOffLand { hex: Hex },
    #[error("an island can give up to {most} points")]
    IslandPoints { most: u8 },
    #[error("a scenario needs a map with sea")]
    ScenarioWithoutSea,
    #[error("a scenario can have up to {most} marks of a kind")]
    TooManyMarks { most: usize },
    #[error(
        "the mist needs one terrain for each of its hexes, and one number for each terrain that yields"
    )]
    MistPool,
    #[error("the mist at {hex} touches home")]
    MistAtHome { hex: Hex },
    #[error("the gift at {edge} needs an edge of its own that takes a Ship and no Trail")]
    BadGift { edge: Edge },
    #[error(
        "the village at {corner} needs a corner of its own on barren land, and a number other than 7"
    )]
    BadVillage { corner: Corner },
    #[error("there must be at least {least} villages")]
    TooFewVillages { least: u8 },
    #[error("the marked corner {corner} is not on land")]
    MarkOffLand { corner: Corner },
    #[error(
        "lane {number} must lead over water from its Camp, by a landing away from home, to its Fort, and keep clear of the other lanes"
    )]
    BadLane { number: u8 },
    #[error("the fleet needs a loop of sea hexes, each next to the one before")]
    BadFleet,
}

/// Serialized as its [`Layout`], and checked again when it is read.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Layout")]
pub struct Board {
    /// Its hexes are in the order of their ids.
    layout: Layout,
    geography: Arc<Geography>,
    harbor_by_corner: Vec<Option<HarborKind>>,
    hexes_by_number: [Vec<HexId>; 13],
}

impl Board {
    pub fn new(mut layout: Layout) -> Result<Board, BoardError> {
        if !(1..=HEXES_MAX).contains(&layout.hexes.len()) {
            return Err(BoardError::Size { hexes: layout.hexes.len() });
        }
        layout.hexes.iter().try_for_each(check_tile)?;
        layout.warden = layout.warden.or(first_desert(&layout));
        layout.hexes.sort_unstable_by_key(Tile::hex);
        if let Some(pair) = layout.hexes.windows(2).find(|pair| pair[0].hex() == pair[1].hex()) {
            return Err(BoardError::RepeatedHex { hex: pair[0].hex() });
        }
        check_home(&layout)?;
        layout.scenario.iter().try_for_each(scenario_checks::check_size)?;
        let geography = Geography::new(&layout);
        scenario_checks::check(&layout, &geography)?;
        Board::on(Arc::new(geography), layout)
    }

    /// The layout's hexes must be those of the geography, in the same order.
    pub(crate) fn on(geography: Arc<Geography>, mut layout: Layout) -> Result<Board, BoardError> {
        let has = |piece: fn(&Scenario) -> bool| layout.scenario.as_ref().is_none_or(piece);
        layout.warden = layout.warden.filter(|_| has(Scenario::has_warden));
        layout.pirate = layout.pirate.filter(|_| has(Scenario::has_pirate));
        let topology = geography.topology();
        let is_land = |hex| topology.hex_id(hex).is_some_and(|id| geography.is_land(id));
        if let Some(hex) = layout.warden.filter(|&hex| !is_land(hex)) {
            return Err(BoardError::WardenOffLand { hex });
        }
        if let Some(hex) = layout.pirate.filter(|hex| !geography.waters().contains(hex)) {
            return Err(BoardError::PirateOffWater { hex });
        }
        let harbor_by_corner = index_harbors(&layout, &geography)?;
        let mut hexes_by_number: [Vec<HexId>; 13] = Default::default();
        for hex in topology.hexes() {
            if let Some(number) = layout.hexes[hex].number {
                hexes_by_number[usize::from(number)].push(hex);
            }
        }
        Ok(Board { layout, geography, harbor_by_corner, hexes_by_number })
    }

    /// The same board with other numbers on these hexes, which must be hexes that have one.
    pub fn renumbered(&self, numbers: &[(HexId, u8)]) -> Result<Board, BoardError> {
        let mut layout = self.layout.clone();
        for &(hex, number) in numbers {
            layout.hexes[hex].number = Some(number);
            check_tile(&layout.hexes[hex])?;
        }
        Board::on(self.geography.clone(), layout)
    }

    /// The same board with these hexes of mist revealed.
    pub fn revealed(&self, tiles: &[Tile]) -> Result<Board, BoardError> {
        let mut layout = self.layout.clone();
        for tile in tiles {
            let hex = self.topology().hex_id(tile.hex());
            let hex = hex.filter(|&hex| layout.hexes[hex].terrain == Terrain::Mist);
            layout.hexes[hex.ok_or(BoardError::MistPool)?] = check_tile(tile).map(|()| *tile)?;
        }
        Board::on(self.geography.revealed(&layout).into(), layout)
    }

    /// The same board with more harbors.
    pub fn with_harbors(&self, harbors: &[Harbor]) -> Result<Board, BoardError> {
        let mut layout = self.layout.clone();
        layout.harbors.extend(harbors);
        Board::on(self.geography.clone(), layout)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn topology(&self) -> &Topology {
        self.geography.topology()
    }

    pub fn geography(&self) -> &Geography {
        &self.geography
    }

    pub(crate) fn shared_geography(&self) -> Arc<Geography> {
        self.geography.clone()
    }

    pub fn tile(&self, hex: HexId) -> &Tile {
        &self.layout.hexes[hex]
    }

    pub fn harbor_at(&self, corner: CornerId) -> Option<HarborKind> {
        self.harbor_by_corner[corner]
    }

    pub fn hexes_numbered(&self, number: u8) -> &[HexId] {
        self.hexes_by_number.get(usize::from(number)).map_or(&[], Vec::as_slice)
    }

    pub fn warden_start(&self) -> Option<HexId> {
        self.topology().hex_id(self.layout.warden?)
    }
}

pub(crate) fn first_desert(layout: &Layout) -> Option<Hex> {
    layout.hexes.iter().find(|tile| tile.terrain == Terrain::Desert).map(Tile::hex)
}

/// The layout's hexes are sorted.
fn check_home(layout: &Layout) -> Result<(), BoardError> {
    if layout.island_points.is_some_and(|points| points > ISLAND_POINTS_MAX) {
        return Err(BoardError::IslandPoints { most: ISLAND_POINTS_MAX });
    }
    let is_land = |hex: &Hex| {
        let place = layout.hexes.binary_search_by_key(hex, Tile::hex);
        place.is_ok_and(|place| Ground::of(layout.hexes[place].terrain).is_land())
    };
    let stray = layout.home.iter().flatten().find(|hex| !is_land(hex));
    stray.map_or(Ok(()), |&hex| Err(BoardError::HomeOffLand { hex }))
}

fn check_tile(tile: &Tile) -> Result<(), BoardError> {
    if tile.q.unsigned_abs().max(tile.r.unsigned_abs()) > COORDINATE_MAX {
        return Err(BoardError::FarHex { hex: tile.hex() });
    }
    match (tile.terrain.yields(), tile.number) {
        (true, number) if !number.is_some_and(is_token) => {
            Err(BoardError::BadNumber { hex: tile.hex() })
        }
        (false, Some(_)) => Err(BoardError::NumberOnBarrenHex { hex: tile.hex() }),
        _ => Ok(()),
    }
}

fn index_harbors(
    layout: &Layout,
    geography: &Geography,
) -> Result<Vec<Option<HarborKind>>, BoardError> {
    let topology = geography.topology();
    let mut by_corner = vec![None; topology.corners().len()];
    for harbor in &layout.harbors {
        let edge = topology
            .edge_id(harbor.edge)
            .filter(|&edge| geography.is_coast(edge))
            .ok_or(BoardError::HarborOffCoast { edge: harbor.edge })?;
        for corner in topology.ends_of(edge) {
            if by_corner[corner].replace(harbor.kind).is_some() {
                return Err(BoardError::CrowdedHarbor { edge: harbor.edge });
            }
        }
    }
    Ok(by_corner)
}

impl TryFrom<Layout> for Board {
    type Error = BoardError;

    fn try_from(layout: Layout) -> Result<Board, BoardError> {
        Board::new(layout)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.layout.serialize(serializer)
    }
}
