//! What all of a node's rooms share.

use std::{
    num::NonZero,
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread::available_parallelism,
};

use hexmoot_cluster::{Condition, Delivery, Node, Request};
use hexmoot_protocol::{FaultCode, Millis, Refusal};
use hexmoot_room::Policy;
use hexmoot_telemetry::METRICS;
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{Config, bot_turns::BotPool, directory::Directory};

pub(crate) struct Context {
    pub(crate) node: Node,
    pub(crate) config: Config,
    pub(crate) bot_pool: BotPool,
    pub(crate) directory: Directory,
    /// A board for each core at a time. Bots have their own permits, so a burst of rooms does not stop them.
    dealer: Semaphore,
    rooms: AtomicUsize,
}

/// Counts a room towards the node's load for as long as it lives.
pub(crate) struct Counted(Arc<Context>);

impl Context {
    pub(crate) fn new(node: Node, config: Config) -> Context {
        let cores = available_parallelism().map_or(1, NonZero::get);
        let (bot_pool, dealer) = (BotPool::new(cores), Semaphore::new(cores));
        Context {
            node,
            config,
            bot_pool,
            directory: Directory::default(),
            dealer,
            rooms: AtomicUsize::new(0),
        }
    }

    pub(crate) fn policy(&self) -> &Policy {
        &self.config.policy
    }

    pub(crate) fn now(&self) -> Millis {
        self.node.clock().now()
    }

    /// Runs a change that may deal a board off the async threads. Its panic is the caller's.
    pub(crate) async fn deal<T: Send + 'static>(
        self: &Arc<Self>,
        change: impl FnOnce(Millis, &Policy) -> T + Send + 'static,
    ) -> T {
        let _permit = self.dealer.acquire().await;
        let (context, now) = (self.clone(), self.now());
        let dealt = spawn_blocking(move || change(now, context.policy())).await;
        dealt.unwrap_or_else(|failure| {
            resume_unwind(failure.try_into_panic().unwrap_or(Box::new(())))
        })
    }

    pub(crate) fn count_room(self: &Arc<Self>) -> Counted {
        METRICS.rooms.inc();
        self.report(self.rooms.fetch_add(1, Ordering::Relaxed) + 1);
        Counted(self.clone())
    }

    /// Counts a new room, unless the node is full.
    pub(crate) fn count_new_room(self: &Arc<Self>) -> Option<Counted> {
        let counted = self.count_room();
        (self.rooms.load(Ordering::Relaxed) <= self.config.rooms_max).then_some(counted)
    }

    fn report(&self, rooms: usize) {
        self.node.report_load(rooms, rooms >= self.config.rooms_max);
    }

    /// Says no to whoever waits for an answer to the request.
    pub(crate) fn refuse(&self, request: &Request, refusal: Refusal) {
        let is_gone = refusal.is(FaultCode::UnknownRoom) || refusal.is(FaultCode::RoomBroken);
        match *request {
            Request::Call { caller, .. } => self.node.reply(caller, Err(refusal)),
            Request::Command { socket, seq, .. } if !is_gone => {
                self.node.deliver(socket, Delivery::Refused { seq, refusal });
            }
            // No other node would do better, so the new socket is told why.
            Request::Attach { socket, fresh: true, .. }
                if self.node.store_condition() == Condition::Unwritable =>
            {
                self.node.deliver(socket, Delivery::Close(refusal));
            }
            Request::Attach { socket, .. } if refusal.is(FaultCode::Unavailable) => {
                self.node.deliver(socket, Delivery::TryElsewhere);
            }
            // The gateway's next reminder is the retry.
            Request::Attach { .. } | Request::Remind { .. }
                if refusal.is(FaultCode::Overloaded) => {}
            Request::Remind { gateway, ref sockets } => {
                sockets.iter().for_each(|&(number, _)| self.node.ask_to_reattach(gateway, number));
            }
            Request::Attach { socket, .. } | Request::Command { socket, .. } => {
                self.node.deliver(socket, Delivery::Close(refusal));
            }
            Request::Detach { .. } | Request::Watched { .. } | Request::Wake => {}
        }
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        METRICS.rooms.dec();
        self.0.report(self.0.rooms.fetch_sub(1, Ordering::Relaxed) - 1);
    }
}
