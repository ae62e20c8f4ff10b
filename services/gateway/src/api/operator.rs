//! The running server, as an operator sees it.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_cluster::{Answer, Ask, Call, Condition};
use hexmoot_protocol::{FoundRooms, Overview, RoomChat, RoomSearch, StoreHealth, Subject};
use hexmoot_room::Evidence;
use utoipa_axum::routes;

use super::{JsonResult, Routes, reports::evidence};
use crate::{
    App,
    auth::Operator,
    http::Refused,
    input::{InRoom, Parameters},
    user_text::search_text,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(overview))
        .routes(routes!(find_rooms))
        .routes(routes!(read_room))
        .routes(routes!(close_room))
}

/// For an operator: who is online, who waits, and how each node is.
#[utoipa::path(get, path = "/operator/overview", security(("account" = [])), responses((status = OK, body = Overview)))]
async fn overview(State(app): State<App>, Operator(me): Operator) -> JsonResult<Overview> {
    let node = app.router.node();
    let waits = match app.router.ask_matchmaker(Ask::Waits).await {
        Ok(Answer::Waits(waits)) => Some(waits),
        _ => None,
    };
    Ok(Json(Overview {
        now: app.now(),
        activity: node.roster().activity(),
        waits,
        open_reports: me.archive.open_report_count(me.account()).await?,
        nodes: app.router.node_health(),
        store: match node.healthy_since().map(|_| node.store_condition()) {
            Some(Condition::Normal) => StoreHealth::Normal,
            Some(Condition::NearlyFull) => StoreHealth::NearlyFull,
            Some(Condition::Unwritable) => StoreHealth::Unwritable,
            None => StoreHealth::Unreachable,
        },
    }))
}

/// For an operator: the rooms that somebody is in, private ones too.
#[utoipa::path(get, path = "/operator/rooms", params(RoomSearch), security(("account" = [])), responses((status = OK, body = FoundRooms)))]
async fn find_rooms(
    State(app): State<App>,
    _: Operator,
    Parameters(RoomSearch { search }): Parameters<RoomSearch>,
) -> JsonResult<FoundRooms> {
    Ok(Json(app.router.find_rooms(&search_text(search)?.unwrap_or_default()).await))
}

/// For an operator: a room's players, and its latest lines.
#[utoipa::path(get, path = "/operator/rooms/{code}", params(("code" = String, Path)), security(("account" = [])),
    responses((status = OK, body = RoomChat)))]
async fn read_room(
    State(app): State<App>,
    _: Operator,
    InRoom(code): InRoom,
) -> JsonResult<RoomChat> {
    let Evidence { room, lines, .. } =
        evidence(&app, code, Subject::Room { room: code }, None).await?;
    Ok(Json(RoomChat { room, lines }))
}

/// For an operator: sends everybody out. A running match ends with no winner, and is not rated.
#[utoipa::path(delete, path = "/rooms/{code}", params(("code" = String, Path)), security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn close_room(
    State(app): State<App>,
    Operator(me): Operator,
    InRoom(room): InRoom,
) -> Result<StatusCode, Refused> {
    app.router.call_room(room, Call::Close).await?;
    tracing::info!(operator = me.id().0, %room, "closed a room");
    me.archive.log_room_closed(me.account(), room).await?;
    Ok(StatusCode::NO_CONTENT)
}
