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
    time::{Instant, timeout},
};

use crate::{
    bot_allowance::{Allowance, Left},
    loaded_room::{LoadedRoom, Unload},
};

/// A bot waits this long for its turn to search, and then plays the move as `normal`.
const SEARCH_WAIT: Duration = Duration::from_millis(50);

pub(crate) struct BotPool {
    /// No more than half the cores search, which leaves the rest to people's moves.
    searching: Semaphore,
    quick: Semaphore,
    masters: Allowance,
}

impl BotPool {
    pub(crate) fn new(cores: usize) -> BotPool {
        BotPool {
            searching: Semaphore::new((cores / 2).max(1)),
            quick: Semaphore::new(cores),
            masters: Allowance::new(cores),
        }
    }

    /// Gives the bot that the node can afford.
    async fn admit(&self, wanted: BotLevel) -> (Bot, Option<SemaphorePermit<'_>>) {
        let search = match wanted {
            BotLevel::Random | BotLevel::Easy | BotLevel::Normal => {
                return (wanted.into(), self.quick.acquire().await.ok());
            }
            BotLevel::Strong => self.wait_to_search().await.map(|permit| (wanted.into(), permit)),
            BotLevel::Master => self.admit_master().await,
        };
        match search {
            Some((bot, permit)) => (bot, Some(permit)),
            None => {
                METRICS.bot_fallbacks.inc();
                (BotLevel::Normal.into(), self.quick.acquire().await.ok())
            }
        }
    }

    async fn admit_master(&self) -> Option<(Bot, SemaphorePermit<'_>)> {
        let master = Bot::from(BotLevel::Master);
        match self.masters.left() {
            Left::Nothing => return None,
            Left::Little => {}
            Left::Plenty => {
                if let Ok(permit) = self.searching.try_acquire() {
                    return Some((master, permit));
                }
            }
        }
        let permit = self.wait_to_search().await?;
        METRICS.bot_hurries.inc();
        Some((Bot { is_hurried: true, ..master }, permit))
    }

    async fn wait_to_search(&self) -> Option<SemaphorePermit<'_>> {
        timeout(SEARCH_WAIT, self.searching.acquire()).await.ok()?.ok()
    }
}

impl LoadedRoom {
    /// The task is given the bot that the node can afford.
    pub(crate) async fn think<T: Send + 'static>(
        &mut self,
        wanted: BotLevel,
        task: impl FnOnce(&Room, Bot, &mut Rng) -> T + Send + 'static,
    ) -> Result<T, Unload> {
        let (room, mut rng, pool) = (self.room.clone(), Rng::new(), &self.context.bot_pool);
        let (bot, permit) = pool.admit(wanted).await;
        let (level, began) = (bot.level, Instant::now());
        let thought = spawn_blocking(move || task(&room, bot, &mut rng)).await;
        if level == BotLevel::Master {
            // By the clock, so that a machine that is busy with other work leaves them less.
            pool.masters.spend(began.elapsed());
        }
        drop(permit);
        // The node may have been out of touch meanwhile, or its clock may have jumped.
        self.catch_up().await?;
        thought.map_err(|panic| Unload::Broken(panic.into()))
    }
}

#[cfg(test)]
mod tests {
    use BotLevel::*;
    use tokio::time::sleep;

    use super::*;

    /// The level, and whether it is hurried.
    async fn admitted(pool: &BotPool, wanted: BotLevel) -> (BotLevel, bool) {
        let (bot, _) = pool.admit(wanted).await;
        (bot.level, bot.is_hurried)
    }

    #[tokio::test(start_paused = true)]
    async fn a_bot_plays_as_normal_while_all_who_may_search_do() {
        let pool = BotPool::new(2);
        for level in [Strong, Master] {
            assert_eq!(admitted(&pool, level).await, (level, false));
            let _searching = pool.admit(Strong).await;
            assert_eq!(admitted(&pool, level).await, (Normal, false));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_master_that_has_had_to_wait_hurries() {
        let pool = BotPool::new(2);
        let searching = pool.admit(Master).await;
        let finish = async {
            sleep(SEARCH_WAIT / 2).await;
            drop(searching);
        };
        assert_eq!(tokio::join!(admitted(&pool, Master), finish).0, (Master, true));
    }

    #[tokio::test(start_paused = true)]
    async fn masters_think_less_as_their_allowance_goes_and_more_as_it_comes_back() {
        let pool = BotPool::new(2);
        for expected in [(Master, true), (Normal, false)] {
            pool.masters.spend(Duration::from_millis(1_100));
            assert_eq!(admitted(&pool, Master).await, expected);
            assert_eq!(admitted(&pool, Strong).await, (Strong, false));
        }
        for expected in [(Master, true), (Master, false)] {
            sleep(Duration::from_secs(2)).await;
            assert_eq!(admitted(&pool, Master).await, expected);
        }
    }
}
