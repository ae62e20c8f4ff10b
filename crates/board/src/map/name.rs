//! The maps that have a name.

use std::{
    fmt,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use ts_rs::TS;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

use super::{Map, MapFile, MapHex};

const RADIUS_MAX: usize = 10;
const FILES: [(&str, MapName, &[u8]); 5] = [
    ("classic", MapName::Classic, include_bytes!("../../maps/classic.json")),
    ("large", MapName::Large, include_bytes!("../../maps/large.json")),
    ("shores3", MapName::Shores3, include_bytes!("../../maps/shores3.json")),
    ("shores4", MapName::Shores4, include_bytes!("../../maps/shores4.json")),
    ("shores56", MapName::Shores56, include_bytes!("../../maps/shores56.json")),
];

/// `classic`, `large`, `shores3`, `shores4`, `shores56`, `island1` to `island10`, `custom`, or
/// `shared:ID`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr, TS)]
#[ts(type = "string")]
pub enum MapName {
    #[default]
    Classic,
    Large,
    Shores3,
    Shores4,
    Shores56,
    /// A hexagon of this radius.
    Island(u8),
    /// From a user's file.
    Custom,
    /// One that a user has published, by its id.
    Shared(i64),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the maps are classic, large, shores3, shores4, shores56, and island1 to island{RADIUS_MAX}"
)]
pub struct UnknownMap;

impl MapName {
    pub fn built_in() -> impl Iterator<Item = MapName> {
        let islands = (1..=RADIUS_MAX as u8).map(MapName::Island);
        FILES.into_iter().map(|(_, name, _)| name).chain(islands)
    }

    /// `None` for a map that is not built in.
    pub fn map(self) -> Option<&'static Arc<Map>> {
        const COUNT: usize = FILES.len() + RADIUS_MAX;
        static MAPS: [OnceLock<Arc<Map>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let place = MapName::built_in().position(|name| name == self)?;
        Some(MAPS[place].get_or_init(|| {
            let file = match self {
                MapName::Island(radius) => Ok(island(radius.into())),
                _ => MapFile::read(FILES[place].2),
            };
            Arc::new(file.and_then(Map::new).expect("a built-in map is sound"))
        }))
    }
}

fn island(radius: i16) -> MapFile {
    let square = (-radius..=radius).flat_map(|r| (-radius..=radius).map(move |q| (q, r)));
    let hexagon = square.filter(|(q, r)| (q + r).abs() <= radius);
    MapFile {
        name: Some(format!("Island of radius {radius}")),
        hexes: hexagon.map(|(q, r)| MapHex { q, r, ..MapHex::default() }).collect(),
        ..MapFile::default()
    }
}

impl fmt::Display for MapName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, FILES.iter().find(|(_, name, _)| name == self)) {
            (_, Some((word, ..))) => f.write_str(word),
            (MapName::Island(radius), _) => write!(f, "island{radius}"),
            (MapName::Shared(id), _) => write!(f, "shared:{id}"),
            _ => f.write_str("custom"),
        }
    }
}

/// Forgives letter case, and a space, dash, colon or underscore before the number.
impl FromStr for MapName {
    type Err = UnknownMap;

    fn from_str(typed: &str) -> Result<MapName, UnknownMap> {
        let word = typed.trim().to_lowercase().replace([' ', '-', ':', '_'], "");
        if let Some(id) = word.strip_prefix("shared") {
            return id.parse().map(MapName::Shared).map_err(|_| UnknownMap);
        }
        let mut names = MapName::built_in().chain([MapName::Custom]);
        names.find(|name| name.to_string() == word).ok_or(UnknownMap)
    }
}

impl ToSchema for MapName {}

impl PartialSchema for MapName {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}
