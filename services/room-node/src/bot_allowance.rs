//! The CPU time that all of a node's `master` bots share.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// Of all the node's cores.
const SHARE: f64 = 0.2;
/// In seconds. A few busy turns of one match fit, however quick its pace.
const SAVED_MAX: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Left {
    Plenty,
    /// Under half of what can be saved. Under lasting load it stays so, and no long search competes with moves.
    Little,
    Nothing,
}

pub(crate) struct Allowance {
    /// In seconds for each second.
    income: f64,
    /// How many seconds were left, and when.
    balance: Mutex<(f64, Instant)>,
}

impl Allowance {
    pub(crate) fn new(cores: usize) -> Allowance {
        Allowance { income: SHARE * cores as f64, balance: Mutex::new((SAVED_MAX, Instant::now())) }
    }

    pub(crate) fn left(&self) -> Left {
        match self.spend(Duration::ZERO) {
            ..=0.0 => Left::Nothing,
            seconds if seconds < SAVED_MAX / 2.0 => Left::Little,
            _ => Left::Plenty,
        }
    }

    /// Gives the seconds that are left. A stall of the whole process costs no more than can be saved.
    pub(crate) fn spend(&self, time: Duration) -> f64 {
        let mut balance = self.balance.lock();
        let ((seconds, since), now) = (*balance, Instant::now());
        let saved = (seconds + self.income * (now - since).as_secs_f64()).min(SAVED_MAX);
        *balance = (saved - time.as_secs_f64().min(SAVED_MAX), now);
        balance.0
    }
}
