use hexmoot_protocol::*;
use hexmoot_tournament::Applicant;
use serde_json::json;

use crate::fixture::*;

/// Wins, points and share, for each of a table's players.
fn tallies(fixture: &Fixture, table: &TableView) -> Vec<(u32, u32, u32)> {
    let standings = ids(table).into_iter().map(|id| fixture.standing(id));
    standings.map(|each| (each.wins, each.points, each.share)).collect()
}

fn after_match(seats: u8, entrants: u32, ending: &str, results: &str) -> (Fixture, TableView) {
    let mut fixture = Fixture::started(json!({"options": {"seats": seats}}), entrants);
    let table = fixture.tables().into_iter().rfind(|table| !table.finished).unwrap();
    fixture.finish_match(&table, ending, results);
    (fixture, table)
}

#[test]
fn entrants_rank_by_wins_then_capped_points_then_share_then_lot() {
    let mut fixture = Fixture::started(json!({}), 8);
    let tables = fixture.tables();
    fixture.set_result(&tables[0], scores(&[12, 9, 9, 2])).unwrap();
    fixture.set_result(&tables[1], scores(&[10, 5, 3, 2])).unwrap();
    assert_eq!(
        tallies(&fixture, &tables[0]),
        [(1, 10, 3_333), (0, 9, 3_000), (0, 9, 3_000), (0, 2, 667)]
    );
    let standings = fixture.tournament.standings();
    assert_eq!(
        [standings[0].entrant.0, standings[1].entrant.0],
        [ids(&tables[1])[0], ids(&tables[0])[0]]
    );
    assert!(standings[2].lot < standings[3].lot);
    let reasons = json!(["share", "wins", "lot", "points", "points", "points", "share", null]);
    assert_eq!(json!(Vec::from_iter(standings.iter().map(|each| each.ahead_by))), reasons);
}

#[test]
fn what_a_bot_scores_counts_for_nobody_and_who_is_gone_is_withdrawn() {
    let (fixture, table) = after_match(4, 4, "points", "10l 5 3 2");
    assert_eq!(tallies(&fixture, &table), [(0, 0, 0), (0, 5, 2_500), (0, 3, 1_500), (0, 2, 1_000)]);
    assert_eq!(fixture.standing(ids(&table)[0]).status, EntrantStatus::Withdrawn);

    let (fixture, table) = after_match(4, 5, "points", "6 4 11w");
    assert_eq!(tallies(&fixture, &table), [(0, 6, 3_000), (0, 4, 2_000)]);
}

#[test]
fn a_match_that_is_stopped_goes_to_a_sole_leader() {
    let wins = |results| {
        let (fixture, table) = after_match(4, 4, "abandoned", results);
        Vec::from_iter(tallies(&fixture, &table).into_iter().map(|(wins, ..)| wins))
    };
    assert_eq!(
        [wins("5 7 6 2"), wins("7 7 6 2"), wins("8l 7 6 2")],
        [[0, 1, 0, 0], [0; 4], [0; 4]]
    );
}

#[test]
fn a_forfeit_and_a_bye_are_wins_with_the_target() {
    let (fixture, table) = after_match(2, 5, "last_one_left", "0l 0w");
    assert_eq!(tallies(&fixture, &table), [(0, 0, 0), (1, 10, 10_000)]);
    assert_eq!(tallies(&fixture, &fixture.tables()[2]), [(1, 10, 5_000)]);
}

#[test]
fn a_table_counts_once_and_keeps_an_organisers_result() {
    let (mut fixture, table) = after_match(4, 8, "points", "10w 5 3 2");
    let once = fixture.tournament.clone();
    fixture.finish_match(&table, "points", "2 10w 3 2");
    assert_eq!(fixture.tournament, once);

    let other = fixture.tables().remove(0);
    fixture.set_result(&other, scores(&[2, 2, 2, 10])).unwrap();
    fixture.finish_match(&other, "abandoned", "9 2 2 2");
    assert!(fixture.tables()[0].match_id.is_some());
    assert_eq!(tallies(&fixture, &other)[3].0, 1);
}

#[test]
fn a_correction_shows_what_it_replaced_and_a_bad_one_is_refused() {
    let (mut fixture, table) = after_match(4, 4, "points", "10w 5 3 2");
    for (points, refusal) in [
        (&[10, 10, 3, 2][..], "bad_result"),
        (&[10, 3, 2], "bad_result"),
        (&[100, 5, 3, 2], "out_of_range"),
    ] {
        assert_eq!(fixture.set_result(&table, scores(points)).unwrap_err(), refusal);
    }
    for _ in 0..2 {
        fixture.set_result(&table, scores(&[5, 10, 3, 2])).unwrap();
    }
    let correction = Correction { at: START, note: "Why".into(), before: scores(&[10, 5, 3, 2]) };
    assert_eq!(fixture.tables()[0].corrections, [correction]);
    assert_eq!(fixture.ranking()[0], ids(&table)[1]);
}

#[test]
fn no_name_is_a_formula_in_the_export() {
    let mut fixture = Fixture::planned(json!({}), 0);
    for (who, name) in (0..).zip(["=1+1", "@a, \"b\"", "Zoë;-2", "＋語"]) {
        fixture.enter(Applicant { name: name.into(), ..guest(who) }).unwrap();
    }
    fixture.wait_until(START);
    fixture.play_round();
    let file = String::from_utf8(fixture.tournament.csv(&fixture.tournament.standings())).unwrap();
    let lines = Vec::from_iter(file.split("\r\n"));
    assert!(
        lines[0]
            .starts_with("\u{feff}rank,name,account,status,wins,points,share,lot,round_1_table,")
    );
    let starts = ["1,'=1+1,,ready,1,10,29.41,", "2,\"'@a, \"\"b\"\"\",", "3,Zoë;'-2,", "4,'＋語,"];
    lines[1..]
        .iter()
        .zip(starts)
        .for_each(|(line, start)| assert!(line.starts_with(start), "{line}"));
    assert!(lines[1].ends_with(",1,10,won,1,,"));
}

#[test]
fn nobody_is_withdrawn_who_was_cut_off_has_resigned_or_has_entered_again() {
    let mut fixture = Fixture::started(json!({}), 4);
    let table = fixture.tables().remove(0);
    fixture.enter(guest(ids(&table)[2])).unwrap();
    fixture.finish_match(&table, "points", "10w 5lf 3l 2l");
    let is_ready = |id| fixture.standing(id).status == EntrantStatus::Ready;
    assert_eq!(Vec::from_iter(ids(&table).into_iter().map(is_ready)), [true, true, true, false]);

    let (fixture, table) = after_match(2, 4, "last_one_left", "6ln 7w");
    assert_eq!(
        (tallies(&fixture, &table), fixture.view().entrant_count),
        (vec![(0, 6, 3_750), (1, 10, 6_250)], 4)
    );
}
