//! All that a node publishes, in order, and the commits that must be stored first.
//!
//! One round is in flight at a time, and what comes meanwhile makes the next. So batches grow with the
//! load, and a quiet node never waits.

use std::{collections::BTreeMap, sync::Arc};

use bytes::Bytes;
use futures_util::future::join_all;
use hexmoot_telemetry::METRICS;
use tokio::sync::{mpsc, oneshot};

use crate::{
    Backend, Batch, Bus, Commit, GroupCommit, GroupOutcome, Message, NodeId, note_failure,
};

/// With the bus down, more messages are dropped. Gateways' reminders make up for them.
const WAITING_MAX: usize = 32_768;
const ROUND_MAX: usize = 512;

/// A commit, and the messages that may go out only once it is stored.
pub struct CommitWithMessages {
    pub commit: Commit,
    pub messages: Vec<(NodeId, Message)>,
}

type Reply = oneshot::Sender<Result<bool, Box<CommitWithMessages>>>;

enum Item {
    Message(NodeId, Message),
    Commit(Box<CommitWithMessages>, Reply),
    /// Dropped once all before it has been sent.
    Flush(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(crate) struct Outbox(mpsc::Sender<Item>);

impl Outbox {
    pub(crate) fn open(from: NodeId, Backend { bus, groups, .. }: Backend) -> Outbox {
        let (outbox, items) = mpsc::channel(WAITING_MAX);
        tokio::spawn(Sender { from, bus, groups }.run(items));
        Outbox(outbox)
    }

    pub(crate) fn post(&self, to: NodeId, message: Message) {
        if self.0.try_send(Item::Message(to, message)).is_err() {
            METRICS.dropped_messages.inc();
        }
    }

    pub(crate) async fn commit(
        &self,
        outgoing: Box<CommitWithMessages>,
    ) -> Result<bool, Box<CommitWithMessages>> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.0.send(Item::Commit(outgoing, reply)).await;
        // No answer comes only while the process ends.
        outcome.await.unwrap_or(Ok(false))
    }

    pub(crate) async fn flush(&self) {
        let (marker, passed) = oneshot::channel();
        if self.0.send(Item::Flush(marker)).await.is_ok() {
            let _ = passed.await;
        }
    }
}

struct Sender {
    from: NodeId,
    bus: Arc<dyn Bus>,
    groups: Option<Arc<dyn GroupCommit>>,
}

impl Sender {
    async fn run(self, mut items: mpsc::Receiver<Item>) {
        let mut round = Vec::new();
        while items.recv_many(&mut round, ROUND_MAX).await > 0 {
            let (mut messages, mut commits, mut flushes) = (Vec::new(), Vec::new(), Vec::new());
            for item in round.drain(..) {
                match item {
                    Item::Message(to, message) => messages.push((to, message)),
                    Item::Commit(outgoing, reply) => commits.push((outgoing, reply)),
                    Item::Flush(marker) => flushes.push(marker),
                }
            }
            // A room posts nothing while it waits for its commit, so this keeps each room's order.
            self.publish(self.batches(&messages)).await;
            if !commits.is_empty() {
                self.commit(commits).await;
            }
        }
    }

    async fn commit(&self, group: Vec<(Box<CommitWithMessages>, Reply)>) {
        let lost =
            self.store_and_publish(Vec::from_iter(group.iter().map(|(each, _)| &**each))).await;
        for (place, (outgoing, reply)) in group.into_iter().enumerate() {
            let _ = reply.send(lost.as_ref().map(|lost| !lost.contains(&place)).ok_or(outgoing));
        }
    }

    /// Gives the places of those that have lost, or `None` if it is not known which are stored.
    async fn store_and_publish(&self, group: Vec<&CommitWithMessages>) -> Option<Vec<usize>> {
        let groups = self.groups.as_ref()?;
        let commits = Vec::from_iter(group.iter().map(|each| &each.commit));
        let batches = self.batches(group.iter().flat_map(|each| &each.messages));
        let outcome = note_failure("write rooms", groups.commit_all(&commits, &batches).await)?;
        let GroupOutcome::Stored { lost } = outcome else { return Some(Vec::new()) };
        let stored = group.iter().enumerate().filter(|(place, _)| !lost.contains(place));
        let batches = match lost.is_empty() {
            true => batches,
            false => self.batches(stored.flat_map(|(_, each)| &each.messages)),
        };
        self.publish(batches).await;
        Some(lost)
    }

    fn batches<'a>(
        &self,
        messages: impl IntoIterator<Item = &'a (NodeId, Message)>,
    ) -> Vec<(NodeId, Bytes)> {
        let mut by_node: BTreeMap<NodeId, Vec<&Message>> = BTreeMap::new();
        for (to, message) in messages {
            by_node.entry(*to).or_default().push(message);
        }
        by_node.into_iter().map(|(to, messages)| (to, Batch::encode(self.from, messages))).collect()
    }

    async fn publish(&self, batches: Vec<(NodeId, Bytes)>) {
        let sends = batches.into_iter().map(|(to, batch)| self.bus.publish(to, batch));
        for sent in join_all(sends).await {
            note_failure("publish", sent);
        }
    }
}
