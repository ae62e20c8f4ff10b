//! Accounts, finished matches, ratings, tournaments, clubs, shared maps and decks, messages and moderation, in SQLite or PostgreSQL.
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

macro_rules! shown_status {
    () => {
        "CASE WHEN EXISTS (SELECT 1 FROM presence WHERE presence.user_id = u.id AND seen_until > $1) \
         THEN u.status ELSE 'offline' END"
    };
}

mod accounts;
mod acts;
mod aside;
mod attempts;
mod club_members;
mod club_rooms;
mod clubs;
mod conversations;
mod database;
mod devices;
mod error;
mod expiry;
mod gzip;
mod identities;
mod invitations;
mod leagues;
mod leaving;
mod match_access;
mod matches;
mod messages;
mod migrations;
mod names;
mod pool;
mod preferences;
mod presence;
mod profiles;
mod progress;
mod ratings;
mod recovery;
mod relations;
mod reporting;
mod reports;
mod results;
mod reviews;
mod roles;
mod rows;
mod sanctions;
mod seasons;
mod sessions;
mod shared_kinds;
mod sharing;
mod site;
mod tournament_changes;
mod tournament_rows;
mod tournaments;
mod transfer;

pub use accounts::{AccountChange, Avatar, Credentials};
pub use aside::AsideRoom;
pub use attempts::Rate;
pub use database::Archive;
pub use error::Error;
pub use match_access::Reader;
pub use matches::{GzippedRecord, Provenance};
pub use ratings::{SETTLED_AFTER, UNRATED, rating_scale};
pub use reviews::ReviewClaim;
pub use roles::require_operator;
pub use rows::Window;
pub use sanctions::{Identifier, Imposed, SanctionInForce};
pub use sessions::{Grant, REFRESH_LIFE_MS, Refreshed, Session, TokenDigest};
pub use shared_kinds::Shared;
pub use site::{SiteChange, StoredSite};
pub use tournament_rows::StoredTournament;
pub use transfer::Transfer;

type Result<T> = std::result::Result<T, Error>;
