//! Entering a tournament, and withdrawing.

use std::time::Duration;

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_protocol::{Enter, Fault, InField, NameOwners, Refusal, TournamentView};
use hexmoot_room::{Digest, Visitor, player_name};
use hexmoot_tournament::{Applicant, EntrantKey};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{
        Caller,
        credentials::{origin, ticket_digest},
    },
    http::Refused,
    input::{Body, InPath},
    limits::LimitedAction,
    names,
    net::address::Address,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(enter, withdraw))
}

/// Standings are read by people who were not at the table, so a guest cannot bear an account's name.
async fn guest_name(app: &App, typed: &str) -> Result<String, Fault> {
    match names::of_player(app, None, typed).await? {
        (name, NameOwners::Nobody) => player_name(&name, app.config.name_chars_max),
        (_, NameOwners::Accounts(_)) => Err(Fault::NameTaken),
        (_, NameOwners::Unknown) => Err(Fault::Unavailable),
    }
}

/// One who has entered already needs none.
async fn name_of_new_guest(
    app: &App,
    id: i64,
    ticket: Digest,
    typed: &str,
) -> Result<String, Refusal> {
    match app
        .tournament(id, Duration::ZERO)
        .await?
        .tournament
        .entrant_id(EntrantKey::Ticket(ticket))
    {
        Some(_) => Ok(String::new()),
        None => guest_name(app, typed).await.in_field("player_name"),
    }
}

/// Enters, checks in, or comes back after withdrawing. It is safe to repeat.
#[utoipa::path(put, path = "/tournaments/{id}/entry", params(("id" = i64, Path)), request_body = Enter,
    security((), ("account" = []), ("token" = [])), responses((status = OK, body = TournamentView)))]
async fn enter(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    caller: Caller,
    InPath(id): InPath<i64>,
    Body(request): Body<Enter>,
) -> JsonResult<TournamentView> {
    let ticket = request.ticket.as_ref().map(ticket_digest).transpose()?;
    let caller = match (caller, ticket) {
        (Caller::Anonymous, Some(ticket)) => Caller::GuestToken(ticket),
        (Caller::GuestToken(held), Some(ticket)) if held == ticket => Caller::GuestToken(ticket),
        // An access token that has run out must not enter its owner as a guest.
        (Caller::GuestToken(_), Some(_)) => return Err(Fault::SignInRequired.into()),
        (caller, None) if !matches!(caller, Caller::Account(_)) => {
            app.viewer(&*app.tournament(id, Duration::ZERO).await?, &caller).await?;
            caller
        }
        (caller, _) => caller,
    };
    let typed = request.player_name.unwrap_or_default();
    let (name, user, ticket) = match &caller {
        Caller::Account(account) => (account.user.name.clone(), Some(account.user.clone()), ticket),
        &Caller::GuestToken(ticket) => {
            (name_of_new_guest(&app, id, ticket, &typed).await?, None, Some(ticket))
        }
        Caller::Anonymous => return Err(Fault::SignInRequired.into()),
    };
    let origin = origin(&app, address, request.device.as_ref());
    app.check_entry(Visitor { account: user.as_ref().map(|user| user.id), origin })?;
    app.take_allowance(address, LimitedAction::Post).await?;
    let applicant = Applicant {
        name,
        user,
        ticket,
        origin,
        join_code: request.join_code,
        ..Applicant::default()
    };
    app.archive()?.enter_tournament(id, applicant).await?;
    Ok(Json(app.tournament_view(id, &caller).await?))
}

/// The caller is seated in no further round. A match that is in play goes on.
#[utoipa::path(delete, path = "/tournaments/{id}/entry", params(("id" = i64, Path)), security(("account" = []), ("token" = [])),
    responses((status = NO_CONTENT)))]
async fn withdraw(
    State(app): State<App>,
    caller: Caller,
    InPath(id): InPath<i64>,
) -> Result<StatusCode, Refused> {
    app.archive()?.withdraw_from_tournament(id, caller.key().ok_or(Fault::SignInRequired)?).await?;
    Ok(StatusCode::NO_CONTENT)
}
