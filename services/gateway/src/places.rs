//! Carries what happens to an account into the rooms that it has been in.

use futures_util::{FutureExt, Stream, StreamExt, stream};
use hexmoot_cluster::{Answer, Call};
use hexmoot_protocol::{Refusal, RoomCode, UserId};

use crate::{App, archive::with_timeout};

const CALLS_AT_ONCE: usize = 16;

/// Fails if the account was banned or deleted just as it got the place, and takes the place back.
/// If the database is away the place stands: only the player's other devices will miss it.
pub(crate) async fn note(
    app: &App,
    account: Option<UserId>,
    room: RoomCode,
) -> Result<(), Refusal> {
    let (Ok(archive), Some(user)) = (app.archive(), account) else { return Ok(()) };
    match with_timeout(archive.note_place(user, room)).await {
        Err(refusal) if !refusal.retryable => {
            call_each(app, vec![room], || Call::Expel(user)).await?;
            Err(refusal)
        }
        _ => Ok(()),
    }
}

/// Fails if any room should be asked again. Other refusals mean that the room or the place is gone.
pub(crate) async fn call_each(
    app: &App,
    rooms: Vec<RoomCode>,
    call: impl Fn() -> Call,
) -> Result<(), Refusal> {
    let answers: Vec<_> = ask_each(app, rooms, call).collect().await;
    let mut refusals = answers.into_iter().filter_map(|(_, answer)| answer.err());
    refusals.find(|refusal| refusal.retryable).map_or(Ok(()), Err)
}

/// Calls a few rooms at a time, and gives their answers in order.
pub(crate) fn ask_each(
    app: &App,
    rooms: Vec<RoomCode>,
    call: impl Fn() -> Call,
) -> impl Stream<Item = (RoomCode, Result<Answer, Refusal>)> {
    let ask = move |room| app.router.call_room(room, call()).map(move |answer| (room, answer));
    stream::iter(rooms).map(ask).buffered(CALLS_AT_ONCE)
}
