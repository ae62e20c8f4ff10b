//! The Pirate, which may be moved in place of the Warden.

use hexmoot_board::Hex;

use super::state::Sea;
use crate::{
    modules::base::raids,
    position::Position,
    values::{Illegal, LinkKind, Move, Seat, Seats, require},
};

pub(crate) fn sailors_at(position: &Position, hex: Hex) -> Seats {
    let edges = hex.edges().into_iter().filter_map(|edge| position.topology().edge_id(edge));
    let links = edges.filter_map(|edge| position.occupancy.links[edge]);
    links.filter(|link| link.kind == LinkKind::Ship).map(|ship| ship.owner).collect()
}

impl Sea {
    fn pirate_targets(&self, position: &Position) -> impl Iterator<Item = (Hex, Seats)> {
        let waters = position.board.geography().waters().iter().copied();
        waters.filter(|&hex| Some(hex) != self.pirate).map(|hex| (hex, sailors_at(position, hex)))
    }

    pub(crate) fn check_pirate_move(
        &self,
        position: &Position,
        to: Hex,
        victim: Option<Seat>,
    ) -> Result<(), Illegal> {
        self.check_pirate_hex(position, to)?;
        raids::check(position, sailors_at(position, to), victim, self.pirate_targets(position))
    }

    /// Whomever it robs there.
    pub(crate) fn check_pirate_hex(&self, position: &Position, to: Hex) -> Result<(), Illegal> {
        require(position.board.geography().waters().binary_search(&to).is_ok(), Illegal::NotWater)?;
        require(Some(to) != self.pirate, Illegal::PirateMustMove)?;
        raids::check_spared(position, sailors_at(position, to), self.pirate_targets(position))
    }

    pub(crate) fn list_pirate_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        let list = |to, victim| moves.push(Move::Pirate { to, victim });
        raids::list(position, || self.pirate_targets(position), list);
    }
}
