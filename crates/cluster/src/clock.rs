use std::time::{Duration, SystemTime};

use hexmoot_protocol::Millis;
use tokio::time::Instant;

pub(crate) fn system_time() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis
}

/// Wall time, counted on from one reading by the runtime's clock. That stands still while the machine
/// sleeps, so a node keeps checking it against the store's.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    start: Instant,
    start_millis: Millis,
}

impl Clock {
    pub fn starting_at(start_millis: Millis) -> Clock {
        Clock { start: Instant::now(), start_millis }
    }

    pub fn now(&self) -> Millis {
        self.start_millis + self.start.elapsed().as_millis() as Millis
    }

    pub fn after(&self, wait: Duration) -> Millis {
        self.now() + wait.as_millis() as Millis
    }

    pub fn until(&self, moment: Millis) -> Duration {
        Duration::from_millis(moment.saturating_sub(self.now()))
    }
}
