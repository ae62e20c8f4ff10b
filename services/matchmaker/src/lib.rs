//! The list of public rooms. It owns nothing: any number can run, and any can die.

use std::{cmp::Reverse, time::Duration};

use futures_util::future::try_join_all;
use hexmoot_cluster::{Answer, Inbox, Message, Node, Partition, note_failure};
use hexmoot_protocol::{Encoding, Fault, ListedRoom, NESTING_MAX, RoomList};
use tokio::time::{Instant, sleep};
use tokio_util::task::AbortOnDropHandle;

/// However many ask, the store is read no more often than this.
const LIST_LIFE: Duration = Duration::from_millis(250);
const LISTED_MAX: usize = 100;

pub struct Matchmaker {
    node: Node,
    _task: AbortOnDropHandle<()>,
}

impl Matchmaker {
    pub fn start(node: Node, inbox: Inbox) -> Matchmaker {
        let task = AbortOnDropHandle::new(tokio::spawn(serve(node.clone(), inbox)));
        Matchmaker { node, _task: task }
    }

    pub async fn drain(self) {
        self.node.start_draining().await;
        sleep(self.node.timing().beat() * 2).await;
        self.node.leave().await;
    }
}

async fn serve(node: Node, mut inbox: Inbox) {
    let mut latest: Option<(Instant, Option<RoomList>)> = None;
    while let Some(batch) = inbox.recv().await {
        for message in batch.messages {
            let Message::ListRooms(caller) = message else { continue };
            let (_, list) = match latest.take().filter(|(read_at, _)| read_at.elapsed() < LIST_LIFE)
            {
                Some(fresh) => latest.insert(fresh),
                None => {
                    let list = read_list(&node).await;
                    latest.insert((Instant::now(), list))
                }
            };
            node.reply(caller, list.clone().map(Answer::Rooms).ok_or(Fault::Unavailable.into()));
        }
    }
}

async fn read_list(node: &Node) -> Option<RoomList> {
    let rows =
        try_join_all(Partition::all().map(|partition| node.store().listings(partition))).await;
    let rows = note_failure("list rooms", rows)?.into_iter().flatten();
    let mut rooms: Vec<ListedRoom> =
        rows.filter_map(|row| Encoding::MessagePack.decode(&row, NESTING_MAX).ok()).collect();
    rooms.sort_unstable_by_key(|room| (Reverse(room.created_at), room.code));
    rooms.truncate(LISTED_MAX);
    Some(RoomList { rooms })
}
