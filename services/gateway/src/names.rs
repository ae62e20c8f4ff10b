//! Finds out whether a name is taken, or is refused.

use std::time::Duration;

use hexmoot_board::MapFile;
use hexmoot_protocol::{
    Fault, NameOwners, Refusal, RoomCode, RoomOptions, TournamentSettings, UserId,
};
use hexmoot_room::{player_name, text};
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

/// Against the operator's refused words.
pub(crate) fn check_room(
    app: &App,
    name: Option<&str>,
    options: &RoomOptions,
    map: Option<&MapFile>,
) -> Result<(), Refusal> {
    let mut deck_names = options.own_deck.iter().flat_map(|deck| deck.names());
    deck_names
        .try_for_each(|name| app.check_words(name))
        .map_err(|fault| fault.about("options"))?;
    app.check_words(name.unwrap_or_default()).map_err(|fault| fault.about("name"))?;
    let map_name = map.and_then(|map| map.name.as_deref());
    app.check_words(map_name.unwrap_or_default()).map_err(|fault| fault.about("map_file"))
}

/// The name of a tournament, a club or a league, cleaned.
pub(crate) fn title(app: &App, author: UserId, typed: &str) -> Result<String, Refusal> {
    let name = text::name(typed, "A name", TournamentSettings::NAME_CHARS_MAX);
    let name = name.and_then(|name| app.check_post(author.into(), &name).map(|()| name));
    name.map_err(|fault| fault.about("name"))
}

/// What an organiser writes about one, cleaned. It may be empty.
pub(crate) fn paragraph(
    app: &App,
    author: UserId,
    typed: &str,
    field: &str,
) -> Result<String, Refusal> {
    if hexmoot_text::is_blank(typed) {
        return Ok(String::new());
    }
    let text = text::message(typed, TournamentSettings::TEXT_BYTES_MAX);
    let text = text.and_then(|text| app.check_post(author.into(), &text).map(|()| text));
    text.map_err(|fault| fault.about(field))
}
