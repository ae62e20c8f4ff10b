//! Finds out for a room whether a name is an account's.

use std::time::Duration;

use hexmoot_protocol::NameOwners;
use hexmoot_room::player_name;
use tokio::time::timeout;

use crate::App;

/// Guests play while the database is away, so they wait for it only briefly.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) async fn owners(app: &App, typed: &str) -> NameOwners {
    let name = player_name(typed, app.config.name_chars_max);
    // The room refuses a bad name itself.
    let (Ok(archive), Ok(name)) = (app.archive(), name) else {
        return NameOwners::Nobody;
    };
    match timeout(LOOKUP_TIMEOUT, archive.name_owners(&name)).await {
        Ok(Ok(owners)) if owners.is_empty() => NameOwners::Nobody,
        Ok(Ok(owners)) => NameOwners::Accounts(owners),
        Ok(Err(_)) | Err(_) => NameOwners::Unknown,
    }
}

/// An account plays under its own name, and a guest under the one that they have typed.
pub(crate) async fn of_player(
    app: &App,
    account_name: Option<&str>,
    typed: &str,
) -> (String, NameOwners) {
    match account_name {
        Some(name) => (name.into(), NameOwners::Nobody),
        None => (typed.into(), owners(app, typed).await),
    }
}
