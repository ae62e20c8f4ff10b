//! Sends messages in order, in batches that form under load and add no wait when idle.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use futures_util::future::join_all;
use hexmoot_telemetry::METRICS;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use crate::{Batch, Bus, Message, NodeId, note_failure};

/// With the bus down, more are dropped. Gateways' reminders make up for them.
const WAITING_MAX: usize = 32_768;
const ROUND_MAX: usize = 512;
/// Under load, rounds begin this far apart. A publish costs much more than a message in it.
const BATCH_INTERVAL: Duration = Duration::from_millis(4);

enum Item {
    Message(NodeId, Message),
    /// Dropped once all before it has been sent.
    Flush(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(crate) struct Outbox(mpsc::Sender<Item>);

impl Outbox {
    pub(crate) fn open(from: NodeId, bus: Arc<dyn Bus>) -> Outbox {
        let (outbox, items) = mpsc::channel(WAITING_MAX);
        tokio::spawn(collect(from, bus, items));
        Outbox(outbox)
    }

    pub(crate) fn post(&self, to: NodeId, message: Message) {
        if self.0.try_send(Item::Message(to, message)).is_err() {
            METRICS.dropped_messages.inc();
        }
    }

    pub(crate) async fn flush(&self) {
        let (marker, passed) = oneshot::channel();
        if self.0.send(Item::Flush(marker)).await.is_ok() {
            let _ = passed.await;
        }
    }
}

async fn collect(from: NodeId, bus: Arc<dyn Bus>, mut items: mpsc::Receiver<Item>) {
    let (mut round, mut batching) = (Vec::new(), BatchingPolicy::default());

    while items.recv_many(&mut round, ROUND_MAX).await > 0 {
        let began = Instant::now();
        let mut by_node: BTreeMap<NodeId, Vec<Message>> = BTreeMap::new();
        let mut flushes = Vec::new();
        for item in round.drain(..) {
            match item {
                Item::Message(to, message) => by_node.entry(to).or_default().push(message),
                Item::Flush(marker) => flushes.push(marker),
            }
        }
        let sends = by_node
            .into_iter()
            .map(|(to, messages)| bus.publish(to, Batch::encode(from, messages)));
        for sent in join_all(sends).await {
            note_failure("publish", sent);
        }
        drop(flushes);
        if items.len() < ROUND_MAX && batching.should_wait() {
            sleep_until(began + BATCH_INTERVAL).await;
            batching.note_gathered(items.len());
        }
    }
}

/// Whether waiting after a round has lately gathered enough to be worth it. It has not on a quiet
/// node, nor where one room's next move waits for its last.
#[derive(Default)]
struct BatchingPolicy(i32);

impl BatchingPolicy {
    /// A wait that gathers this many breaks even.
    const BREAK_EVEN: i32 = 2;
    /// For each message that a wait falls short by, this many rounds go without one.
    const ROUNDS_PER_MESSAGE: i32 = 64;
    /// Enough to outlast a few poor waits.
    const MOST: i32 = 8 * BatchingPolicy::ROUNDS_PER_MESSAGE;

    fn should_wait(&mut self) -> bool {
        self.0 += 1;
        self.0 > BatchingPolicy::ROUNDS_PER_MESSAGE
    }

    fn note_gathered(&mut self, messages: usize) {
        let gain =
            (messages as i32 - BatchingPolicy::BREAK_EVEN) * BatchingPolicy::ROUNDS_PER_MESSAGE;
        self.0 = (self.0 - 1 + gain).min(BatchingPolicy::MOST);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waits_in_a_thousand_rounds(batching: &mut BatchingPolicy, gathered: usize) -> usize {
        let mut waits = || batching.should_wait().then(|| batching.note_gathered(gathered));
        (0..1_000).filter_map(|_| waits()).count()
    }

    #[test]
    fn it_waits_only_while_waiting_gathers_a_batch() {
        let batching = &mut BatchingPolicy::default();
        assert!(waits_in_a_thousand_rounds(batching, 0) < 10, "a quiet node");
        assert!(waits_in_a_thousand_rounds(batching, 5) > 850, "a busy one");
        assert!(waits_in_a_thousand_rounds(batching, 1) < 25, "one room, flat out");
    }
}
