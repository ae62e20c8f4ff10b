//! A club's leagues.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_protocol::{EditLeague, LeagueStanding, Named, Page, Paging};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, RateLimitedUser, credentials::new_link_id},
    http::Refused,
    input::{Body, InPath, Paged},
    user_text,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_league))
        .routes(routes!(rename_league, delete_league))
        .routes(routes!(league_standings))
}

/// For an organiser of the club.
#[utoipa::path(post, path = "/clubs/{id}/leagues", params(("id" = i64, Path)), request_body = EditLeague, security(("account" = [])),
    responses((status = CREATED, body = Named)))]
async fn create_league(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(club): InPath<i64>,
    Body(typed): Body<EditLeague>,
) -> Result<(StatusCode, Json<Named>), Refused> {
    let (id, name) = (new_link_id(), user_text::title(&app, me.id(), &typed.name)?);
    me.archive.create_league(me.account(), club, id, &name).await?;
    Ok((StatusCode::CREATED, Json(Named { id, name })))
}

/// For an organiser of its club.
#[utoipa::path(put, path = "/leagues/{id}", params(("id" = i64, Path)), request_body = EditLeague, security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn rename_league(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Body(typed): Body<EditLeague>,
) -> Result<StatusCode, Refused> {
    me.archive
        .rename_league(me.account(), id, &user_text::title(&app, me.id(), &typed.name)?)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an organiser of its club. Its tournaments stay.
#[utoipa::path(delete, path = "/leagues/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn delete_league(me: AuthUser, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.delete_league(me.account(), id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The table over its finished tournaments.
#[utoipa::path(get, path = "/leagues/{id}/standings", params(("id" = i64, Path), Paging),
    responses((status = OK, body = Page<LeagueStanding>)))]
async fn league_standings(
    State(app): State<App>,
    InPath(id): InPath<i64>,
    Paged(range): Paged,
) -> JsonResult<Page<LeagueStanding>> {
    Ok(Json(app.archive()?.league_standings(id, range).await?))
}
