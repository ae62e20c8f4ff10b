//! The review of a finished match. Whoever may read the match may ask for it.

use axum::{Extension, Json, extract::State};
use hexmoot_protocol::{MatchId, ReviewState};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{MatchReader, credentials::origin},
    input::InPath,
    net::address::Address,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(review, ask_for_review))
}

/// The review, or how far it has come. It is `not_found` until somebody has asked for it.
#[utoipa::path(get, path = "/matches/{id}/review", params(("id" = String, Path)),
    security((), ("account" = []), ("token" = [])), responses((status = OK, body = ReviewState)))]
async fn review(
    State(app): State<App>,
    MatchReader(reader): MatchReader,
    InPath(id): InPath<MatchId>,
) -> JsonResult<ReviewState> {
    Ok(Json(app.archive()?.review(&id, reader).await?))
}

/// Asks for the review, which is made once. Asking again changes nothing.
#[utoipa::path(post, path = "/matches/{id}/review", params(("id" = String, Path)),
    security((), ("account" = []), ("token" = [])), responses((status = OK, body = ReviewState)))]
async fn ask_for_review(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    MatchReader(reader): MatchReader,
    InPath(id): InPath<MatchId>,
) -> JsonResult<ReviewState> {
    let address = origin(&app, address, None).address;
    let state = app.archive()?.ask_for_review(&id, reader, address).await?;
    if matches!(state, ReviewState::Queued { .. }) {
        app.review_asked.notify_one();
    }
    Ok(Json(state))
}
