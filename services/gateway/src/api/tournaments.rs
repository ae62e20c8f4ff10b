//! Planning and running a tournament.

use std::time::Duration;

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_protocol::{
    Fault, InField, OrganiserAction, Page, Paging, PlanTournament, Reason, Refusal, RoomMode,
    TournamentQuery, TournamentSummary, TournamentView,
};
use hexmoot_room::{Policy, TableOptions, check_table_options, player_name};
use hexmoot_tournament::{Plan, check_settings};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{
        AuthUser, Caller, OptionalUser, RateLimitedUser,
        credentials::{new_join_code, new_link_id},
    },
    http::Refused,
    input::{Body, InPath, Paged, Parameters},
    new_rooms::map_for_room,
    user_text,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(tournaments, create_tournament))
        .routes(routes!(tournament, replan_tournament, delete_tournament))
        .routes(routes!(organise_tournament))
}

/// Without a file, a map that is not built in is the one that `before` had.
async fn check_plan(
    app: &App,
    me: &AuthUser,
    request: PlanTournament,
    before: Option<&Plan>,
) -> Result<Plan, Refusal> {
    let PlanTournament { mut settings, map_file } = request;
    settings.name = user_text::title(app, me.id(), &settings.name)?;
    settings.description =
        user_text::paragraph(app, me.id(), &settings.description, "description")?;
    check_settings(&settings)?;
    user_text::check_room(app, None, &settings.options, map_file.as_ref())?;
    let map = match before
        .filter(|before| map_file.is_none() && before.settings.options.map == settings.options.map)
    {
        Some(before) => before.map.clone(),
        None => map_for_room(app, settings.options.map, map_file).await?,
    };
    let policy = Policy {
        turn: app.config.turn,
        map_hexes_max: app.config.map_hexes_max,
        ..Policy::default()
    };
    let (options, file) = (settings.options, map.clone());
    let checked = app.dealer.run(move || check_table_options(options, file, &policy)).await;
    let TableOptions { options, map_title, ruleset } = checked.in_field("options")?;
    settings.options = options;
    Ok(Plan {
        settings,
        map,
        map_title,
        modes: RoomMode::all_of(&ruleset.modules),
        points_to_win: ruleset.points_to_win,
    })
}

async fn view_for(app: &App, id: i64, me: AuthUser) -> JsonResult<TournamentView> {
    Ok(Json(app.tournament_view(id, &Caller::Account(me.session.account.into())).await?))
}

/// Without a filter, those that are open to anybody.
#[utoipa::path(get, path = "/tournaments", params(TournamentQuery, Paging), security((), ("account" = [])),
    responses((status = OK, body = Page<TournamentSummary>)))]
async fn tournaments(
    State(app): State<App>,
    caller: OptionalUser,
    Parameters(query): Parameters<TournamentQuery>,
    Paged(range): Paged,
) -> JsonResult<Page<TournamentSummary>> {
    Ok(Json(app.archive()?.find_tournaments(query, caller.id(), range).await?))
}

/// Makes a tournament, with the caller as its organiser.
#[utoipa::path(post, path = "/tournaments", request_body = PlanTournament, security(("account" = [])),
    responses((status = CREATED, body = TournamentView)))]
async fn create_tournament(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    Body(request): Body<PlanTournament>,
) -> Result<(StatusCode, Json<TournamentView>), Refused> {
    let (id, plan) = (new_link_id(), check_plan(&app, &me, request, None).await?);
    me.archive.create_tournament(me.account(), id, plan, new_join_code()).await?;
    Ok((StatusCode::CREATED, view_for(&app, id, me).await?))
}

/// Anybody who has its id may read it. A guest who has entered sends the ticket as the token.
#[utoipa::path(get, path = "/tournaments/{id}", params(("id" = i64, Path)), security((), ("account" = []), ("token" = [])),
    responses((status = OK, body = TournamentView)))]
async fn tournament(
    State(app): State<App>,
    caller: Caller,
    InPath(id): InPath<i64>,
) -> JsonResult<TournamentView> {
    Ok(Json(app.tournament_view(id, &caller).await?))
}

/// For an organiser, before the start.
#[utoipa::path(put, path = "/tournaments/{id}", params(("id" = i64, Path)), request_body = PlanTournament,
    security(("account" = [])), responses((status = OK, body = TournamentView)))]
async fn replan_tournament(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Body(request): Body<PlanTournament>,
) -> JsonResult<TournamentView> {
    let before = app.tournament(id, Duration::ZERO).await?;
    let plan = check_plan(&app, &me, request, Some(before.tournament.plan())).await?;
    me.archive.replan_tournament(me.account(), id, plan).await?;
    view_for(&app, id, me).await
}

/// An organiser may delete one that has had no round, or is cancelled. An operator may delete any.
#[utoipa::path(delete, path = "/tournaments/{id}", params(("id" = i64, Path)), security(("account" = [])), responses((status = NO_CONTENT)))]
async fn delete_tournament(me: AuthUser, InPath(id): InPath<i64>) -> Result<StatusCode, Refused> {
    me.archive.delete_tournament(me.account(), id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(post, path = "/tournaments/{id}/actions", params(("id" = i64, Path)), request_body = OrganiserAction,
    security(("account" = [])), responses((status = OK, body = TournamentView)))]
async fn organise_tournament(
    State(app): State<App>,
    RateLimitedUser(me): RateLimitedUser,
    InPath(id): InPath<i64>,
    Body(mut action): Body<OrganiserAction>,
) -> JsonResult<TournamentView> {
    match &mut action {
        OrganiserAction::Start => app.check_no_maintenance()?,
        OrganiserAction::Announce { text } => {
            *text = user_text::paragraph(&app, me.id(), text, "text")?;
            if text.is_empty() {
                return Err(Fault::BadField(Reason::Empty { what: "An announcement" })
                    .about("text")
                    .into());
            }
        }
        OrganiserAction::SetResult { note, .. } => {
            *note = user_text::paragraph(&app, me.id(), note, "note")?
        }
        OrganiserAction::Add { name, user: None } => {
            let clean = player_name(name.as_deref().unwrap_or_default(), app.config.name_chars_max);
            *name = Some(user_text::check_post(&app, me.id(), clean, "name")?);
        }
        _ => {}
    }
    me.archive.organise_tournament(me.account(), id, action).await?;
    view_for(&app, id, me).await
}
