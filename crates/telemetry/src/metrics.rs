//! Every metric of the process. No label names a room, a player or an address.

use std::{
    cell::RefCell,
    sync::{LazyLock, OnceLock},
};

use prometheus::{
    Gauge, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder, core::Collector,
};
use tokio::runtime::Handle;

use crate::{Latency, log_queue};

pub static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| Metrics::new().expect("metric names are valid and distinct"));

pub struct Metrics {
    registry: Registry,
    /// Its names have no prefix.
    process: Registry,
    /// All but the latencies.
    pub(crate) observed: Vec<Box<dyn Collector>>,
    runtime: OnceLock<Handle>,
    tasks: IntGauge,
    dropped_log_lines: IntCounter,
    pub sockets: IntGauge,
    pub sockets_max: IntGauge,
    pub rooms: IntGauge,
    pub watched_rooms: IntGauge,
    pub queued: IntGauge,
    pub moves: IntCounter,
    pub commit_seconds: Latency,
    pub command_seconds: Latency,
    pub adoptions: IntCounter,
    pub dead_nodes: IntCounter,
    pub rebalanced_rooms: IntCounter,
    pub rebalanced_sockets: IntCounter,
    pub conflicts: IntCounter,
    pub resyncs: IntCounter,
    pub room_crashes: IntCounter,
    pub store_errors: IntCounter,
    pub store_memory_ratio: Gauge,
    pub store_replicas: IntGauge,
    pub store_unreplicated: IntGauge,
    pub store_failovers: IntCounter,
    pub store_full: IntGauge,
    pub store_unwritable: IntGauge,
    pub clock_skew_seconds: Gauge,
    pub bot_fallbacks: IntCounter,
    pub bot_hurries: IntCounter,
    pub replays_worked_out: IntCounter,
    pub reviews_made: IntCounter,
    pub reviews_failed: IntCounter,
    pub reviews_waiting: IntGauge,
    pub archived: IntCounter,
    pub archive_errors: IntCounter,
    pub dropped_messages: IntCounter,
    pub refusals: IntCounterVec,
}

impl Metrics {
    fn new() -> prometheus::Result<Metrics> {
        let registry = Registry::new_custom(Some("hexmoot".into()), None)?;
        let observed = Observed { registry: &registry, all: RefCell::default() };
        let gauge = |name, help| observed.add(IntGauge::new(name, help)?);
        let fraction = |name, help| observed.add(Gauge::new(name, help)?);
        let counter = |name, help| observed.add(IntCounter::new(name, help)?);
        let latency = |name, help| {
            let latency = Latency::new(name, help)?;
            registry.register(Box::new(latency.scraped.clone())).map(|()| latency)
        };
        let process = Registry::new();
        #[cfg(target_os = "linux")]
        {
            use prometheus::process_collector::ProcessCollector;
            process.register(Box::new(ProcessCollector::for_self()))?;
            observed.all.borrow_mut().push(Box::new(ProcessCollector::for_self()));
        }
        let refusals = Opts::new("refusals_total", "Refusals sent to clients.");
        Ok(Metrics {
            tasks: gauge("tasks", "Async tasks that are alive.")?,
            dropped_log_lines: counter(
                "dropped_log_lines_total",
                "Log lines that nobody read in time.",
            )?,
            sockets: gauge("sockets", "Open WebSockets.")?,
            sockets_max: gauge("sockets_max", "The most WebSockets that this gateway takes.")?,
            rooms: gauge("rooms", "Rooms in memory.")?,
            watched_rooms: gauge(
                "watched_rooms",
                "Rooms that this matchmaker shows to spectators.",
            )?,
            queued: gauge("queued", "Tickets that this matchmaker had waiting at its last round.")?,
            moves: counter("moves_total", "Moves stored.")?,
            commit_seconds: latency("commit_seconds", "Time to store a change, with retries.")?,
            command_seconds: latency(
                "command_seconds",
                "Time from a command to its answer, at the gateway.",
            )?,
            adoptions: counter("adoptions_total", "Rooms taken from a node that lost its lease.")?,
            dead_nodes: counter("dead_nodes_total", "Dead nodes whose lease this one has ended.")?,
            rebalanced_rooms: counter(
                "rebalanced_rooms_total",
                "Rooms handed to an emptier node.",
            )?,
            rebalanced_sockets: counter(
                "rebalanced_sockets_total",
                "Sockets sent away to fill a new gateway.",
            )?,
            conflicts: counter("conflicts_total", "Writes refused by the compare-and-swap.")?,
            resyncs: counter(
                "resyncs_total",
                "Whole views sent to sockets that had fallen behind.",
            )?,
            room_crashes: counter("room_crashes_total", "Room actors that panicked or failed.")?,
            store_errors: counter("store_errors_total", "Failed calls to the store or the bus.")?,
            store_memory_ratio: fraction(
                "store_memory_ratio",
                "The share of Redis's maxmemory in use.",
            )?,
            store_replicas: gauge(
                "store_replicas",
                "The fewest replicas that a Redis primary has online.",
            )?,
            store_unreplicated: gauge(
                "store_unreplicated",
                "1 while moves go on because no replica answers.",
            )?,
            store_failovers: counter(
                "store_failovers_total",
                "Redis primaries that were replaced.",
            )?,
            store_full: gauge("store_full", "1 while Redis is too full for new rooms.")?,
            store_unwritable: gauge("store_unwritable", "1 while rooms.sqlite cannot be written.")?,
            clock_skew_seconds: fraction(
                "clock_skew_seconds",
                "How far this machine's clock is ahead of Redis's.",
            )?,
            bot_fallbacks: counter(
                "bot_fallbacks_total",
                "Moves of strong and master bots made as normal, under load.",
            )?,
            bot_hurries: counter(
                "bot_hurries_total",
                "Moves of master bots made with less thought, under load.",
            )?,
            reviews_made: counter("reviews_made_total", "Reviews that this gateway has stored.")?,
            reviews_failed: counter("reviews_failed_total", "Reviews that were given up.")?,
            reviews_waiting: gauge(
                "reviews_waiting",
                "Reviews that wait or are being made, on any gateway.",
            )?,
            replays_worked_out: counter(
                "replays_worked_out_total",
                "Answers about finished matches that were not in the cache.",
            )?,
            archived: counter("archived_total", "Finished matches stored in the database.")?,
            archive_errors: counter("archive_errors_total", "Failed calls to the database.")?,
            dropped_messages: counter(
                "dropped_messages_total",
                "Messages dropped by a full queue.",
            )?,
            refusals: observed.add(IntCounterVec::new(refusals, &["code"])?)?,
            observed: observed.all.take(),
            runtime: OnceLock::new(),
            process,
            registry,
        })
    }

    pub fn count_tasks_of(&self, runtime: &Handle) {
        self.runtime.get_or_init(|| runtime.clone());
    }

    /// Reads those that are kept elsewhere.
    pub(crate) fn refresh(&self) {
        let tasks = self.runtime.get().map_or(0, |runtime| runtime.metrics().num_alive_tasks());
        self.tasks.set(tasks as i64);
        let dropped = &self.dropped_log_lines;
        dropped.inc_by(log_queue::dropped_lines().saturating_sub(dropped.get()));
    }

    pub(crate) fn render(&self) -> String {
        self.refresh();
        let families = [self.registry.gather(), self.process.gather()].concat();
        TextEncoder::new().encode_to_string(&families).unwrap_or_default()
    }
}

struct Observed<'a> {
    registry: &'a Registry,
    all: RefCell<Vec<Box<dyn Collector>>>,
}

impl Observed<'_> {
    fn add<M: Collector + Clone + 'static>(&self, metric: M) -> prometheus::Result<M> {
        self.all.borrow_mut().push(Box::new(metric.clone()));
        self.registry.register(Box::new(metric.clone())).map(|()| metric)
    }
}
