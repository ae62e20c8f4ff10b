use std::time::Duration;

use hexmoot_protocol::*;
use hexmoot_room::{Input, NewRoom, TableOrders, TournamentTable};
use hexmoot_rules::{Ending, Move, record::Record};

use crate::fixture::*;

const ID: TableId = TableId { tournament: 7, round: 1, table: 1 };
const WAIT: Duration = Duration::from_secs(60);
const LIMIT: Duration = Duration::from_hours(1);
const CHOOSING: Duration = Duration::from_secs(30);

/// The first `present` have come and are ready.
fn table(kind: RoundKind, seats: u8, present: u32) -> Fixture {
    let new_room = NewRoom {
        options: RoomOptions { seats, speed: Some(Speed::Slow), ..RoomOptions::default() },
        party: Some((1..seats.into()).map(new_member).collect()),
        tournament: Some(TournamentTable {
            id: ID,
            kind,
            wait: WAIT.as_millis() as Millis,
            time_limit: Some(LIMIT.as_millis() as Millis),
        }),
        ..new_room()
    };
    let mut fixture = Fixture::create(new_room, 0).unwrap();
    fixture.wait(WAIT * 2);
    assert_eq!(fixture.room.stage(), Stage::Waiting, "nobody is late before they are called");
    fixture
        .apply(Input::TableOrders(TableOrders { is_called: true, ..TableOrders::none(ID) }))
        .unwrap();
    for who in 0..present {
        fixture.connect(who);
        fixture.command(who, Command::Ready { ready: true, nonce: None }).unwrap();
    }
    fixture
}

/// By player.
fn seats(fixture: &Fixture) -> Vec<u8> {
    fixture.room.info().players.iter().map(|player| player.seat.unwrap().0).collect()
}

fn left(fixture: &Fixture) -> Vec<bool> {
    fixture.summary().players.iter().map(|player| player.result.left).collect()
}

fn chooser(fixture: &Fixture) -> Option<u32> {
    Some(fixture.room.info().tournament?.choosing?.chooser.0)
}

#[test]
fn a_preliminary_table_starts_as_it_was_seated_and_has_no_host() {
    let mut fixture = table(RoundKind::Preliminary, 4, 4);
    assert_eq!((seats(&fixture), fixture.room.format()), (vec![0, 1, 2, 3], 2));
    for command in [Command::Pause { agree: true }, Command::PutAside, Command::Rematch] {
        assert_eq!(fixture.refusal(HOST, command), "tournament_table");
    }
    assert_eq!(fixture.apply(Input::Join(new_member(9))).unwrap_err(), "match_started");
}

#[test]
fn later_players_choose_their_places_by_rank_and_the_slow_get_the_first_free_one() {
    let mut fixture = table(RoundKind::Final, 4, 4);
    assert_eq!(fixture.refusal(1, Command::PickPlace { place: 0 }), "bad_field");
    fixture.command(HOST, Command::PickPlace { place: 3 }).unwrap();
    assert_eq!(fixture.refusal(1, Command::PickPlace { place: 3 }), "bad_field");
    fixture.wait(CHOOSING);
    assert_eq!(chooser(&fixture), Some(2));
    fixture.command(2, Command::PickPlace { place: 2 }).unwrap();
    assert_eq!((seats(&fixture), chooser(&fixture)), (vec![3, 0, 2, 1], None));

    fixture.wait(LIMIT);
    let finished = fixture.room.record_match(&fixture.history).unwrap();
    assert_eq!(Vec::from_iter(finished.table_seats.iter().map(|seat| seat.player.0)), [1, 3, 2, 0]);
    let record = Record::read(serde_json::from_str(&finished.record).unwrap()).unwrap();
    assert!(record.verify().is_ok());
}

#[test]
fn a_bot_takes_the_seat_of_a_no_show_and_of_a_leaver() {
    let mut fixture = table(RoundKind::Preliminary, 4, 3);
    fixture.wait(WAIT);
    fixture.play(1, Move::Forfeit).unwrap();
    let stand_ins =
        Vec::from_iter(fixture.room.info().players.iter().map(|player| player.stand_in.is_some()));
    assert_eq!(stand_ins, [false, true, false, true]);
    fixture
        .apply(Input::TableOrders(TableOrders { is_over: true, ..TableOrders::none(ID) }))
        .unwrap();
    assert_eq!(left(&fixture), [false, true, false, true]);
}

#[test]
fn one_who_lets_a_bot_play_most_turns_is_absent_though_they_come_in_the_end() {
    let mut fixture = table(RoundKind::Preliminary, 3, 2);
    fixture.wait(WAIT);
    while fixture.game().turn < 10 {
        match fixture.awaited(HOST) {
            Some(0 | 1) => fixture.advance(),
            _ => fixture.wait(Duration::from_secs(1)),
        }
    }
    fixture.connect(2);
    fixture
        .apply(Input::TableOrders(TableOrders { is_over: true, ..TableOrders::none(ID) }))
        .unwrap();
    assert_eq!(left(&fixture), [false, false, true]);
    assert_eq!(fixture.summary().players[2].result.excuse, Some(Excuse::NobodyWaited));
}

#[test]
fn at_a_table_of_two_a_no_show_forfeits() {
    let mut fixture = table(RoundKind::Final, 2, 1);
    fixture.wait(WAIT);
    fixture.command(HOST, Command::PickPlace { place: 1 }).unwrap();
    let summary = fixture.summary();
    assert_eq!(
        (summary.ending, summary.players[1].result.won, left(&fixture)),
        (Ending::LastOneLeft, true, vec![true, false])
    );
}

#[test]
fn a_table_that_nobody_is_at_ends_at_once() {
    let mut fixture = table(RoundKind::Preliminary, 4, 0);
    fixture.command(HOST, Command::Leave).unwrap();
    fixture.wait(WAIT);
    assert_eq!((fixture.summary().ending, left(&fixture)), (Ending::Abandoned, vec![true; 4]));
    assert_eq!(fixture.summary().players[0].result.excuse, Some(Excuse::NobodyWaited));
}

#[test]
fn the_time_limit_stops_the_match_and_does_not_count_an_outage() {
    let mut fixture = table(RoundKind::Preliminary, 4, 4);
    let ends_at = |fixture: &Fixture| fixture.room.info().tournament.unwrap().ends_at.unwrap();
    let planned = ends_at(&fixture);
    fixture.now += 5_000;
    fixture.apply(Input::Resume).unwrap();
    assert_eq!(ends_at(&fixture), planned + 5_000);
    fixture.now = ends_at(&fixture);
    fixture.apply(Input::Tick).unwrap();
    assert_eq!(
        (fixture.summary().ending, fixture.summary().tournament),
        (Ending::Abandoned, Some(ID))
    );
}

#[test]
fn the_table_does_not_wait_for_one_who_has_withdrawn_and_sends_out_one_who_is_removed() {
    let mut fixture = table(RoundKind::Preliminary, 4, 3);
    let withdrawn = TableOrders { withdrawn: vec![PlayerId(3)], ..TableOrders::none(ID) };
    assert_eq!(fixture.room.is_changed_by(&TableOrders::none(TableId { table: 2, ..ID })), None);
    fixture.apply(Input::TableOrders(withdrawn)).unwrap();
    assert_eq!(fixture.room.live_score().points, [0; 4]);

    let orders = TableOrders {
        withdrawn: vec![PlayerId(1)],
        removed: vec![PlayerId(2)],
        ..TableOrders::none(ID)
    };
    assert_eq!(
        fixture.apply(Input::TableOrders(orders.clone())).unwrap().dismissed,
        [(socket(2), Fault::Removed)]
    );
    assert_eq!(fixture.room.is_changed_by(&orders), Some(false));
}
