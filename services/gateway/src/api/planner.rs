//! The routes of the setup planner, which need no room.

use axum::{Json, extract::State};
use hexmoot_board::{Map, MapFile, MapName};
use hexmoot_protocol::{MapInfo, Setup, SetupQuery};
use hexmoot_room::plan;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    input::{MapUpload, Parameters},
    new_rooms::map_for_room,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(built_in_maps))
        .routes(routes!(read_map))
        .routes(routes!(setup, setup_of_file))
}

/// The maps that every server has.
#[utoipa::path(get, path = "/built-in-maps", responses((status = OK, body = Vec<MapInfo>)))]
async fn built_in_maps() -> Json<Vec<MapInfo>> {
    Json(MapName::built_in().filter_map(|name| Some(MapInfo::new(name, name.map()?))).collect())
}

/// Checks a map file, and gives it back as a room takes it, with its seats and its target.
#[utoipa::path(post, path = "/map-files", request_body = MapFile, responses((status = OK, body = MapFile)))]
async fn read_map(MapUpload(map): MapUpload) -> Json<MapFile> {
    let (seats, points_to_win) = (Some(map.seats()), Some(map.points_to_win()));
    Json(MapFile { seats, points_to_win, ..map.file().clone() })
}

/// Deals a built-in map or a published one.
#[utoipa::path(get, path = "/setups", params(SetupQuery), responses((status = OK, body = Setup)))]
async fn setup(
    State(app): State<App>,
    Parameters(query): Parameters<SetupQuery>,
) -> JsonResult<Setup> {
    let shared = map_for_room(&app, query.map.unwrap_or_default(), None).await?;
    let deal = move || plan(&query, shared.map(Map::new).transpose()?.as_ref(), fastrand::u32(..));
    Ok(Json(app.dealer.run(deal).await?))
}

/// Deals a map file.
#[utoipa::path(post, path = "/setups", params(SetupQuery), request_body = MapFile,
    responses((status = OK, body = Setup)))]
async fn setup_of_file(
    State(app): State<App>,
    Parameters(query): Parameters<SetupQuery>,
    MapUpload(map): MapUpload,
) -> JsonResult<Setup> {
    let query = SetupQuery { map: Some(MapName::Custom), ..query };
    Ok(Json(app.dealer.run(move || plan(&query, Some(&map), fastrand::u32(..))).await?))
}
