//! What anybody may learn of an account, and the leaderboards.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{Millis, Mode, Season, SeasonStanding, User};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct LeaderboardQuery {
    /// Bots' accounts in place of people's.
    pub bots: Option<bool>,
    /// Without it, `classic`. With another, the ratings and statistics are those of that mode alone.
    #[param(inline)]
    pub mode: Option<Mode>,
    /// With it, the ratings and statistics are those of that season alone.
    #[param(value_type = Option<String>, pattern = "^2[0-9]{3}-Q[1-4]$")]
    pub season: Option<Season>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Profile {
    pub user: User,
    #[schema(value_type = u64)]
    pub created_at: Millis,
    pub banned: bool,
    pub statistics: Statistics,
    pub achievements: Vec<Earned>,
    /// Each that it has played, but for `classic`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<ModeStanding>>", optional)]
    pub modes: Vec<ModeStanding>,
    /// The latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<SeasonStanding>>", optional)]
    pub seasons: Vec<SeasonStanding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ModeStanding {
    pub mode: Mode,
    /// This and the next are as for a user.
    pub rating: Option<i32>,
    pub provisional: bool,
    pub statistics: Statistics,
}

impl Profile {
    pub fn rating_in(&self, mode: Mode) -> Option<i32> {
        match mode {
            Mode::Classic => self.user.rating,
            _ => self.modes.iter().find(|standing| standing.mode == mode)?.rating,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Statistics {
    pub matches: u32,
    pub wins: u32,
    /// Those of `matches` that it did not leave.
    pub finished: u32,
    pub rated_matches: u32,
    /// Over all its matches.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Ranked {
    /// From 1.
    pub rank: u32,
    pub user: User,
    pub statistics: Statistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[derive(strum::IntoStaticStr, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Achievement {
    /// Win a match.
    FirstWin,
    /// Finish ten matches.
    Regular,
    /// Win with both the Longest Trail and the Largest Army.
    BothAwards,
    /// Build all four Strongholds.
    MasterBuilder,
    /// Settle two small islands in one match.
    Islander,
    /// Win a match of six.
    FullTable,
    /// Win a match of Siege.
    SiegeWin,
    /// Earn three Laurels in one match.
    Defender,
    /// End a match with two Capitals.
    TwoCapitals,
    /// Win a match in a scenario.
    ScenarioWin,
    /// Win a team match.
    TeamWin,
    /// Win a Duel.
    DuelWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Earned {
    pub achievement: Achievement,
    #[schema(value_type = u64)]
    pub at: Millis,
}
