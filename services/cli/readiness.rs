//! What `/readyz` says.

use hexmoot_cluster::{Condition, Node};
use hexmoot_telemetry::Health;

const NEARLY_FULL: &str = "Redis is nearly out of memory, so new rooms are refused";

/// A full Redis is the same for all gateways, and a load balancer that dropped them all would end
/// the running matches. So only a room node, whose traffic no balancer directs, turns unready for it.
pub(crate) fn health(nodes: &[Node], has_rooms: bool) -> Health {
    let store_is = |condition| nodes.iter().any(|node| node.store_condition() == condition);
    if nodes.iter().any(Node::is_draining) {
        Health::Unready("it is draining")
    } else if !nodes.iter().all(Node::is_ready) {
        Health::Unready("it has lost touch with the cluster")
    } else if store_is(Condition::Unwritable) {
        Health::Unready("it cannot write to its data folder")
    } else if !store_is(Condition::NearlyFull) {
        Health::Ready
    } else if has_rooms {
        Health::Unready(NEARLY_FULL)
    } else {
        Health::Degraded(NEARLY_FULL)
    }
}
