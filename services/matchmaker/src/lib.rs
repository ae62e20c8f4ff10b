//! The list of public rooms, the queue, and spectators' feeds. All that it holds can be read again
//! from the store or is told again by gateways, so any number can run, and any can die.

mod bookings;
mod list;
mod parties;
mod queue;
mod reel;
mod scenes;
mod screen;
mod show;
mod tail;
mod waiter;

use std::{collections::BTreeMap, time::Duration};

use hexmoot_cluster::{Ask, Caller, Inbox, Message, Node, Spectate};
use hexmoot_protocol::{Fault, RoomCode};
use tokio::{sync::mpsc, task::JoinSet, time::sleep};
use tokio_util::task::AbortOnDropHandle;

use crate::show::Cue;

/// For the list and for the queue. More are refused as overloaded, and gateways ask again.
const ASKS_WAITING_MAX: usize = 16_384;
/// The same, for each watched room.
const CUES_WAITING_MAX: usize = 8_192;
const SHOWS_MAX: usize = 10_000;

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
    let (queue, errands) = mpsc::channel(ASKS_WAITING_MAX);
    tasks.spawn(list::serve(node.clone(), queries));
    tasks.spawn(queue::serve(node.clone(), errands, config));
    let mut shows = Shows { node: node.clone(), by_room: BTreeMap::new(), tasks: JoinSet::new() };

    while let Some(batch) = inbox.recv().await {
        shows.forget_ended();
        for message in batch.messages {
            match message {
                Message::ToMatchmaker { caller, ask } => {
                    let is_taken = match ask {
                        Ask::List(query) => list.try_send((caller, query)).is_ok(),
                        Ask::Queue(ticket) => {
                            queue.try_send((caller, queue::Errand::Wait(ticket))).is_ok()
                        }
                        Ask::Unqueue { ticket, .. } => {
                            queue.try_send((caller, queue::Errand::Leave(ticket))).is_ok()
                        }
                        Ask::Spectate(room, wanted) => shows.ask(room, caller, wanted),
                    };
                    if !is_taken {
                        node.reply(caller, Err(Fault::Overloaded.into()));
                    }
                }
                Message::RoomChanged(room) => shows.nudge(room),
                _ => {}
            }
        }
    }
}

/// A task for each room that is being watched.
struct Shows {
    node: Node,
    by_room: BTreeMap<RoomCode, mpsc::Sender<Cue>>,
    tasks: JoinSet<()>,
}

impl Shows {
    fn ask(&mut self, room: RoomCode, caller: Caller, wanted: Spectate) -> bool {
        let cue = Cue::Ask(caller, wanted);
        if let Some(show) = self.by_room.get(&room).filter(|show| !show.is_closed()) {
            return show.try_send(cue).is_ok();
        }
        if self.by_room.len() >= SHOWS_MAX {
            return false;
        }
        // The cue goes in first: a show for a room that is gone ends at once.
        let (show, cues) = mpsc::channel(CUES_WAITING_MAX);
        let is_taken = show.try_send(cue).is_ok();
        self.tasks.spawn(show::run(self.node.clone(), room, cues));
        self.by_room.insert(room, show);
        is_taken
    }

    fn nudge(&self, room: RoomCode) {
        if let Some(show) = self.by_room.get(&room) {
            let _ = show.try_send(Cue::Changed);
        }
    }

    fn forget_ended(&mut self) {
        if std::iter::from_fn(|| self.tasks.try_join_next()).count() > 0 {
            self.by_room.retain(|_, show| !show.is_closed());
        }
    }
}
