use hexmoot_board::{EdgeId, Hex};

use crate::position::Position;

#[derive(Clone, Debug)]
pub(crate) struct Sea {
    pub(crate) pirate: Option<Hex>,
    /// In this turn.
    pub(crate) ships_built: Vec<EdgeId>,
    pub(crate) has_moved_ship: bool,
}

impl Sea {
    pub(crate) fn new(position: &Position) -> Sea {
        Sea {
            pirate: position.board.layout().pirate,
            ships_built: Vec::new(),
            has_moved_ship: false,
        }
    }

    pub(crate) fn on_turn_start(&mut self) {
        self.ships_built.clear();
        self.has_moved_ship = false;
    }
}
