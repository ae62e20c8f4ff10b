//! Hands rooms to an emptier node, such as one that has just been added.

use hexmoot_cluster::{Balancer, Node};
use ractor::ActorRef;

use crate::supervisor::SupervisorJob;

/// With a lead of one, handing a room over would only turn the imbalance around.
const GAP_MIN: u32 = 2;

pub(crate) async fn run(node: Node, supervisor: ActorRef<SupervisorJob>) {
    let mut balancer = Balancer::new(node, GAP_MIN);
    loop {
        let _ = supervisor.cast(SupervisorJob::HandOver(balancer.next().await));
    }
}
