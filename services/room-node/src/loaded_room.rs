//! A room that this node believes it owns.

use std::{sync::Arc, time::Duration};

use hexmoot_cluster::{CommitId, CommitWithMessages, NodeId, Ownership};
use hexmoot_protocol::{Millis, RoomCode, time::millis};
use hexmoot_room::{Change, Input, Room};
use ractor::ActorProcessingErr;
use tokio::time::Instant;

use crate::{
    archiving::ArchiveTask,
    attached::Attached,
    commit::commit_of,
    context::{Context, Counted},
    directory::ListedInfo,
    logs::LogEdits,
    writes::commit_and_publish,
};

/// A deadline that nobody has seen to for this long shows that the cluster was down.
const OUTAGE_SIGN: Duration = Duration::from_secs(10);

/// Why the room has been unloaded.
pub(crate) enum Unload {
    /// The store has another owner, or another head.
    OwnershipLost,
    /// It was released or deleted, or the store cannot be written.
    Released,
    Broken(ActorProcessingErr),
}

pub(crate) struct LoadedRoom {
    pub(crate) context: Arc<Context>,
    pub(crate) ownership: Ownership,
    pub(crate) room: Room,
    /// The last commit that the room's sockets were told of. Any since has changed nobody's view.
    pub(crate) published: CommitId,
    pub(crate) published_at: Millis,
    pub(crate) info: ListedInfo,
    /// When the store has the room due, or 0 if that is not known.
    pub(crate) stored_due: Millis,
    /// One for each of the room's sockets.
    pub(crate) attached: Vec<Attached>,
    /// When the store last confirmed the ownership.
    pub(crate) confirmed_at: Millis,
    /// The matchmaker that shows the room to spectators, and when it last said so.
    pub(crate) broadcast_by: Option<NodeId>,
    pub(crate) broadcast_at: Millis,
    pub(crate) archive_task: Option<ArchiveTask>,
    pub(crate) must_resume: bool,
    /// The node's spell of health in which the room was last active.
    healthy_since: Option<Instant>,
    _counted: Counted,
}

impl LoadedRoom {
    fn new(
        context: &Arc<Context>,
        counted: Counted,
        ownership: Ownership,
        room: Room,
        must_resume: bool,
    ) -> LoadedRoom {
        let now = context.now();
        LoadedRoom {
            context: context.clone(),
            ownership,
            published: ownership.head,
            published_at: now,
            attached: room.sockets().map(|socket| Attached::new(socket, now)).collect(),
            info: context.directory.list(room.info()),
            stored_due: 0,
            room,
            confirmed_at: now,
            broadcast_by: None,
            broadcast_at: now,
            archive_task: None,
            must_resume,
            healthy_since: context.node.healthy_since(),
            _counted: counted,
        }
    }

    pub(crate) fn from_store(
        context: &Arc<Context>,
        ownership: Ownership,
        room: Room,
        is_adopted: bool,
    ) -> LoadedRoom {
        let deadline = room.deadline(context.policy());
        let is_long_overdue =
            deadline.is_some_and(|(at, _)| at + millis(OUTAGE_SIGN) < context.now());
        // Only an empty room is put to rest. Any other was interrupted, and for who knows how long.
        let must_resume = is_adopted || is_long_overdue || room.sockets().next().is_some();
        LoadedRoom::new(context, context.count_room(), ownership, room, must_resume)
    }

    /// `None` if the code is taken, or the store cannot be written.
    pub(crate) async fn created(
        context: &Arc<Context>,
        counted: Counted,
        room: RoomCode,
        change: Change,
    ) -> Option<LoadedRoom> {
        let ownership = Ownership { room, owner: context.node.id(), head: CommitId::after(None) };
        let commit = commit_of(context, &change, LogEdits::default(), ownership, None, None);
        let outgoing = CommitWithMessages { commit, messages: Vec::new() };
        let is_stored = commit_and_publish(&context.node, outgoing.into()).await.ok()?;
        is_stored.then(|| LoadedRoom::new(context, counted, ownership, change.room, false))
    }

    /// Makes up for a reload, or for a time in which the node was out of touch: nobody is charged
    /// for it, and every socket gets a whole view, which also shows its gateway the owner.
    pub(crate) async fn catch_up(&mut self) -> Result<(), Unload> {
        let healthy_since = self.context.node.healthy_since();
        self.must_resume |= healthy_since.is_none() || healthy_since != self.healthy_since;
        self.healthy_since = healthy_since;
        while self.must_resume {
            let began = self.context.now();
            self.attached.iter_mut().for_each(|attached| attached.is_synced = false);
            drop(self.apply(Input::Resume).await?);
            let now = self.context.now();
            self.attached.iter_mut().for_each(|attached| attached.heard_at = now);
            self.broadcast_at = now;
            // That very commit may have waited out the outage.
            self.must_resume = now.saturating_sub(began) > millis(self.context.node.timing().lease);
        }
        Ok(())
    }
}
