//! Entering a tournament, and withdrawing.

use std::time::Duration;

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_protocol::{Enter, Fault, NameOwners, Refusal, TournamentView};
use hexmoot_room::{Digest, Visitor, player_name};
use hexmoot_tournament::{Applicant, EntrantKey};
use utoipa_axum::routes;

use super::{Answered, Routes};
use crate::{
    App,
    address::Address,
    credentials::{origin, ticket_digest},
    http::Refused,
    input::{Body, InPath},
    limits::LimitedAction,
    names,
    tournaments::Asker,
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
        None => guest_name(app, typed).await.map_err(|fault| fault.about("player_name")),
    }
}

/// Enters, checks in, or comes back after withdrawing. It is safe to repeat.
#[utoipa::path(put, path = "/tournaments/{id}/entry", params(("id" = i64, Path)), request_body = Enter,
    security((), ("account" = []), ("token" = [])), responses((status = OK, body = TournamentView)))]
async fn enter(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    asker: Asker,
    InPath(id): InPath<i64>,
    Body(request): Body<Enter>,
) -> Answered<TournamentView> {
    let ticket = request.ticket.as_ref().map(ticket_digest).transpose()?;
    let asker = match (asker, ticket) {
        (Asker::Stranger, Some(ticket)) => Asker::Holder(ticket),
        (Asker::Holder(held), Some(ticket)) if held == ticket => Asker::Holder(ticket),
        // An access token that has run out must not enter its owner as a guest.
        (Asker::Holder(_), Some(_)) => return Err(Fault::SignInRequired.into()),
        (asker, None) if !matches!(asker, Asker::Account(_)) => {
            app.viewer(&*app.tournament(id, Duration::ZERO).await?, &asker).await?;
            asker
        }
        (asker, _) => asker,
    };
    let typed = request.player_name.unwrap_or_default();
    let (name, user, ticket) = match &asker {
        Asker::Account(account) => (account.user.name.clone(), Some(account.user.clone()), ticket),
        &Asker::Holder(ticket) => {
            (name_of_new_guest(&app, id, ticket, &typed).await?, None, Some(ticket))
        }
        Asker::Stranger => return Err(Fault::SignInRequired.into()),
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
    Ok(Json(app.tournament_view(id, &asker).await?))
}

/// The caller is seated in no further round. A match that is in play goes on.
#[utoipa::path(delete, path = "/tournaments/{id}/entry", params(("id" = i64, Path)), security(("account" = []), ("token" = [])),
    responses((status = NO_CONTENT)))]
async fn withdraw(
    State(app): State<App>,
    asker: Asker,
    InPath(id): InPath<i64>,
) -> Result<StatusCode, Refused> {
    app.archive()?.withdraw_from_tournament(id, asker.key().ok_or(Fault::SignInRequired)?).await?;
    Ok(StatusCode::NO_CONTENT)
}
