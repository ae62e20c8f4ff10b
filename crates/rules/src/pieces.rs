//! Where pieces stand, and where they may go.

use arrayvec::ArrayVec;
use hexmoot_board::{CornerId, EdgeId, Topology};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Illegal, Match, Phase, Seat, Supplies, cost, illegal::require, snapshot::is_default};

/// One seat's pieces on the board, in the order built. The capacities are the seat's whole stock.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pieces {
    pub(crate) trails: ArrayVec<EdgeId, 15>,
    pub(crate) ships: ArrayVec<EdgeId, 15>,
    pub(crate) camps: ArrayVec<CornerId, 5>,
    pub(crate) strongholds: ArrayVec<CornerId, 4>,
}

/// The pieces that a seat has yet to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Stock {
    pub trails: u8,
    pub ships: u8,
    pub camps: u8,
    pub strongholds: u8,
}

impl Pieces {
    pub(crate) fn stock(&self) -> Stock {
        Stock {
            trails: self.trails.remaining_capacity() as u8,
            ships: self.ships.remaining_capacity() as u8,
            camps: self.camps.remaining_capacity() as u8,
            strongholds: self.strongholds.remaining_capacity() as u8,
        }
    }

    pub(crate) fn links(&self, kind: LinkKind) -> &ArrayVec<EdgeId, 15> {
        match kind {
            LinkKind::Trail => &self.trails,
            LinkKind::Ship => &self.ships,
        }
    }

    pub(crate) fn buildings(&self) -> impl Iterator<Item = CornerId> {
        self.camps.iter().chain(&self.strongholds).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildingKind {
    Camp,
    Stronghold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    pub owner: Seat,
    pub kind: BuildingKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Trail,
    Ship,
}

impl LinkKind {
    pub(crate) const ALL: [LinkKind; 2] = [LinkKind::Trail, LinkKind::Ship];

    pub fn price(self) -> Supplies {
        if self == LinkKind::Ship { cost::SHIP } else { cost::TRAIL }
    }
}

/// A piece on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub owner: Seat,
    pub kind: LinkKind,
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
}

impl Match {
    pub(crate) fn owner_at(&self, corner: CornerId) -> Option<Seat> {
        self.occupancy.buildings[corner].map(|building| building.owner)
    }

    pub(crate) fn has_link(&self, seat: Seat, kind: LinkKind, edge: EdgeId) -> bool {
        self.occupancy.links[edge] == Some(Link { owner: seat, kind })
    }

    pub(crate) fn has_link_at(
        &self,
        seat: Seat,
        kind: LinkKind,
        corner: CornerId,
        besides: Option<EdgeId>,
    ) -> bool {
        let mut links = self.topology().links_from(corner).iter();
        links.any(|&(edge, _)| self.has_link(seat, kind, edge) && Some(edge) != besides)
    }

    fn reaches(&self, seat: Seat, corner: CornerId) -> bool {
        let mut links = self.topology().links_from(corner).iter();
        links.any(|&(edge, _)| self.occupancy.links[edge].is_some_and(|link| link.owner == seat))
    }

    /// A Ship that is `moving` gives no support to its own new place.
    pub(crate) fn check_link_site(
        &self,
        seat: Seat,
        kind: LinkKind,
        edge: EdgeId,
        moving: Option<EdgeId>,
    ) -> Result<(), Illegal> {
        require(self.occupancy.links[edge].is_none(), Illegal::Occupied)?;
        match kind {
            LinkKind::Trail => {
                require(self.board.geography().takes_trail(edge), Illegal::OffBoard)?
            }
            LinkKind::Ship => {
                require(self.board.geography().takes_ship(edge), Illegal::NotWater)?;
                self.check_clear_of_pirate(edge)?;
            }
        }
        let ends = self.topology().ends_of(edge);
        if self.state.phase == Phase::SetupTrail {
            let new_camp = self.player(seat).pieces.camps.last();
            return require(new_camp.is_some_and(|at| ends.contains(at)), Illegal::AwayFromCamp);
        }
        let joins = |end| match self.owner_at(end) {
            Some(owner) => owner == seat,
            None => self.has_link_at(seat, kind, end, moving),
        };
        require(ends.into_iter().any(joins), Illegal::NotConnected)
    }

    pub(crate) fn check_room_for_camp(&self, corner: CornerId) -> Result<(), Illegal> {
        require(self.board.geography().island_at(corner).is_some(), Illegal::OffBoard)?;
        require(self.owner_at(corner).is_none(), Illegal::Occupied)?;
        let links = self.topology().links_from(corner);
        require(links.iter().all(|&(_, next)| self.owner_at(next).is_none()), Illegal::TooClose)
    }

    pub(crate) fn check_camp_site(&self, seat: Seat, corner: CornerId) -> Result<(), Illegal> {
        self.check_room_for_camp(corner)?;
        match self.state.phase {
            Phase::SetupCamp => {
                require(self.board.geography().takes_starting_camp(corner), Illegal::OffMainIsland)
            }
            _ => require(self.reaches(seat, corner), Illegal::NotConnected),
        }
    }

    /// Every corner that a piece of the seat touches, some more than once.
    fn corners_touched(&self, seat: Seat) -> impl Iterator<Item = CornerId> {
        let pieces = &self.player(seat).pieces;
        let ends =
            pieces.trails.iter().chain(&pieces.ships).flat_map(|&at| self.topology().ends_of(at));
        ends.chain(pieces.buildings())
    }

    pub(crate) fn link_sites(
        &self,
        seat: Seat,
        kind: LinkKind,
        moving: Option<EdgeId>,
    ) -> Vec<EdgeId> {
        let near = self.corners_touched(seat).flat_map(|at| self.topology().links_from(at));
        let edges =
            near.map(|&(edge, _)| edge).filter(|&edge| self.occupancy.links[edge].is_none());
        in_order(edges.filter(|&edge| self.check_link_site(seat, kind, edge, moving).is_ok()))
    }

    pub(crate) fn camp_sites(&self, seat: Seat) -> Vec<CornerId> {
        let is_legal = |at: &CornerId| self.check_camp_site(seat, *at).is_ok();
        match self.state.phase {
            Phase::SetupCamp => self.topology().corners().filter(is_legal).collect(),
            _ => in_order(self.corners_touched(seat).filter(is_legal)),
        }
    }

    /// Whether the seat has a Trail or a Ship in stock, and a place for it.
    pub(crate) fn check_a_link_fits(&self, seat: Seat) -> Result<(), Illegal> {
        let kinds =
            if self.board.geography().has_sea() { &LinkKind::ALL[..] } else { &[LinkKind::Trail] };
        let mut in_stock = kinds
            .iter()
            .filter(|&&kind| !self.player(seat).pieces.links(kind).is_full())
            .peekable();
        require(in_stock.peek().is_some(), Illegal::NoPiecesLeft)?;
        require(
            in_stock.any(|&kind| !self.link_sites(seat, kind, None).is_empty()),
            Illegal::NoSite,
        )
    }

    pub(crate) fn place_link(&mut self, seat: Seat, kind: LinkKind, edge: EdgeId) {
        self.occupancy.links[edge] = Some(Link { owner: seat, kind });
        let pieces = &mut self.player_mut(seat).pieces;
        match kind {
            LinkKind::Trail => pieces.trails.push(edge),
            LinkKind::Ship => pieces.ships.push(edge),
        }
        self.measure_trails_with(seat, edge);
    }

    /// It may cut a rival's walk, or join the seat's own Trails to its Ships.
    pub(crate) fn place_camp(&mut self, seat: Seat, corner: CornerId) {
        self.occupancy.buildings[corner] = Some(Building { owner: seat, kind: BuildingKind::Camp });
        self.player_mut(seat).pieces.camps.push(corner);
        for other in self.seats() {
            if self.reaches(other, corner) {
                self.measure_trails(other);
            }
        }
    }

    pub(crate) fn place_stronghold(&mut self, seat: Seat, corner: CornerId) {
        let stronghold = Building { owner: seat, kind: BuildingKind::Stronghold };
        self.occupancy.buildings[corner] = Some(stronghold);
        let pieces = &mut self.player_mut(seat).pieces;
        pieces.camps.retain(|camp| *camp != corner);
        pieces.strongholds.push(corner);
    }

    /// How many of each supply the seat gives the bank for one other.
    pub(crate) fn bank_rates(&self, seat: Seat) -> [u8; 5] {
        let mut rates = [4; 5];
        let buildings = self.player(seat).pieces.buildings();
        for harbor in buildings.filter_map(|corner| self.board.harbor_at(corner)) {
            match harbor.supply() {
                Some(supply) => rates[supply as usize] = 2,
                None => rates = rates.map(|rate: u8| rate.min(3)),
            }
        }
        rates
    }
}

fn in_order<T: Ord>(places: impl Iterator<Item = T>) -> Vec<T> {
    let mut sorted = Vec::with_capacity(32);
    places.for_each(|place| sorted.push(place));
    sorted.sort_unstable();
    sorted.dedup();
    sorted
}
