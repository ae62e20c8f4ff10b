//! Friends and blocks.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_protocol::{Friend, Notice, Page, Paging, User, UserId};
use utoipa_axum::routes;

use super::{Answered, Routes};
use crate::{
    App,
    archive::{Posting, Signed},
    http::Refused,
    input::{InPath, Paged},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(friends))
        .routes(routes!(befriend, unfriend))
        .routes(routes!(blocks))
        .routes(routes!(block, unblock))
}

fn tell_both(app: &App, me: &Signed, other: UserId) -> StatusCode {
    app.switchboard.notify(vec![me.id(), other], Notice::FriendsChanged);
    StatusCode::NO_CONTENT
}

/// With the requests that the caller has sent and received.
#[utoipa::path(get, path = "/me/friends", params(Paging), security(("account" = [])), responses((status = OK, body = Page<Friend>)))]
async fn friends(me: Signed, Paged(window): Paged) -> Answered<Page<Friend>> {
    Ok(Json(me.archive.friends(me.id(), window).await?))
}

/// Asks a user to be a friend, or accepts their request.
#[utoipa::path(put, path = "/me/friends/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn befriend(
    State(app): State<App>,
    Posting(me): Posting,
    InPath(other): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.befriend(me.id(), other).await?;
    Ok(tell_both(&app, &me, other))
}

/// Ends a friendship, or a request either way.
#[utoipa::path(delete, path = "/me/friends/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn unfriend(
    State(app): State<App>,
    Posting(me): Posting,
    InPath(other): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.unfriend(me.id(), other).await?;
    Ok(tell_both(&app, &me, other))
}

#[utoipa::path(get, path = "/me/blocks", params(Paging), security(("account" = [])), responses((status = OK, body = Page<User>)))]
async fn blocks(me: Signed, Paged(window): Paged) -> Answered<Page<User>> {
    Ok(Json(me.archive.blocked(me.id(), window).await?))
}

/// Ends any friendship, stops messages and requests both ways, and hides the user's messages in groups.
#[utoipa::path(put, path = "/me/blocks/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn block(
    State(app): State<App>,
    Posting(me): Posting,
    InPath(other): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.block(me.id(), other).await?;
    Ok(tell_both(&app, &me, other))
}

#[utoipa::path(delete, path = "/me/blocks/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn unblock(me: Signed, InPath(other): InPath<UserId>) -> Result<StatusCode, Refused> {
    me.archive.unblock(me.id(), other).await?;
    Ok(StatusCode::NO_CONTENT)
}
