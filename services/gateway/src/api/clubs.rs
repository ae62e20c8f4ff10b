//! Clubs, their members and their rooms.

use axum::{Json, extract::State, http::StatusCode};
use futures_util::future::join_all;
use hexmoot_cluster::{Answer, Call};
use hexmoot_protocol::{
    Club, ClubMember, EditClub, Fault, FaultCode, JoinClub, ListedRoom, Page, Paging, Refusal,
    RoomCode, SetClubRole, UserId,
};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{
        AuthUser, OptionalUser, RateLimitedUser,
        credentials::{new_join_code, new_link_id},
    },
    http::Refused,
    input::{Body, InPath, Paged},
    user_text,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(own_clubs, create_club))
        .routes(routes!(club, edit_club, delete_club))
        .routes(routes!(renew_join_code))
        .routes(routes!(club_members, join_club))
        .routes(routes!(set_club_role, leave_club))
        .routes(routes!(club_rooms))
        .routes(routes!(show_room_to_club))
}

fn cleaned(app: &App, me: &AuthUser, typed: &EditClub) -> Result<EditClub, Refusal> {
    Ok(EditClub {
        name: user_text::title(app, me.id(), &typed.name)?,
        description: user_text::paragraph(app, me.id(), &typed.description, "description")?,
    })
}

async fn club_for(me: &AuthUser, id: i64) -> JsonResult<Club> {
    Ok(Json(me.archive.club(id, Some(me.id())).await?))
}

/// Those that the caller is in.
#[utoipa::path(get, path = "/clubs", params(Paging), security(("account" = [])), responses((status = OK, body = Page<Club>)))]
async fn own_clubs(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<Club>> {
    Ok(Json(me.archive.clubs_of(me.id(), range).await?))
}

/// Makes a club, with the caller as its organiser.
#[utoipa::path(post, path = "/clubs", request_body = EditClub, security(("account" = [])), responses((status = CREATED, body = Club)))]
async fn create_club(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    Body(typed): Body<EditClub>,
) -> Result<(StatusCode, Json<Club>), Refused> {
    let id = new_link_id();
    me.archive.create_club(me.id(), id, cleaned(&app, &me, &typed)?, &new_join_code()).await?;
    Ok((StatusCode::CREATED, club_for(&me, id).await?))
}

#[utoipa::path(get, path = "/clubs/{id}", params(("id" = i64, Path)), security((), ("account" = [])), responses((status = OK, body = Club)))]
async fn club(
    State(app): State<App>,
    caller: OptionalUser,
    InPath(id): InPath<i64>,
) -> JsonResult<Club> {
    Ok(Json(app.archive()?.club(id, caller.id()).await?))
}

/// For an organiser.
#[utoipa::path(put, path = "/clubs/{id}", params(("id" = i64, Path)), request_body = EditClub, security(("account" = [])),
    responses((status = OK, body = Club)))]
async fn edit_club(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Body(typed): Body<EditClub>,
) -> JsonResult<Club> {
    me.archive.edit_club(me.account(), id, cleaned(&app, &me, &typed)?).await?;
    club_for(&me, id).await
}

/// For an organiser. Its leagues go with it, and its tournaments stay.
#[utoipa::path(delete, path = "/clubs/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn delete_club(me: AuthUser, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.delete_club(me.account(), id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For an organiser: makes a new join code, after which the old one lets nobody in.
#[utoipa::path(post, path = "/clubs/{id}/join-code", params(("id" = i64, Path)), security(("account" = [])), responses((status = OK, body = Club)))]
async fn renew_join_code(
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
) -> JsonResult<Club> {
    me.archive.renew_join_code(me.account(), id, &new_join_code()).await?;
    club_for(&me, id).await
}

/// For a member. Organisers come first.
#[utoipa::path(get, path = "/clubs/{id}/members", params(("id" = i64, Path), Paging), security(("account" = [])),
    responses((status = OK, body = Page<ClubMember>)))]
async fn club_members(
    me: AuthUser,
    InPath(id): InPath<i64>,
    Paged(range): Paged,
) -> JsonResult<Page<ClubMember>> {
    Ok(Json(me.archive.club_members(me.account(), id, range).await?))
}

#[utoipa::path(post, path = "/clubs/{id}/members", params(("id" = i64, Path)), request_body = JoinClub, security(("account" = [])),
    responses((status = OK, body = Club)))]
async fn join_club(
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Body(request): Body<JoinClub>,
) -> JsonResult<Club> {
    me.archive.join_club(me.id(), id, &request.join_code).await?;
    club_for(&me, id).await
}

/// For an organiser.
#[utoipa::path(put, path = "/clubs/{id}/members/{user}", params(("id" = i64, Path), ("user" = i64, Path)),
    request_body = SetClubRole, security(("account" = [])), responses((status = NO_CONTENT)))]
async fn set_club_role(
    me: AuthUser,
    InPath((id, user)): InPath<(i64, UserId)>,
    Body(SetClubRole { role }): Body<SetClubRole>,
) -> Result<StatusCode, Refused> {
    me.archive.set_club_role(me.account(), id, user, Some(role)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Leaves the club. An organiser may remove anybody.
#[utoipa::path(delete, path = "/clubs/{id}/members/{user}", params(("id" = i64, Path), ("user" = i64, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn leave_club(
    me: AuthUser,
    InPath((id, user)): InPath<(i64, UserId)>,
) -> Result<StatusCode, Refused> {
    me.archive.set_club_role(me.account(), id, user, None).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For a member: those of the club's last 50 rooms that are open or in play.
#[utoipa::path(get, path = "/clubs/{id}/rooms", params(("id" = i64, Path), Paging), security(("account" = [])),
    responses((status = OK, body = Page<ListedRoom>)))]
async fn club_rooms(
    State(app): State<App>,
    me: AuthUser,
    InPath(id): InPath<i64>,
    Paged(range): Paged,
) -> JsonResult<Page<ListedRoom>> {
    let codes = me.archive.club_rooms(me.account(), id).await?;
    let answers = join_all(codes.iter().map(|&code| app.router.call_room(code, Call::Row))).await;
    let mut rows = Vec::new();
    for (code, answer) in codes.into_iter().zip(answers) {
        match answer {
            Ok(Answer::Row(row)) => rows.push(*row),
            Err(refusal) if refusal.is(FaultCode::UnknownRoom) => {
                me.archive.forget_club_room(id, code).await?
            }
            _ => {}
        }
    }
    Ok(Json(range.slice(rows.into_iter())))
}

/// For a member: shows the club a room in which the caller has a place, even a private one.
#[utoipa::path(put, path = "/clubs/{id}/rooms/{code}", params(("id" = i64, Path), ("code" = String, Path)),
    security(("account" = [])), responses((status = NO_CONTENT)))]
async fn show_room_to_club(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath((id, code)): InPath<(i64, RoomCode)>,
) -> Result<StatusCode, Refused> {
    let Answer::Place(_) = app.router.call_room(code, Call::PlaceOf(me.id())).await? else {
        return Err(Fault::Forbidden.into());
    };
    me.archive.show_room_to_club(me.account(), id, code).await?;
    Ok(StatusCode::NO_CONTENT)
}
