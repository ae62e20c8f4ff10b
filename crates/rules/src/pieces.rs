//! Where pieces stand, and where they may go.

use arrayvec::ArrayVec;
use hexmoot_board::{CornerId, EdgeId, HarborKind, HexId, Supply, Topology};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Illegal, Match, Phase, Seat, illegal::require};

/// One seat's pieces on the board, in the order built. The capacities are the seat's whole stock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pieces {
    pub(crate) trails: ArrayVec<EdgeId, 15>,
    pub(crate) camps: ArrayVec<CornerId, 5>,
    pub(crate) strongholds: ArrayVec<CornerId, 4>,
}

/// The pieces that a seat has yet to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Stock {
    pub trails: u8,
    pub camps: u8,
    pub strongholds: u8,
}

impl Pieces {
    pub(crate) fn stock(&self) -> Stock {
        Stock {
            trails: self.trails.remaining_capacity() as u8,
            camps: self.camps.remaining_capacity() as u8,
            strongholds: self.strongholds.remaining_capacity() as u8,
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

/// Every seat's [`Pieces`], looked up by place. It is rebuilt on loading, not stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Occupancy {
    pub(crate) trails: Vec<Option<Seat>>,
    pub(crate) buildings: Vec<Option<Building>>,
}

impl Occupancy {
    pub(crate) fn empty(topology: &Topology) -> Occupancy {
        Occupancy {
            trails: vec![None; topology.edges().len()],
            buildings: vec![None; topology.corners().len()],
        }
    }
}

impl Match {
    pub(crate) fn owner_at(&self, corner: CornerId) -> Option<Seat> {
        self.occupancy.buildings[corner].map(|building| building.owner)
    }

    pub(crate) fn has_trail_at(&self, seat: Seat, corner: CornerId) -> bool {
        let links = self.topology().links_from(corner);
        links.iter().any(|&(edge, _)| self.occupancy.trails[edge] == Some(seat))
    }

    pub(crate) fn check_trail_site(&self, seat: Seat, edge: EdgeId) -> Result<(), Illegal> {
        require(self.occupancy.trails[edge].is_none(), Illegal::Occupied)?;
        let ends = self.topology().ends_of(edge);
        if self.state.phase == Phase::SetupTrail {
            let new_camp = self.player(seat).pieces.camps.last();
            return require(new_camp.is_some_and(|at| ends.contains(at)), Illegal::AwayFromCamp);
        }
        let joins = |end| match self.owner_at(end) {
            Some(owner) => owner == seat,
            None => self.has_trail_at(seat, end),
        };
        require(ends.into_iter().any(joins), Illegal::NotConnected)
    }

    pub(crate) fn check_room_for_camp(&self, corner: CornerId) -> Result<(), Illegal> {
        require(self.owner_at(corner).is_none(), Illegal::Occupied)?;
        let links = self.topology().links_from(corner);
        require(links.iter().all(|&(_, next)| self.owner_at(next).is_none()), Illegal::TooClose)
    }

    pub(crate) fn check_camp_site(&self, seat: Seat, corner: CornerId) -> Result<(), Illegal> {
        self.check_room_for_camp(corner)?;
        let in_setup = self.state.phase == Phase::SetupCamp;
        require(in_setup || self.has_trail_at(seat, corner), Illegal::NotConnected)
    }

    pub(crate) fn trail_sites(&self, seat: Seat) -> impl Iterator<Item = EdgeId> {
        self.topology().edges().filter(move |&edge| self.check_trail_site(seat, edge).is_ok())
    }

    pub(crate) fn camp_sites(&self, seat: Seat) -> impl Iterator<Item = CornerId> {
        self.topology().corners().filter(move |&at| self.check_camp_site(seat, at).is_ok())
    }

    /// Whether the seat has both a Trail in stock and a place for it.
    pub(crate) fn check_a_trail_fits(&self, seat: Seat) -> Result<(), Illegal> {
        require(!self.player(seat).pieces.trails.is_full(), Illegal::NoPiecesLeft)?;
        require(self.trail_sites(seat).next().is_some(), Illegal::NoSite)
    }

    pub(crate) fn place_trail(&mut self, seat: Seat, edge: EdgeId) {
        self.occupancy.trails[edge] = Some(seat);
        self.player_mut(seat).pieces.trails.push(edge);
        self.measure_trails(seat);
    }

    pub(crate) fn place_camp(&mut self, seat: Seat, corner: CornerId) {
        self.occupancy.buildings[corner] = Some(Building { owner: seat, kind: BuildingKind::Camp });
        self.player_mut(seat).pieces.camps.push(corner);
        for rival in self.seats() {
            if rival != seat && self.has_trail_at(rival, corner) {
                self.measure_trails(rival);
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
            for supply in Supply::ALL {
                let rate = &mut rates[supply as usize];
                if harbor == HarborKind::Any {
                    *rate = (*rate).min(3);
                } else if harbor.supply() == Some(supply) {
                    *rate = 2;
                }
            }
        }
        rates
    }

    /// The rivals from whom the Warden on `hex` could take a card.
    pub(crate) fn victims(&self, thief: Seat, hex: HexId) -> impl Iterator<Item = Seat> {
        let owners = self.topology().corners_of(hex).map(|corner| self.owner_at(corner));
        self.rivals_of(thief).filter(move |&rival| {
            owners.contains(&Some(rival)) && !self.player(rival).supplies.is_empty()
        })
    }
}
