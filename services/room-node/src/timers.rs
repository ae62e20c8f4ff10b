//! What a held room does when nobody asks anything of it.

use std::time::Duration;

use hexmoot_protocol::Millis;
use hexmoot_room::{Due, Input, Socket};
use tokio::task::spawn_blocking;

use crate::held::{Held, Interrupt, millis};

/// A room that has been quiet this long proves its hold, or leaves memory if it is empty.
const QUIET: Duration = Duration::from_secs(15);

impl Held {
    pub(crate) fn next_alarm(&self) -> Millis {
        let node = &self.context.node;
        if node.healthy_since().is_none() {
            return node.clock().after(node.timing().beat());
        }
        let deadline = self.room.deadline(self.context.policy()).map(|(at, _)| at);
        let silences = self.silences().map(|(_, at)| at);
        silences.chain(deadline).fold(self.proven_at + millis(QUIET), Millis::min)
    }

    /// When each socket will be taken for gone, unless its gateway mentions it first.
    fn silences(&self) -> impl Iterator<Item = (Socket, Millis)> {
        let silence = millis(self.context.node.timing().silence());
        self.heard.iter().map(move |&(socket, at)| (socket, at + silence))
    }

    /// Does one thing, so that players' commands get their turn in between.
    pub(crate) async fn on_alarm(&mut self) -> Result<(), Interrupt> {
        // Out of touch, the node cannot tell who is late.
        if self.context.node.healthy_since().is_none() {
            return Ok(());
        }
        self.catch_up().await?;
        let now = self.context.now();
        let silent = self.silences().find(|&(_, at)| at <= now);
        let due = self.room.deadline(self.context.policy()).filter(|&(at, _)| at <= now);
        let input = match (silent, due) {
            (Some((socket, _)), _) => Input::Disconnect(socket),
            (_, Some((_, Due::Tick))) => Input::Tick,
            (_, Some((_, Due::BotMove))) => self.ask_bot().await?,
            (_, Some((_, Due::Expiry))) => return self.delete().await.and(Err(Interrupt::LetGo)),
            _ if now < self.proven_at + millis(QUIET) => return Ok(()),
            _ if self.heard.is_empty() => {
                self.release().await;
                return Err(Interrupt::LetGo);
            }
            _ => return self.prove_hold().await,
        };
        self.apply(input).await?.map_err(|refusal| Interrupt::Broken(refusal.into()))
    }

    async fn ask_bot(&self) -> Result<Input, Interrupt> {
        let room = self.room.clone();
        let mut whim = fastrand::Rng::new();
        let think = move || {
            let (level, view) = room.bot_turn()?;
            Some(Input::BotMove {
                seat: view.seat()?,
                chosen: hexmoot_bots::choose(level, view, &mut whim)?,
            })
        };
        let _permit = self.context.thinkers.acquire().await;
        let thought =
            spawn_blocking(think).await.map_err(|panic| Interrupt::Broken(panic.into()))?;
        thought.ok_or_else(|| Interrupt::Broken("a bot found no move".into()))
    }
}
