//! Where land and water lie: all that every board of one map has in common.

use std::cmp::Reverse;

use std::ops::RangeInclusive;

use crate::{CornerId, EdgeId, Hex, HexId, Topology};

/// All that is sized by the seats goes by this.
pub const SEATS_MAX: usize = 6;
pub const SEATS: RangeInclusive<u8> = 2..=SEATS_MAX as u8;

/// Islands are ranked by size, then by their first hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Island(u16);

impl Island {
    pub const MAIN: Island = Island(0);
}

#[derive(Debug)]
pub struct Geography {
    topology: Topology,
    island_by_hex: Vec<Option<Island>>,
    island_by_corner: Vec<Option<Island>>,
    land_sides_by_edge: Vec<u8>,
    waters: Vec<Hex>,
    islands: usize,
}

impl Geography {
    /// Takes each listed hex, and whether it is land.
    pub(crate) fn new(hexes: &[(Hex, bool)]) -> Geography {
        let topology = Topology::new(hexes.iter().map(|&(hex, _)| hex));
        let mut is_land = vec![false; hexes.len()];
        for &(hex, land) in hexes {
            is_land[topology.hex_id(hex).expect("a listed hex")] = land;
        }
        let islands = islands(&topology, &is_land);
        let mut island_by_hex = vec![None; hexes.len()];
        for (island, hexes) in (0..).map(Island).zip(&islands) {
            hexes.iter().for_each(|&hex| island_by_hex[hex] = Some(island));
        }
        // The hexes at a corner all touch, so it is on one island at most.
        let island_by_corner = topology
            .corners()
            .map(|corner| topology.hexes_at(corner).iter().find_map(|&hex| island_by_hex[hex]))
            .collect();
        let is_dry = |hex: &Hex| topology.hex_id(*hex).is_some_and(|id| is_land[id]);
        let land_sides_by_edge = topology
            .edges()
            .map(|edge| topology.edge(edge).hexes().into_iter().filter(is_dry).count() as u8)
            .collect();
        let mut waters = Vec::new();
        if is_land.contains(&false) {
            let with_ring = |&(hex, _): &(Hex, bool)| hex.neighbours().into_iter().chain([hex]);
            waters.extend(hexes.iter().flat_map(with_ring).filter(|hex| !is_dry(hex)));
            waters.sort_unstable();
            waters.dedup();
        }
        let islands = islands.len();
        Geography { topology, island_by_hex, island_by_corner, land_sides_by_edge, waters, islands }
    }

    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Only such a map has Ships and a Pirate.
    pub fn has_sea(&self) -> bool {
        !self.waters.is_empty()
    }

    /// The sea, and the frame of unlisted hexes around the map. Sorted; empty if there is no sea.
    pub fn waters(&self) -> &[Hex] {
        &self.waters
    }

    pub fn is_land(&self, hex: HexId) -> bool {
        self.island_by_hex[hex].is_some()
    }

    pub fn island_at(&self, corner: CornerId) -> Option<Island> {
        self.island_by_corner[corner]
    }

    /// How many islands can be sailed to.
    pub fn small_islands(&self) -> usize {
        if self.has_sea() { self.islands.saturating_sub(1) } else { 0 }
    }

    pub fn takes_trail(&self, edge: EdgeId) -> bool {
        self.land_sides_by_edge[edge] > 0
    }

    pub fn takes_ship(&self, edge: EdgeId) -> bool {
        self.has_sea() && self.land_sides_by_edge[edge] < 2
    }

    pub(crate) fn is_coast(&self, edge: EdgeId) -> bool {
        self.land_sides_by_edge[edge] == 1
    }

    pub fn takes_starting_camp(&self, corner: CornerId) -> bool {
        self.island_at(corner).is_some_and(|island| island == Island::MAIN || !self.has_sea())
    }

    /// The most seats that find two sites each, wherever the others build.
    pub fn seats_max(&self) -> u8 {
        let blocked_by = |corner| {
            let links = self.topology.links_from(corner).iter();
            1 + links.filter(|&&(_, next)| self.takes_starting_camp(next)).count()
        };
        let sites = self.topology.corners().filter(|&corner| self.takes_starting_camp(corner));
        let mut blocks: Vec<usize> = sites.map(blocked_by).collect();
        blocks.sort_unstable_by_key(|&blocked| Reverse(blocked));
        let last_camp_fits =
            |seats: &usize| blocks.iter().take(2 * seats - 1).sum::<usize>() < blocks.len();
        (1..=SEATS_MAX).take_while(last_camp_fits).count() as u8
    }

    /// About the most buildings that the land holds: one on every other corner.
    pub fn buildings_max(&self) -> usize {
        self.island_by_corner.iter().flatten().count().div_ceil(2)
    }
}

fn islands(topology: &Topology, is_land: &[bool]) -> Vec<Vec<HexId>> {
    let mut is_unvisited = is_land.to_vec();
    let mut islands: Vec<Vec<HexId>> = Vec::new();
    for first in topology.hexes() {
        let (mut island, mut rim) = (Vec::new(), vec![first]);
        while let Some(hex) = rim.pop() {
            if std::mem::take(&mut is_unvisited[hex]) {
                island.push(hex);
                rim.extend(topology.neighbours_of(hex));
            }
        }
        islands.extend(Some(island).filter(|island| !island.is_empty()));
    }
    islands.sort_by_key(|island| Reverse(island.len()));
    islands
}
