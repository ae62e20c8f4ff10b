//! The routes of the setup planner, which need no room.

use axum::{
    Json, Router,
    extract::{FromRequest, Request, State},
    routing::{get, post},
};
use bytes::Bytes;
use hexmoot_board::{Map, MapFile, MapName};
use hexmoot_protocol::{Fault, MapInfo, Refusal, Setup, SetupQuery};
use hexmoot_room::{check_map, plan};

use crate::{
    App,
    http::{Parameters, Refused, read_body},
};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/v1/built-in-maps", get(built_in_maps))
        .route("/v1/map-files", post(read_map))
        .route("/v1/setups", get(setup).post(setup_of_file))
}

/// A map file as its author saved it.
struct Upload {
    bytes: Bytes,
    hexes_max: usize,
}

impl FromRequest<App> for Upload {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refused> {
        let bytes = read_body(request, app.config.map_bytes_max).await?;
        Ok(Upload { bytes, hexes_max: app.config.map_hexes_max })
    }
}

impl Upload {
    fn map(&self) -> Result<Map, Fault> {
        check_map(MapFile::read(&self.bytes)?, self.hexes_max)
    }
}

/// The maps that every server has.
#[utoipa::path(get, path = "/api/v1/built-in-maps",
    responses((status = OK, body = Vec<MapInfo>), (status = "default", body = Refusal)))]
async fn built_in_maps() -> Json<Vec<MapInfo>> {
    Json(MapName::built_in().filter_map(|name| Some(MapInfo::new(name, name.map()?))).collect())
}

/// Checks a map file, and gives it back as a room takes it, with its seats and its target.
#[utoipa::path(post, path = "/api/v1/map-files", request_body = MapFile,
    responses((status = OK, body = MapFile), (status = "default", body = Refusal)))]
async fn read_map(State(app): State<App>, upload: Upload) -> Result<Json<MapFile>, Refused> {
    let map = app.dealer.run(move || upload.map()).await?;
    let (seats, points_to_win) = (Some(map.seats()), Some(map.points_to_win()));
    Ok(Json(MapFile { seats, points_to_win, ..map.file().clone() }))
}

/// Deals a built-in map.
#[utoipa::path(get, path = "/api/v1/setups", params(SetupQuery),
    responses((status = OK, body = Setup), (status = "default", body = Refusal)))]
async fn setup(
    State(app): State<App>,
    Parameters(query): Parameters<SetupQuery>,
) -> Result<Json<Setup>, Refused> {
    Ok(Json(app.dealer.run(move || plan(&query, None, fastrand::u32(..))).await?))
}

/// Deals a map file.
#[utoipa::path(post, path = "/api/v1/setups", params(SetupQuery), request_body = MapFile,
    responses((status = OK, body = Setup), (status = "default", body = Refusal)))]
async fn setup_of_file(
    State(app): State<App>,
    Parameters(query): Parameters<SetupQuery>,
    upload: Upload,
) -> Result<Json<Setup>, Refused> {
    Ok(Json(app.dealer.run(move || plan(&query, Some(&upload.map()?), fastrand::u32(..))).await?))
}
