//! One's own avatar.

use axum::{
    Json,
    extract::{Request, State},
};
use hexmoot_archive::Avatar;
use hexmoot_protocol::{Account, Fault, InField};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{App, auth::AuthUser, input::read_body, picture};

pub(super) const AVATAR_BYTES_MAX: usize = 16 * 1024;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(set_avatar, remove_avatar))
}

/// The body is a PNG, JPEG, WebP or GIF of up to 16 KiB.
#[utoipa::path(put, path = "/me/avatar", request_body(content(("application/octet-stream"))),
    security(("account" = [])), responses((status = OK, body = Account)))]
async fn set_avatar(State(app): State<App>, me: AuthUser, request: Request) -> JsonResult<Account> {
    app.check_not_muted(me.id().into())?;
    let avatar = read_avatar(&app, request).await.in_field("avatar")?;
    me.archive.set_avatar(me.id(), Some(avatar)).await?;
    Ok(Json(me.archive.account(me.id()).await?))
}

async fn read_avatar(app: &App, request: Request) -> Result<Avatar, Fault> {
    let image = read_body(request, AVATAR_BYTES_MAX).await?;
    let check = move || {
        let media_type = picture::check(&image).map_err(Fault::BadField)?;
        Ok(Avatar { media_type: media_type.into(), image: image.into() })
    };
    app.picture_checker.run(check).await
}

#[utoipa::path(delete, path = "/me/avatar", security(("account" = [])), responses((status = OK, body = Account)))]
async fn remove_avatar(me: AuthUser) -> JsonResult<Account> {
    me.archive.set_avatar(me.id(), None).await?;
    Ok(Json(me.archive.account(me.id()).await?))
}
