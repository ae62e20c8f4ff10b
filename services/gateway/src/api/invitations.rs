//! Invitations to sign up.

use axum::{Json, http::StatusCode};
use hexmoot_archive::Archive;
use hexmoot_protocol::{Fault, InField, Invitation, Invite, Page, Paging, Refusal};
use hexmoot_room::text;
use utoipa_axum::routes;

use super::{JsonResult, Routes, sessions::LABEL_CHARS_MAX};
use crate::{
    auth::{AuthUser, Operator, credentials::new_token},
    http::Refused,
    input::{Body, InPath, Paged},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(invitations, invite)).routes(routes!(revoke_invitation))
}

/// Only its answer has the token.
pub async fn make_invitation(archive: &Archive, request: Invite) -> Result<Invitation, Refusal> {
    let label = text::name(&request.label, "A label", LABEL_CHARS_MAX);
    let label = label.in_field("label")?;
    if request.uses == 0 || request.days == 0 {
        return Err(Fault::misuse("An invitation has at least one use and one day.").into());
    }
    let (token, digest) = new_token();
    Ok(Invitation {
        token: Some(token),
        ..archive.invite(Invite { label, ..request }, digest).await?
    })
}

/// For an operator.
#[utoipa::path(post, path = "/invitations", request_body = Invite, security(("account" = [])),
    responses((status = CREATED, body = Invitation)))]
async fn invite(
    Operator(me): Operator,
    Body(request): Body<Invite>,
) -> Result<(StatusCode, Json<Invitation>), Refused> {
    Ok((StatusCode::CREATED, Json(make_invitation(&me.archive, request).await?)))
}

/// For an operator: those that can still be used.
#[utoipa::path(get, path = "/invitations", params(Paging), security(("account" = [])), responses((status = OK, body = Page<Invitation>)))]
async fn invitations(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<Invitation>> {
    Ok(Json(me.archive.invitations(me.account(), range).await?))
}

/// For an operator.
#[utoipa::path(delete, path = "/invitations/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn revoke_invitation(me: AuthUser, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.revoke_invitation(me.account(), id).await?;
    Ok(StatusCode::NO_CONTENT)
}
