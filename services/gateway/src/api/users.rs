//! What anybody may see of users.

use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use hexmoot_protocol::{
    Fault, LeaderboardQuery, MatchSummary, ModeQuery, Page, Paging, Profile, Ranked, RatingHistory,
    Rival, Seasons, User, UserId, UserQuery,
};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::OptionalUser,
    http::Refused,
    input::{InPath, Paged, Parameters},
    user_text::search_text,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(find_users))
        .routes(routes!(profile))
        .routes(routes!(avatar))
        .routes(routes!(history))
        .routes(routes!(rating_history))
        .routes(routes!(rivals))
        .routes(routes!(leaderboard))
        .routes(routes!(seasons))
}

/// By name.
#[utoipa::path(get, path = "/users", params(UserQuery, Paging), security((), ("account" = [])), responses((status = OK, body = Page<User>)))]
async fn find_users(
    State(app): State<App>,
    caller: OptionalUser,
    Parameters(query): Parameters<UserQuery>,
    Paged(range): Paged,
) -> JsonResult<Page<User>> {
    let query = UserQuery { search: search_text(query.search)?, ..query };
    Ok(Json(app.archive()?.find_users(&query, caller.account(), range).await?))
}

#[utoipa::path(get, path = "/users/{id}", params(("id" = i64, Path)), responses((status = OK, body = Profile)))]
async fn profile(State(app): State<App>, InPath(id): InPath<UserId>) -> JsonResult<Profile> {
    Ok(Json(app.archive()?.profile(id).await?))
}

#[utoipa::path(get, path = "/users/{id}/avatar", params(("id" = i64, Path)),
    responses((status = OK, content(("image/png"), ("image/jpeg"), ("image/webp"), ("image/gif")))))]
async fn avatar(State(app): State<App>, InPath(id): InPath<UserId>) -> Result<Response, Refused> {
    let avatar = app.archive()?.avatar(id).await?.ok_or(Fault::NotFound)?;
    // A new picture gets a new address.
    let headers = [
        (header::CONTENT_TYPE, avatar.media_type.as_str()),
        (header::CACHE_CONTROL, "max-age=86400"),
    ];
    Ok((headers, avatar.image).into_response())
}

/// A user's finished matches, the latest first. Only the user sees those of private rooms.
#[utoipa::path(get, path = "/users/{id}/matches", params(("id" = i64, Path), Paging), security((), ("account" = [])),
    responses((status = OK, body = Page<MatchSummary>)))]
async fn history(
    State(app): State<App>,
    caller: OptionalUser,
    InPath(id): InPath<UserId>,
    Paged(range): Paged,
) -> JsonResult<Page<MatchSummary>> {
    let archive = app.archive()?;
    archive.account(id).await?;
    Ok(Json(archive.history(id, caller.id(), range).await?))
}

/// A user's rating after each rated match of a mode.
#[utoipa::path(get, path = "/users/{id}/ratings", params(("id" = i64, Path), ModeQuery), responses((status = OK, body = RatingHistory)))]
async fn rating_history(
    State(app): State<App>,
    InPath(id): InPath<UserId>,
    Parameters(ModeQuery { mode }): Parameters<ModeQuery>,
) -> JsonResult<RatingHistory> {
    let archive = app.archive()?;
    archive.account(id).await?;
    Ok(Json(archive.rating_history(id, mode.unwrap_or_default()).await?))
}

/// A user's record against each account in their latest 500 matches, the most often met first. Private
/// matches count only when the user asks.
#[utoipa::path(get, path = "/users/{id}/rivals", params(("id" = i64, Path), Paging), security((), ("account" = [])),
    responses((status = OK, body = Page<Rival>)))]
async fn rivals(
    State(app): State<App>,
    caller: OptionalUser,
    InPath(id): InPath<UserId>,
    Paged(range): Paged,
) -> JsonResult<Page<Rival>> {
    let archive = app.archive()?;
    archive.account(id).await?;
    Ok(Json(archive.rivals(id, caller.id(), range).await?))
}

#[utoipa::path(get, path = "/leaderboard", params(LeaderboardQuery, Paging), responses((status = OK, body = Page<Ranked>)))]
async fn leaderboard(
    State(app): State<App>,
    Parameters(LeaderboardQuery { bots, mode, season }): Parameters<LeaderboardQuery>,
    Paged(range): Paged,
) -> JsonResult<Page<Ranked>> {
    let (archive, bots, mode) =
        (app.archive()?, bots.unwrap_or_default(), mode.unwrap_or_default());
    Ok(Json(match season {
        Some(season) => archive.season_leaderboard(season, bots, mode, range).await?,
        None => archive.leaderboard(bots, mode, range).await?,
    }))
}

#[utoipa::path(get, path = "/seasons", responses((status = OK, body = Seasons)))]
async fn seasons(State(app): State<App>) -> JsonResult<Seasons> {
    Ok(Json(app.archive()?.seasons().await?))
}
