//! The routes under `/api`, and their OpenAPI document.

use axum::{
    Extension, Json, Router,
    extract::State,
    http::StatusCode,
    routing::{get, post},
};
use hexmoot_cluster::{Answer, Ask, Call};
use hexmoot_protocol::{
    ChatPage, CreateRoom, Fault, JoinRoom, Joined, Refusal, RoomList, RoomQuery, StepPage,
};
use hexmoot_room::{Digest, Founding, Joining};
use serde::{Deserialize, Serialize};
use utoipa::{
    IntoParams, Modify, OpenApi, ToSchema,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};

use crate::{
    App,
    address::Address,
    credentials::{new_code, new_token, password_digest},
    http::{Bearer, Body, InRoom, Parameters, Refused},
    limits::Rationed,
    planner,
    session::check_query,
};

/// Even with a million rooms open, a code is taken only once in 900 draws.
const CODE_DRAWS_MAX: usize = 4;
/// Shorter than this, a stranger could guess it and take the place.
const ATTEMPT_BYTES_LEAST: usize = 8;

#[derive(OpenApi)]
#[openapi(
    info(title = "Hexmoot", description = "Matches are played over the WebSocket at /api/v1/ws."),
    paths(health, list_rooms, create_room, join_room, moves, chat, planner::built_in_maps, planner::read_map, planner::setup, planner::setup_of_file),
    modifiers(&SeatToken)
)]
struct Document;

struct SeatToken;

impl Modify for SeatToken {
    fn modify(&self, document: &mut utoipa::openapi::OpenApi) {
        let scheme = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        document.components.get_or_insert_default().add_security_scheme("token", scheme);
    }
}

pub(crate) fn routes() -> Router<App> {
    let not_found = || async { Refused::from(Fault::NotFound) };
    Router::new()
        .route("/health", get(health))
        .route("/v1/openapi.json", get(|| async { Json(Document::openapi()) }))
        .route("/v1/rooms", get(list_rooms).post(create_room))
        .route("/v1/rooms/{code}/players", post(join_room))
        .route("/v1/rooms/{code}/moves", get(moves))
        .route("/v1/rooms/{code}/chat", get(chat))
        .merge(planner::routes())
        .fallback(not_found)
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
}

/// Whether the gateway is running.
#[utoipa::path(get, path = "/api/health", responses((status = OK, body = Health)))]
async fn health() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// A page of the public rooms that are open or in play.
#[utoipa::path(get, path = "/api/v1/rooms", params(RoomQuery),
    responses((status = OK, body = RoomList), (status = "default", body = Refusal)))]
async fn list_rooms(
    State(app): State<App>,
    Parameters(query): Parameters<RoomQuery>,
) -> Result<Json<RoomList>, Refused> {
    match app.switchboard.ask_matchmaker(Ask::List(check_query(query)?)).await? {
        Answer::Rooms(list) => Ok(Json(list)),
        _ => Err(Fault::Unavailable.into()),
    }
}

/// Makes a room, with the caller as its host.
#[utoipa::path(post, path = "/api/v1/rooms", request_body = CreateRoom,
    responses((status = CREATED, body = Joined), (status = "default", body = Refusal)))]
async fn create_room(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    Body(request): Body<CreateRoom>,
) -> Result<(StatusCode, Json<Joined>), Refused> {
    app.limiter.take(address, Rationed::Room)?;
    let (token, digest) = new_token();
    for code in std::iter::repeat_with(new_code).take(CODE_DRAWS_MAX) {
        let password = password_digest(&app, address, code, request.password.as_deref()).await?;
        let founding = Founding {
            host: Joining {
                name: request.player_name.clone(),
                token: digest,
                password,
                attempt: None,
            },
            name: request.name.clone(),
            public: request.public.unwrap_or_default(),
            spectators: request.spectators.unwrap_or_default(),
            party: None,
            options: request.options.clone().unwrap_or_default(),
            map: request.map.clone(),
            bots: request.bots.clone().unwrap_or_default(),
        };
        if let Answer::Joined { player, .. } = app
            .switchboard
            .call_room(code, Call::Found { founding: founding.into(), token: digest })
            .await?
        {
            return Ok((StatusCode::CREATED, Json(Joined { code, player, token })));
        }
    }
    Err(Fault::Unavailable.into())
}

/// Takes a seat in a room.
#[utoipa::path(post, path = "/api/v1/rooms/{code}/players", params(("code" = String, Path)),
    request_body = JoinRoom,
    responses((status = CREATED, body = Joined), (status = "default", body = Refusal)))]
async fn join_room(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    InRoom(code): InRoom,
    Body(request): Body<JoinRoom>,
) -> Result<(StatusCode, Json<Joined>), Refused> {
    if request.attempt.as_ref().is_some_and(|attempt| attempt.len() < ATTEMPT_BYTES_LEAST) {
        let reason = format!("An attempt is random text of at least {ATTEMPT_BYTES_LEAST} bytes.");
        return Err(Fault::BadField(reason).into());
    }
    let (token, digest) = new_token();
    let joining = Joining {
        name: request.player_name,
        token: digest,
        password: password_digest(&app, address, code, request.password.as_deref()).await?,
        attempt: request.attempt.as_deref().map(Digest::of_token),
    };
    match app.switchboard.call_room(code, Call::Join(joining.into())).await? {
        Answer::Joined { player, .. } => {
            Ok((StatusCode::CREATED, Json(Joined { code, player, token })))
        }
        _ => Err(Fault::Unavailable.into()),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// The number of the first move wanted.
    #[serde(default)]
    from: u32,
}

/// A page of the match's moves, masked for the caller until the match ends.
#[utoipa::path(get, path = "/api/v1/rooms/{code}/moves", params(("code" = String, Path), Page),
    security(("token" = [])),
    responses((status = OK, body = StepPage), (status = "default", body = Refusal)))]
async fn moves(
    State(app): State<App>,
    InRoom(code): InRoom,
    Bearer(token): Bearer,
    Parameters(Page { from }): Parameters<Page>,
) -> Result<Json<StepPage>, Refused> {
    match app.switchboard.call_room(code, Call::Steps { token, from }).await? {
        Answer::Steps(page) => Ok(Json(page)),
        _ => Err(Fault::Unavailable.into()),
    }
}

/// The room's latest chat lines.
#[utoipa::path(get, path = "/api/v1/rooms/{code}/chat", params(("code" = String, Path)),
    security(("token" = [])),
    responses((status = OK, body = ChatPage), (status = "default", body = Refusal)))]
async fn chat(
    State(app): State<App>,
    InRoom(code): InRoom,
    Bearer(token): Bearer,
) -> Result<Json<ChatPage>, Refused> {
    match app.switchboard.call_room(code, Call::Chat { token }).await? {
        Answer::Chat(page) => Ok(Json(page)),
        _ => Err(Fault::Unavailable.into()),
    }
}
