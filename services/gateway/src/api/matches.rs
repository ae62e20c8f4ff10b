//! Finished matches. That of a private room needs the token of a player's account or place.

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};

use hexmoot_protocol::{Advice, MatchId, MatchSummary, Page, ReplayPage, ReplayQuery, SeenStep};

use utoipa_axum::routes;

use super::{JsonResult, Routes, rooms::FirstMove};
use crate::{
    App,
    auth::MatchReader,
    http::Refused,
    input::{InPath, Parameters},
    replays::{Question, ReplayRequest, answer},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(summary))
        .routes(routes!(match_moves))
        .routes(routes!(record))
        .routes(routes!(replay))
        .routes(routes!(advice))
        .routes(routes!(share_match, unshare_match))
}

#[utoipa::path(get, path = "/matches/{id}", params(("id" = String, Path)), security((), ("account" = []), ("token" = [])),
    responses((status = OK, body = MatchSummary)))]
async fn summary(
    State(app): State<App>,
    MatchReader(reader): MatchReader,
    InPath(id): InPath<MatchId>,
) -> JsonResult<MatchSummary> {
    Ok(Json(app.archive()?.summary(&id, reader).await?))
}

/// Up to 500 of its moves, with nothing masked.
#[utoipa::path(get, path = "/matches/{id}/moves", params(("id" = String, Path), FirstMove),
    security((), ("account" = []), ("token" = [])),
    responses((status = OK, body = Page<SeenStep>)))]
async fn match_moves(
    State(app): State<App>,
    request: ReplayRequest,
    InPath(id): InPath<MatchId>,
    Parameters(FirstMove { from }): Parameters<FirstMove>,
) -> Result<Response, Refused> {
    answer(&app, request, id, Question::Moves { from }).await
}

/// The file that `hexmoot replay` reads.
#[utoipa::path(get, path = "/matches/{id}/record", params(("id" = String, Path)), security((), ("account" = []), ("token" = [])),
    responses((status = OK, body = Object)))]
async fn record(
    State(app): State<App>,
    request: ReplayRequest,
    InPath(id): InPath<MatchId>,
) -> Result<Response, Refused> {
    let download = format!("attachment; filename=\"hexmoot-{id}.json\"");
    let record = answer(&app, request, id, Question::Record).await?;
    Ok(([(header::CONTENT_DISPOSITION, download)], record).into_response())
}

#[utoipa::path(get, path = "/matches/{id}/replay", params(("id" = String, Path), ReplayQuery),
    security((), ("account" = []), ("token" = [])),
    responses((status = OK, body = ReplayPage)))]
async fn replay(
    State(app): State<App>,
    request: ReplayRequest,
    InPath(id): InPath<MatchId>,
    Parameters(query): Parameters<ReplayQuery>,
) -> Result<Response, Refused> {
    answer(&app, request, id, Question::Replay(query)).await
}

/// What a bot would have done in place of a move.
#[utoipa::path(get, path = "/matches/{id}/moves/{number}/advice", params(("id" = String, Path), ("number" = u32, Path)),
    security((), ("account" = []), ("token" = [])),
    responses((status = OK, body = Advice)))]
async fn advice(
    State(app): State<App>,
    request: ReplayRequest,
    InPath((id, number)): InPath<(MatchId, u32)>,
) -> Result<Response, Refused> {
    answer(&app, request, id, Question::Advice { number }).await
}

/// For any of its players: opens the match of a private room to whoever has its id.
#[utoipa::path(put, path = "/matches/{id}/shared", params(("id" = String, Path)), security(("account" = []), ("token" = [])),
    responses((status = NO_CONTENT)))]
async fn share_match(
    State(app): State<App>,
    MatchReader(reader): MatchReader,
    InPath(id): InPath<MatchId>,
) -> Result<StatusCode, Refused> {
    app.archive()?.share_match(&id, reader, true).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For any of its players: closes it again.
#[utoipa::path(delete, path = "/matches/{id}/shared", params(("id" = String, Path)), security(("account" = []), ("token" = [])),
    responses((status = NO_CONTENT)))]
async fn unshare_match(
    State(app): State<App>,
    MatchReader(reader): MatchReader,
    InPath(id): InPath<MatchId>,
) -> Result<StatusCode, Refused> {
    app.archive()?.share_match(&id, reader, false).await?;
    Ok(StatusCode::NO_CONTENT)
}
