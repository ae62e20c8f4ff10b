//! The list of public rooms, the queue, and spectators' feeds. All that it holds can be read again
//! from the store or is told again by gateways, so any number can run, and any can die.

mod audience_frames;
mod bookings;
mod bot_levels;
mod broadcast;
mod friends;
mod list;
mod parties;
mod pools;
mod proposals;
mod queue;
mod queued_ticket;
mod scenes;
mod tail;
#[cfg(test)]
mod test_tickets;
mod waits;
mod watched_room;

use std::{collections::BTreeMap, time::Duration};

use hexmoot_cluster::{Ask, Caller, Inbox, Message, Node, Spectate};
use hexmoot_protocol::{Fault, RoomCode};
use tokio::{sync::mpsc, task::JoinSet, time::sleep};
use tokio_util::task::AbortOnDropHandle;

use crate::broadcast::BroadcastJob;

/// For the list and for the queue. More are refused as overloaded, and gateways ask again.
const ASKS_WAITING_MAX: usize = 16_384;
/// The same, for each watched room.
const JOBS_WAITING_MAX: usize = 8_192;
const BROADCASTS_MAX: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// How long somebody waits in the queue before bots are offered.
    pub bots_offered_after: Duration,
    /// How long the others have to join somebody who has asked for bots.
    pub bots_wait: Duration,
}

impl Default for Config {
    fn default() -> Config {
        Config { bots_offered_after: Duration::from_secs(20), bots_wait: Duration::from_secs(10) }
    }
}

impl Config {
    /// How long people hope for the match that they would like best, before they are led to another.
    fn patience(self) -> Duration {
        self.bots_offered_after / 2
    }
}

pub struct Matchmaker {
    node: Node,
    _task: AbortOnDropHandle<()>,
}

impl Matchmaker {
    pub fn start(node: Node, inbox: Inbox, config: Config) -> Matchmaker {
        let task = AbortOnDropHandle::new(tokio::spawn(dispatch(node.clone(), inbox, config)));
        Matchmaker { node, _task: task }
    }

    pub async fn drain(self) {
        self.node.start_draining().await;
        sleep(self.node.timing().beat() * 2).await;
        self.node.leave().await;
    }
}

/// Never waits for the store, so that one slow job holds up no other.
async fn dispatch(node: Node, mut inbox: Inbox, config: Config) {
    let mut tasks = JoinSet::new();
    let (list, queries) = mpsc::channel(ASKS_WAITING_MAX);
    let (queue, jobs) = mpsc::channel(ASKS_WAITING_MAX);
    tasks.spawn(list::serve(node.clone(), queries));
    tasks.spawn(queue::serve(node.clone(), jobs, config));
    let mut broadcasts =
        Broadcasts { node: node.clone(), by_room: BTreeMap::new(), tasks: JoinSet::new() };

    while let Some(batch) = inbox.recv().await {
        broadcasts.forget_ended();
        for message in batch.messages {
            match message {
                Message::ToMatchmaker { caller, ask } => {
                    let is_taken = match ask {
                        Ask::List(query) => list.try_send((caller, query)).is_ok(),
                        Ask::Queue(ticket) => {
                            queue.try_send((caller, queue::QueueJob::Wait(ticket))).is_ok()
                        }
                        Ask::Unqueue { ticket, .. } => {
                            queue.try_send((caller, queue::QueueJob::Leave(ticket))).is_ok()
                        }
                        Ask::Waits => queue.try_send((caller, queue::QueueJob::Look)).is_ok(),
                        Ask::Spectate(room, wanted) => broadcasts.ask(room, caller, wanted),
                    };
                    if !is_taken {
                        node.reply(caller, Err(Fault::Overloaded.into()));
                    }
                }
                Message::RoomChanged(room) => broadcasts.notify_changed(room),
                _ => {}
            }
        }
    }
}

/// A task for each room that is being watched.
struct Broadcasts {
    node: Node,
    by_room: BTreeMap<RoomCode, mpsc::Sender<BroadcastJob>>,
    tasks: JoinSet<()>,
}

impl Broadcasts {
    fn ask(&mut self, room: RoomCode, caller: Caller, wanted: Spectate) -> bool {
        let job = BroadcastJob::Ask(caller, wanted);
        if let Some(broadcast) = self.by_room.get(&room).filter(|broadcast| !broadcast.is_closed())
        {
            return broadcast.try_send(job).is_ok();
        }
        if self.by_room.len() >= BROADCASTS_MAX {
            return false;
        }
        // The job goes in first: a broadcast for a room that is gone ends at once.
        let (broadcast, jobs) = mpsc::channel(JOBS_WAITING_MAX);
        let is_taken = broadcast.try_send(job).is_ok();
        self.tasks.spawn(broadcast::run(self.node.clone(), room, jobs));
        self.by_room.insert(room, broadcast);
        is_taken
    }

    fn notify_changed(&self, room: RoomCode) {
        if let Some(broadcast) = self.by_room.get(&room) {
            let _ = broadcast.try_send(BroadcastJob::Changed);
        }
    }

    fn forget_ended(&mut self) {
        if std::iter::from_fn(|| self.tasks.try_join_next()).count() > 0 {
            self.by_room.retain(|_, broadcast| !broadcast.is_closed());
        }
    }
}
