//! What becomes of a room that cannot be served: it is unlisted, tried again now and then, and in
//! the end deleted. Until then its state is left as it is, for an operator or a mended build.

use std::{sync::Arc, time::Duration};

use hexmoot_cluster::{Append, Commit, CommitId, Error, Listing, Log, Ownership, note_failure};
use hexmoot_protocol::{Encoding, Millis, NESTING_MAX, RoomCode, time::millis};
use serde::{Deserialize, Serialize};

use crate::context::Context;

/// A room that has not been suspended for this long has worked meanwhile, or no node ran.
const FAILURES_APART_MAX: Duration = Duration::from_hours(1);

/// The one entry of [`Log::Broken`].
#[derive(Serialize, Deserialize)]
struct Failures {
    first: Millis,
    latest: Millis,
}

pub(crate) async fn suspend(context: Arc<Context>, room: RoomCode, retry_after: Duration) {
    note_failure("suspend a room", try_suspend(&context, room, retry_after).await);
}

async fn try_suspend(
    context: &Context,
    room: RoomCode,
    retry_after: Duration,
) -> Result<(), Error> {
    let (store, now) = (context.node.store(), context.now());
    let Some(stored) = store.peek(room).await? else { return Ok(()) };
    let ownership = Ownership { room, owner: context.node.id(), head: stored.head };
    let entry = store.read_log(room, Log::Broken, 0, 1).await?.pop();
    let first = entry
        .and_then(|entry| Encoding::MessagePack.decode::<Failures>(&entry, NESTING_MAX).ok())
        .filter(|failures| now <= failures.latest + millis(FAILURES_APART_MAX))
        .map_or(now, |failures| failures.first);

    if now >= first + millis(context.config.broken_room_life) {
        if store.delete(ownership).await? {
            tracing::error!(%room, "deleted a room that stayed broken");
        }
        return Ok(());
    }
    let entry = Encoding::MessagePack.encode(&Failures { first, latest: now });
    let commit = Commit {
        ownership: Ownership { head: CommitId::after(Some(stored.head)), ..ownership },
        parent: Some(stored.head),
        setup: None,
        state: stored.state,
        cleared: Vec::new(),
        appends: vec![Append { log: Log::Broken, entry }],
        listing: Listing::Unlisted,
        due: Some(now + millis(retry_after)),
    };
    store.commit(&commit).await.map(drop)
}
