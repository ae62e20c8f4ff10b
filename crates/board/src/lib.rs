//! Coordinates, topology, maps and the board generator. Knows no hands or turns.

mod board;
mod coordinates;
mod generator;
mod layout;
mod random;
mod topology;

pub use board::{Board, BoardError};
pub use coordinates::{Corner, Edge, Hex, NameError};
pub use generator::classic;
pub use layout::{Harbor, HarborKind, Layout, Supply, Terrain, Tile};
pub use random::Stream;
pub use topology::{CornerId, EdgeId, HexId, Topology};
