//! Signing up and signing in, and the tokens that follow.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Account, Millis, Token};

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
