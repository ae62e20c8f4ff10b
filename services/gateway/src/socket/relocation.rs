//! Sends sockets to other gateways: some when a new one has joined, and all when this one is cut off.
//!
//! The load balancer decides where a client lands. So only sockets that are older than the emptier gateway
//! are sent away, each once, and load cannot swing.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use hexmoot_cluster::{Balancer, Role, Surplus};
use hexmoot_protocol::Millis;
use hexmoot_telemetry::METRICS;
use tokio::{
    sync::Notify,
    time::{Instant, sleep, sleep_until},
};

use crate::App;

/// A smaller lead over the emptiest gateway is not worth anybody's reconnecting.
const GAP_MIN: u32 = 8;
/// Until a new gateway has a socket, the load balancer may not know it. One goes in this many rounds.
const ROUNDS_PER_TRIAL: u32 = 3;
/// While the gateway is cut off, this is how long it keeps the clients that still come.
const CUT_OFF_PERIOD: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Relocation {
    /// Wakes the socket that has waited longest.
    surplus: Notify,
    /// When the emptiest gateway joined.
    opened_before: AtomicU64,
    cut_off: Notify,
}

impl Relocation {
    /// Returns when it is this socket's turn to make way.
    pub(crate) async fn turn_of(&self, opened_at: Millis, may_move: impl Fn() -> bool) {
        loop {
            self.surplus.notified().await;
            if opened_at < self.opened_before.load(Ordering::Relaxed) && may_move() {
                return METRICS.rebalanced_sockets.inc();
            }
        }
    }

    pub(crate) async fn cut_off(&self) {
        self.cut_off.notified().await;
    }
}

pub(crate) async fn run(app: App) {
    tokio::join!(balance(&app), leave_when_cut_off(&app));
}

async fn balance(app: &App) {
    let mut balancer = Balancer::new(app.router.node().clone(), GAP_MIN);
    for round in (0..ROUNDS_PER_TRIAL).cycle() {
        let Surplus { count, emptiest } = balancer.next().await;
        app.relocation.opened_before.store(emptiest.listening_since, Ordering::Relaxed);
        let count = if emptiest.load > 0 { count } else { usize::from(round == 0) };
        (0..count).for_each(|_| app.relocation.surplus.notify_one());
    }
}

/// It cannot tell its own isolation from an outage of Redis. In the second case a reconnect does no harm.
async fn leave_when_cut_off(app: &App) {
    let node = app.router.node();
    loop {
        sleep_until(node.lease_ends()).await;
        if node.lease_ends() <= Instant::now() {
            if node.roster().has_other(Role::Gateway, node.id()) {
                app.relocation.cut_off.notify_waiters();
            }
            sleep(CUT_OFF_PERIOD).await;
        }
    }
}
