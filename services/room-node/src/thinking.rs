//! Bots think off the async threads, and less deeply when the node is busy.

use std::{num::NonZero, thread::available_parallelism, time::Duration};

use fastrand::Rng;
use hexmoot_protocol::BotLevel;
use hexmoot_room::Room;
use hexmoot_telemetry::METRICS;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    task::spawn_blocking,
    time::timeout,
};

use crate::held::{Held, Interrupt};

/// A `strong` bot waits this long for its turn to search, and then plays the move as `normal`.
const SEARCH_WAIT: Duration = Duration::from_millis(50);

pub(crate) struct Thinkers {
    /// No more than half the cores search, which leaves the rest to people's moves.
    searching: Semaphore,
    glancing: Semaphore,
}

impl Thinkers {
    pub(crate) fn new() -> Thinkers {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Thinkers { searching: Semaphore::new((cores / 2).max(1)), glancing: Semaphore::new(cores) }
    }

    async fn admit(&self, wanted: BotLevel) -> (BotLevel, Option<SemaphorePermit<'_>>) {
        if wanted != BotLevel::Strong {
            return (wanted, self.glancing.acquire().await.ok());
        }
        match timeout(SEARCH_WAIT, self.searching.acquire()).await {
            Ok(permit) => (wanted, permit.ok()),
            Err(_) => {
                METRICS.bot_fallbacks.inc();
                (BotLevel::Normal, self.glancing.acquire().await.ok())
            }
        }
    }
}

impl Held {
    /// The task is given the level that the node can afford.
    pub(crate) async fn think<T: Send + 'static>(
        &self,
        wanted: BotLevel,
        task: impl FnOnce(&Room, BotLevel, &mut Rng) -> T + Send + 'static,
    ) -> Result<T, Interrupt> {
        let (room, mut whim) = (self.room.clone(), Rng::new());
        let (level, _permit) = self.context.thinkers.admit(wanted).await;
        let thought = spawn_blocking(move || task(&room, level, &mut whim)).await;
        thought.map_err(|panic| Interrupt::Broken(panic.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_strong_bot_plays_as_normal_while_all_who_may_search_do() {
        let thinkers = Thinkers { searching: Semaphore::new(1), glancing: Semaphore::new(1) };
        let (level, permit) = thinkers.admit(BotLevel::Strong).await;
        assert_eq!(
            (level, thinkers.admit(BotLevel::Strong).await.0),
            (BotLevel::Strong, BotLevel::Normal)
        );
        drop(permit);
        assert_eq!(thinkers.admit(BotLevel::Strong).await.0, BotLevel::Strong);
    }
}
