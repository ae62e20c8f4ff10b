//! What published maps and decks have in common.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{Millis, UserId};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct MapEdit {
    /// The `updated_at` of the map or the deck as it was read. If it has been saved since, the edit is refused.
    #[param(value_type = Option<u64>)]
    pub based_on: Option<Millis>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct MapQuery {
    /// Part of its name, in any letter case.
    pub search: Option<String>,
    #[param(value_type = Option<i64>)]
    pub author: Option<UserId>,
    /// Without it, `top`.
    #[param(inline)]
    pub order: Option<MapOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MapOrder {
    Top,
    Newest,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct CastVote {
    /// 1 for, -1 against, and 0 takes the vote back.
    #[schema(minimum = -1, maximum = 1)]
    pub value: i8,
}
