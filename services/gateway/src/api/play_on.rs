//! Playing on against bots from a step of a finished match.

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_archive::Reader;
use hexmoot_protocol::{Fault, Joined, MatchId, PlayOn};
use hexmoot_room::room_to_play_on;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    App,
    auth::{Caller, OptionalUser},
    http::Refused,
    input::{Body, InPath},
    net::address::Address,
    new_rooms::{self, admit_host},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(play_on))
}

/// Makes a private room whose match goes on from this one's first moves, with the caller in one seat and bots in the
/// others. It has no clock, and counts for nothing.
#[utoipa::path(post, path = "/matches/{id}/play-on", params(("id" = String, Path)), request_body = PlayOn,
    security((), ("account" = []), ("token" = [])), responses((status = CREATED, body = Joined)))]
async fn play_on(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    caller: Caller,
    InPath(id): InPath<MatchId>,
    Body(request): Body<PlayOn>,
) -> Result<(StatusCode, Json<Joined>), Refused> {
    let (archive, reader) = (app.archive()?, Reader::from(&caller));
    let summary = archive.summary(&id, reader).await?;
    // Or an account whose token has run out would be seated as a guest.
    if matches!(reader, Reader::GuestToken(_)) && !archive.has_played(&summary, reader).await? {
        return Err(Fault::SignInRequired.into());
    }
    let user = OptionalUser::from(caller);
    let (host, token) =
        admit_host(&app, address, &user, &request.player_name, request.device.as_ref()).await?;
    let record = archive.record(&summary).await?;
    let plan = move || Ok(room_to_play_on(summary, record.text()?, &request, host));
    let new_room = app.dealer.run(plan).await??;
    Ok(new_rooms::create(&app, address, new_room, token, None).await?)
}
