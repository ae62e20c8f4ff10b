//! Plays one seat of a match to its end, and then audits it against the server's history.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::Duration,
};

use hexmoot_protocol::{Command, Encoding, PlayerId, RoomCode, SeenStep, Seq, Stage, Token};
use hexmoot_rules::Move;
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{Api, Client, Counters, Failure, View, next_command};

/// After a refusal, a newer view within this time shows that the move was only overtaken.
const OVERTAKE_WINDOW: Duration = Duration::from_secs(5);
/// How often a player who has seen the end looks whether the others have.
const END_POLL: Duration = Duration::from_millis(20);

/// What all of a run's players share.
pub(crate) struct Run {
    pace: Duration,
    pub(crate) counters: Arc<Counters>,
    /// After how many moves each player now sees their match as ended.
    endings: Mutex<BTreeMap<(RoomCode, PlayerId), u32>>,
    moved_at: Mutex<HashMap<RoomCode, Instant>>,
}

impl Run {
    pub(crate) fn new(pace: Duration, counters: Arc<Counters>) -> Run {
        Run { pace, counters, endings: Mutex::default(), moved_at: Mutex::default() }
    }

    /// A pause is more than a move's latency if the player had to reconnect to learn of their turn.
    fn count_move(&self, room: RoomCode, sent_at: Instant) {
        let now = Instant::now();
        let before = self.moved_at.lock().insert(room, now);
        let pause = (now - before.unwrap_or(now)).saturating_sub(self.pace);
        self.counters.count_move(now - sent_at, pause);
    }

    /// Notes what this player sees, and says whether all the room's people see the same end.
    fn all_see_end_of(&self, view: &View) -> bool {
        let (you, room, moves) = (view.you, &view.room, view.state.step_count);
        let mut endings = self.endings.lock();
        if room.stage != Stage::PostGame {
            endings.remove(&(room.code, you));
            return false;
        }
        endings.insert((room.code, you), moves);
        let mut people = room.players.iter().filter(|player| player.bot.is_none());
        people.all(|person| endings.get(&(room.code, person.id)) == Some(&moves))
    }
}

pub(crate) struct Player<'a> {
    run: &'a Run,
    client: Client,
    acknowledged: Vec<(Seq, Move)>,
}

impl Player<'_> {
    /// Gives the number of moves in the match.
    pub(crate) async fn play(
        api: Api,
        room: RoomCode,
        token: Token,
        number: usize,
        run: &Run,
    ) -> Result<u32, Failure> {
        let patience = api.patience;
        let client = Client::connect(api, room, token, Encoding::ALL[number / 2 % 2]).await?;
        let mut player = Player { run, client, acknowledged: Vec::new() };
        while !player.sees_same_end_as_others(patience).await? {
            player.act().await?;
        }
        player.audit().await
    }

    /// Stays until all agree, because a store that goes back in time can undo an ending.
    async fn sees_same_end_as_others(&mut self, patience: Duration) -> Result<bool, Failure> {
        let give_up_at = Instant::now() + patience;
        while !self.run.all_see_end_of(&self.client.view) {
            let room = &self.client.view.room;
            if room.stage != Stage::PostGame {
                return Ok(false);
            }
            if Instant::now() > give_up_at {
                return Err(Failure::TimedOut(format!("all in room {} to see its end", room.code)));
            }
            self.client.next_update(Instant::now() + END_POLL).await?;
        }
        Ok(true)
    }

    async fn act(&mut self) -> Result<(), Failure> {
        if !self.run.pace.is_zero() && next_command(&self.client.view).is_some() {
            let until = Instant::now() + self.run.pace;
            while self.client.next_update(until).await? {}
        }
        let version = self.client.view.version;
        let Some(command) = next_command(&self.client.view) else {
            let has_news = |view: &View| {
                view.version != version
                    || view.room.stage == Stage::PostGame
                    || next_command(view).is_some()
            };
            return self.client.wait_until(has_news).await;
        };
        let sent_at = Instant::now();
        match (self.client.command(command.clone()).await?, command) {
            (Ok(seq), Command::Move { chosen, .. }) => {
                self.run.count_move(self.client.view.room.code, sent_at);
                self.acknowledged.push((seq, chosen));
            }
            (Ok(_), _) => {}
            (Err(refusal), _) => {
                let until = Instant::now() + OVERTAKE_WINDOW;
                while self.client.view.version == version {
                    if !self.client.next_update(until).await? {
                        return Err(refusal.into());
                    }
                }
            }
        }
        Ok(())
    }

    async fn audit(mut self) -> Result<u32, Failure> {
        let history = self.client.history().await?;
        let view = &self.client.view;
        let (room, seen) = (&view.room, view.state.step_count);
        let is_whole = history.iter().map(|step| step.number).eq(0..seen);
        let speaks_for_room = room
            .players
            .iter()
            .find(|player| player.bot.is_none())
            .is_some_and(|first| first.id == view.you);
        self.run.counters.update(|report| {
            report.lost_moves += count_lost(&self.acknowledged, &history);
            report.reconnects += self.client.reconnects();
            report.matches_finished += u64::from(is_whole && speaks_for_room);
        });
        let (code, stored) = (room.code, history.len());
        is_whole.then_some(seen).ok_or_else(|| {
            Failure::Protocol(format!(
                "room {code} showed {seen} moves, and its history has {stored}"
            ))
        })
    }
}

/// The history marks the viewer's own moves with their `seq`.
fn count_lost(acknowledged: &[(Seq, Move)], history: &[SeenStep]) -> u64 {
    let mut stored: HashMap<Seq, Vec<&Move>> = HashMap::new();
    for step in history {
        if let Some(seq) = step.seq {
            stored.entry(seq).or_default().push(&step.played);
        }
    }
    let is_lost =
        |(seq, chosen): &&(Seq, Move)| stored.get(seq).is_none_or(|stored| *stored != [chosen]);
    acknowledged.iter().filter(is_lost).count() as u64
}

#[cfg(test)]
mod tests {
    use hexmoot_rules::{Seat, Viewer};

    use super::*;

    #[test]
    fn a_move_that_is_missing_changed_or_doubled_is_lost() {
        let lost = |history: &[(Option<Seq>, Move)]| {
            let step = |(seq, played): (_, Move)| SeenStep {
                number: 0,
                seat: Seat(0),
                played: played.seen_by(Seat(0), Viewer::Public),
                events: vec![],
                seq,
                timed_out: false,
            };
            count_lost(&[(7, Move::Roll)], &history.iter().cloned().map(step).collect::<Vec<_>>())
        };
        assert_eq!(lost(&[(None, Move::Roll), (Some(7), Move::Roll)]), 0);
        assert_eq!(lost(&[(None, Move::Roll)]), 1);
        assert_eq!(lost(&[(Some(7), Move::EndTurn)]), 1);
        assert_eq!(lost(&[(Some(7), Move::Roll), (Some(7), Move::Roll)]), 1);
    }
}
