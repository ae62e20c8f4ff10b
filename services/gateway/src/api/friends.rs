//! Friends and blocks.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_cluster::Call;
use hexmoot_protocol::{Friend, Notice, Page, Paging, User, UserId};
use hexmoot_room::Block;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, RateLimitedUser},
    http::Refused,
    input::{InPath, Paged},
    places,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(friends))
        .routes(routes!(befriend, unfriend))
        .routes(routes!(blocks))
        .routes(routes!(block, unblock))
}

fn tell_both(app: &App, me: &AuthUser, other: UserId) -> StatusCode {
    app.router.notify(vec![me.id(), other], Notice::FriendsChanged);
    StatusCode::NO_CONTENT
}

/// A room that only one of them has been in learns of a block when the other joins.
async fn tell_rooms(
    app: &App,
    me: &AuthUser,
    other: UserId,
    is_blocked: bool,
) -> Result<(), Refused> {
    let (block, rooms) =
        (Block { by: me.id(), of: other }, me.archive.common_places(me.id(), other));
    Ok(places::call_each(app, rooms.await?, || Call::SetBlock { block, is_blocked }).await?)
}

/// With the requests that the caller has sent and received.
#[utoipa::path(get, path = "/me/friends", params(Paging), security(("account" = [])), responses((status = OK, body = Page<Friend>)))]
async fn friends(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<Friend>> {
    Ok(Json(me.archive.friends(me.id(), range).await?))
}

/// Asks a user to be a friend, or accepts their request.
#[utoipa::path(put, path = "/me/friends/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn befriend(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(other): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.befriend(me.id(), other).await?;
    Ok(tell_both(&app, &me, other))
}

/// Ends a friendship, or a request either way.
#[utoipa::path(delete, path = "/me/friends/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn unfriend(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(other): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.unfriend(me.id(), other).await?;
    Ok(tell_both(&app, &me, other))
}

#[utoipa::path(get, path = "/me/blocks", params(Paging), security(("account" = [])), responses((status = OK, body = Page<User>)))]
async fn blocks(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<User>> {
    Ok(Json(me.archive.blocked(me.id(), range).await?))
}

/// Ends any friendship, stops messages and requests both ways, and hides what the user writes in
/// groups and rooms. It keeps them out of the caller's rooms, and the two apart in unrated queues.
#[utoipa::path(put, path = "/me/blocks/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn block(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(other): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.block(me.id(), other).await?;
    tell_rooms(&app, &me, other, true).await?;
    Ok(tell_both(&app, &me, other))
}

#[utoipa::path(delete, path = "/me/blocks/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn unblock(
    State(app): State<App>,
    me: AuthUser,
    InPath(other): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.unblock(me.id(), other).await?;
    tell_rooms(&app, &me, other, false).await?;
    app.router.notify(vec![me.id()], Notice::FriendsChanged);
    Ok(StatusCode::NO_CONTENT)
}
