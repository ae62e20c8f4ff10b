//! A room that this node believes it owns. Every change goes: apply to a copy, commit, then tell.

use std::{sync::Arc, time::Duration};

use hexmoot_cluster::{Announced, Commit, CommitId, Delivery, Listing, Message, NodeId, Ownership};
use hexmoot_protocol::{Encoding, ListedRoom, Millis, Refusal, RoomCode, formats};
use hexmoot_room::{Change, Input, Room, Socket};
use hexmoot_telemetry::{METRICS, SPANS};
use ractor::ActorProcessingErr;
use tokio::time::Instant;
use tracing::{Instrument, Span, info_span};

use crate::{
    archiving::ArchiveTask,
    attached::Attached,
    context::{Context, Counted},
    directory::ListedInfo,
    logs::LogEdits,
    publish::{Additions, Messages},
    writes::{commit_and_tell, until_answered},
};

/// A room with no deadline is due this soon all the same, so that it is found if its node dies.
const DUE_AT_LATEST: Duration = Duration::from_secs(30);
/// Being due too soon costs only a look, so a stored time this far off is not put back by each move.
const DUE_LEFT_ALONE: Duration = Duration::from_secs(20);
/// A deadline that nobody has seen to for this long shows that the cluster was down.
const OUTAGE_SIGN: Duration = Duration::from_secs(10);

/// Why the room has been unloaded.
pub(crate) enum Interrupt {
    /// The store has another owner, or another head.
    Lost,
    /// It was released or deleted, or the store cannot be written.
    LetGo,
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
    stored_due: Millis,
    /// One for each of the room's sockets.
    pub(crate) attached: Vec<Attached>,
    /// When the store last confirmed the ownership.
    pub(crate) confirmed_at: Millis,
    /// The matchmaker that shows the room to spectators, and when it last said so.
    pub(crate) broadcast_by: Option<NodeId>,
    pub(crate) broadcast_at: Millis,
    pub(crate) archive_task: Option<ArchiveTask>,
    must_resume: bool,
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
        let announced = Announced { commit, messages: Vec::new() };
        let is_stored = commit_and_tell(&context.node, announced.into()).await.ok()?;
        is_stored.then(|| LoadedRoom::new(context, counted, ownership, change.room, false))
    }

    /// Makes up for a reload, or for a time in which the node was out of touch: nobody is charged
    /// for it, and every socket gets a whole view, which also shows its gateway the owner.
    pub(crate) async fn catch_up(&mut self) -> Result<(), Interrupt> {
        let healthy_since = self.context.node.healthy_since();
        self.must_resume |= healthy_since.is_none() || healthy_since != self.healthy_since;
        self.healthy_since = healthy_since;
        while self.must_resume {
            let began = self.context.now();
            self.attached.iter_mut().for_each(|attached| attached.is_in_step = false);
            drop(self.apply(Input::Resume).await?);
            let now = self.context.now();
            self.attached.iter_mut().for_each(|attached| attached.heard_at = now);
            self.broadcast_at = now;
            // That very commit may have waited out the outage.
            self.must_resume = now.saturating_sub(began) > millis(self.context.node.timing().lease);
        }
        Ok(())
    }

    /// The inner error is the room's refusal, which has changed nothing.
    pub(crate) async fn apply(&mut self, input: Input) -> Result<Result<(), Refusal>, Interrupt> {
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
        let messages = self.take_on(change, commit.ownership.head);
        self.store(Announced { commit, messages }).await?;
        METRICS.moves.inc_by(moves as u64);
        Ok(Ok(()))
    }

    /// For a room that differs in nothing that anybody sees.
    pub(crate) async fn store_unseen(&mut self, room: Room) -> Result<(), Interrupt> {
        let change = Change::to(room);
        let commit = self.next_commit(&change, LogEdits::default());
        self.room = change.room;
        self.store(Announced { commit, messages: Vec::new() }).await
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
    fn take_on(&mut self, change: Change, commit: CommitId) -> Messages {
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
        for (Socket { gateway, number, .. }, farewell) in dismissed {
            let delivery = Delivery::Close(farewell.into());
            messages.push((NodeId(gateway), Message::ToSocket { number, delivery }));
        }
        messages
    }

    async fn store(&mut self, announced: Announced) -> Result<(), Interrupt> {
        let Commit { ownership, due, .. } = announced.commit;
        let is_traced = Span::current().metadata().is_some_and(|span| span.target() == SPANS);
        let span = match is_traced {
            true => {
                info_span!(target: SPANS, "room.commit", otel.kind = "client", db.operation.name = "commit")
            }
            false => Span::none(),
        };
        let began = Instant::now();
        let is_stored =
            commit_and_tell(&self.context.node, announced.into()).instrument(span).await;
        METRICS.commit_seconds.observe(began.elapsed());
        self.note_confirmed(is_stored?)?;
        self.ownership = ownership;
        self.stored_due = due.unwrap_or(self.stored_due);
        Ok(())
    }

    /// Asks the store whether this node still owns the room. Whatever is answered without a commit waits for
    /// this, or a node that has lost the room would go on answering from the past.
    pub(crate) async fn confirm_ownership(&mut self) -> Result<(), Interrupt> {
        self.reschedule(due(&self.context, &self.room)).await
    }

    pub(crate) async fn reschedule(&mut self, due: Millis) -> Result<(), Interrupt> {
        let store = self.context.node.store();
        let is_owned =
            until_answered(&self.context.node, || store.reschedule(self.ownership, due)).await?;
        self.stored_due = due;
        self.note_confirmed(is_owned)
    }

    fn note_confirmed(&mut self, is_owned: bool) -> Result<(), Interrupt> {
        if !is_owned {
            METRICS.conflicts.inc();
            tracing::info!(room = %self.ownership.room, "lost ownership of a room");
            return Err(Interrupt::Lost);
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
        let _ = until_answered(node, || node.store().release(self.ownership, due)).await;
    }

    /// Unlike a release, it leaves no moment in which this node would take the room back.
    pub(crate) async fn hand_to(&self, successor: NodeId) {
        let (node, Ownership { room, owner, .. }) = (&self.context.node, self.ownership);
        let claim = until_answered(node, || node.store().claim(room, Some(owner), successor));
        if let Ok(Some(_)) = claim.await {
            METRICS.rebalanced_rooms.inc();
        }
    }

    pub(crate) async fn delete(&mut self) -> Result<(), Interrupt> {
        let node = &self.context.node;
        let is_gone = until_answered(node, || node.store().delete(self.ownership)).await?;
        self.note_confirmed(is_gone)
    }
}

pub(crate) fn millis(duration: Duration) -> Millis {
    duration.as_millis() as Millis
}

fn due(context: &Context, room: &Room) -> Millis {
    let latest = context.node.clock().after(DUE_AT_LATEST);
    room.deadline(context.policy()).map_or(latest, |(at, _)| at.min(latest))
}

fn commit_of(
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
