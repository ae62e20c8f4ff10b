//! Starts a room's actor when a message comes for it, stops it when it holds nothing, and restarts
//! it when it crashes.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use hexmoot_cluster::{Request, RoomMessage, Surplus};
use hexmoot_protocol::{Fault, RoomCode};
use hexmoot_telemetry::METRICS;
use ractor::{Actor, ActorId, ActorProcessingErr, ActorRef, SupervisionEvent};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::Instant,
};
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::{
    actor::{Job, RoomActor},
    broken,
    context::Context,
};

// ractor's mailboxes have no bound, so each message carries a permit.
const BATCHES_WAITING_MAX: usize = 64;
const ROOM_MAILBOX_MAX: usize = 64;
/// Beyond `rooms_max`, room for adoptions and for actors that only pass messages on.
const SPARE_ACTORS: usize = 10_000;

/// A room is suspended after this many crashes, each within `CRASH_MEMORY` of the one before, and
/// tried again when that time has passed.
const CRASHES_MAX: u32 = 3;
const CRASH_MEMORY: Duration = Duration::from_mins(2);

pub(crate) enum SupervisorJob {
    Route(Vec<RoomMessage>, OwnedSemaphorePermit),
    /// The actor holds no room, having dealt with this many messages.
    Vacant {
        room: RoomCode,
        handled: u64,
    },
    ReleaseAll(TaskTrackerToken),
    HandOver(Surplus),
}

/// The way in to the supervisor. It makes senders wait while the supervisor is behind.
#[derive(Clone)]
pub(crate) struct SupervisorSender {
    supervisor: ActorRef<SupervisorJob>,
    permits: Arc<Semaphore>,
}

impl SupervisorSender {
    pub(crate) fn new(supervisor: ActorRef<SupervisorJob>) -> SupervisorSender {
        SupervisorSender { supervisor, permits: Arc::new(Semaphore::new(BATCHES_WAITING_MAX)) }
    }

    pub(crate) async fn route(&self, messages: Vec<RoomMessage>) {
        if let Ok(permit) = self.permits.clone().acquire_owned().await {
            let _ = self.supervisor.cast(SupervisorJob::Route(messages, permit));
        }
    }
}

pub(crate) struct Supervisor(pub(crate) Arc<Context>);

#[derive(Default)]
pub(crate) struct Actors {
    by_room: BTreeMap<RoomCode, ActorHandle>,
    crashes: BTreeMap<RoomCode, Crashes>,
}

struct ActorHandle {
    actor: ActorRef<Job>,
    permits: Arc<Semaphore>,
    sent: u64,
}

struct Crashes {
    count: u32,
    last: Instant,
}

impl Actor for Supervisor {
    type Msg = SupervisorJob;
    type State = Actors;
    type Arguments = ();

    async fn pre_start(
        &self,
        _: ActorRef<SupervisorJob>,
        (): (),
    ) -> Result<Actors, ActorProcessingErr> {
        Ok(Actors::default())
    }

    async fn handle(
        &self,
        myself: ActorRef<SupervisorJob>,
        job: SupervisorJob,
        actors: &mut Actors,
    ) -> Result<(), ActorProcessingErr> {
        match job {
            SupervisorJob::Route(messages, _permit) => {
                for message in messages {
                    self.route(&myself, actors, message).await;
                }
            }
            SupervisorJob::Vacant { room, handled } => {
                // With a message still on its way to the actor, it will report again.
                if actors.by_room.get(&room).is_some_and(|entry| entry.sent == handled)
                    && let Some(entry) = actors.by_room.remove(&room)
                {
                    entry.actor.stop(None);
                }
            }
            SupervisorJob::ReleaseAll(token) => {
                for entry in actors.by_room.values() {
                    let _ = entry.actor.cast(Job::Release(token.clone()));
                }
            }
            SupervisorJob::HandOver(Surplus { count, emptiest }) => {
                for entry in fastrand::choose_multiple(actors.by_room.values(), count) {
                    let _ = entry.actor.cast(Job::HandOver(emptiest.id));
                }
            }
        }
        Ok(())
    }

    /// By default, one child's end would stop the supervisor and every room.
    async fn handle_supervisor_evt(
        &self,
        myself: ActorRef<SupervisorJob>,
        event: SupervisionEvent,
        actors: &mut Actors,
    ) -> Result<(), ActorProcessingErr> {
        if let SupervisionEvent::ActorFailed(actor, error) = event
            && let Some(room) = actors.note_crash(actor.get_id())
        {
            METRICS.room_crashes.inc();
            tracing::error!(%room, %error, is_suspended = actors.is_suspended(room), "a room crashed");
            if actors.is_suspended(room) {
                tokio::spawn(broken::suspend(self.0.clone(), room, CRASH_MEMORY));
            }
            self.route(&myself, actors, RoomMessage::new(room, Request::Wake)).await;
        }
        Ok(())
    }
}

impl Supervisor {
    async fn route(
        &self,
        myself: &ActorRef<SupervisorJob>,
        actors: &mut Actors,
        message: RoomMessage,
    ) {
        match self.admit(myself, actors, message.room).await {
            Ok((actor, permit)) => drop(actor.cast(Job::Handle(message, permit))),
            Err(fault) => self.0.refuse(&message.request, fault.into()),
        }
    }

    /// Reserves a place in the mailbox of the room's actor, which it starts if need be.
    async fn admit<'a>(
        &self,
        myself: &ActorRef<SupervisorJob>,
        actors: &'a mut Actors,
        room: RoomCode,
    ) -> Result<(&'a ActorRef<Job>, OwnedSemaphorePermit), Fault> {
        if !actors.by_room.contains_key(&room) {
            if actors.is_suspended(room) {
                return Err(Fault::RoomBroken);
            }
            if actors.by_room.len() >= self.0.config.rooms_max.saturating_add(SPARE_ACTORS) {
                return Err(Fault::Unavailable);
            }
            let actor = RoomActor { context: self.0.clone(), room, supervisor: myself.clone() };
            let spawned = Actor::spawn_linked(None, actor, (), myself.get_cell()).await;
            let (actor, _) = spawned.map_err(|_| Fault::Unavailable)?;
            let permits = Arc::new(Semaphore::new(ROOM_MAILBOX_MAX));
            actors.by_room.insert(room, ActorHandle { actor, permits, sent: 0 });
        }
        let entry = actors.by_room.get_mut(&room).ok_or(Fault::Unavailable)?;
        let permit = entry.permits.clone().try_acquire_owned().map_err(|_| Fault::Overloaded)?;
        entry.sent += 1;
        Ok((&entry.actor, permit))
    }
}

impl Actors {
    fn note_crash(&mut self, actor: ActorId) -> Option<RoomCode> {
        let (&room, _) = self.by_room.iter().find(|(_, entry)| entry.actor.get_id() == actor)?;
        self.by_room.remove(&room);
        self.crashes.retain(|_, crashes| crashes.last.elapsed() < CRASH_MEMORY);
        let count = self.crashes.get(&room).map_or(0, |crashes| crashes.count) + 1;
        self.crashes.insert(room, Crashes { count, last: Instant::now() });
        Some(room)
    }

    fn is_suspended(&self, room: RoomCode) -> bool {
        let crashes = self.crashes.get(&room);
        crashes.is_some_and(|crashes| {
            crashes.count >= CRASHES_MAX && crashes.last.elapsed() < CRASH_MEMORY
        })
    }
}
