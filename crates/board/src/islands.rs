//! What kind of ground each hex is, and which hexes make up an island.

use std::cmp::Reverse;

use crate::{HexId, Layout, Scenario, Terrain, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Sea,
    Mist,
    Barren,
    /// The land where matches start.
    Home,
    Abroad,
    /// Land that was under the mist. It is part of no island, since islands would grow together.
    Found,
}

impl Ground {
    /// Whether it can be built on.
    pub(crate) fn is_land(self) -> bool {
        matches!(self, Ground::Home | Ground::Abroad | Ground::Found)
    }

    pub(crate) fn is_dry(self) -> bool {
        self.is_land() || self == Ground::Barren
    }

    /// Land that is not home yet.
    pub(crate) fn of(terrain: Terrain) -> Ground {
        match terrain {
            Terrain::Sea => Ground::Sea,
            Terrain::Mist => Ground::Mist,
            Terrain::Barren => Ground::Barren,
            _ => Ground::Abroad,
        }
    }
}

/// Land that hangs together, and is all home or all abroad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Island {
    number: u16,
    pub is_home: bool,
}

/// By hex. The layout's hexes are in the order of their ids.
pub(crate) fn grounds(topology: &Topology, layout: &Layout) -> Vec<Ground> {
    let mut grounds: Vec<Ground> =
        layout.hexes.iter().map(|tile| Ground::of(tile.terrain)).collect();
    let home: Vec<HexId> = match (&layout.home, &layout.scenario) {
        (Some(home), _) => home.iter().filter_map(|&hex| topology.hex_id(hex)).collect(),
        (None, Some(Scenario::Archipelago)) => components(topology, &grounds).concat(),
        (None, _) => components(topology, &grounds).into_iter().next().unwrap_or_default(),
    };
    home.into_iter().for_each(|hex| grounds[hex] = Ground::Home);
    grounds
}

/// By hex.
pub(crate) fn islands(topology: &Topology, grounds: &[Ground]) -> Vec<Option<Island>> {
    let mut islands = vec![None; grounds.len()];
    for (number, hexes) in (0..).zip(components(topology, grounds)) {
        for hex in hexes {
            islands[hex] = Some(Island { number, is_home: grounds[hex.index()] == Ground::Home });
        }
    }
    islands
}

/// The largest first, and then by their first hex.
fn components(topology: &Topology, grounds: &[Ground]) -> Vec<Vec<HexId>> {
    let mut is_unvisited: Vec<bool> =
        grounds.iter().map(|ground| matches!(ground, Ground::Home | Ground::Abroad)).collect();
    let mut all: Vec<Vec<HexId>> = Vec::new();
    for first in topology.hexes() {
        let (mut hexes, mut rim) = (Vec::new(), vec![first]);
        while let Some(hex) = rim.pop() {
            if grounds[hex.index()] == grounds[first.index()]
                && std::mem::take(&mut is_unvisited[hex])
            {
                hexes.push(hex);
                rim.extend(topology.neighbours_of(hex));
            }
        }
        all.extend(Some(hexes).filter(|hexes| !hexes.is_empty()));
    }
    all.sort_by_key(|hexes| Reverse(hexes.len()));
    all
}
