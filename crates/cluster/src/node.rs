//! One service's membership of the cluster.

use std::{sync::Arc, time::Duration};

use hexmoot_protocol::{Activity, Refusal, formats};
use hexmoot_requests::Socket;
use hexmoot_telemetry::METRICS;
use parking_lot::{Mutex, MutexGuard};
use tokio::{
    sync::{mpsc, watch},
    time::Instant,
};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    Answer, Backend, Batch, Caller, Capacity, Clock, CommitWithMessages, Condition, Delivery,
    Error, Message, NodeId, NodeInfo, Rates, Role, Roster, Store, heartbeat, monitor,
    outbox::Outbox,
};

/// In batches. A service that is this far behind loses messages, as it might on the bus.
const INBOX_BATCHES_MAX: usize = 4_096;
/// A node whose clock is set by more than this has been away, as a laptop that slept has.
const CLOCK_JUMP_MS: u64 = 1_000;

/// The same on every node of a cluster.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// How long a silent node keeps its rooms.
    pub lease: Duration,
}

impl Default for Timing {
    fn default() -> Timing {
        Timing { lease: Duration::from_secs(3) }
    }
}

impl Timing {
    pub fn beat(self) -> Duration {
        self.lease / 12
    }

    /// A gateway reminds a room of each socket once in this many beats.
    pub(crate) const BEATS_PER_REMINDER: u32 = 8;

    pub fn reminder_overdue(self) -> Duration {
        self.beat() * (Timing::BEATS_PER_REMINDER + 1)
    }

    /// How long a room keeps a socket whose gateway no longer mentions it.
    pub fn silence(self) -> Duration {
        self.beat() * Timing::BEATS_PER_REMINDER * 4
    }
}

pub type Inbox = mpsc::Receiver<Batch>;

/// Its lease is renewed until it leaves, or its last clone is dropped.
#[derive(Clone)]
pub struct Node {
    shared: Arc<Shared>,
    outbox: Outbox,
    heartbeat: Arc<AbortOnDropHandle<()>>,
}

pub(crate) struct Shared {
    pub(crate) id: NodeId,
    pub(crate) backend: Backend,
    pub(crate) timing: Timing,
    pub(crate) roster: watch::Sender<Arc<Roster>>,
    state: Mutex<NodeState>,
}

struct NodeState {
    info: NodeInfo,
    last_beat: Instant,
    healthy_since: Instant,
    clock: Clock,
    store_condition: Condition,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, NodeState> {
        self.state.lock()
    }

    /// Past this gap in its own beats, a node must expect other leases to have run out unfairly.
    pub(crate) fn longest_healthy_gap(&self) -> Duration {
        self.timing.lease / 2
    }

    pub(crate) fn clock(&self) -> Clock {
        self.state().clock
    }

    /// A jump ends the spell of health, so rooms charge the skipped time to nobody.
    pub(crate) fn set_clock(&self, clock: Clock) {
        let mut state = self.state();
        let by_ms = clock.now().cast_signed() - state.clock.now().cast_signed();
        state.clock = clock;
        if by_ms.unsigned_abs() > CLOCK_JUMP_MS {
            tracing::info!(node = %self.id, by_ms, "the clock has jumped");
            state.healthy_since = Instant::now();
        }
    }

    pub(crate) fn set_store_condition(&self, condition: Condition) {
        self.state().store_condition = condition;
    }

    /// It may have missed messages, so a new spell of health begins.
    pub(crate) fn note_subscribed(&self) {
        let mut state = self.state();
        state.info.listening_since = state.clock.now();
        state.healthy_since = Instant::now();
    }

    fn healthy_since(&self) -> Option<Instant> {
        let state = self.state();
        (state.last_beat.elapsed() <= self.longest_healthy_gap()).then_some(state.healthy_since)
    }

    pub(crate) fn has_been_healthy_for(&self, span: Duration) -> bool {
        self.healthy_since().is_some_and(|since| since.elapsed() >= span)
    }

    pub(crate) async fn beat(&self) -> Result<(), Error> {
        let info = self.state().info;
        let nodes = self.backend.store.beat(info, self.timing.lease).await?;
        let mut state = self.state();
        if state.last_beat.elapsed() > self.longest_healthy_gap() {
            tracing::info!(node = %self.id, "back in touch with the cluster");
            state.healthy_since = Instant::now();
        }
        state.last_beat = Instant::now();
        self.roster.send_replace(Arc::new(Roster::new(nodes)));
        Ok(())
    }
}

impl Node {
    pub async fn join(
        backend: Backend,
        role: Role,
        timing: Timing,
    ) -> Result<(Node, Inbox), Error> {
        let id = NodeId(fastrand::u64(..));
        let clock = Clock::starting_at(backend.store.time().await?);
        let info = NodeInfo {
            id,
            role,
            capacity: Capacity::Open,
            load: 0,
            format: formats::newest(),
            activity: Activity::default(),
            listening_since: clock.now(),
            host: hostname::get()
                .ok()
                .and_then(|name| name.to_str()?.parse().ok())
                .unwrap_or_default(),
        };
        let now = Instant::now();
        let state = NodeState {
            info,
            last_beat: now,
            healthy_since: now,
            clock,
            store_condition: Condition::Normal,
        };
        let shared = Arc::new(Shared {
            id,
            backend,
            timing,
            roster: watch::Sender::default(),
            state: Mutex::new(state),
        });

        monitor::follow_condition(&shared).await;
        let subscription = shared.backend.bus.subscribe(id).await?;
        shared.beat().await?;
        let (deliver, inbox) = mpsc::channel(INBOX_BATCHES_MAX);
        let heartbeat = tokio::spawn(heartbeat::run(shared.clone(), subscription, deliver));
        let outbox = Outbox::open(id, shared.backend.clone());
        tracing::info!(node = %id, ?role, "joined the cluster");
        Ok((Node { shared, outbox, heartbeat: Arc::new(AbortOnDropHandle::new(heartbeat)) }, inbox))
    }

    pub fn id(&self) -> NodeId {
        self.shared.id
    }

    pub fn store(&self) -> &dyn Store {
        &*self.shared.backend.store
    }

    pub fn rates(&self) -> Option<&dyn Rates> {
        self.shared.backend.rates.as_deref()
    }

    pub fn timing(&self) -> Timing {
        self.shared.timing
    }

    /// It follows the store's, so all nodes agree. Ask again for each reading.
    pub fn clock(&self) -> Clock {
        self.shared.clock()
    }

    /// As of half a second ago at most, while the store answers.
    pub fn store_condition(&self) -> Condition {
        self.shared.state().store_condition
    }

    /// As of the last beat.
    pub fn roster(&self) -> Arc<Roster> {
        self.shared.roster.borrow().clone()
    }

    /// It changes with every beat.
    pub(crate) fn rosters(&self) -> watch::Receiver<Arc<Roster>> {
        self.shared.roster.subscribe()
    }

    pub async fn fresh_roster(&self) -> Result<Roster, Error> {
        self.store().roster().await.map(Roster::new)
    }

    /// Since when the heartbeat has had no gap, if it has none now.
    pub fn healthy_since(&self) -> Option<Instant> {
        self.shared.healthy_since()
    }

    pub fn has_been_healthy_for(&self, span: Duration) -> bool {
        self.shared.has_been_healthy_for(span)
    }

    /// Unless it is renewed by then, the others take this node for gone.
    pub fn lease_ends(&self) -> Instant {
        self.shared.state().last_beat + self.timing().lease
    }

    pub fn is_draining(&self) -> bool {
        self.shared.state().info.capacity == Capacity::Draining
    }

    pub fn is_ready(&self) -> bool {
        self.healthy_since().is_some() && !self.is_draining()
    }

    pub fn report_load(&self, load: usize, is_full: bool) {
        let info = &mut self.shared.state().info;
        info.load = load.try_into().unwrap_or(u32::MAX);
        if info.capacity != Capacity::Draining {
            info.capacity = if is_full { Capacity::Full } else { Capacity::Open };
        }
    }

    /// It reaches the other nodes with the next renewal of the lease.
    pub fn report_activity(&self, activity: Activity) {
        self.shared.state().info.activity = activity;
    }

    /// Turns unready, and asks the others to send no new work.
    pub async fn start_draining(&self) {
        self.shared.state().info.capacity = Capacity::Draining;
        note_failure("announce the drain", self.shared.beat().await);
    }

    pub async fn leave(&self) {
        self.heartbeat.abort();
        for gateway in self.roster().available(Role::Gateway, formats::SECOND) {
            self.post(gateway.id, Message::Leaving);
        }
        self.outbox.flush().await;
        note_failure("end the lease", self.store().end_lease(self.id()).await);
    }

    /// Never waits, and like the bus may drop the message.
    pub fn post(&self, to: NodeId, message: Message) {
        self.outbox.post(to, message);
    }

    pub fn post_all(&self, messages: Vec<(NodeId, Message)>) {
        messages.into_iter().for_each(|(to, message)| self.post(to, message));
    }

    /// Stores the commit together with other rooms', and then sends its messages. It says what
    /// [`Store::commit`] would. Without an answer, or without groups, the caller gets it back to do alone.
    pub async fn commit_in_group(
        &self,
        outgoing: Box<CommitWithMessages>,
    ) -> Result<bool, Box<CommitWithMessages>> {
        match self.shared.backend.groups {
            Some(_) => self.outbox.commit(outgoing).await,
            None => Err(outgoing),
        }
    }

    pub fn deliver(&self, socket: Socket, delivery: Delivery) {
        self.post(NodeId(socket.gateway), Message::ToSocket { number: socket.number, delivery });
    }

    /// Has a gateway attach the socket afresh.
    pub fn ask_to_reattach(&self, gateway: NodeId, number: u64) {
        self.post(gateway, Message::ToSocket { number, delivery: Delivery::TryElsewhere });
    }

    pub fn reply(&self, caller: Caller, answer: Result<Answer, Refusal>) {
        self.post(caller.node, Message::Reply { call: caller.call, answer });
    }
}

/// Counts and logs a failure that the caller will live with. Losing touch is logged once, loudly,
/// by the heartbeat.
pub fn note_failure<T>(doing: &'static str, result: Result<T, Error>) -> Option<T> {
    let note = |error: &Error| {
        METRICS.store_errors.inc();
        tracing::debug!(%error, "could not {doing}");
    };
    result.inspect_err(note).ok()
}
