//! The ids of places that a checked move names.

use hexmoot_board::{Corner, CornerId, Edge, EdgeId, Hex, HexId};

use crate::position::Position;

pub(super) fn corner_id(position: &Position, at: Corner) -> CornerId {
    position.topology().corner_id(at).expect("the move was checked")
}

pub(super) fn edge_id(position: &Position, at: Edge) -> EdgeId {
    position.topology().edge_id(at).expect("the move was checked")
}

pub(super) fn hex_id(position: &Position, at: Hex) -> HexId {
    position.topology().hex_id(at).expect("the move was checked")
}
