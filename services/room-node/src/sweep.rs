//! Finds rooms whose deadline has passed with nobody seeing to it: those at rest in the store, and
//! those of a dead node.

use std::time::Duration;

use futures_util::future::join_all;
use hexmoot_cluster::{Condition, Node, Partition, Request, RoomMessage, note_failure};
use hexmoot_protocol::time::millis;
use tokio::time::sleep;

use crate::supervisor::SupervisorSender;

const PERIOD: Duration = Duration::from_secs(1);
/// A live owner's own alarm comes first.
const HEAD_START: Duration = Duration::from_millis(500);
/// How long other nodes leave a room to the one that took it.
const RETRY_AFTER: Duration = Duration::from_secs(2);
const ROOMS_PER_PARTITION_MAX: u32 = 16;

pub(crate) async fn run(node: Node, sender: SupervisorSender) {
    loop {
        sleep(PERIOD.mul_f64(0.5 + fastrand::f64())).await;
        if !node.is_ready() || node.store_condition() == Condition::Unwritable {
            continue;
        }
        let by = node.clock().now().saturating_sub(millis(HEAD_START));
        let again = node.clock().after(RETRY_AFTER);
        let take = |partition| node.store().take_due(partition, by, again, ROOMS_PER_PARTITION_MAX);
        let taken = join_all(Partition::all().map(take)).await;
        let rooms = taken.into_iter().filter_map(|rooms| note_failure("sweep", rooms)).flatten();
        sender.route(rooms.map(|room| RoomMessage::new(room, Request::Wake)).collect()).await;
    }
}
