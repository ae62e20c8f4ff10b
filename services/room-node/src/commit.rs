//! Every change to a room goes: apply it to a copy, commit it, then publish it.

use std::time::Duration;

use hexmoot_cluster::{
    Commit, CommitId, CommitWithMessages, Delivery, Listing, Message, NodeId, Ownership,
};
use hexmoot_protocol::{Encoding, ListedRoom, Refusal, formats};
use hexmoot_room::{Change, Input, Room, Socket};
use hexmoot_telemetry::{METRICS, SPANS};
use tokio::time::Instant;
use tracing::{Instrument, Span, info_span};

use crate::{
    attached::Attached,
    context::Context,
    loaded_room::{LoadedRoom, Unload},
    logs::LogEdits,
    ownership::due,
    publish::{Additions, Messages},
    writes::commit_and_publish,
};

/// Being due too soon costs only a look, so a stored time this far off is not put back by each move.
const DUE_LEFT_ALONE: Duration = Duration::from_secs(20);

impl LoadedRoom {
    /// The inner error is the room's refusal, which has changed nothing.
    pub(crate) async fn apply(&mut self, input: Input) -> Result<Result<(), Refusal>, Unload> {
        let deleted = if let Input::Erase(deleted) = &input { Some(deleted.clone()) } else { None };
        let applied = if input.may_deal() {
            let room = self.room.clone();
            self.context.deal(move |now, policy| room.apply(input, now, policy)).await
        } else {
            self.room.apply(input, self.context.now(), self.context.policy())
        };
        let change = match applied {
            Ok(change) => change,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let edits = match deleted {
            Some(deleted) => self.erase_from_logs(&deleted).await,
            None if change.steps_cleared && self.room.feed_count() > 0 => {
                self.keep_feed_tail().await
            }
            None => Ok(LogEdits::default()),
        };
        let edits = match edits {
            Ok(edits) => edits,
            Err(fault) => return Ok(Err(fault.into())),
        };
        let (commit, moves) = (self.next_commit(&change, edits), change.steps.len());
        let messages = self.adopt_change(change, commit.ownership.head);
        self.store(CommitWithMessages { commit, messages }).await?;
        METRICS.moves.inc_by(moves as u64);
        Ok(Ok(()))
    }

    /// For a room that differs in nothing that anybody sees.
    pub(crate) async fn store_unseen(&mut self, room: Room) -> Result<(), Unload> {
        let change = Change::to(room);
        let commit = self.next_commit(&change, LogEdits::default());
        self.room = change.room;
        self.store(CommitWithMessages { commit, messages: Vec::new() }).await
    }

    fn next_commit(&self, change: &Change, edits: LogEdits) -> Commit {
        let parent = self.ownership.head;
        let ownership = Ownership { head: CommitId::after(Some(parent)), ..self.ownership };
        // A room that was suspended has been taken off the list.
        let listed = self.room.listing().filter(|_| !self.must_resume);
        let mut commit = commit_of(&self.context, change, edits, ownership, Some(parent), listed);
        let far_off = self.context.node.clock().after(DUE_LEFT_ALONE);
        commit.due.take_if(|due| (far_off..=*due).contains(&self.stored_due));
        commit
    }

    /// Gives the messages that tell of the change. It must be stored next: if that fails, the room is
    /// unloaded, so nothing is ever answered from a state that the store lacks.
    fn adopt_change(&mut self, change: Change, commit: CommitId) -> Messages {
        let parent = std::mem::replace(&mut self.published, commit);
        let Change { room, steps, chat, gallery, setup_changed, dismissed, .. } = change;
        self.attached.retain(|attached| room.sockets().any(|socket| socket == attached.socket));
        for socket in room.sockets() {
            if self.attached.iter().all(|attached| attached.socket != socket) {
                self.attached.push(Attached::new(socket, self.context.now()));
            }
        }
        (self.room, self.published_at) = (room, self.context.now());
        let mut messages = self.updates(Additions {
            parent,
            steps: &steps,
            chat: &chat,
            gallery: &gallery,
            setup_changed,
        });
        if let Some(matchmaker) = self.broadcast_by.filter(|_| self.room.watchers() > 0) {
            messages.push((matchmaker, Message::RoomChanged(self.ownership.room)));
        }
        for (Socket { gateway, number, .. }, close_reason) in dismissed {
            let delivery = Delivery::Close(close_reason.into());
            messages.push((NodeId(gateway), Message::ToSocket { number, delivery }));
        }
        messages
    }

    async fn store(&mut self, outgoing: CommitWithMessages) -> Result<(), Unload> {
        let Commit { ownership, due, .. } = outgoing.commit;
        let is_traced = Span::current().metadata().is_some_and(|span| span.target() == SPANS);
        let span = match is_traced {
            true => {
                info_span!(target: SPANS, "room.commit", otel.kind = "client", db.operation.name = "commit")
            }
            false => Span::none(),
        };
        let began = Instant::now();
        let is_stored =
            commit_and_publish(&self.context.node, outgoing.into()).instrument(span).await;
        METRICS.commit_seconds.observe(began.elapsed());
        self.note_confirmed(is_stored?)?;
        self.ownership = ownership;
        self.stored_due = due.unwrap_or(self.stored_due);
        Ok(())
    }
}

pub(crate) fn commit_of(
    context: &Context,
    change: &Change,
    edits: LogEdits,
    ownership: Ownership,
    parent: Option<CommitId>,
    listed: Option<ListedRoom>,
) -> Commit {
    let room = &change.room;
    let state = room.save_state();
    let LogEdits { cleared, appends } = edits.with(change, &state);
    let listing = match room.listing() {
        row if row == listed => Listing::Unchanged,
        Some(row) => Listing::Listed(formats::encode(Encoding::MessagePack, room.format(), &row)),
        None => Listing::Unlisted,
    };
    Commit {
        ownership,
        parent,
        setup: change.setup_changed.then(|| room.save_setup()),
        state,
        cleared,
        appends,
        listing,
        due: Some(due(context, room)),
    }
}
