//! Accounts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{FinishRate, Millis, Password};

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
