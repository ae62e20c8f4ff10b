//! One's own avatar.

use axum::{Json, extract::Request};
use hexmoot_archive::Avatar;
use hexmoot_protocol::{Account, Fault};
use imagesize::ImageType;
use utoipa_axum::routes;

use super::{Answered, Routes};
use crate::{archive::Signed, input::read_body};

const AVATAR_BYTES_MAX: usize = 16 * 1024;
/// A small file can still unpack to a huge picture.
const AVATAR_PIXELS_MAX: usize = 1_024;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(set_avatar, remove_avatar))
}

/// The body is a PNG, JPEG, WebP or GIF of up to 16 KiB.
#[utoipa::path(put, path = "/me/avatar", request_body(content(("application/octet-stream"))),
    security(("account" = [])), responses((status = OK, body = Account)))]
async fn set_avatar(me: Signed, request: Request) -> Answered<Account> {
    let image =
        read_body(request, AVATAR_BYTES_MAX).await.map_err(|fault| fault.about("avatar"))?;
    let media_type = media_type_of(&image).ok_or_else(|| {
        let kinds = "An avatar is a PNG, JPEG, WebP or GIF";
        Fault::BadField(format!("{kinds} of up to {AVATAR_PIXELS_MAX} pixels a side."))
            .about("avatar")
    })?;
    me.archive
        .set_avatar(me.id(), Some(Avatar { media_type: media_type.into(), image: image.into() }))
        .await?;
    Ok(Json(me.archive.account(me.id()).await?))
}

/// By its bytes, whatever it claims. No kind that can hold a script is among these.
fn media_type_of(image: &[u8]) -> Option<&'static str> {
    imagesize::blob_size(image)
        .ok()
        .filter(|size| size.width.max(size.height) <= AVATAR_PIXELS_MAX)?;
    match imagesize::image_type(image).ok()? {
        ImageType::Png => Some("image/png"),
        ImageType::Jpeg => Some("image/jpeg"),
        ImageType::Webp => Some("image/webp"),
        ImageType::Gif => Some("image/gif"),
        _ => None,
    }
}

#[utoipa::path(delete, path = "/me/avatar", security(("account" = [])), responses((status = OK, body = Account)))]
async fn remove_avatar(me: Signed) -> Answered<Account> {
    me.archive.set_avatar(me.id(), None).await?;
    Ok(Json(me.archive.account(me.id()).await?))
}
