//! Finding, making and joining rooms, and reading what has happened in one.

use axum::{Extension, Json, extract::State, http::StatusCode};
use futures_util::StreamExt;
use hexmoot_cluster::{Answer, Ask, Call};
use hexmoot_protocol::{
    Advice, ChatPage, CreateRoom, Fault, FaultCode, InField, JoinRoom, Joined, Page, Place,
    RoomList, RoomQuery, StepPage,
};
use hexmoot_room::{Block, Digest, NewMember, NewRoom, Visitor};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    archive::with_timeout,
    auth::{
        AuthUser, OptionalUser,
        credentials::{new_token, origin, password_digest},
    },
    http::Refused,
    input::{Bearer, Body, InRoom, Parameters},
    names,
    net::address::Address,
    new_rooms::{self, admit_host, map_for_room},
    places,
    socket::session::check_query,
    user_text,
};

/// Shorter than this, a stranger could guess it and take the place.
const ATTEMPT_BYTES_MIN: usize = 8;
const OWN_ROOMS_MAX: usize = 50;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_rooms, create_room))
        .routes(routes!(join_room))
        .routes(routes!(room_moves))
        .routes(routes!(room_chat))
        .routes(routes!(hint))
        .routes(routes!(own_place))
        .routes(routes!(own_rooms))
}

/// A page of the public rooms that are open or in play.
#[utoipa::path(get, path = "/rooms", params(RoomQuery), responses((status = OK, body = RoomList)))]
async fn list_rooms(
    State(app): State<App>,
    Parameters(query): Parameters<RoomQuery>,
) -> JsonResult<RoomList> {
    match app.router.ask_matchmaker(Ask::List(check_query(query)?)).await? {
        Answer::Rooms(list) => Ok(Json(list)),
        _ => Err(Fault::Unavailable.into()),
    }
}

/// Makes a room, with the caller as its host.
#[utoipa::path(post, path = "/rooms", request_body = CreateRoom, security((), ("account" = [])),
    responses((status = CREATED, body = Joined)))]
async fn create_room(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    caller: OptionalUser,
    Body(request): Body<CreateRoom>,
) -> Result<(StatusCode, Json<Joined>), Refused> {
    let (host, token) =
        admit_host(&app, address, &caller, &request.player_name, request.device.as_ref()).await?;
    let options = request.options.unwrap_or_default();
    user_text::check_room(&app, request.name.as_deref(), &options, request.map_file.as_ref())?;
    let new_room = NewRoom {
        name: request.name,
        public: request.public.unwrap_or_default(),
        spectators: request.spectators.unwrap_or_default(),
        map: map_for_room(&app, options.map, request.map_file).await?,
        bots: request.bots.unwrap_or_default(),
        ..NewRoom::new(host, options)
    };
    Ok(new_rooms::create(&app, address, new_room, token, request.password.as_deref()).await?)
}

/// Takes a seat in a room. An account that has one there gets it back, under a new token.
#[utoipa::path(post, path = "/rooms/{code}/players", params(("code" = String, Path)),
    request_body = JoinRoom, security((), ("account" = [])), responses((status = CREATED, body = Joined)))]
async fn join_room(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    InRoom(code): InRoom,
    caller: OptionalUser,
    Body(request): Body<JoinRoom>,
) -> Result<(StatusCode, Json<Joined>), Refused> {
    if request.attempt.as_ref().is_some_and(|attempt| attempt.len() < ATTEMPT_BYTES_MIN) {
        let reason = format!("An attempt is random text of at least {ATTEMPT_BYTES_MIN} bytes.");
        return Err(Fault::misuse(reason).about("attempt").into());
    }
    let origin = origin(&app, address, request.device.as_ref());
    app.check_entry(Visitor { account: caller.id(), origin })?;
    let (token, digest) = new_token();
    let (name, owners) = names::of_player(&app, caller.name(), &request.player_name)
        .await
        .in_field("player_name")?;
    let blocks = match caller.id() {
        Some(user) => with_timeout(app.archive()?.blocks_in(code, user)).await?,
        None => Vec::new(),
    };
    let new_member = NewMember {
        name,
        owners,
        origin,
        blocks: blocks.into_iter().map(|(by, of)| Block { by, of }).collect(),
        modules: Some(request.modules.unwrap_or_default().known()),
        account: caller.id(),
        finish_rate: caller.finish_rate(),
        team: None,
        token: digest,
        password: password_digest(&app, address, code, request.password.as_deref()).await?,
        attempt: request.attempt.as_deref().map(Digest::of_text),
    };
    match app.router.call_room(code, Call::Join(new_member.into())).await? {
        Answer::Joined { player, .. } => {
            places::note(&app, caller.id(), code).await?;
            Ok((StatusCode::CREATED, Json(Joined { room: code, player, token })))
        }
        _ => Err(Fault::Unavailable.into()),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct FirstMove {
    /// The number of the first move wanted.
    #[serde(default)]
    pub(super) from: u32,
}

/// A page of the match's moves, masked for the caller until the match ends.
#[utoipa::path(get, path = "/rooms/{code}/moves", params(("code" = String, Path), FirstMove),
    security(("token" = [])), responses((status = OK, body = StepPage)))]
async fn room_moves(
    State(app): State<App>,
    InRoom(code): InRoom,
    Bearer(token): Bearer,
    Parameters(FirstMove { from }): Parameters<FirstMove>,
) -> JsonResult<StepPage> {
    match app.router.call_room(code, Call::Steps { token, from }).await? {
        Answer::Steps(page) => Ok(Json(page)),
        _ => Err(Fault::Unavailable.into()),
    }
}

/// The room's latest chat lines.
#[utoipa::path(get, path = "/rooms/{code}/chat", params(("code" = String, Path)),
    security(("token" = [])), responses((status = OK, body = ChatPage)))]
async fn room_chat(
    State(app): State<App>,
    InRoom(code): InRoom,
    Bearer(token): Bearer,
) -> JsonResult<ChatPage> {
    match app.router.call_room(code, Call::Chat { token }).await? {
        Answer::Chat(page) => Ok(Json(page)),
        _ => Err(Fault::Unavailable.into()),
    }
}

/// What a bot would do in the caller's seat, where the room's `hints` allows it.
#[utoipa::path(get, path = "/rooms/{code}/hint", params(("code" = String, Path)),
    security(("token" = [])), responses((status = OK, body = Advice)))]
async fn hint(
    State(app): State<App>,
    InRoom(code): InRoom,
    Bearer(token): Bearer,
) -> JsonResult<Advice> {
    match app.router.call_room(code, Call::Hint { token }).await? {
        Answer::Advice(advice) => Ok(Json(advice)),
        _ => Err(Fault::Unavailable.into()),
    }
}

/// How the room stands for the caller. It does not take up a match that has been put aside.
#[utoipa::path(get, path = "/rooms/{code}/place", params(("code" = String, Path)),
    security(("token" = [])), responses((status = OK, body = Place)))]
async fn own_place(
    State(app): State<App>,
    InRoom(code): InRoom,
    Bearer(token): Bearer,
) -> JsonResult<Place> {
    match app.router.call_room(code, Call::PlaceWith(token)).await? {
        Answer::Place(place) => Ok(Json(place)),
        _ => Err(Fault::BadToken.into()),
    }
}

/// Up to 50 rooms in which the caller has a place, the last joined first. Matches that are put aside are among them.
#[utoipa::path(get, path = "/me/rooms", security(("account" = [])), responses((status = OK, body = Page<Place>)))]
async fn own_rooms(State(app): State<App>, me: AuthUser) -> JsonResult<Page<Place>> {
    let mut items = Vec::new();
    let id = me.id();
    let mut answers = places::ask_each(&app, me.archive.places(id).await?, || Call::PlaceOf(id));
    while let Some((code, answer)) = answers.next().await.filter(|_| items.len() < OWN_ROOMS_MAX) {
        match answer {
            Ok(Answer::Place(place)) => items.push(place),
            Err(refusal) if refusal.retryable => return Err(refusal.into()),
            Err(refusal) if refusal.is(FaultCode::UnknownRoom) => {
                me.archive.forget_place(me.id(), code).await?
            }
            // A room that the account has left may still hold its name.
            _ => {}
        }
    }
    Ok(Json(Page { items, next: None }))
}
