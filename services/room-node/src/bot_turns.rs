//! Bots think off the async threads, and less deeply when the node is busy.

use std::time::Duration;

use fastrand::Rng;
use hexmoot_bots::Bot;
use hexmoot_protocol::BotLevel;
use hexmoot_room::Room;
use hexmoot_telemetry::METRICS;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    task::spawn_blocking,
    time::timeout,
};

use crate::loaded_room::{Interrupt, LoadedRoom};

/// A `strong` bot waits this long for its turn to search, and then plays the move as `normal`.
const SEARCH_WAIT: Duration = Duration::from_millis(50);

pub(crate) struct BotPool {
    /// No more than half the cores search, which leaves the rest to people's moves.
    searching: Semaphore,
    quick: Semaphore,
}

impl BotPool {
    pub(crate) fn new(cores: usize) -> BotPool {
        BotPool { searching: Semaphore::new((cores / 2).max(1)), quick: Semaphore::new(cores) }
    }

    async fn admit(&self, wanted: BotLevel) -> (BotLevel, Option<SemaphorePermit<'_>>) {
        if wanted != BotLevel::Strong {
            return (wanted, self.quick.acquire().await.ok());
        }
        match timeout(SEARCH_WAIT, self.searching.acquire()).await {
            Ok(permit) => (wanted, permit.ok()),
            Err(_) => {
                METRICS.bot_fallbacks.inc();
                (BotLevel::Normal, self.quick.acquire().await.ok())
            }
        }
    }
}

impl LoadedRoom {
    /// The task is given the level that the node can afford.
    pub(crate) async fn think<T: Send + 'static>(
        &mut self,
        wanted: BotLevel,
        task: impl FnOnce(&Room, Bot, &mut Rng) -> T + Send + 'static,
    ) -> Result<T, Interrupt> {
        let (room, mut rng) = (self.room.clone(), Rng::new());
        let (level, permit) = self.context.bot_pool.admit(wanted).await;
        let thought = spawn_blocking(move || task(&room, level.into(), &mut rng)).await;
        drop(permit);
        // The node may have been out of touch meanwhile, or its clock may have jumped.
        self.catch_up().await?;
        thought.map_err(|panic| Interrupt::Broken(panic.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_strong_bot_plays_as_normal_while_all_who_may_search_do() {
        let bot_pool = BotPool { searching: Semaphore::new(1), quick: Semaphore::new(1) };
        let (level, permit) = bot_pool.admit(BotLevel::Strong).await;
        assert_eq!(
            (level, bot_pool.admit(BotLevel::Strong).await.0),
            (BotLevel::Strong, BotLevel::Normal)
        );
        drop(permit);
        assert_eq!(bot_pool.admit(BotLevel::Strong).await.0, BotLevel::Strong);
    }
}
