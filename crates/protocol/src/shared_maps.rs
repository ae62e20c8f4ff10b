//! Maps that users have published. A room plays one as the map `shared:ID`.

use hexmoot_board::MapFile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{MapInfo, Millis, User};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SharedMap {
    pub id: i64,
    pub info: MapInfo,
    pub author: User,
    /// The sum of its votes.
    pub score: i64,
    /// The caller's: -1, 0 or 1.
    pub own_vote: i8,
    #[schema(value_type = u64)]
    pub updated_at: Millis,
    pub file: MapFile,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Vote {
    pub map: i64,
    pub value: i8,
}
