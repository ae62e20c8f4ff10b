//! How a node keeps a room that it owns, and gives it up.

use std::time::Duration;

use hexmoot_cluster::{NodeId, Ownership};
use hexmoot_protocol::Millis;
use hexmoot_room::Room;
use hexmoot_telemetry::METRICS;

use crate::{
    context::Context,
    loaded_room::{LoadedRoom, Unload},
    writes::retry_write,
};

/// A room with no deadline is due this soon all the same, so that it is found if its node dies.
const DUE_AT_LATEST: Duration = Duration::from_secs(30);

impl LoadedRoom {
    /// Asks the store whether this node still owns the room. Whatever is answered without a commit waits for
    /// this, or a node that has lost the room would go on answering from the past.
    pub(crate) async fn confirm_ownership(&mut self) -> Result<(), Unload> {
        self.reschedule(due(&self.context, &self.room)).await
    }

    pub(crate) async fn reschedule(&mut self, due: Millis) -> Result<(), Unload> {
        let store = self.context.node.store();
        let is_owned =
            retry_write(&self.context.node, || store.reschedule(self.ownership, due)).await?;
        self.stored_due = due;
        self.note_confirmed(is_owned)
    }

    pub(crate) fn note_confirmed(&mut self, is_owned: bool) -> Result<(), Unload> {
        if !is_owned {
            METRICS.conflicts.inc();
            tracing::info!(room = %self.ownership.room, "lost ownership of a room");
            return Err(Unload::OwnershipLost);
        }
        self.confirmed_at = self.context.now();
        Ok(())
    }

    pub(crate) async fn release(&self) {
        let deadline = self.room.deadline(self.context.policy());
        let is_empty = self.attached.is_empty();
        let due = deadline
            .filter(|_| is_empty)
            .map_or_else(|| due(&self.context, &self.room), |(at, _)| at);
        self.release_until(due).await;
    }

    pub(crate) async fn release_until(&self, due: Millis) {
        let node = &self.context.node;
        let _ = retry_write(node, || node.store().release(self.ownership, due)).await;
    }

    /// Unlike a release, it leaves no moment in which this node would take the room back.
    pub(crate) async fn hand_to(&self, successor: NodeId) {
        let (node, Ownership { room, owner, .. }) = (&self.context.node, self.ownership);
        let claim = retry_write(node, || node.store().claim(room, Some(owner), successor));
        if let Ok(Some(_)) = claim.await {
            METRICS.rebalanced_rooms.inc();
        }
    }

    pub(crate) async fn delete(&mut self) -> Result<(), Unload> {
        let node = &self.context.node;
        let is_gone = retry_write(node, || node.store().delete(self.ownership)).await?;
        self.note_confirmed(is_gone)
    }
}

pub(crate) fn due(context: &Context, room: &Room) -> Millis {
    let latest = context.node.clock().after(DUE_AT_LATEST);
    room.deadline(context.policy()).map_or(latest, |(at, _)| at.min(latest))
}
