use hexmoot_board::{EdgeId, Geography};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Trail,
    Ship,
    Camp,
    Stronghold,
}

/// The pieces that a seat has yet to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Stock {
    pub trails: u8,
    pub ships: u8,
    pub camps: u8,
    pub strongholds: u8,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkKind {
    Trail,
    Ship,
}

/// A piece on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub owner: Seat,
    pub kind: LinkKind,
}

impl From<BuildingKind> for Piece {
    fn from(kind: BuildingKind) -> Piece {
        match kind {
            BuildingKind::Camp => Piece::Camp,
            BuildingKind::Stronghold => Piece::Stronghold,
        }
    }
}

impl From<LinkKind> for Piece {
    fn from(kind: LinkKind) -> Piece {
        match kind {
            LinkKind::Trail => Piece::Trail,
            LinkKind::Ship => Piece::Ship,
        }
    }
}

impl LinkKind {
    /// Whether the ground or the water at the edge allows such a piece.
    #[inline]
    pub fn fits(self, geography: &Geography, edge: EdgeId) -> bool {
        match self {
            LinkKind::Trail => geography.takes_trail(edge),
            LinkKind::Ship => geography.takes_ship(edge),
        }
    }
}
