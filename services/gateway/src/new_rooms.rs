//! What every request for a new room goes through.

use axum::{Json, http::StatusCode};
use hexmoot_board::{MapFile, MapName};
use hexmoot_cluster::{Answer, Call};
use hexmoot_protocol::{Fault, InField, Joined, Refusal, SharedMap, Token};
use hexmoot_room::{NewMember, NewRoom, Visitor};

use crate::{
    App,
    archive::with_timeout,
    auth::{
        OptionalUser,
        credentials::{new_code, new_token, origin, password_digest},
    },
    limits::LimitedAction,
    names,
    net::address::Address,
    places,
};

/// Even with a million rooms open, a code is taken only once in 900 draws.
const CODE_DRAWS_MAX: usize = 4;

/// Counts a room against the address, and gives the caller as its host, with the token of that place.
pub(crate) async fn admit_host(
    app: &App,
    address: Address,
    caller: &OptionalUser,
    typed_name: &str,
    device: Option<&Token>,
) -> Result<(NewMember, Token), Refusal> {
    let origin = origin(app, address, device);
    app.check_entry(Visitor { account: caller.id(), origin })?;
    app.check_no_maintenance()?;
    app.take_allowance(address, LimitedAction::Room).await?;
    let (name, owners) =
        names::of_player(app, caller.name(), typed_name).await.in_field("player_name")?;
    let (token, digest) = new_token();
    let host = NewMember {
        account: caller.id(),
        finish_rate: caller.finish_rate(),
        owners,
        origin,
        ..NewMember::new(name, digest)
    };
    Ok((host, token))
}

/// The file to go with a room's options. That of a published map is never taken from a client.
pub(crate) async fn map_for_room(
    app: &App,
    name: MapName,
    given: Option<MapFile>,
) -> Result<Option<MapFile>, Refusal> {
    let MapName::Shared(id) = name else { return Ok(given) };
    let shared = with_timeout(app.archive()?.shared::<SharedMap>(id, None)).await;
    shared.map(|shared| Some(shared.file)).in_field("map")
}

/// Makes the room under a free code. `token` is its host's.
pub(crate) async fn create(
    app: &App,
    address: Address,
    mut new_room: NewRoom,
    token: Token,
    password: Option<&str>,
) -> Result<(StatusCode, Json<Joined>), Refusal> {
    for code in std::iter::repeat_with(new_code).take(CODE_DRAWS_MAX) {
        if names::is_code_put_aside(app, code).await {
            continue;
        }
        new_room.host.password = password_digest(app, address, code, password).await?;
        let call = Call::Create { new_room: new_room.clone().into(), token: new_room.host.token };
        if let Answer::Joined { player, .. } = app.router.call_room(code, call).await? {
            places::note(app, new_room.host.account, code).await?;
            return Ok((StatusCode::CREATED, Json(Joined { room: code, player, token })));
        }
    }
    Err(Fault::Unavailable.into())
}
