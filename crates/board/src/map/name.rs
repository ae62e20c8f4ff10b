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
use crate::{SEATS_MAX, Scenario};

const RADIUS_MAX: usize = 10;
const FILES: [(&str, MapName, &[u8]); 6] = [
    ("classic", MapName::Classic, include_bytes!("../../maps/classic.json")),
    ("large", MapName::Large, include_bytes!("../../maps/large.json")),
    ("shores3", MapName::Shores3, include_bytes!("../../maps/shores3.json")),
    ("shores4", MapName::Shores4, include_bytes!("../../maps/shores4.json")),
    ("shores56", MapName::Shores56, include_bytes!("../../maps/shores56.json")),
    ("huge", MapName::Huge, include_bytes!("../../maps/huge.json")),
];

macro_rules! sizes {
    ($($word:literal => $name:ident,)*) => {
        [$((
            $word,
            ScenarioName::$name,
            [
                include_bytes!(concat!("../../maps/", $word, "3.json")),
                include_bytes!(concat!("../../maps/", $word, "4.json")),
                include_bytes!(concat!("../../maps/", $word, "56.json")),
            ],
        ),)*]
    };
}

/// Each scenario's files for 2 or 3 seats, for 4, and for 5 or 6.
const SCENARIOS: [(&str, ScenarioName, [&[u8]; SIZES]); 7] = sizes! {
    "mist" => Mist,
    "archipelago" => Archipelago,
    "dunes" => Dunes,
    "gifts" => Gifts,
    "weavers" => Weavers,
    "great_works" => GreatWorks,
    "sea_forts" => SeaForts,
};
const SIZES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ScenarioName {
    Mist,
    Archipelago,
    Dunes,
    Gifts,
    Weavers,
    GreatWorks,
    SeaForts,
}

impl From<&Scenario> for ScenarioName {
    fn from(scenario: &Scenario) -> ScenarioName {
        match scenario {
            Scenario::Mist { .. } => ScenarioName::Mist,
            Scenario::Archipelago => ScenarioName::Archipelago,
            Scenario::Dunes => ScenarioName::Dunes,
            Scenario::Gifts { .. } => ScenarioName::Gifts,
            Scenario::Weavers { .. } => ScenarioName::Weavers,
            Scenario::GreatWorks { .. } => ScenarioName::GreatWorks,
            Scenario::SeaForts { .. } => ScenarioName::SeaForts,
        }
    }
}

/// `classic`, `large`, `shores3`, `shores4`, `shores56`, `huge`, `island1` to `island10`, `mist`,
/// `archipelago`, `dunes`, `gifts`, `weavers`, `great_works`, `sea_forts`, `custom`, or `shared:ID`.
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
    Huge,
    /// The seats choose its size.
    Scenario(ScenarioName),
    /// A hexagon of this radius.
    Island(u8),
    /// From a user's file.
    Custom,
    /// One that a user has published, by its id.
    Shared(i64),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the maps are classic, large, shores3, shores4, shores56, huge, island1 to island{RADIUS_MAX}, \
     mist, archipelago, dunes, gifts, weavers, great_works and sea_forts"
)]
pub struct UnknownMap;

impl MapName {
    pub fn built_in() -> impl Iterator<Item = MapName> {
        let islands = (1..=RADIUS_MAX as u8).map(MapName::Island);
        let scenarios = SCENARIOS.into_iter().map(|(_, name, _)| MapName::Scenario(name));
        FILES.into_iter().map(|(_, name, _)| name).chain(scenarios).chain(islands)
    }

    /// `None` for a map that is not built in. Of a scenario's sizes, the largest.
    pub fn map(self) -> Option<&'static Arc<Map>> {
        self.map_for(SEATS_MAX as u8)
    }

    /// The same, in the size for these seats.
    pub fn map_for(self, seats: u8) -> Option<&'static Arc<Map>> {
        const COUNT: usize = SIZES * (FILES.len() + SCENARIOS.len() + RADIUS_MAX);
        static MAPS: [OnceLock<Arc<Map>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let place = MapName::built_in().position(|name| name == self)?;
        let size = match self {
            MapName::Scenario(_) => usize::from(seats.clamp(3, 5) - 3),
            _ => 0,
        };
        Some(MAPS[SIZES * place + size].get_or_init(|| {
            let file = match self {
                MapName::Island(radius) => Ok(island(radius.into())),
                MapName::Scenario(name) => MapFile::read(SCENARIOS[name as usize].2[size]),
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
            (MapName::Scenario(name), _) => f.write_str(SCENARIOS[*name as usize].0),
            (MapName::Island(radius), _) => write!(f, "island{radius}"),
            (MapName::Shared(id), _) => write!(f, "shared:{id}"),
            _ => f.write_str("custom"),
        }
    }
}

/// Forgives letter case, and a space, dash, colon or underscore within the name.
impl FromStr for MapName {
    type Err = UnknownMap;

    fn from_str(typed: &str) -> Result<MapName, UnknownMap> {
        let word = typed.trim().to_lowercase().replace([' ', '-', ':', '_'], "");
        if let Some(id) = word.strip_prefix("shared") {
            return id.parse().map(MapName::Shared).map_err(|_| UnknownMap);
        }
        let mut names = MapName::built_in().chain([MapName::Custom]);
        names.find(|name| name.to_string().replace('_', "") == word).ok_or(UnknownMap)
    }
}

impl ToSchema for MapName {}

impl PartialSchema for MapName {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}
