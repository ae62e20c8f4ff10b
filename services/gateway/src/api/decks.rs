//! Decks of one's own: those that come with the game, and those that users share.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_protocol::{CastVote, MapEdit, MapQuery, Page, Paging, Refusal, SharedDeck};
use hexmoot_rules::Deck;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, OptionalUser, RateLimitedUser},
    http::Refused,
    input::{Body, DeckUpload, InPath, Paged, Parameters},
    user_text::search_text,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(built_in_decks))
        .routes(routes!(check_deck))
        .routes(routes!(find_decks, share_deck))
        .routes(routes!(shared_deck, edit_deck, delete_deck))
        .routes(routes!(vote_on_deck))
}

fn check_names(app: &App, me: &AuthUser, deck: &Deck) -> Result<(), Refusal> {
    Ok(deck.names().try_for_each(|name| app.check_post(me.id().into(), name))?)
}

#[utoipa::path(get, path = "/decks/built-in", responses((status = OK, body = Vec<Deck>)))]
async fn built_in_decks() -> Json<Vec<Deck>> {
    Json(Deck::built_in())
}

/// Reads a deck's file as its author saved it, and gives it back as a room's `own_deck` takes it.
#[utoipa::path(post, path = "/decks/check", request_body = Deck, responses((status = OK, body = Deck)))]
async fn check_deck(DeckUpload(deck): DeckUpload) -> Json<Deck> {
    Json(deck)
}

#[utoipa::path(get, path = "/decks", params(MapQuery, Paging), security((), ("account" = [])),
    responses((status = OK, body = Page<SharedDeck>)))]
async fn find_decks(
    State(app): State<App>,
    caller: OptionalUser,
    Parameters(query): Parameters<MapQuery>,
    Paged(range): Paged,
) -> JsonResult<Page<SharedDeck>> {
    let query = MapQuery { search: search_text(query.search)?, ..query };
    Ok(Json(app.archive()?.find_shared(&query, caller.id(), range).await?))
}

#[utoipa::path(post, path = "/decks", request_body = Deck, security(("account" = [])),
    responses((status = CREATED, body = SharedDeck)))]
async fn share_deck(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    DeckUpload(deck): DeckUpload,
) -> Result<(StatusCode, Json<SharedDeck>), Refused> {
    check_names(&app, &me, &deck)?;
    Ok((StatusCode::CREATED, Json(me.archive.share(me.id(), &deck).await?)))
}

#[utoipa::path(get, path = "/decks/{id}", params(("id" = i64, Path)), security((), ("account" = [])),
    responses((status = OK, body = SharedDeck)))]
async fn shared_deck(
    State(app): State<App>,
    caller: OptionalUser,
    InPath(id): InPath<i64>,
) -> JsonResult<SharedDeck> {
    Ok(Json(app.archive()?.shared(id, caller.id()).await?))
}

/// For its author. No room or match that has used the deck changes.
#[utoipa::path(put, path = "/decks/{id}", params(("id" = i64, Path), MapEdit), request_body = Deck, security(("account" = [])),
    responses((status = OK, body = SharedDeck)))]
async fn edit_deck(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Parameters(MapEdit { based_on }): Parameters<MapEdit>,
    DeckUpload(deck): DeckUpload,
) -> JsonResult<SharedDeck> {
    check_names(&app, &me, &deck)?;
    Ok(Json(me.archive.edit_shared(me.id(), id, &deck, based_on).await?))
}

/// For its author, or an operator.
#[utoipa::path(delete, path = "/decks/{id}", params(("id" = i64, Path)), security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn delete_deck(me: AuthUser, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.delete_shared::<SharedDeck>(&me.session.account, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For anybody but its author.
#[utoipa::path(put, path = "/decks/{id}/vote", params(("id" = i64, Path)), request_body = CastVote, security(("account" = [])),
    responses((status = OK, body = SharedDeck)))]
async fn vote_on_deck(
    me: AuthUser,
    InPath(id): InPath<i64>,
    Body(CastVote { value }): Body<CastVote>,
) -> JsonResult<SharedDeck> {
    Ok(Json(me.archive.vote(me.id(), id, value).await?))
}
