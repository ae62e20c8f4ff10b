//! Finds out whether a name is taken, or is refused.

use std::time::Duration;

use hexmoot_protocol::{Fault, NameOwners, RoomCode};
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

/// A new room under that code would hide the match until it had gone.
pub(crate) async fn is_code_put_aside(app: &App, code: RoomCode) -> bool {
    let Ok(archive) = app.archive() else { return false };
    matches!(timeout(LOOKUP_TIMEOUT, archive.has_aside_room(code)).await, Ok(Ok(true)))
}

/// An account plays under its own name, and a guest under the one that they have typed, unless the
/// operator's lists refuse it, or it is a banned account's.
pub(crate) async fn of_player(
    app: &App,
    account_name: Option<&str>,
    typed: &str,
) -> Result<(String, NameOwners), Fault> {
    if let Some(name) = account_name {
        return Ok((name.into(), NameOwners::Nobody));
    }
    app.check_name(typed)?;
    let owners = owners(app, typed).await;
    if let NameOwners::Accounts(accounts) = &owners
        && accounts.iter().any(|&account| app.check_not_banned(account.into()).is_err())
    {
        return Err(Fault::NameTaken);
    }
    Ok((typed.into(), owners))
}
