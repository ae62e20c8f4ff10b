//! The numbers of the scenarios that have any.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::values::{Supplies, Work};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum ScenarioRules {
    Gifts(GiftsRules),
    Weavers(WeaversRules),
    GreatWorks(GreatWorksRules),
    SeaForts(SeaFortsRules),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GiftsRules {
    /// For each gift of a point.
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct WeaversRules {
    pub village_bolts: u8,
    pub reserve_bolts: u8,
    pub bolts_per_point: u8,
    /// The match ends once fewer have bolts.
    pub villages_least: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GreatWorksRules {
    /// With this many, a seat wins whatever its points.
    pub stages: u8,
    pub works: Vec<WorkRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct WorkRule {
    pub work: Work,
    /// How many seats can claim it.
    pub count: u8,
    pub need: WorkNeed,
    /// Of each stage.
    pub cost: Supplies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WorkNeed {
    Strongholds {
        count: u8,
    },
    /// A building on one of the map's marked corners.
    StraitCorner,
    DesertCorner,
    /// A Stronghold on a harbor, and a walk of this length.
    HarborAndWalk {
        length: u8,
    },
    /// A Stronghold, and this many public points.
    StrongholdAndPoints {
        points: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeaFortsRules {
    pub fort_strength: u8,
    /// By a battle that is drawn, and by one that is lost.
    #[schema(value_type = Vec<u8>)]
    pub ships_lost: [u8; 2],
}

impl GreatWorksRules {
    pub fn work(&self, work: Work) -> &WorkRule {
        &self.works[work as usize]
    }
}
