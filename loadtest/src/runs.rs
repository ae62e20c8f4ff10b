//! The kinds of run: rooms made by their hosts, the queue or a tournament, and rooms left to the server's bots.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use hexmoot_board::MapName;
use hexmoot_protocol::{
    BotLevel, ClientFrame, Command, CreateRoom, Encoding, MatchKind, Mode, QueueRequest, RoomCode,
    ServerFrame, Speed, Token,
};
use hexmoot_rules::Move;
use tokio::{task::JoinSet, time::Instant};

use crate::{
    Api, Client, Counters, Failure, Report,
    link::Link,
    player::{Player, Run},
    report::millis,
    spectator::{Spectator, Watched},
    tournament,
};

pub(crate) const SEATS: usize = 4;
/// More at once would overflow a listener's backlog.
const ARRIVALS_AT_ONCE: usize = 64;

#[derive(Clone, Debug)]
pub struct Plan {
    pub urls: Vec<String>,
    pub workload: Workload,
    /// A room's pause between moves.
    pub pace: Duration,
    /// How long anything may take before it counts as an error.
    pub patience: Duration,
}

#[derive(Clone, Copy, Debug)]
pub enum Workload {
    /// The spectators are shared out among the rooms.
    Rooms {
        rooms: usize,
        spectators: usize,
    },
    Queue {
        players: usize,
    },
    /// Of the usual format. Its standings are then worked out afresh from its matches' records.
    Tournament {
        entrants: usize,
    },
    /// The run ends once they have begun.
    Bots {
        rooms: usize,
        level: BotLevel,
    },
}

impl Workload {
    pub fn matches(self) -> usize {
        match self {
            Workload::Rooms { rooms, .. } | Workload::Bots { rooms, .. } => rooms,
            Workload::Queue { players } => players.div_ceil(SEATS),
            Workload::Tournament { entrants } => tournament::matches(entrants),
        }
    }
}

pub async fn run(plan: Plan, counters: Arc<Counters>) -> Report {
    let started = Instant::now();
    let api = Api::new(plan.urls, plan.patience + plan.pace);
    let run = Arc::new(Run::new(plan.pace, counters.clone()));
    let mut tasks = JoinSet::new();
    match plan.workload {
        Workload::Rooms { rooms, spectators } => (0..rooms).for_each(|number| {
            let share = spectators / rooms + usize::from(number < spectators % rooms);
            tasks.spawn(host_room(api.shifted(number), run.clone(), share));
        }),
        Workload::Queue { players } => (0..players).for_each(|number| {
            tasks.spawn(queue_and_play(
                api.shifted(number),
                run.clone(),
                number,
                players % SEATS != 0,
            ));
        }),
        Workload::Tournament { entrants } => {
            drop(tasks.spawn(tournament::play(api, run, entrants)))
        }
        Workload::Bots { rooms, level } => (0..rooms)
            .for_each(|number| drop(tasks.spawn(leave_to_bots(api.shifted(number), level)))),
    }
    while let Some(ended) = tasks.join_next().await {
        match ended {
            Ok(Ok(())) => {}
            Ok(Err(failure)) => counters.count_error(failure),
            Err(panic) => counters.count_error(panic),
        }
    }
    counters.report(started.elapsed())
}

async fn host_room(mut api: Api, run: Arc<Run>, spectators: usize) -> Result<(), Failure> {
    let room =
        CreateRoom { player_name: "Load 0".into(), spectators: Some(true), ..Default::default() };
    let host = api.create(&room).await?;
    let mut tokens = vec![host.token];
    for number in 1..SEATS {
        tokens.push(api.shifted(number).join(host.room, &format!("Load {number}")).await?.token);
    }
    let mut audience = seat_spectators(&api, host.room, spectators).await?;

    let players = tokens
        .into_iter()
        .enumerate()
        .map(|(number, token)| Player::play(api.shifted(number), host.room, token, number, &run));
    let moves = try_join_all(players).await?[0];
    while let Some(followed) = audience.join_next().await {
        match followed {
            Ok(Ok(watched)) if watched.moves == moves => run.counters.update(|report| {
                let longest = &mut report.longest_spectator_pause_ms;
                *longest = longest.max(millis(watched.longest_pause));
                report.spectators_finished += 1;
            }),
            Ok(Ok(Watched { moves: seen, .. })) => {
                run.counters.count_error(format!("a spectator saw {seen} moves of {moves}"))
            }
            Ok(Err(failure)) => run.counters.count_error(failure),
            Err(panic) => run.counters.count_error(panic),
        }
    }
    Ok(())
}

/// Only a person can start a match, so the host does, and forfeits.
async fn leave_to_bots(mut api: Api, level: BotLevel) -> Result<(), Failure> {
    let bots = Some(vec![level; SEATS - 1]);
    let host =
        api.create(&CreateRoom { player_name: "Load".into(), bots, ..Default::default() }).await?;
    let mut client = Client::connect(api, host.room, host.token, Encoding::Json).await?;
    let forfeit = Command::Move { turn: 0, chosen: Move::Forfeit };
    for command in [Command::Ready { ready: true, nonce: None }, Command::Start, forfeit] {
        client.command(command).await??;
    }
    Ok(())
}

async fn seat_spectators(
    api: &Api,
    room: RoomCode,
    count: usize,
) -> Result<JoinSet<Result<Watched, Failure>>, Failure> {
    let arrivals: Vec<_> =
        (0..count).map(|number| Spectator::arrive(api.shifted(number), room)).collect();
    let mut arrivals = stream::iter(arrivals).buffer_unordered(ARRIVALS_AT_ONCE);
    let mut audience = JoinSet::new();
    while let Some(spectator) = arrivals.try_next().await? {
        audience.spawn(spectator.follow());
    }
    Ok(audience)
}

/// Only when the players do not fill whole rooms do they accept bots.
async fn queue_and_play(
    api: Api,
    run: Arc<Run>,
    number: usize,
    fill_with_bots: bool,
) -> Result<(), Failure> {
    let ticket = Token(format!("{:032x}", fastrand::u128(..)));
    let kind = MatchKind {
        seats: SEATS as u8,
        map: MapName::Classic,
        speed: Speed::Slow,
        rated: false,
        mode: Mode::Classic,
        teams: false,
    };
    let request = QueueRequest {
        access_token: None,
        ticket: ticket.clone(),
        player_name: format!("Load {number}"),
        wish: kind.into(),
        fill_with_bots,
        friends: None,
    };
    let mut link = Link::new(api.clone(), ClientFrame::Queue(request), Encoding::Json);
    let give_up_at = link.wait_ends();
    while let Some(frame) = link.hear(give_up_at).await? {
        if let ServerFrame::Matched { room: code } = frame {
            drop(link);
            return Player::play(api, code, ticket, number, &run).await.map(drop);
        }
    }
    Err(Failure::TimedOut("a match from the queue".into()))
}
