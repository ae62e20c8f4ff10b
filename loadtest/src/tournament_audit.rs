//! Works a finished tournament's seating and standings out afresh, by replaying the records of its matches.
//! It shares no code with the server's own ranking.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use hexmoot_protocol::{
    EntrantStanding, MatchSummary, RoundKind, TableView, TournamentState, TournamentView,
};
use hexmoot_rules::{Viewer, record::Record};
use serde_json::value::RawValue;

use crate::{Api, Failure, runs::SEATS};

pub(crate) const SEMI_FINALS_FROM: usize = 29;
const SEMI_FINAL_RANKS: [[usize; SEATS]; SEATS] =
    [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]];
/// From this many entrants on, nobody meets an opponent twice.
const ALL_NEW_FROM: usize = 16;

/// A seat of a match, by its record. A bot has no name.
struct Seated {
    name: Option<String>,
    points: u32,
    won: bool,
}

type Table = Vec<Seated>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    wins: u32,
    points: u32,
    share: u32,
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure::Protocol(otherwise())) }
}

fn names(table: &Table) -> BTreeSet<&str> {
    table.iter().filter_map(|seat| seat.name.as_deref()).collect()
}

pub(crate) async fn check(api: &mut Api, id: i64, entrants: usize) -> Result<(), Failure> {
    let tournament: TournamentView = api.get(&format!("/tournaments/{id}")).await?;
    require(tournament.state == TournamentState::Finished, || {
        "the tournament is not finished".into()
    })?;
    let (mut preliminary, mut later) = (Vec::new(), Vec::new());
    for round in &tournament.rounds {
        let mut tables = Vec::new();
        for table in
            api.all::<TableView>(&format!("/tournaments/{id}/rounds/{}", round.number)).await?
        {
            tables.push(replay(api, &table).await?);
        }
        if round.kind == RoundKind::Preliminary { &mut preliminary } else { &mut later }
            .push(tables);
    }
    let rounds =
        (usize::from(tournament.settings.rounds), 1 + usize::from(entrants >= SEMI_FINALS_FROM));
    require((preliminary.len(), later.len()) == rounds, || {
        "the tournament has the wrong rounds".into()
    })?;
    check_seating(&preliminary, entrants)?;

    let standings: Vec<EntrantStanding> = api.all(&format!("/tournaments/{id}/standings")).await?;
    let tallies = tally(&preliminary);
    let mut ranked = Vec::from_iter(&standings);
    ranked.sort_by_key(|each| (Reverse(tallies.get(&*each.name).copied()), each.lot));
    let ranked = rank_after(ranked.into_iter().map(|each| &*each.name).collect(), &later)?;
    require(standings.len() == entrants, || {
        format!("the standings have {} entrants", standings.len())
    })?;
    for ((rank, name), shown) in (1..).zip(ranked).zip(&standings) {
        let EntrantStanding { wins, points, share, .. } = *shown;
        let (is, should_be) = (
            (shown.rank, &*shown.name, Some(&Tally { wins, points, share })),
            (Some(rank), name, tallies.get(name)),
        );
        require(is == should_be, || {
            format!("the standings have {is:?}, and the records give {should_be:?}")
        })?;
    }
    Ok(())
}

async fn replay(api: &mut Api, table: &TableView) -> Result<Table, Failure> {
    let broken = |why: &dyn std::fmt::Display| {
        Failure::Protocol(format!("table {} of round {}: {why}", table.number, table.round))
    };
    let id = table.match_id.as_ref().ok_or_else(|| broken(&"it has no match"))?;
    let summary: MatchSummary = api.get(&format!("/matches/{id}")).await?;
    let record: Box<RawValue> = api.get(&format!("/matches/{id}/record")).await?;
    let record = Record::read(&record).map_err(|why| broken(&why))?;
    let mut playback = record.playback().map_err(|why| broken(&why))?;
    playback.try_for_each(|step| step.map(drop)).map_err(|why| broken(&why))?;
    let view = playback.game().view(Viewer::AllHands);
    require(view.seats().any(|seat| view.has_won(seat)), || format!("match {id} has no winner"))?;
    require(summary.players.iter().all(|player| !player.result.left), || {
        format!("somebody is said to have left match {id}")
    })?;
    let seated = view.seats().zip(summary.players).map(|(seat, player)| Seated {
        name: player.result.bot.is_none().then_some(player.name),
        points: view
            .hand(seat)
            .map_or(0, |hand| hand.total_points)
            .min(view.ruleset().points_to_win)
            .into(),
        won: view.has_won(seat),
    });
    Ok(seated.collect())
}

fn check_seating(rounds: &[Vec<Table>], entrants: usize) -> Result<(), Failure> {
    let mut met = BTreeSet::new();
    for round in rounds {
        let seated = Vec::from_iter(round.iter().flat_map(names));
        let each_once = seated.len() == entrants && BTreeSet::from_iter(&seated).len() == entrants;
        require(each_once, || "a round does not seat every entrant once".into())?;
        for table in round.iter().map(names) {
            for pair in
                table.iter().flat_map(|&one| table.range(..one).map(move |&other| (one, other)))
            {
                require(met.insert(pair) || entrants < ALL_NEW_FROM, || {
                    format!("{pair:?} have met twice")
                })?;
            }
        }
    }
    Ok(())
}

fn tally(rounds: &[Vec<Table>]) -> BTreeMap<&str, Tally> {
    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for table in rounds.iter().flatten() {
        let total: u32 = table.iter().map(|seat| seat.points).sum();
        for (name, seat) in table.iter().filter_map(|seat| Some((seat.name.as_deref()?, seat))) {
            let tally = tallies.entry(name).or_default();
            tally.wins += u32::from(seat.won);
            tally.points += seat.points;
            tally.share += (f64::from(seat.points * 10_000) / f64::from(total)).round() as u32;
        }
    }
    tallies
}

/// Takes the entrants as the preliminary rounds rank them, and checks who sat in each later one.
fn rank_after<'a>(
    mut ranked: Vec<&'a str>,
    rounds: &[Vec<Table>],
) -> Result<Vec<&'a str>, Failure> {
    for round in rounds {
        let planned = if round.len() == 1 { &[[1, 2, 3, 4]][..] } else { &SEMI_FINAL_RANKS };
        let planned =
            planned.iter().map(|ranks| BTreeSet::from(ranks.map(|rank| ranked[rank - 1])));
        require(planned.eq(round.iter().map(names)), || {
            "a later round has the wrong players".into()
        })?;
        let seats = || round.iter().flatten();
        let merit = |name: &&str| {
            let seat = seats().find(|seat| seat.name.as_deref() == Some(name))?;
            Some((seat.won, if round.len() == 1 { seat.points } else { 0 }))
        };
        ranked.sort_by_key(|name| Reverse(merit(name)));
    }
    Ok(ranked)
}
