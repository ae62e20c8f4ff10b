//! Organises a tournament of the usual format, and plays all of its entrants.

use std::{sync::Arc, time::SystemTime};

use hexmoot_protocol::{
    ClientFrame, Encoding, Enter, FaultCode, OrganiserAction, Password, PlanTournament, Register,
    RoomCode, RoomOptions, ServerFrame, SignedIn, Speed, Token, TournamentAccess,
    TournamentSettings, TournamentState, TournamentView,
};
use reqwest::Method;
use tokio::task::JoinSet;

use crate::{
    Api, Failure,
    link::Link,
    player::{Player, Run},
    runs::SEATS,
    tournament_audit::{self, SEMI_FINALS_FROM},
};

const PRELIMINARY_ROUNDS: u8 = 3;
/// It is started by hand, once all have entered.
const PLANNED_AHEAD_MS: u64 = 24 * 3_600_000;

pub(crate) fn matches(entrants: usize) -> usize {
    let semi_finals = if entrants >= SEMI_FINALS_FROM { SEATS } else { 0 };
    usize::from(PRELIMINARY_ROUNDS) * entrants.div_ceil(SEATS) + semi_finals + 1
}

fn random_text() -> String {
    format!("{:032x}", fastrand::u128(..))
}

pub(crate) async fn play(mut api: Api, run: Arc<Run>, entrants: usize) -> Result<(), Failure> {
    let (organiser, TournamentView { id, join_code, .. }) = create(&mut api).await?;
    let mut players = JoinSet::new();
    for number in 0..entrants {
        let ticket = Token(random_text());
        let enter = Enter {
            player_name: Some(format!("Load {number}")),
            ticket: Some(ticket.clone()),
            join_code: join_code.clone(),
            device: None,
        };
        let _: TournamentView =
            api.send(Method::PUT, &format!("/tournaments/{id}/entry"), None, &enter).await?;
        players.spawn(take_part(api.shifted(number), run.clone(), id, ticket, number));
    }
    let path = format!("/tournaments/{id}/actions");
    match api
        .send::<TournamentView>(Method::POST, &path, Some(&organiser), &OrganiserAction::Start)
        .await
    {
        // The answer to an earlier try was lost.
        Err(Failure::Refused(refusal)) if refusal.is(FaultCode::TournamentStarted) => {}
        started => drop(started?),
    }
    while let Some(ended) = players.join_next().await {
        ended.map_err(|panic| Failure::Protocol(panic.to_string()))??;
    }
    tournament_audit::check(&mut api, id, entrants).await
}

/// Gives its organiser's token too.
async fn create(api: &mut Api) -> Result<(Token, TournamentView), Failure> {
    let (name, password) =
        (format!("Organiser {:08x}", fastrand::u32(..)), Password(random_text()));
    let register = Register { name, password, bot: None, device: None, invitation: None };
    let SignedIn { access_token, .. } = api.send(Method::POST, "/users", None, &register).await?;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    let settings = TournamentSettings {
        name: "Load".into(),
        starts_at: now + PLANNED_AHEAD_MS,
        options: RoomOptions { speed: Some(Speed::Slow), ..RoomOptions::default() },
        access: TournamentAccess::Invitation,
        guests: true,
        rounds: PRELIMINARY_ROUNDS,
        round_minutes: None,
        break_seconds: 0,
        ..TournamentSettings::default()
    };
    let plan = PlanTournament { settings, map_file: None };
    let tournament = api.send(Method::POST, "/tournaments", Some(&access_token), &plan).await?;
    Ok((access_token, tournament))
}

/// Plays at each table that the entrant is called to, until the tournament is over.
async fn take_part(
    api: Api,
    run: Arc<Run>,
    id: i64,
    ticket: Token,
    number: usize,
) -> Result<(), Failure> {
    let mut rounds_played = 0;
    loop {
        let follow = ClientFrame::Follow { tournament: id, token: Some(ticket.clone()) };
        let Some((round, room)) = next_table(&api, &run, follow, rounds_played).await? else {
            return Ok(());
        };
        Player::play(api.clone(), room, ticket.clone(), number, &run).await?;
        rounds_played = round;
    }
}

/// `None` once the tournament is over. It waits for as long as any table moves.
async fn next_table(
    api: &Api,
    run: &Run,
    follow: ClientFrame,
    after_round: u8,
) -> Result<Option<(u8, RoomCode)>, Failure> {
    let mut link = Link::new(api.clone(), follow, Encoding::Json);
    let (mut give_up_at, mut moves) = (link.wait_ends(), 0);
    loop {
        match link.hear(give_up_at).await? {
            Some(ServerFrame::Tournament { tournament }) => {
                if !matches!(tournament.state, TournamentState::Upcoming | TournamentState::Running)
                {
                    return Ok(None);
                }
                let table = tournament
                    .you
                    .and_then(|you| you.table)
                    .filter(|table| table.round > after_round);
                if let Some(called) = table.and_then(|table| Some((table.round, table.room?))) {
                    return Ok(Some(called));
                }
                give_up_at = link.wait_ends();
            }
            Some(_) => {}
            None if run.counters.so_far().moves > moves => {
                (give_up_at, moves) = (link.wait_ends(), run.counters.so_far().moves)
            }
            None => return Err(Failure::TimedOut("the tournament to go on".into())),
        }
    }
}
