use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::formats;

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Random,
    Easy,
    Normal,
    Strong,
    Master,
}

impl BotLevel {
    pub const ALL: [BotLevel; 5] =
        [BotLevel::Random, BotLevel::Easy, BotLevel::Normal, BotLevel::Strong, BotLevel::Master];

    /// On the scale of accounts' ratings, with `normal` where a newcomer starts. `hexmoot arena` measures them.
    pub fn rating(self) -> i32 {
        match self {
            BotLevel::Random => -220,
            BotLevel::Easy => 830,
            BotLevel::Normal => 1000,
            BotLevel::Strong => 1120,
            BotLevel::Master => 1270,
        }
    }

    /// The lowest that can store a seat of this level. The first has no `master`, and no level's rating.
    pub fn format(self, is_rated: bool) -> u32 {
        if self == BotLevel::Master || is_rated { formats::SECOND } else { formats::FIRST }
    }
}
