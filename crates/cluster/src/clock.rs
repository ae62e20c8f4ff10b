use std::time::{Duration, SystemTime};

use hexmoot_protocol::Millis;
use tokio::time::Instant;

/// Wall time that never jumps, and that stands still with the runtime's clock in a simulation.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    start: Instant,
    start_millis: Millis,
}

impl Clock {
    pub fn system() -> Clock {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Clock::starting_at(since_epoch.as_millis() as Millis)
    }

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
