//! One supervised actor for each room, which owns the room's state and stores every change before
//! it tells anybody.

mod acquire;
mod actor;
mod archiving;
mod aside;
mod attached;
mod balance;
mod bot_allowance;
mod bot_turns;
mod broken;
mod commit;
mod context;
mod directory;
mod loaded_room;
mod logs;
mod match_store;
mod ownership;
mod publish;
mod requests;
mod supervisor;
mod sweep;
mod timers;
mod writes;

use std::{sync::Arc, time::Duration};

use hexmoot_cluster::{Answer, Inbox, Message, Node};
use hexmoot_room::Policy;
use hexmoot_rules::Secret;
use ractor::{Actor, ActorRef, SpawnErr};
use tokio::{
    task::spawn_blocking,
    time::{sleep, timeout},
};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

pub use crate::match_store::MatchStore;
use crate::{
    context::Context,
    supervisor::{Supervisor, SupervisorJob, SupervisorSender},
};

/// With the store down, rooms cannot be released. Others adopt them when the lease ends.
const RELEASE_TIMEOUT: Duration = Duration::from_secs(10);
/// Long enough for every gateway to see that this node has left.
const LINGER_BEATS: u32 = 3;

#[derive(Clone, Debug)]
pub struct Config {
    pub policy: Policy,
    /// With this many rooms in memory, the node makes no new ones.
    pub rooms_max: usize,
    /// How long a room that keeps crashing is kept.
    pub broken_room_life: Duration,
    /// It goes with [`Policy::archives`].
    pub archive: Option<Arc<dyn MatchStore>>,
    /// Gives each new room its secret.
    pub entropy: fn() -> Secret,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            policy: Policy::default(),
            rooms_max: 10_000,
            broken_room_life: Duration::from_hours(24),
            archive: None,
            entropy: system_entropy,
        }
    }
}

fn system_entropy() -> Secret {
    let mut secret = Secret([0; 32]);
    getrandom::fill(&mut secret.0).expect("the operating system gives random bytes");
    secret
}

/// Dropping it stops the node as a crash would.
pub struct RoomNode {
    node: Node,
    supervisor: ActorRef<SupervisorJob>,
    _tasks: [AbortOnDropHandle<()>; 3],
}

impl RoomNode {
    pub async fn start(node: Node, inbox: Inbox, config: Config) -> Result<RoomNode, SpawnErr> {
        let context = Arc::new(Context::new(node.clone(), config));
        let (supervisor, _) = Actor::spawn(None, Supervisor(context.clone()), ()).await?;
        let sender = SupervisorSender::new(supervisor.clone());
        let tasks = [
            tokio::spawn(receive(inbox, sender.clone(), context)),
            tokio::spawn(sweep::run(node.clone(), sender)),
            tokio::spawn(balance::run(node.clone(), supervisor.clone())),
        ];
        Ok(RoomNode { node, supervisor, _tasks: tasks.map(AbortOnDropHandle::new) })
    }

    /// Hands every room to another node, and passes on what still arrives for them.
    pub async fn drain(self) {
        self.node.start_draining().await;
        let releases = TaskTracker::new();
        releases.close();
        let _ = self.supervisor.cast(SupervisorJob::ReleaseAll(releases.token()));
        if timeout(RELEASE_TIMEOUT, releases.wait()).await.is_err() {
            tracing::warn!("some rooms could not be released, and wait to be adopted");
        }
        self.node.leave().await;
        sleep(self.node.timing().beat() * LINGER_BEATS).await;
    }
}

impl Drop for RoomNode {
    fn drop(&mut self) {
        self.supervisor.kill();
    }
}

async fn receive(mut inbox: Inbox, sender: SupervisorSender, context: Arc<Context>) {
    while let Some(batch) = inbox.recv().await {
        let for_rooms = batch.messages.into_iter().filter_map(|message| match message {
            Message::ToRoom(message) => Some(message),
            Message::FindRooms { caller, search } => {
                let (node, directory) = (context.node.clone(), context.directory.clone());
                spawn_blocking(move || {
                    node.reply(caller, Ok(Answer::Found(directory.find(&search))))
                });
                None
            }
            _ => None,
        });
        sender.route(for_rooms.collect()).await;
    }
}
