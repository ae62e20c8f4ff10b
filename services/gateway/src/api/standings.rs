//! A tournament's standings and tables.

use std::time::Duration;

use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use hexmoot_protocol::{EntrantStanding, Fault, Page, Paging, TableView};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    http::Refused,
    input::{InPath, Paged},
    tournaments::add_live_scores,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(standings)).routes(routes!(tables)).routes(routes!(results_file))
}

/// The best first. Before the start, the entrants in their order.
#[utoipa::path(get, path = "/tournaments/{id}/standings", params(("id" = i64, Path), Paging),
    responses((status = OK, body = Page<EntrantStanding>)))]
async fn standings(
    State(app): State<App>,
    InPath(id): InPath<i64>,
    Paged(range): Paged,
) -> JsonResult<Page<EntrantStanding>> {
    let stored = app.tournament(id, Duration::ZERO).await?;
    Ok(Json(range.slice(stored.standings.iter().cloned())))
}

/// A round's tables, with the scores of those in play.
#[utoipa::path(get, path = "/tournaments/{id}/rounds/{number}", params(("id" = i64, Path), ("number" = u8, Path), Paging),
    responses((status = OK, body = Page<TableView>)))]
async fn tables(
    State(app): State<App>,
    InPath((id, round)): InPath<(i64, u8)>,
    Paged(range): Paged,
) -> JsonResult<Page<TableView>> {
    let stored = app.tournament(id, Duration::ZERO).await?;
    let mut page = range.slice(stored.tournament.table_views(round).ok_or(Fault::NotFound)?);
    add_live_scores(&app, id, &mut page.items).await;
    Ok(Json(page))
}

/// The standings, with each entrant's table and result in every round. No name in it can act as a formula.
#[utoipa::path(get, path = "/tournaments/{id}/results.csv", params(("id" = i64, Path)),
    responses((status = OK, body = String, content_type = "text/csv")))]
async fn results_file(
    State(app): State<App>,
    InPath(id): InPath<i64>,
) -> Result<Response, Refused> {
    let stored = app.tournament(id, Duration::ZERO).await?;
    let file = app.page_renderer.run(move || Ok(stored.tournament.csv(&stored.standings))).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"tournament-{id}.csv\"")),
    ];
    Ok((headers, file).into_response())
}
