use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::Instant;

use crate::{NodeId, NodeInfo};

/// They die with the process, as its nodes do.
#[derive(Default)]
pub(super) struct Leases(Mutex<BTreeMap<NodeId, (NodeInfo, Instant)>>);

impl Leases {
    fn unexpired(&self) -> MutexGuard<'_, BTreeMap<NodeId, (NodeInfo, Instant)>> {
        let mut leases = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        leases.retain(|_, (_, expiry)| *expiry > Instant::now());
        leases
    }

    pub(super) fn renew(&self, node: NodeInfo, lease: Duration) {
        self.unexpired().insert(node.id, (node, Instant::now() + lease));
    }

    pub(super) fn end(&self, node: NodeId) {
        self.unexpired().remove(&node);
    }

    pub(super) fn holders(&self) -> Vec<NodeInfo> {
        self.unexpired().values().map(|&(node, _)| node).collect()
    }
}
