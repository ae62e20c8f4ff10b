//! Coordinates, topology, maps and the generator. Knows no hands or turns.
//!
//! A [`MapFile`] is checked into a [`Map`], from which a [`Recipe`] and a seed deal a [`Board`].

mod board;
mod coordinates;
mod deal;
mod geography;
mod islands;
mod layout;
mod map;
mod place_set;
mod random;
mod scenario;
mod scenario_checks;
mod topology;

pub use board::{Board, BoardError, HEXES_MAX, ISLAND_POINTS_MAX};
pub use coordinates::{Corner, Edge, Hex, NameError};
pub use deal::{
    Arrangement, Deal, Draft, HarborOrder, Preview, Recipe, Start, StartRule, Undealable, Unmet,
};
pub use geography::{CLASSIC_SEATS_MAX, Geography, SEATS, SEATS_MAX};
pub use islands::Island;
pub use layout::{Harbor, HarborKind, Layout, Supply, Terrain, Tile};
pub use map::{
    MAP_BYTES_MAX, Map, MapError, MapFile, MapHarbor, MapHex, MapName, NAME_CHARS_MAX, Pools,
    ScenarioName, UnknownMap, WardenStart,
};
pub use place_set::{PlaceSet, SetBits};
pub use random::Stream;
pub use scenario::{Gift, GiftKind, Lane, Scenario, Village};
pub use topology::{CornerId, EdgeId, HexId, Topology};
