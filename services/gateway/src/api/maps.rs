//! Published maps.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_board::{Map, MapFile};
use hexmoot_protocol::{
    CastVote, Fault, InField, MapEdit, MapQuery, Page, Paging, Reason, Refusal, SharedMap,
};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, OptionalUser, RateLimitedUser},
    http::Refused,
    input::{Body, InPath, MapUpload, Paged, Parameters},
    user_text::search_text,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(find_maps, share_map))
        .routes(routes!(shared_map, edit_map, delete_map))
        .routes(routes!(vote))
}

fn check_name(app: &App, me: &AuthUser, map: &Map) -> Result<(), Refusal> {
    let name = map.file().name.as_deref().ok_or(Fault::BadField(Reason::MapNeedsName));
    name.and_then(|name| app.check_post(me.id().into(), name)).in_field("name")
}

#[utoipa::path(get, path = "/maps", params(MapQuery, Paging), security((), ("account" = [])),
    responses((status = OK, body = Page<SharedMap>)))]
async fn find_maps(
    State(app): State<App>,
    caller: OptionalUser,
    Parameters(query): Parameters<MapQuery>,
    Paged(range): Paged,
) -> JsonResult<Page<SharedMap>> {
    let query = MapQuery { search: search_text(query.search)?, ..query };
    Ok(Json(app.archive()?.find_shared(&query, caller.id(), range).await?))
}

#[utoipa::path(post, path = "/maps", request_body = MapFile, security(("account" = [])),
    responses((status = CREATED, body = SharedMap)))]
async fn share_map(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    MapUpload(map): MapUpload,
) -> Result<(StatusCode, Json<SharedMap>), Refused> {
    check_name(&app, &me, &map)?;
    Ok((StatusCode::CREATED, Json(me.archive.share(me.id(), &map).await?)))
}

#[utoipa::path(get, path = "/maps/{id}", params(("id" = i64, Path)), security((), ("account" = [])),
    responses((status = OK, body = SharedMap)))]
async fn shared_map(
    State(app): State<App>,
    caller: OptionalUser,
    InPath(id): InPath<i64>,
) -> JsonResult<SharedMap> {
    Ok(Json(app.archive()?.shared(id, caller.id()).await?))
}

/// For its author. No match that has used the map changes.
#[utoipa::path(put, path = "/maps/{id}", params(("id" = i64, Path), MapEdit), request_body = MapFile, security(("account" = [])),
    responses((status = OK, body = SharedMap)))]
async fn edit_map(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Parameters(MapEdit { based_on }): Parameters<MapEdit>,
    MapUpload(map): MapUpload,
) -> JsonResult<SharedMap> {
    check_name(&app, &me, &map)?;
    Ok(Json(me.archive.edit_shared(me.id(), id, &map, based_on).await?))
}

/// For its author, or an operator.
#[utoipa::path(delete, path = "/maps/{id}", params(("id" = i64, Path)), security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn delete_map(me: AuthUser, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.delete_shared::<SharedMap>(&me.session.account, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For anybody but its author.
#[utoipa::path(put, path = "/maps/{id}/vote", params(("id" = i64, Path)), request_body = CastVote, security(("account" = [])),
    responses((status = OK, body = SharedMap)))]
async fn vote(
    me: AuthUser,
    InPath(map): InPath<i64>,
    Body(CastVote { value }): Body<CastVote>,
) -> JsonResult<SharedMap> {
    Ok(Json(me.archive.vote(me.id(), map, value).await?))
}
