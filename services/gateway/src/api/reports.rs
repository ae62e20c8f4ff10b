//! Reports of abuse.

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_cluster::{Answer, Call};
use hexmoot_protocol::{
    Fault, FileReport, InField, Page, Paging, Refusal, Report, RoomCode, Subject,
};
use hexmoot_room::{Digest, Evidence, Visitor, text};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, OptionalUser, credentials::origin},
    http::Refused,
    input::{Body, InPath, Paged},
    limits::LimitedAction,
    net::address::Address,
};

const REASON_BYTES_MAX: usize = 2_048;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(reports, file_report)).routes(routes!(report, close_report))
}

pub(super) async fn evidence(
    app: &App,
    room: RoomCode,
    subject: Subject,
    reporter: Option<Digest>,
) -> Result<Evidence, Refusal> {
    match app.router.call_room(room, Call::Evidence { subject, reporter }).await? {
        Answer::Evidence(evidence) => Ok(*evidence),
        _ => Err(Fault::Unavailable.into()),
    }
}

/// For anybody. The server adds what it has of the accused, and the lines around what is reported in a room.
#[utoipa::path(post, path = "/reports", request_body = FileReport, security((), ("account" = [])), responses((status = NO_CONTENT)))]
async fn file_report(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    caller: OptionalUser,
    Body(FileReport { subject, reason, place }): Body<FileReport>,
) -> Result<StatusCode, Refused> {
    let archive = app.archive()?;
    let reporter = Visitor { account: caller.id(), origin: origin(&app, address, None) };
    app.take_allowance(address, LimitedAction::Post).await?;
    let reason = match subject {
        Subject::ChatLine { .. } | Subject::GalleryLine { .. } if reason.trim().is_empty() => {
            String::new()
        }
        _ => text::message(&reason, REASON_BYTES_MAX).in_field("reason")?,
    };
    let place = place.map(|token| Digest::of(&token));
    let evidence = match subject.room() {
        Some(room) => match evidence(&app, room, subject, place).await {
            // An account's word on a room that has gone is still worth reading.
            Err(_) if matches!(subject, Subject::Room { .. }) && caller.id().is_some() => None,
            evidence => Some(evidence?),
        },
        None => None,
    };
    archive.report(reporter, subject, &reason, evidence).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For a moderator: the open reports, the oldest first.
#[utoipa::path(get, path = "/reports", params(Paging), security(("account" = [])), responses((status = OK, body = Page<Report>)))]
async fn reports(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<Report>> {
    Ok(Json(me.archive.reports(me.account(), range).await?))
}

/// For a moderator. A closed report is kept for 30 days.
#[utoipa::path(get, path = "/reports/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = OK, body = Report)))]
async fn report(me: AuthUser, InPath(id): InPath<i64>) -> JsonResult<Report> {
    Ok(Json(me.archive.one_report(me.account(), id).await?))
}

/// For a moderator: closes the report with no sanction.
#[utoipa::path(delete, path = "/reports/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn close_report(me: AuthUser, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.close_report(me.account(), id).await?;
    Ok(StatusCode::NO_CONTENT)
}
