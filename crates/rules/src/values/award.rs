use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, strum::EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    LongestTrail,
    LargestArmy,
    BusiestHarbors,
}
