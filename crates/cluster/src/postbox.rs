//! Sends messages in order, in batches that form under load and add no wait when idle.

use std::{collections::BTreeMap, sync::Arc};

use futures_util::future::join_all;
use hexmoot_telemetry::METRICS;
use tokio::sync::{mpsc, oneshot};

use crate::{Batch, Bus, Message, NodeId, note_failure};

/// With the bus down, more are dropped. Gateways' reminders make up for them.
const WAITING_MAX: usize = 32_768;
const ROUND_MAX: usize = 512;

enum Item {
    Letter(NodeId, Message),
    /// Dropped once all before it has been sent.
    Flush(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(crate) struct Postbox(mpsc::Sender<Item>);

impl Postbox {
    pub(crate) fn open(from: NodeId, bus: Arc<dyn Bus>) -> Postbox {
        let (postbox, items) = mpsc::channel(WAITING_MAX);
        tokio::spawn(collect(from, bus, items));
        Postbox(postbox)
    }

    pub(crate) fn post(&self, to: NodeId, message: Message) {
        if self.0.try_send(Item::Letter(to, message)).is_err() {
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
    let mut round = Vec::new();
    while items.recv_many(&mut round, ROUND_MAX).await > 0 {
        let mut by_node: BTreeMap<NodeId, Vec<Message>> = BTreeMap::new();
        let mut flushes = Vec::new();
        for item in round.drain(..) {
            match item {
                Item::Letter(to, message) => by_node.entry(to).or_default().push(message),
                Item::Flush(marker) => flushes.push(marker),
            }
        }
        let sends = by_node
            .into_iter()
            .map(|(to, messages)| bus.publish(to, Batch::encode(from, messages)));
        for sent in join_all(sends).await {
            note_failure("publish", sent);
        }
    }
}
