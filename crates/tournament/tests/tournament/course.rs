use hexmoot_protocol::{RoundKind::*, *};
use hexmoot_tournament::RoomReport;
use serde_json::{Value, json};

use crate::fixture::*;

fn kinds_played(settings: Value, entrants: u32) -> Vec<(RoundKind, u32)> {
    let mut fixture = Fixture::planned(settings, entrants);
    let foretold = fixture.view().rounds_to_come;
    fixture.wait_until(START);
    while fixture.view().state == TournamentState::Running {
        fixture.play_round();
    }
    let view = fixture.view();
    let winner = ids(&fixture.tables()[0]).into_iter().min().unwrap();
    assert_eq!(
        (view.state, view.podium[0].entrant.0, view.podium.len()),
        (TournamentState::Finished, winner, 3)
    );
    assert_eq!(Vec::from_iter(view.rounds.iter().map(|round| round.kind)), foretold);
    view.rounds.iter().map(|round| (round.kind, round.table_count)).collect()
}

#[test]
fn semi_finals_come_from_29_entrants_on() {
    assert_eq!(kinds_played(json!({"rounds": 1}), 28), [(Preliminary, 7), (Final, 1)]);
    assert_eq!(
        kinds_played(json!({"rounds": 1}), 29),
        [(Preliminary, 8), (SemiFinal, 4), (Final, 1)]
    );
    assert_eq!(
        kinds_played(json!({}), 4),
        [(Preliminary, 1), (Preliminary, 1), (Preliminary, 1), (Final, 1)]
    );
}

#[test]
fn two_seats_end_in_a_knockout_that_grows_with_the_field() {
    let duels = || json!({"rounds": 1, "options": {"seats": 2}});
    assert_eq!(kinds_played(duels(), 5), [(Preliminary, 3), (Final, 1)]);
    assert_eq!(
        kinds_played(duels(), 70),
        [(Preliminary, 35), (RoundOf16, 8), (QuarterFinal, 4), (SemiFinal, 2), (Final, 1)]
    );
}

#[test]
fn every_number_of_seats_and_entrants_comes_to_an_end() {
    for seats in 2..=6 {
        for entrants in (4..=13).chain([31, 70]) {
            assert_eq!(
                kinds_played(json!({"rounds": 2, "options": {"seats": seats}}), entrants).last(),
                Some(&(Final, 1))
            );
        }
    }
}

#[test]
fn semi_finals_are_dealt_to_and_fro_and_their_winners_play_the_final_by_rank() {
    let mut fixture = Fixture::started(json!({"rounds": 1}), 32);
    fixture.play_round();
    let ranking = fixture.ranking();
    let ranks = |table: &TableView| {
        ids(table)
            .iter()
            .map(|id| ranking.iter().position(|each| each == id).unwrap() + 1)
            .collect()
    };
    let dealt: Vec<Vec<usize>> = fixture.tables().iter().map(ranks).collect();
    assert_eq!(dealt, [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]);

    for table in fixture.tables() {
        fixture.set_result(&table, scores(&[2, 3, 9, 10])).unwrap();
    }
    fixture.withdraw(ranking[15]);
    fixture.wait_until(START + 5 * MINUTE);
    let final_table = fixture.tables().remove(0);
    assert_eq!(
        ranks(&final_table),
        [9, 13, 14, 15],
        "the second of a table follows a winner who has gone"
    );

    fixture.set_result(&final_table, scores(&[7, 9, 7, 12])).unwrap();
    assert_eq!(fixture.ranking()[..6], [15, 13, 9, 14, 1, 2].map(|rank| ranking[rank - 1]));
    let ahead_by = |rank: usize| fixture.standing(ranking[rank - 1]).ahead_by.unwrap();
    assert_eq!([15, 14].map(ahead_by), [TieBreak::Final, TieBreak::Round]);
}

#[test]
fn a_round_is_seated_once_and_only_after_the_break() {
    let mut fixture = Fixture::started(json!({"break_seconds": 120}), 8);
    let first = fixture.tournament.clone();
    fixture.wait_until(START + 500 * MINUTE);
    assert_eq!(fixture.tournament, first);
    fixture.play_round();
    assert_eq!(
        (fixture.view().rounds.len(), fixture.view().next_round_at),
        (1, Some(fixture.now + MINUTE))
    );
    for _ in 0..2 {
        fixture.wait_until(fixture.now + MINUTE);
        assert_eq!(fixture.view().rounds.len(), 2);
    }
}

#[test]
fn a_pause_keeps_the_next_round_back() {
    let mut fixture = Fixture::started(json!({}), 4);
    fixture.act(json!({"type": "pause"})).unwrap();
    fixture.play_round();
    assert_eq!((fixture.view().rounds.len(), fixture.view().next_round_at), (1, None));
    fixture.act(json!({"type": "resume"})).unwrap();
    fixture.wait_until(fixture.now);
    assert_eq!(fixture.view().rounds.len(), 2);
}

#[test]
fn with_too_few_it_waits_a_day_and_starts_as_soon_as_there_are_four() {
    let [mut filled, mut empty] = [(); 2].map(|()| Fixture::started(json!({}), 3));
    assert_eq!(filled.act(json!({"type": "start"})).unwrap_err(), "too_few_entrants");
    filled.enter(guest(3)).unwrap();
    filled.wait_until(START + MINUTE);
    empty.wait_until(START + 24 * 60 * MINUTE);
    assert_eq!(
        [filled.view().state, empty.view().state],
        [TournamentState::Running, TournamentState::Cancelled]
    );
    assert_eq!(empty.tournament.due_at(empty.now), None);
}

#[test]
fn the_tables_of_a_round_share_a_board_if_that_is_chosen() {
    let seeds = |fixture: &Fixture| {
        let rooms = fixture.tournament.rooms().filter(|room| !room.orders.is_over);
        let new_rooms = rooms
            .map(|room| fixture.tournament.new_room(room.orders.id, 0, || ticket(99)).unwrap());
        Vec::from_iter(new_rooms.map(|new_room| new_room.options.board_seed))
    };
    assert_eq!(seeds(&Fixture::started(json!({}), 8)), [None, None]);
    let mut fixture = Fixture::started(json!({"same_board": true}), 8);
    let first = seeds(&fixture);
    fixture.play_round();
    assert!(first[0].is_some() && first[0] == first[1] && seeds(&fixture)[0] != first[0]);
}

#[test]
fn a_room_is_shown_once_it_is_made_and_is_ended_when_its_table_needs_it_no_more() {
    let mut fixture = Fixture::started(json!({}), 5);
    let rooms = Vec::from_iter(fixture.tournament.rooms());
    let bots = |index: usize| {
        fixture.tournament.new_room(rooms[index].orders.id, 0, || ticket(99)).unwrap().bots.len()
    };
    assert_eq!([bots(0), bots(1)], [0, 1]);
    assert_eq!((fixture.tables()[0].room, fixture.tournament.due_at(START)), (None, Some(START)));

    let mut rng = fastrand::Rng::with_seed(0);
    fixture.tournament.apply_room_report(&rooms[0], RoomReport::Opened, START, &mut rng);
    fixture.tournament.apply_room_report(&rooms[1], RoomReport::Lost, START, &mut rng);
    fixture.tournament.apply_room_report(&rooms[1], RoomReport::Opened, START, &mut rng);
    assert_eq!(
        Vec::from_iter(fixture.tables().iter().map(|table| table.room)),
        [Some(rooms[0].code), None]
    );

    fixture.act(json!({"type": "cancel"})).unwrap();
    for room in Vec::from_iter(fixture.tournament.rooms()) {
        assert!(room.orders.is_over);
        fixture.tournament.apply_room_report(&room, RoomReport::Ended, START, &mut rng);
    }
    assert_eq!(fixture.tournament.due_at(START), None);
}

#[test]
fn with_one_entrant_left_it_waits_for_others_to_come_back() {
    let mut fixture = Fixture::started(json!({}), 4);
    let table = fixture.tables().remove(0);
    fixture.finish_match(&table, "points", "10w 2l 2l 2l");
    fixture.wait_until(START + 60 * MINUTE);
    assert_eq!(
        (fixture.view().state, fixture.view().next_round_at),
        (TournamentState::Running, None)
    );
    fixture.enter(guest(ids(&table)[1])).unwrap();
    fixture.wait_until(fixture.now);
    assert_eq!(fixture.view().rounds.len(), 2);
}

#[test]
fn a_round_gives_up_a_broken_room_at_its_time_limit_and_blames_nobody() {
    let mut fixture = Fixture::started(json!({"round_minutes": 30}), 4);
    let (room, mut rng) = (fixture.tournament.rooms().next().unwrap(), fastrand::Rng::with_seed(0));
    for (minutes, is_finished) in [(31, false), (32, true)] {
        fixture.tournament.apply_room_report(
            &room,
            RoomReport::Broken,
            START + minutes * MINUTE,
            &mut rng,
        );
        assert_eq!(fixture.tables()[0].finished, is_finished);
    }
    assert_eq!((fixture.view().entrant_count, fixture.view().next_round_at.is_some()), (4, true));
}
