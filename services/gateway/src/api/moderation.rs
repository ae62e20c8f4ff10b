//! Reports, and what operators may do.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_cluster::Call;
use hexmoot_protocol::{Fault, FileReport, Notice, Page, Paging, Report, UserId};
use hexmoot_room::text;
use utoipa_axum::routes;

use super::{Answered, Routes};
use crate::{
    App,
    archive::{Posting, Signed},
    http::Refused,
    input::{Body, InPath, InRoom, Paged},
    places,
};

const REASON_BYTES_MAX: usize = 2_048;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(reports, file_report))
        .routes(routes!(close_report))
        .routes(routes!(ban, unban))
        .routes(routes!(close_room))
}

#[utoipa::path(post, path = "/reports", request_body = FileReport, security(("account" = [])), responses((status = NO_CONTENT)))]
async fn file_report(
    Posting(me): Posting,
    Body(request): Body<FileReport>,
) -> Result<StatusCode, Refused> {
    let reason =
        text::message(&request.reason, REASON_BYTES_MAX).map_err(|fault| fault.about("reason"))?;
    me.archive.report(me.id(), request.subject, &reason).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an operator: the open reports, the oldest first.
#[utoipa::path(get, path = "/reports", params(Paging), security(("account" = [])), responses((status = OK, body = Page<Report>)))]
async fn reports(me: Signed, Paged(window): Paged) -> Answered<Page<Report>> {
    Ok(Json(me.archive.reports(&me.session.account, window).await?))
}

/// For an operator.
#[utoipa::path(delete, path = "/reports/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn close_report(me: Signed, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.close_report(&me.session.account, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an operator: signs the account out, sends it out of its rooms and the queue, and keeps it out.
#[utoipa::path(put, path = "/users/{id}/ban", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn ban(
    State(app): State<App>,
    me: Signed,
    InPath(user): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.set_ban(&me.session.account, user, true).await?;
    tracing::info!(operator = me.id().0, user = user.0, "banned an account");
    app.router.notify(vec![user], Notice::ListenAgain);
    app.router.notify(me.archive.friend_ids(user).await?, Notice::FriendsChanged);
    places::call_each(&app, me.archive.places(user).await?, || Call::Expel(user)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an operator.
#[utoipa::path(delete, path = "/users/{id}/ban", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn unban(me: Signed, InPath(user): InPath<UserId>) -> Result<StatusCode, Refused> {
    me.archive.set_ban(&me.session.account, user, false).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an operator: sends everybody out. A running match ends with no winner, and is not rated.
#[utoipa::path(delete, path = "/rooms/{code}", params(("code" = String, Path)), security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn close_room(
    State(app): State<App>,
    me: Signed,
    InRoom(room): InRoom,
) -> Result<StatusCode, Refused> {
    if !me.session.account.operator {
        return Err(Fault::Forbidden.into());
    }
    app.router.call_room(room, Call::Close).await?;
    tracing::info!(operator = me.id().0, %room, "closed a room");
    Ok(StatusCode::NO_CONTENT)
}
