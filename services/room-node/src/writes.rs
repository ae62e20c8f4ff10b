//! Writes to the store that go on until it has said yes or no.

use std::time::Duration;

use hexmoot_cluster::{CommitWithMessages, Condition, Error, Node, note_failure};
use tokio::time::sleep;

use crate::loaded_room::Unload;

const RETRY_FIRST: Duration = Duration::from_millis(20);
const RETRY_MAX: Duration = Duration::from_millis(200);

/// After its group has failed, a commit is repeated alone, so that one room's fault holds up no other.
pub(crate) async fn commit_and_publish(
    node: &Node,
    outgoing: Box<CommitWithMessages>,
) -> Result<bool, Unload> {
    let outgoing = match node.commit_in_group(outgoing).await {
        Ok(is_stored) => return Ok(is_stored),
        Err(outgoing) => outgoing,
    };
    let is_stored = retry_write(node, || node.store().commit(&outgoing.commit)).await?;
    if is_stored {
        node.post_all(outgoing.messages);
    }
    Ok(is_stored)
}

/// A timeout is not a failure: the write may have landed, so the same one is sent until the store
/// says yes or no. Meanwhile the room's mailbox fills, and then refuses. A store that cannot be
/// written has said no: the room leaves memory, and is loaded again once the store has recovered.
pub(crate) async fn retry_write<T, Write: Future<Output = Result<T, Error>>>(
    node: &Node,
    write: impl Fn() -> Write,
) -> Result<T, Unload> {
    let mut wait = RETRY_FIRST;
    loop {
        if let Some(answer) = note_failure("write a room", write().await) {
            return Ok(answer);
        }
        if node.store_condition() == Condition::Unwritable {
            return Err(Unload::Released);
        }
        sleep(wait.mul_f64(0.5 + fastrand::f64())).await;
        wait = (wait * 2).min(RETRY_MAX);
    }
}
