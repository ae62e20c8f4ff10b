//! Sanctions, their log, and who may impose them.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_archive::Imposed;
use hexmoot_cluster::Call;
use hexmoot_protocol::{
    Act, ActQuery, Fault, ImposeSanction, InField, Notice, Page, Paging, Refusal, SanctionKind,
    SanctionTarget, User, UserId,
};
use hexmoot_room::text;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, Operator},
    http::Refused,
    input::{Body, InPath, Paged, Parameters},
    places,
};

const REASON_CHARS_MAX: usize = 500;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(impose_sanction))
        .routes(routes!(ban, unban))
        .routes(routes!(acts))
        .routes(routes!(undo_act))
        .routes(routes!(moderators))
        .routes(routes!(name_moderator, remove_moderator))
}

async fn impose(app: &App, me: &AuthUser, request: ImposeSanction) -> Result<Act, Refusal> {
    let Imposed { act, place } = me.archive.impose(me.account(), &request).await?;
    tracing::info!(by = me.id().0, act = act.id, kind = ?act.kind, "imposed a sanction");
    app.publish_site().await;
    // Each gateway sends out its own sockets. This frees the places of somebody who has none open,
    // and if it fails, those are lost at the next hello.
    match (request.kind, act.user, place) {
        (SanctionKind::Ban, Some(user), _) => {
            app.router.notify(vec![user], Notice::ListenAgain);
            app.router.notify(me.archive.friend_ids(user).await?, Notice::FriendsChanged);
            drop(
                places::call_each(app, me.archive.places(user).await?, || Call::Expel(user)).await,
            );
        }
        (SanctionKind::Ban, None, Some((room, player))) => {
            drop(app.router.call_room(room, Call::ExpelPlayer(player)).await);
        }
        _ => {}
    }
    Ok(act)
}

/// For a moderator: warns, mutes or bans an account or a guest, at once on every gateway.
#[utoipa::path(post, path = "/sanctions", request_body = ImposeSanction, security(("account" = [])),
    responses((status = CREATED, body = Act)))]
async fn impose_sanction(
    State(app): State<App>,
    me: AuthUser,
    Body(request): Body<ImposeSanction>,
) -> Result<(StatusCode, Json<Act>), Refused> {
    let reason = text::name(&request.reason, "A reason", REASON_CHARS_MAX);
    let reason = reason.in_field("reason")?;
    if request.minutes == Some(0) {
        return Err(Fault::misuse("A sanction lasts at least a minute.").about("minutes").into());
    }
    Ok((StatusCode::CREATED, Json(impose(&app, &me, ImposeSanction { reason, ..request }).await?)))
}

/// For an operator: a ban with no reason and no end.
#[utoipa::path(put, path = "/users/{id}/ban", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn ban(
    State(app): State<App>,
    Operator(me): Operator,
    InPath(user): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    let (kind, target) = (SanctionKind::Ban, SanctionTarget::User { user });
    let request =
        ImposeSanction { kind, target, reason: String::new(), minutes: None, by_address: None };
    impose(&app, &me, request).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an operator: undoes each of the account's bans.
#[utoipa::path(delete, path = "/users/{id}/ban", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn unban(
    State(app): State<App>,
    me: AuthUser,
    InPath(user): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.unban(me.account(), user).await?;
    app.publish_site().await;
    Ok(StatusCode::NO_CONTENT)
}

/// For a moderator: their own acts in the moderation log, the latest first. An operator reads everybody's.
#[utoipa::path(get, path = "/acts", params(ActQuery, Paging), security(("account" = [])), responses((status = OK, body = Page<Act>)))]
async fn acts(
    me: AuthUser,
    Parameters(query): Parameters<ActQuery>,
    Paged(range): Paged,
) -> JsonResult<Page<Act>> {
    Ok(Json(me.archive.acts(me.account(), query, range).await?))
}

/// For a moderator: undoes an act of their own. An operator can undo anybody's.
#[utoipa::path(post, path = "/acts/{id}/undo", params(("id" = i64, Path)), security(("account" = [])), responses((status = OK, body = Act)))]
async fn undo_act(
    State(app): State<App>,
    me: AuthUser,
    InPath(id): InPath<i64>,
) -> JsonResult<Act> {
    let act = me.archive.undo(me.account(), id).await?;
    app.publish_site().await;
    Ok(Json(act))
}

/// For an operator.
#[utoipa::path(get, path = "/moderators", params(Paging), security(("account" = [])), responses((status = OK, body = Page<User>)))]
async fn moderators(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<User>> {
    Ok(Json(me.archive.moderators(me.account(), range).await?))
}

/// For an operator.
#[utoipa::path(put, path = "/moderators/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn name_moderator(me: AuthUser, InPath(user): InPath<UserId>) -> Result<StatusCode, Refused> {
    me.archive.set_moderator(me.account(), user, true).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an operator.
#[utoipa::path(delete, path = "/moderators/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn remove_moderator(
    me: AuthUser,
    InPath(user): InPath<UserId>,
) -> Result<StatusCode, Refused> {
    me.archive.set_moderator(me.account(), user, false).await?;
    Ok(StatusCode::NO_CONTENT)
}
