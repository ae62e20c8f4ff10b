//! Which hexes, corners and edges touch, for any set of hexes.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Corner, Edge, Hex};

/// What a [`PlaceSet`](crate::PlaceSet) needs of an id. Other crates cannot name it, so they make no ids.
pub trait PlaceId: Copy {
    fn rank(self) -> usize;
    fn of_rank(rank: usize) -> Self;
}

macro_rules! id {
    ($name:ident, $place:literal) => {
        #[doc = concat!("The rank of ", $place, " among those of its board, in coordinate order.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(u16);

        impl $name {
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl PlaceId for $name {
            fn rank(self) -> usize {
                self.index()
            }

            fn of_rank(rank: usize) -> $name {
                $name(rank as u16)
            }
        }

        impl<T> Index<$name> for Vec<T> {
            type Output = T;

            fn index(&self, id: $name) -> &T {
                &self[id.index()]
            }
        }

        impl<T> IndexMut<$name> for Vec<T> {
            fn index_mut(&mut self, id: $name) -> &mut T {
                &mut self[id.index()]
            }
        }
    };
}

id!(HexId, "a hex");
id!(CornerId, "a corner");
id!(EdgeId, "an edge");

/// Snapshots store ids, so the order of places is part of the stored format.
#[derive(Clone, Debug)]
pub struct Topology {
    hexes: Vec<Hex>,
    corners: Vec<Corner>,
    edges: Vec<Edge>,
    hex_corners: Vec<[CornerId; 6]>,
    edge_ends: Vec<[CornerId; 2]>,
    corner_hexes: Vec<ArrayVec<HexId, 3>>,
    corner_links: Vec<ArrayVec<(EdgeId, CornerId), 3>>,
}

fn sorted<T: Ord>(places: impl Iterator<Item = T>) -> Vec<T> {
    let mut places: Vec<T> = places.collect();
    places.sort_unstable();
    places.dedup();
    places.shrink_to_fit();
    places
}

fn rank<T: Ord>(places: &[T], place: T) -> Option<u16> {
    places.binary_search(&place).ok().map(|index| index as u16)
}

impl Topology {
    pub(crate) fn new(hexes: impl Iterator<Item = Hex>) -> Topology {
        let hexes = sorted(hexes);
        let corners = sorted(hexes.iter().flat_map(|hex| hex.corners()));
        let edges = sorted(hexes.iter().flat_map(|hex| hex.edges()));
        let id_of = |corner| CornerId(rank(&corners, corner).expect("corner of a listed hex"));
        let hex_corners: Vec<_> = hexes.iter().map(|hex| hex.corners().map(id_of)).collect();
        let edge_ends: Vec<_> = edges.iter().map(|edge| edge.ends().map(id_of)).collect();

        let mut corner_hexes = vec![ArrayVec::new(); corners.len()];
        for (hex, around) in (0..).map(HexId).zip(&hex_corners) {
            for &corner in around {
                corner_hexes[corner].push(hex);
            }
        }
        let mut corner_links = vec![ArrayVec::new(); corners.len()];
        for (edge, &[one, other]) in (0..).map(EdgeId).zip(&edge_ends) {
            corner_links[one].push((edge, other));
            corner_links[other].push((edge, one));
        }
        Topology { hexes, corners, edges, hex_corners, edge_ends, corner_hexes, corner_links }
    }

    pub fn hexes(&self) -> impl ExactSizeIterator<Item = HexId> + use<> {
        (0..self.hexes.len() as u16).map(HexId)
    }

    pub fn corners(&self) -> impl ExactSizeIterator<Item = CornerId> + use<> {
        (0..self.corners.len() as u16).map(CornerId)
    }

    pub fn edges(&self) -> impl ExactSizeIterator<Item = EdgeId> + use<> {
        (0..self.edges.len() as u16).map(EdgeId)
    }

    pub fn hex_id(&self, hex: Hex) -> Option<HexId> {
        rank(&self.hexes, hex).map(HexId)
    }

    pub fn corner_id(&self, corner: Corner) -> Option<CornerId> {
        rank(&self.corners, corner).map(CornerId)
    }

    pub fn edge_id(&self, edge: Edge) -> Option<EdgeId> {
        rank(&self.edges, edge).map(EdgeId)
    }

    pub fn hex(&self, id: HexId) -> Hex {
        self.hexes[id]
    }

    pub fn corner(&self, id: CornerId) -> Corner {
        self.corners[id]
    }

    pub fn edge(&self, id: EdgeId) -> Edge {
        self.edges[id]
    }

    pub(crate) fn neighbours_of(&self, hex: HexId) -> impl Iterator<Item = HexId> {
        self.hex(hex).neighbours().into_iter().filter_map(|next| self.hex_id(next))
    }

    pub fn corners_of(&self, hex: HexId) -> [CornerId; 6] {
        self.hex_corners[hex]
    }

    pub fn ends_of(&self, edge: EdgeId) -> [CornerId; 2] {
        self.edge_ends[edge]
    }

    pub fn hexes_at(&self, corner: CornerId) -> &[HexId] {
        &self.corner_hexes[corner]
    }

    /// Each edge that leaves the corner, with the corner at its far end.
    pub fn links_from(&self, corner: CornerId) -> &[(EdgeId, CornerId)] {
        &self.corner_links[corner]
    }
}
