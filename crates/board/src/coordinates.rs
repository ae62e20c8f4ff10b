//! The names of places. Hexes are pointy-top and axial: `q` grows eastwards, `r` southwards.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize, Serializer};
use serde_with::DeserializeFromStr;
use ts_rs::TS;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

/// A hex, written `[q, r]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Hex(pub i16, pub i16);

/// The top or bottom corner of a hex, written `"q,r,N"` or `"q,r,S"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(DeserializeFromStr, TS)]
#[ts(type = "string")]
pub struct Corner(Hex, Pole);

/// One of three sides of a hex, written `"q,r,NE"`, `"q,r,NW"` or `"q,r,W"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(DeserializeFromStr, TS)]
#[ts(type = "string")]
pub struct Edge(Hex, Side);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Pole {
    North,
    South,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Side {
    NorthEast,
    NorthWest,
    West,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a corner is written like \"0,-1,N\", ending in N or S")]
    Corner,
    #[error("an edge is written like \"0,-1,NE\", ending in NE, NW or W")]
    Edge,
}

impl Hex {
    /// Wraps, so that no name a stranger sends can overflow. Boards stay far from the rim.
    fn step(self, q: i16, r: i16) -> Hex {
        Hex(self.0.wrapping_add(q), self.1.wrapping_add(r))
    }

    /// Clockwise from the north-east.
    pub fn neighbours(self) -> [Hex; 6] {
        [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)].map(|(q, r)| self.step(q, r))
    }

    /// Clockwise from the top.
    pub fn corners(self) -> [Corner; 6] {
        [
            Corner(self, Pole::North),
            Corner(self.step(1, -1), Pole::South),
            Corner(self.step(0, 1), Pole::North),
            Corner(self, Pole::South),
            Corner(self.step(-1, 1), Pole::North),
            Corner(self.step(0, -1), Pole::South),
        ]
    }

    /// Clockwise from the north-east.
    pub fn edges(self) -> [Edge; 6] {
        [
            Edge(self, Side::NorthEast),
            Edge(self.step(1, 0), Side::West),
            Edge(self.step(0, 1), Side::NorthWest),
            Edge(self.step(-1, 1), Side::NorthEast),
            Edge(self, Side::West),
            Edge(self, Side::NorthWest),
        ]
    }
}

impl Corner {
    /// The three hexes that meet there.
    pub fn hexes(self) -> [Hex; 3] {
        let [north_east, _, south_east, south_west, _, north_west] = self.0.neighbours();
        match self.1 {
            Pole::North => [self.0, north_west, north_east],
            Pole::South => [self.0, south_east, south_west],
        }
    }
}

impl Edge {
    pub fn ends(self) -> [Corner; 2] {
        let [top, upper_right, _, _, lower_left, upper_left] = self.0.corners();
        match self.1 {
            Side::NorthEast => [top, upper_right],
            Side::NorthWest => [top, upper_left],
            Side::West => [upper_left, lower_left],
        }
    }

    /// The two hexes that the edge parts.
    pub fn hexes(self) -> [Hex; 2] {
        let [north_east, _, _, _, west, north_west] = self.0.neighbours();
        match self.1 {
            Side::NorthEast => [self.0, north_east],
            Side::NorthWest => [self.0, north_west],
            Side::West => [self.0, west],
        }
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// Room for "-32768,-32768,NE".
type Name = ArrayString<16>;

/// Every update names some sixty places, and `write!` would take a third of its time.
fn name(Hex(q, r): Hex, part: &str) -> Name {
    let mut name = Name::new();
    for number in [q, r] {
        name.push_str(itoa::Buffer::new().format(number));
        name.push(',');
    }
    name.push_str(part);
    name
}

impl Corner {
    fn name(self) -> Name {
        let pole = match self.1 {
            Pole::North => "N",
            Pole::South => "S",
        };
        name(self.0, pole)
    }
}

impl Edge {
    fn name(self) -> Name {
        let side = match self.1 {
            Side::NorthEast => "NE",
            Side::NorthWest => "NW",
            Side::West => "W",
        };
        name(self.0, side)
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl Serialize for Corner {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

impl Serialize for Edge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

/// Reads `q,r,PART`, forgiving spaces and letter case.
fn parse_name<Part: Copy>(name: &str, parts: &[(&str, Part)]) -> Option<(Hex, Part)> {
    let mut fields = name.splitn(3, ',').map(str::trim);
    let hex = Hex(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let written = fields.next()?;
    let (_, part) = parts.iter().find(|(word, _)| word.eq_ignore_ascii_case(written))?;
    Some((hex, *part))
}

impl FromStr for Corner {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        let poles = [("N", Pole::North), ("S", Pole::South)];
        let (hex, pole) = parse_name(name, &poles).ok_or(NameError::Corner)?;
        Ok(Corner(hex, pole))
    }
}

impl FromStr for Edge {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        let sides = [("NE", Side::NorthEast), ("NW", Side::NorthWest), ("W", Side::West)];
        let (hex, side) = parse_name(name, &sides).ok_or(NameError::Edge)?;
        Ok(Edge(hex, side))
    }
}

impl ToSchema for Corner {}

impl PartialSchema for Corner {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl ToSchema for Edge {}

impl PartialSchema for Edge {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}
