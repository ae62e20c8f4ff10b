//! What a loaded room does when nobody asks anything of it.

use std::time::Duration;

use fastrand::Rng;
use hexmoot_bots::Bot;
use hexmoot_protocol::{BotLevel, Millis, time::millis};
use hexmoot_room::{Due, Input, Room};
use hexmoot_rules::Seat;

use crate::loaded_room::{LoadedRoom, Unload};

/// A room that has been quiet this long confirms its ownership, or leaves memory if it is empty.
const QUIET: Duration = Duration::from_secs(15);

impl LoadedRoom {
    pub(crate) fn next_alarm(&self) -> Millis {
        let node = &self.context.node;
        if node.healthy_since().is_none() {
            return node.clock().after(node.timing().beat());
        }
        let deadline = self.room.deadline(self.context.policy()).map(|(at, _)| at);
        let silences = self.silences().map(|(_, at)| at);
        silences
            .chain(deadline)
            .chain(self.archive_alarm())
            .fold(self.confirmed_at + millis(QUIET), Millis::min)
    }

    /// When each socket, and the spectators, will be taken for gone unless they are mentioned first.
    fn silences(&self) -> impl Iterator<Item = (Input, Millis)> {
        let silence = millis(self.context.node.timing().silence());
        let sockets = self.attached.iter().map(|each| (Input::CutOff(each.socket), each.heard_at));
        let spectators =
            (self.room.watchers() > 0).then_some((Input::Watchers(0), self.broadcast_at));
        sockets.chain(spectators).map(move |(input, at)| (input, at + silence))
    }

    /// Does one thing, so that players' commands get their turn in between.
    pub(crate) async fn on_alarm(&mut self) -> Result<(), Unload> {
        // Out of touch, the node cannot tell who is late.
        if self.context.node.healthy_since().is_none() {
            return Ok(());
        }
        self.catch_up().await?;
        self.poll_archive().await?;
        let now = self.context.now();
        let silent = self.silences().find(|&(_, at)| at <= now);
        let due = self.room.deadline(self.context.policy()).filter(|&(at, _)| at <= now);
        let input = match (silent, due) {
            (Some((input, _)), _) => input,
            (_, Some((_, Due::Tick))) => Input::Tick,
            (_, Some((_, Due::BotMove))) => {
                let (level, view) = self.room.bot_turn().expect("a bot's move is due");
                return self.move_for(view.seat(), level, Room::bot_move).await;
            }
            (_, Some((_, Due::Timeout))) => {
                let (_, view) = self.room.late_turn().expect("a timeout is due");
                return self.move_for(view.seat(), BotLevel::Normal, default_move).await;
            }
            (_, Some((_, Due::Expiry))) => return self.delete().await.and(Err(Unload::Released)),
            (_, Some((_, Due::PutAside))) => return self.put_aside().await,
            _ if now < self.confirmed_at + millis(QUIET) => return Ok(()),
            // Nobody waits on this room, so its next deadline can be left to the sweep.
            _ if self.attached.is_empty() && self.room.watchers() == 0 => {
                self.release().await;
                return Err(Unload::Released);
            }
            _ => return self.confirm_ownership().await,
        };
        self.apply(input).await?.map_err(|refusal| Unload::Broken(refusal.into()))
    }

    /// A bot that finds no move, picks an illegal one or panics costs only that choice.
    async fn move_for(
        &mut self,
        seat: Option<Seat>,
        level: BotLevel,
        choose: fn(&Room, Bot, &mut Rng) -> Option<Input>,
    ) -> Result<(), Unload> {
        let chosen = match self.think(level, choose).await {
            Err(Unload::Broken(_)) => None,
            // A room that was lost or let go meanwhile is no fault of the bot, and gets no move.
            thought => thought?,
        };
        if let Some(input) = chosen
            && self.apply(input).await?.is_ok()
        {
            return Ok(());
        }
        tracing::error!(room = %self.ownership.room, ?level, "a bot gave no legal move");
        let stuck = Input::Stuck(seat.expect("a bot's view is a seat's"));
        self.apply(stuck).await?.map_err(|refusal| Unload::Broken(refusal.into()))
    }
}

fn default_move(room: &Room, _: Bot, rng: &mut Rng) -> Option<Input> {
    let (_, view) = room.late_turn()?;
    Some(Input::TimedOut { seat: view.seat()?, chosen: hexmoot_bots::default_move(view, rng)? })
}
