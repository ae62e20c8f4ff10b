//! Cleans what people write, and checks it against mutes and the operator's refused words.

use hexmoot_board::MapFile;
use hexmoot_protocol::{Fault, InField, Refusal, RoomOptions, TournamentSettings, UserId};
use hexmoot_room::text;

use crate::{App, input::SEARCH_CHARS_MAX};

/// Refuses cleaned text that its author may not post.
pub(crate) fn check_post(
    app: &App,
    author: UserId,
    cleaned: Result<String, Fault>,
    field: &str,
) -> Result<String, Refusal> {
    let text = cleaned.in_field(field)?;
    app.check_post(author.into(), &text).in_field(field)?;
    Ok(text)
}

/// Against the operator's refused words.
pub(crate) fn check_room(
    app: &App,
    name: Option<&str>,
    options: &RoomOptions,
    map: Option<&MapFile>,
) -> Result<(), Refusal> {
    let mut deck_names = options.own_deck.iter().flat_map(|deck| deck.names());
    deck_names.try_for_each(|name| app.check_words(name)).in_field("options")?;
    app.check_words(name.unwrap_or_default()).in_field("name")?;
    let map_name = map.and_then(|map| map.name.as_deref());
    app.check_words(map_name.unwrap_or_default()).in_field("map_file")
}

/// The name of a tournament, a club or a league, cleaned.
pub(crate) fn title(app: &App, author: UserId, typed: &str) -> Result<String, Refusal> {
    let name = text::name(typed, "A name", TournamentSettings::NAME_CHARS_MAX);
    check_post(app, author, name, "name")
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
    check_post(app, author, text, field)
}

pub(crate) fn search_text(typed: Option<String>) -> Result<Option<String>, Refusal> {
    text::line(&typed.unwrap_or_default(), "A search", SEARCH_CHARS_MAX).in_field("search")
}
