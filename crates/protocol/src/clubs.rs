//! Clubs and their leagues.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Millis, Named, User, UserId};

/// Anybody who has its link sees this much.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Club {
    pub id: i64,
    pub name: String,
    pub description: String,
    pub member_count: u32,
    /// The caller's, if they are in it.
    pub role: Option<ClubRole>,
    /// For an organiser: what the link to join must have.
    pub join_code: Option<String>,
    /// The latest first.
    pub leagues: Vec<Named>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[derive(strum::IntoStaticStr, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClubRole {
    Member,
    Organiser,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EditClub {
    pub name: String,
    #[serde(default)]
    pub description: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct JoinClub {
    pub join_code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubMember {
    pub user: User,
    pub role: ClubRole,
    #[schema(value_type = u64)]
    pub joined_at: Millis,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SetClubRole {
    pub role: ClubRole,
}

/// A league is a series of a club's tournaments.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct EditLeague {
    pub name: String,
}

/// Players rank by `points`, then `titles`, then `wins`. Equals share a rank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct LeagueStanding {
    pub rank: u32,
    /// Somebody without an account is known by their name.
    pub name: String,
    pub user: Option<UserId>,
    /// From each finished tournament: one for playing, and one for each entrant ranked below.
    pub points: u32,
    pub tournaments: u32,
    /// Tournaments won.
    pub titles: u32,
    /// Tables won in preliminary rounds.
    pub wins: u32,
}
