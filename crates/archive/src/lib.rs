//! Accounts, finished matches, ratings, tournaments, clubs, published maps and decks, messages and moderation, in SQLite or PostgreSQL.
//!
//! Both run the same SQL. Every method that takes a user does only what that user may, so no caller
//! can forget a check. Nothing here is on a move's path.

/// What [`rows::user`] reads, from `users AS u`. The query's `$1` is the time.
macro_rules! user_columns {
    () => {
        concat!(
            "u.id AS user_id, u.name, u.is_bot, u.avatar_version, u.rating, u.rated_matches, ",
            "u.recent_matches, u.recent_leaves, ",
            shown_status!(),
            " AS shown_status"
        )
    };
}

/// What [`accounts::account`] reads, in the same way.
macro_rules! account_columns {
    () => {
        concat!(user_columns!(), ", u.status, u.is_operator, u.is_moderator, u.queue_opens_at")
    };
}

macro_rules! shown_status {
    () => {
        "CASE WHEN EXISTS (SELECT 1 FROM presence WHERE presence.user_id = u.id AND seen_until > $1) \
         THEN u.status ELSE 'offline' END"
    };
}

mod accounts;
mod attempts;
mod clubs;
mod database;
mod error;
mod expiry;
mod gzip;
mod matches;
mod moderation;
mod paging;
mod rows;
mod sharing;
mod site;
mod social;
mod tournaments;

pub use accounts::sessions::{Grant, REFRESH_LIFE_MS, Refreshed, Session};
pub use accounts::{AccountChange, Avatar, Credentials};
pub use attempts::Rate;
pub use database::Archive;
pub use database::transfer::Transfer;
pub use error::Error;
pub use matches::access::Reader;
pub use matches::aside::AsideRoom;
pub use matches::ratings::{SETTLED_AFTER, UNRATED, rating_scale};
pub use matches::reviews::ReviewClaim;
pub use matches::{GzippedRecord, Provenance};
pub use moderation::roles::require_operator;
pub use moderation::sanctions::{Identifier, Imposed, SanctionInForce};
pub use paging::PageRange;
pub use sharing::kinds::Shareable;
pub use site::{SiteChange, StoredSite};
pub use tournaments::rows::StoredTournament;

type Result<T> = std::result::Result<T, Error>;
