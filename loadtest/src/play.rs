//! Plays whole four-seat matches, and then audits each against the server's history.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::future::{join_all, try_join_all};
use hexmoot_protocol::{Command, CreateRoom, Encoding, Joined, SeenStep, Seq, Stage, Update};
use hexmoot_rules::Move;
use tokio::{sync::watch, time::Instant};

use crate::{Api, Client, Failure, Report, Tally, next_command};

const SEATS: usize = 4;
/// After a refusal, a newer view within this time shows that the move was only overtaken.
const OVERTAKE_WINDOW: Duration = Duration::from_secs(5);
/// How often a player who has seen the end looks whether the others have.
const END_POLL: Duration = Duration::from_millis(20);

#[derive(Clone, Debug)]
pub struct Plan {
    pub urls: Vec<String>,
    pub rooms: usize,
    /// A room's pause between moves.
    pub pace: Duration,
    /// How long anything may take before it counts as an error.
    pub patience: Duration,
}

pub async fn play(plan: Plan, tally: Arc<Tally>) -> Report {
    let started = Instant::now();
    let api = Api::new(plan.urls.clone(), plan.patience + plan.pace);
    let rooms = (0..plan.rooms).map(|number| {
        let (api, tally) = (api.shifted(number), tally.clone());
        tokio::spawn(async move { play_room(api, plan.pace, &tally).await })
    });
    for room in join_all(rooms).await {
        match room {
            Ok(Ok(())) => {}
            Ok(Err(failure)) => tally.count_error(failure),
            Err(panic) => tally.count_error(panic),
        }
    }
    tally.report(started.elapsed())
}

async fn play_room(mut api: Api, pace: Duration, tally: &Tally) -> Result<(), Failure> {
    let host =
        api.create(&CreateRoom { player_name: "Load 0".into(), ..Default::default() }).await?;
    let mut places = vec![host.clone()];
    for number in 1..SEATS {
        places.push(api.shifted(number).join(host.code, &format!("Load {number}")).await?);
    }
    let endings = watch::Sender::new([None; SEATS]);
    let players = places.into_iter().enumerate().map(|(number, joined)| {
        Player::play(api.shifted(number), joined, number, Room { pace, tally, endings: &endings })
    });
    try_join_all(players).await?;
    tally.update(|report| report.matches_finished += 1);
    Ok(())
}

#[derive(Clone, Copy)]
struct Room<'a> {
    pace: Duration,
    tally: &'a Tally,
    /// After how many moves each player has seen the match end.
    endings: &'a watch::Sender<[Option<u32>; SEATS]>,
}

struct Player<'a> {
    room: Room<'a>,
    number: usize,
    client: Client,
    acknowledged: Vec<(Seq, Move)>,
}

impl Player<'_> {
    async fn play(api: Api, joined: Joined, number: usize, room: Room<'_>) -> Result<(), Failure> {
        let patience = api.patience;
        let client = Client::connect(api, joined, Encoding::ALL[number / 2 % 2]).await?;
        let mut player = Player { room, number, client, acknowledged: Vec::new() };
        while !player.sees_same_end_as_others(patience).await? {
            player.act().await?;
        }
        player.audit().await
    }

    /// Stays until all agree, because a store that goes back in time can undo an ending.
    async fn sees_same_end_as_others(&mut self, patience: Duration) -> Result<bool, Failure> {
        let give_up_at = Instant::now() + patience;
        loop {
            let room = &self.client.view.room;
            let ending = (room.stage == Stage::PostGame).then_some(room.step_count);
            self.room.endings.send_modify(|endings| endings[self.number] = ending);
            if ending.is_none() || *self.room.endings.borrow() == [ending; SEATS] {
                return Ok(ending.is_some());
            }
            if Instant::now() > give_up_at {
                return Err(Failure::TimedOut(format!("all in room {} to see its end", room.code)));
            }
            self.client.next_update(Instant::now() + END_POLL).await?;
        }
    }

    async fn act(&mut self) -> Result<(), Failure> {
        if !self.room.pace.is_zero() && next_command(&self.client.view).is_some() {
            let until = Instant::now() + self.room.pace;
            while self.client.next_update(until).await? {}
        }
        let version = self.client.view.version;
        let Some(command) = next_command(&self.client.view) else {
            let has_news = |view: &Update| view.version != version || next_command(view).is_some();
            let is_over = self.client.view.room.stage == Stage::PostGame;
            return if is_over { Ok(()) } else { self.client.wait_until(has_news).await };
        };
        let sent_at = Instant::now();
        match (self.client.command(command.clone()).await?, command) {
            (Ok(seq), Command::Move { chosen, .. }) => {
                self.room.tally.count_move(sent_at.elapsed());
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

    async fn audit(mut self) -> Result<(), Failure> {
        let history = self.client.history().await?;
        let lost = count_lost(&self.acknowledged, &history);
        self.room.tally.update(|report| {
            report.lost_moves += lost;
            report.reconnects += self.client.reconnects();
        });
        let room = &self.client.view.room;
        if !history.iter().map(|step| step.number).eq(0..room.step_count) {
            let (code, seen, stored) = (room.code, room.step_count, history.len());
            return Err(Failure::Protocol(format!(
                "room {code} showed {seen} moves, and its history has {stored}"
            )));
        }
        Ok(())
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
    use hexmoot_rules::Seat;

    use super::*;

    #[test]
    fn a_move_that_is_missing_changed_or_doubled_is_lost() {
        let lost = |history: &[(Option<Seq>, Move)]| {
            let step =
                |(seq, played)| SeenStep { number: 0, seat: Seat(0), played, events: vec![], seq };
            count_lost(&[(7, Move::Roll)], &history.iter().cloned().map(step).collect::<Vec<_>>())
        };
        assert_eq!(lost(&[(None, Move::Roll), (Some(7), Move::Roll)]), 0);
        assert_eq!(lost(&[(None, Move::Roll)]), 1);
        assert_eq!(lost(&[(Some(7), Move::EndTurn)]), 1);
        assert_eq!(lost(&[(Some(7), Move::Roll), (Some(7), Move::Roll)]), 1);
    }
}
