//! A room's actor: it finds out whether it may own the room, and then serves it.

use std::sync::Arc;

use hexmoot_cluster::{Message, NodeId, Request, Role, RoomMessage};
use hexmoot_protocol::{Fault, Millis, RoomCode};
use hexmoot_telemetry::SPANS;
use ractor::{Actor, ActorProcessingErr, ActorRef};
use tokio::{sync::OwnedSemaphorePermit, time::sleep};
use tokio_util::task::{AbortOnDropHandle, task_tracker::TaskTrackerToken};
use tracing::{Instrument, Span, info_span};

use crate::{
    acquire::{Acquired, acquire},
    context::Context,
    loaded_room::{LoadedRoom, Unload},
    supervisor::SupervisorJob,
};

/// Stops a message from circling between nodes that disagree about the owner.
const HOPS_MAX: u8 = 4;
/// A request is served again after the room has changed owner, which its sequence number makes safe.
const ATTEMPTS_MAX: usize = 3;

pub(crate) enum Job {
    Handle(RoomMessage, OwnedSemaphorePermit),
    Alarm,
    Release(TaskTrackerToken),
    HandOver(NodeId),
}

pub(crate) struct RoomActor {
    pub(crate) context: Arc<Context>,
    pub(crate) room: RoomCode,
    pub(crate) supervisor: ActorRef<SupervisorJob>,
}

#[derive(Default)]
pub(crate) struct State {
    loaded: Option<Box<LoadedRoom>>,
    handled: u64,
    /// Aborted on drop, where ractor's own timers would outlive the actor.
    alarm: Option<(Millis, AbortOnDropHandle<()>)>,
}

type Outcome = Result<(), ActorProcessingErr>;

impl Actor for RoomActor {
    type Msg = Job;
    type State = State;
    type Arguments = ();

    /// Loads nothing: a panic here would bypass supervision.
    async fn pre_start(&self, _: ActorRef<Job>, (): ()) -> Result<State, ActorProcessingErr> {
        Ok(State::default())
    }

    async fn handle(&self, myself: ActorRef<Job>, job: Job, state: &mut State) -> Outcome {
        // Boxed, so that an idle actor does not keep the space that a busy one needs.
        Box::pin(self.work(job, state)).await?;
        match &state.loaded {
            Some(loaded) => self.set_alarm(myself, loaded.next_alarm(), &mut state.alarm),
            None => drop(
                self.supervisor
                    .cast(SupervisorJob::Vacant { room: self.room, handled: state.handled }),
            ),
        }
        Ok(())
    }
}

impl RoomActor {
    async fn work(&self, job: Job, state: &mut State) -> Outcome {
        let wake = RoomMessage::new(self.room, Request::Wake);
        match job {
            Job::Handle(mut message, _permit) => {
                state.handled += 1;
                let span = message.trace.clone().map_or_else(Span::none, |parent| {
                    parent.adopt(info_span!(
                        target: SPANS,
                        "room.handle",
                        otel.kind = "consumer",
                        messaging.operation.name = "process",
                        hexmoot.room.code = %self.room
                    ))
                });
                message.hops += 1;
                self.serve(message, &mut state.loaded).instrument(span).await
            }
            Job::Alarm => {
                state.alarm = None;
                let Some(loaded) = &mut state.loaded else { return Ok(()) };
                let Err(unload) = loaded.on_alarm().await else { return Ok(()) };
                state.loaded = None;
                match unload {
                    Unload::OwnershipLost => self.serve(wake, &mut state.loaded).await,
                    Unload::Released => Ok(()),
                    Unload::Broken(error) => Err(error),
                }
            }
            Job::Release(_token) => {
                if let Some(loaded) = state.loaded.take() {
                    loaded.release().await;
                    let successor =
                        self.context.node.roster().pick_for(Role::RoomNode, loaded.room.format());
                    self.pass_on(wake, successor);
                }
                Ok(())
            }
            Job::HandOver(successor) => {
                if let Some(loaded) = state.loaded.take() {
                    loaded.hand_to(successor).await;
                    self.pass_on(wake, Some(successor));
                }
                Ok(())
            }
        }
    }

    async fn serve(&self, message: RoomMessage, slot: &mut Option<Box<LoadedRoom>>) -> Outcome {
        for _ in 0..ATTEMPTS_MAX {
            let loaded = match slot {
                Some(loaded) => loaded,
                None if matches!(message.request, Request::Remind { .. }) => break,
                None if self.context.node.is_draining() => {
                    self.pass_on(message, self.context.node.roster().pick_any(Role::RoomNode));
                    return Ok(());
                }
                None => match acquire(&self.context, self.room, &message.request).await? {
                    Acquired::Loaded(loaded) => slot.insert(loaded),
                    Acquired::Changed => continue,
                    Acquired::Answered => return Ok(()),
                    Acquired::Elsewhere(owner) => {
                        self.pass_on(message, Some(owner));
                        return Ok(());
                    }
                    Acquired::Refused(refusal) => {
                        self.context.refuse(&message.request, refusal);
                        return Ok(());
                    }
                },
            };
            match loaded.serve(&message.request).await {
                Ok(()) => return Ok(()),
                Err(Unload::OwnershipLost | Unload::Released) => *slot = None,
                Err(Unload::Broken(error)) => return Err(error),
            }
        }
        self.context.refuse(&message.request, Fault::Unavailable.into());
        Ok(())
    }

    fn pass_on(&self, message: RoomMessage, to: Option<NodeId>) {
        match to.filter(|_| message.hops < HOPS_MAX) {
            Some(to) => self.context.node.post(to, Message::ToRoom(message)),
            None => self.context.refuse(&message.request, Fault::Unavailable.into()),
        }
    }

    /// An alarm that comes too early does no harm, so one that is set is only ever brought forward.
    fn set_alarm(
        &self,
        myself: ActorRef<Job>,
        at: Millis,
        alarm: &mut Option<(Millis, AbortOnDropHandle<()>)>,
    ) {
        if alarm.as_ref().is_none_or(|&(set_for, _)| at < set_for) {
            let wait = self.context.node.clock().until(at);
            let timer = tokio::spawn(async move {
                sleep(wait).await;
                let _ = myself.cast(Job::Alarm);
            });
            *alarm = Some((at, AbortOnDropHandle::new(timer)));
        }
    }
}
