//! Accounts, signing in, and profiles.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{
    Club, DeckVote, EmailStatus, FinishRate, Friend, Identity, MatchSummary, Message, Millis, Mode,
    Preferences, Report, RoomCode, Sanction, Season, SeasonStanding, SharedDeck, SharedMap, Stage,
    Token, TournamentSummary, Vote,
};

/// Random, and small enough for JavaScript, as are the ids of maps, conversations and reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct UserId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[derive(strum::IntoStaticStr, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Online,
    Away,
    DoNotDisturb,
    /// It cannot be chosen: it is shown while none of the user's sockets listens.
    Offline,
}

/// What anybody may know of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub status: Status,
    pub bot: bool,
    /// The address of its picture.
    pub avatar: Option<String>,
    /// That of the mode `classic`, once it has played a rated match of it.
    pub rating: Option<i32>,
    /// Whether it has played too few rated matches for the rating to have settled.
    #[serde(default)]
    pub provisional: bool,
    /// Once it has played a match against other people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub finish_rate: Option<FinishRate>,
}

/// What its owner knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Account {
    pub user: User,
    /// What others see while it is not offline.
    pub chosen_status: Status,
    pub operator: bool,
    /// It may read reports, and warn, mute and ban. So may every operator.
    #[serde(default)]
    pub moderator: bool,
    /// While it waits for the queue, for having left several matches. The wait begins when it first asks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub queue_opens_at: Option<Millis>,
}

impl Account {
    pub fn is_staff(&self) -> bool {
        self.operator || self.moderator
    }
}

/// 8 to 128 characters.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct Password(pub String);

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Register {
    pub name: String,
    pub password: Password,
    /// Marks the account, for good, as played by a program.
    pub bot: Option<bool>,
    /// As in `Login`.
    pub device: Option<Token>,
    /// Where signing up needs one.
    pub invitation: Option<Token>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Login {
    pub name: String,
    pub password: Password,
    /// Random text that this device keeps secret, and always sends. Once the device has signed in,
    /// wrong passwords from others at its address no longer hold it up.
    pub device: Option<Token>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Refresh {
    pub refresh_token: Token,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SignedIn {
    pub access_token: Token,
    /// The access token's life, in seconds.
    pub expires_in: u32,
    /// Good for one refresh, which may be repeated if its answer is lost.
    pub refresh_token: Token,
    #[serde(flatten)]
    pub account: Account,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct EditAccount {
    pub name: Option<String>,
    pub status: Option<Status>,
    /// It needs `current_password`, and signs out every other device.
    pub password: Option<Password>,
    pub current_password: Option<Password>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct DeleteAccount {
    pub password: Password,
}

/// An access token that does not run out, for a bot's account.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ApiToken {
    pub id: i64,
    pub label: String,
    #[schema(value_type = u64)]
    pub created_at: Millis,
    /// Only in the answer that makes it.
    pub token: Option<Token>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct CreateApiToken {
    pub label: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct UserQuery {
    /// Part of the name, in any letter case.
    pub search: Option<String>,
    #[param(inline)]
    pub status: Option<Status>,
    /// For an operator: the banned accounts in place of the others.
    pub banned: Option<bool>,
}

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

/// A room in which the caller has a place. An account joins it again to play there from this device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Place {
    pub code: RoomCode,
    pub name: String,
    pub stage: Stage,
    pub player_names: Vec<String>,
    /// Whether the match waits for its move.
    pub awaited: bool,
    /// While a match is in play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub turn: Option<u16>,
    /// For a match that has been put aside: when it is deleted, unless a player says hello first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub aside_until: Option<Millis>,
}

/// All that is stored of an account, up to 500 of each list at a time.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Export {
    /// 1.
    pub format: u32,
    pub account: Account,
    pub profile: Profile,
    /// The picture's bytes, in hex.
    pub avatar: Option<String>,
    pub email: EmailStatus,
    pub identity: Option<Identity>,
    pub preferences: Option<Preferences>,
    pub matches: Vec<MatchSummary>,
    pub maps: Vec<SharedMap>,
    pub votes: Vec<Vote>,
    pub decks: Vec<SharedDeck>,
    pub deck_votes: Vec<DeckVote>,
    pub clubs: Vec<Club>,
    /// Those that it organises or has entered.
    pub tournaments: Vec<TournamentSummary>,
    pub friends: Vec<Friend>,
    pub blocked: Vec<User>,
    pub messages: Vec<Message>,
    pub reports: Vec<Report>,
    /// Those in force, and those that the log still has.
    pub sanctions: Vec<Sanction>,
    /// The `offset` of the next part, if there is one.
    pub next: Option<u32>,
}
