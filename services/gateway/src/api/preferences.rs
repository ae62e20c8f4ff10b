use axum::{Json, http::StatusCode};
use hexmoot_board::Supply;
use hexmoot_protocol::{Fault, Preferences};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{auth::AuthUser, http::Refused, input::Body};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(preferences, set_preferences))
}

/// Null until some have been saved.
#[utoipa::path(get, path = "/me/preferences", security(("account" = [])), responses((status = OK, body = Option<Preferences>)))]
async fn preferences(me: AuthUser) -> JsonResult<Option<Preferences>> {
    Ok(Json(me.archive.preferences(me.id()).await?))
}

#[utoipa::path(put, path = "/me/preferences", request_body = Preferences, security(("account" = [])), responses((status = NO_CONTENT)))]
async fn set_preferences(
    me: AuthUser,
    Body(chosen): Body<Preferences>,
) -> Result<StatusCode, Refused> {
    if chosen.volume > Preferences::VOLUME_MAX {
        return Err(Fault::misuse("The volume is in percent, up to 100.").about("volume").into());
    }
    if chosen.keep.len() > Supply::ALL.len() {
        let reason = format!("Name at most {} supplies.", Supply::ALL.len());
        return Err(Fault::misuse(reason).about("keep").into());
    }
    me.archive.set_preferences(me.id(), &chosen).await?;
    Ok(StatusCode::NO_CONTENT)
}
