//! Moves a room whose match is put aside to the archive, and brings it back.
//!
//! The archive has the room before the store loses it, and keeps its copy until the match is archived as finished.
//! So whichever node dies, one of the two has the room, and the store's copy is the one that counts.

use std::{sync::Arc, time::Duration};

use hexmoot_archive::AsideRoom;
use hexmoot_cluster::{
    Append, Call, Commit, CommitId, CommitWithMessages, Condition, Listing, Log, Ownership, Request,
};
use hexmoot_protocol::{Encoding, Fault, Reason, Refusal, RoomCode, formats};
use hexmoot_room::Room;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tokio::time::timeout;

use crate::{
    context::Context,
    loaded_room::{LoadedRoom, Unload},
    requests::place_for,
    writes::commit_and_publish,
};

/// Under a gateway's wait for an answer. A player who returns meanwhile waits as long.
const ARCHIVE_TIMEOUT: Duration = Duration::from_millis(1_500);
const STORING_TIMEOUT: Duration = Duration::from_secs(5);
/// While the archive is away, a room rests in the store and tries again after this long.
const RETRY_AFTER: Duration = Duration::from_secs(30);
const LOGS: [Log; 4] = [Log::Steps, Log::Feed, Log::Chat, Log::Gallery];

/// All that the store had of a room.
#[derive(Serialize, Deserialize)]
struct Packed {
    head: CommitId,
    setup: ByteBuf,
    state: ByteBuf,
    logs: Vec<(Log, Vec<ByteBuf>)>,
}

impl LoadedRoom {
    /// The room leaves memory either way.
    pub(crate) async fn put_aside(&mut self) -> Result<(), Unload> {
        // Or the sweep would find it due meanwhile, and wake it again as soon as a failure has let it go.
        let retry_at = self.context.node.clock().after(RETRY_AFTER);
        self.reschedule(retry_at).await?;
        match timeout(STORING_TIMEOUT, self.copy_to_archive()).await {
            Ok(Ok(())) => self.delete().await?,
            Ok(Err(_)) | Err(_) => self.release_until(retry_at).await,
        }
        Err(Unload::Released)
    }

    async fn copy_to_archive(&self) -> Result<(), Refusal> {
        let archive = self.context.config.archive.as_ref().ok_or(Fault::NoArchive)?;
        let (label, Ownership { room: code, head, .. }) =
            (self.room.aside_label().ok_or(Fault::CannotPutAside)?, self.ownership);
        let mut logs = Vec::new();
        for log in LOGS {
            let entries = self.read_stored(log, 0, u32::MAX).await?;
            logs.push((log, entries.into_iter().map(ByteBuf::from).collect()));
        }
        // Had another node taken the room meanwhile, the logs could be longer than this state, or gone.
        let stored = self.context.node.store().peek(code).await.map_err(|_| Fault::Unavailable)?;
        let stored = stored.filter(|stored| stored.head == head).ok_or(Fault::Unavailable)?;
        let packed = Packed { head, setup: stored.setup.into(), state: stored.state.into(), logs };
        let room = AsideRoom {
            code,
            match_id: label.match_id,
            version: head.version,
            expires_at: label.expires_at,
            address: label.address,
            packed: formats::encode_in_envelope(Encoding::MessagePack, formats::SECOND, &packed),
        };
        archive.put_aside(&room).await
    }
}

/// What has become of a request for a room that the store lacks.
pub(crate) enum Fetched {
    Answered,
    /// The store has the room again, by this node's doing or another's.
    Restored,
}

/// Only a player, an operator or a change to an account brings a room back.
fn concerns_aside_room(request: &Request) -> bool {
    match request {
        Request::Attach { .. } => true,
        Request::Call { call, .. } => {
            !matches!(call, Call::Row | Call::Table(_) | Call::SpectatorLine(_))
        }
        _ => false,
    }
}

pub(crate) async fn fetch(
    context: &Arc<Context>,
    code: RoomCode,
    request: &Request,
) -> Result<Fetched, Refusal> {
    let archive = context.config.archive.as_ref().filter(|_| concerns_aside_room(request));
    let found = timeout(ARCHIVE_TIMEOUT, archive.ok_or(Fault::UnknownRoom)?.aside_room(code)).await;
    let bytes = found.map_err(|_| Fault::Unavailable)??.ok_or(Fault::UnknownRoom)?;
    let unreadable = |error: &dyn std::error::Error| {
        tracing::warn!(room = %code, %error, "cannot read a room that was put aside");
        Fault::Unavailable
    };
    let packed: Packed =
        formats::decode(Encoding::MessagePack, &bytes).map_err(|error| unreadable(&error))?;
    let room = Room::load(&packed.setup, &packed.state).map_err(|error| unreadable(&error))?;
    match request {
        Request::Attach { fresh: false, .. } => Err(Fault::PutAside.into()),
        Request::Attach { token, .. } if room.holder_of(*token).is_none() => {
            Err(Fault::BadToken.into())
        }
        Request::Call { caller, call: call @ (Call::PlaceOf(_) | Call::PlaceWith(_)) } => {
            context.node.reply(*caller, Ok(place_for(&room, call)));
            Ok(Fetched::Answered)
        }
        _ => restore(context, code, packed).await.map(|()| Fetched::Restored),
    }
}

async fn restore(context: &Context, room: RoomCode, packed: Packed) -> Result<(), Refusal> {
    let (node, Packed { head, setup, state, logs }) = (&context.node, packed);
    if node.store_condition() == Condition::NearlyFull {
        return Err(Refusal::from(Fault::Overloaded).because(Reason::StoreFull));
    }
    let appends = logs.into_iter().flat_map(|(log, entries)| {
        entries.into_iter().map(move |entry| Append { log, entry: entry.into_vec() })
    });
    let commit = Commit {
        // Versions go on, so that the archive can tell which of two copies is the later.
        ownership: Ownership { room, owner: node.id(), head: CommitId::after(Some(head)) },
        parent: None,
        setup: Some(setup.into_vec()),
        state: state.into_vec(),
        cleared: Vec::new(),
        appends: appends.collect(),
        listing: Listing::Unlisted,
        due: Some(node.clock().after(RETRY_AFTER)),
    };
    let stored =
        commit_and_publish(node, CommitWithMessages { commit, messages: Vec::new() }.into()).await;
    stored.map(drop).map_err(|_| Fault::Unavailable.into())
}
