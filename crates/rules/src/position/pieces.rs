//! Where pieces stand.

use arrayvec::ArrayVec;
use hexmoot_board::{CornerId, EdgeId, Topology};
use serde::{Deserialize, Serialize};

use crate::values::{Building, BuildingKind, Link, LinkKind, Piece, Seat, Work};

// The most that a ruleset may give a seat. Bots copy positions, so these are kept inline.
pub(super) const TRAILS_MAX: usize = 15;
pub(crate) const SHIPS_MAX: usize = 15;
const STRONGHOLDS_MAX: usize = 4;
pub(crate) const BUILDINGS_MAX: usize = 5 + STRONGHOLDS_MAX;
const PALISADES_MAX: usize = 3;

/// One seat's pieces on the board, in the order built. They are stored as they are.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "ArrayVec::is_empty")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pieces {
    pub(crate) trails: ArrayVec<EdgeId, TRAILS_MAX>,
    pub(crate) ships: ArrayVec<EdgeId, SHIPS_MAX>,
    pub(crate) camps: ArrayVec<CornerId, BUILDINGS_MAX>,
    pub(crate) strongholds: ArrayVec<CornerId, STRONGHOLDS_MAX>,
    /// Those of `camps` that are the pieces of sacked Strongholds.
    pub(crate) ruins: ArrayVec<CornerId, STRONGHOLDS_MAX>,
    pub(crate) palisades: ArrayVec<CornerId, PALISADES_MAX>,
    /// Its Fort, while that holds one of its Camps.
    pub(crate) forts: ArrayVec<CornerId, 1>,
    /// The Work that the seat has claimed, which takes a Ship from its stock.
    pub(crate) works: ArrayVec<Work, 1>,
}

impl Pieces {
    pub(crate) fn count(&self, piece: Piece) -> u8 {
        (match piece {
            Piece::Trail => self.trails.len(),
            Piece::Ship => self.ships.len() + self.works.len(),
            Piece::Camp => self.camps.len() - self.ruins.len() + self.forts.len(),
            Piece::Stronghold => self.strongholds.len() + self.ruins.len(),
        }) as u8
    }

    /// The Camps that may become Strongholds.
    pub(crate) fn upgradable(&self) -> &[CornerId] {
        if self.ruins.is_empty() { &self.camps } else { &self.ruins }
    }

    /// During the setup, where a seat's only Stronghold is its last building.
    pub(crate) fn latest_building(&self) -> Option<CornerId> {
        self.strongholds.last().or(self.camps.last()).copied()
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = EdgeId> {
        self.trails.iter().chain(&self.ships).copied()
    }

    pub(crate) fn buildings(&self) -> impl Iterator<Item = CornerId> {
        self.camps.iter().chain(&self.strongholds).copied()
    }
}

/// Every seat's [`Pieces`], looked up by place. It is rebuilt on loading, not stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Occupancy {
    pub(crate) links: Vec<Option<Link>>,
    pub(crate) buildings: Vec<Option<Building>>,
}

impl Occupancy {
    pub(crate) fn empty(topology: &Topology) -> Occupancy {
        Occupancy {
            links: vec![None; topology.edges().len()],
            buildings: vec![None; topology.corners().len()],
        }
    }

    /// Takes each seat's pieces in turn. `None` if one is off the map, or two share a place.
    pub(crate) fn of<'a>(
        topology: &Topology,
        seats: impl Iterator<Item = &'a Pieces>,
    ) -> Option<Occupancy> {
        fn occupy<T>(places: &mut [Option<T>], place: usize, piece: T) -> Option<()> {
            places.get_mut(place)?.replace(piece).is_none().then_some(())
        }

        let mut occupancy = Occupancy::empty(topology);
        for (owner, pieces) in (0..).map(Seat).zip(seats) {
            let trails = pieces.trails.iter().map(|at| (at, LinkKind::Trail));
            for (edge, kind) in trails.chain(pieces.ships.iter().map(|at| (at, LinkKind::Ship))) {
                occupy(&mut occupancy.links, edge.index(), Link { owner, kind })?;
            }
            let camps = pieces.camps.iter().map(|at| (at, BuildingKind::Camp));
            let strongholds = pieces.strongholds.iter().map(|at| (at, BuildingKind::Stronghold));
            for (corner, kind) in camps.chain(strongholds) {
                occupy(&mut occupancy.buildings, corner.index(), Building { owner, kind })?;
            }
        }
        Some(occupancy)
    }
}
