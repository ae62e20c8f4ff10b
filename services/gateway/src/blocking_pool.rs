//! Slow work runs off the async threads, a little at a time, and is refused when too much waits.

use std::sync::Arc;

use hexmoot_protocol::Fault;
use tokio::{sync::Semaphore, task::spawn_blocking};

const WAITING_MAX: usize = 64;

pub(crate) struct BlockingPool {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl BlockingPool {
    pub(crate) fn new(at_once: usize) -> BlockingPool {
        BlockingPool {
            running: Arc::new(Semaphore::new(at_once)),
            waiting: Semaphore::new(WAITING_MAX),
        }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let _place = self.waiting.try_acquire().map_err(|_| Fault::Overloaded)?;
        let permit = self.running.clone().acquire_owned().await;
        // The work keeps the permit even if its caller has hung up.
        let done = spawn_blocking(move || (work(), permit).0).await;
        done.unwrap_or(Err(Fault::Unavailable))
    }
}
