use std::collections::HashMap;

use async_trait::async_trait;
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use hexmoot_telemetry::METRICS;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::mpsc::{self, error::TrySendError};

use crate::{Bus, Error, NodeId, Subscription, backend::SUBSCRIPTION_BACKLOG};

#[derive(Default)]
pub(super) struct LocalBus(Mutex<HashMap<NodeId, mpsc::Sender<Bytes>>>);

impl LocalBus {
    fn subscribers(&self) -> MutexGuard<'_, HashMap<NodeId, mpsc::Sender<Bytes>>> {
        self.0.lock()
    }
}

#[async_trait]
impl Bus for LocalBus {
    async fn publish(&self, to: NodeId, payload: Bytes) -> Result<bool, Error> {
        let sent = self.subscribers().get(&to).map(|subscriber| subscriber.try_send(payload));
        if let Some(Err(TrySendError::Full(_))) = sent {
            METRICS.dropped_messages.inc();
        }
        Ok(matches!(sent, Some(Ok(()) | Err(TrySendError::Full(_)))))
    }

    async fn subscribe(&self, node: NodeId) -> Result<Subscription, Error> {
        let (subscriber, mut payloads) = mpsc::channel(SUBSCRIPTION_BACKLOG);
        self.subscribers().insert(node, subscriber);
        Ok(stream::poll_fn(move |context| payloads.poll_recv(context)).boxed())
    }
}
