use std::time::Duration;

use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Ending, Move};

use crate::fixture::*;

const INSTANT: Duration = Duration::from_millis(1);
const ROOM_LIFE: Duration = Duration::from_mins(15);

/// A match that waits for somebody other than the host, who has just gone.
fn paused() -> (Fixture, u32) {
    let mut fixture = Fixture::playing(3);
    while fixture.awaited(HOST) == Some(HOST) {
        fixture.advance();
    }
    let absent = fixture.awaited(HOST).unwrap();
    fixture.disconnect(absent);
    (fixture, absent)
}

fn settle(fixture: &mut Fixture, absent: u32, choice: AbsenceChoice) -> Result<Change, String> {
    fixture.command(HOST, Command::SettleAbsence { player: PlayerId(absent), choice })
}

fn settled(choice: AbsenceChoice) -> (Fixture, u32) {
    let (mut fixture, absent) = paused();
    fixture.wait(GRACE);
    settle(&mut fixture, absent, choice).unwrap();
    (fixture, absent)
}

#[test]
fn only_the_absence_of_somebody_who_must_act_pauses_the_match() {
    let (mut fixture, absent) = paused();
    let pause = Pause { waiting_for: vec![PlayerId(absent)], grace_ends_at: fixture.now + 120_000 };
    assert_eq!(fixture.state().pause, Some(pause));
    fixture.connect(absent);
    fixture.disconnect(3 - absent);
    assert_eq!(fixture.state().pause, None);
}

#[test]
fn a_phone_that_sleeps_within_the_grace_period_resumes_silently() {
    let mut fixture = Fixture::playing(3);
    let before = fixture.view(HOST);
    fixture.disconnect(HOST);
    fixture.wait(Duration::from_secs(45));
    fixture.connect(HOST);
    assert_eq!(fixture.view(HOST), before);
}

#[test]
fn the_host_may_act_only_when_the_grace_period_is_over_and_may_grant_another() {
    let (mut fixture, absent) = paused();
    for _ in 0..2 {
        fixture.wait(GRACE - INSTANT);
        assert_eq!(settle(&mut fixture, absent, AbsenceChoice::Drop).unwrap_err(), "not_overdue");
        fixture.wait(INSTANT);
        assert!(fixture.view(HOST).players[absent as usize].overdue);
        settle(&mut fixture, absent, AbsenceChoice::Wait).unwrap();
    }
}

#[test]
fn a_bot_plays_the_seat_until_its_owner_returns() {
    let (mut fixture, absent) = settled(AbsenceChoice::SeatBot);
    assert_eq!(fixture.state().pause, None);
    let moves = fixture.history.len();
    fixture.wait(INSTANT);
    assert_eq!(fixture.history.len(), moves + 1);
    fixture.connect(absent);
    fixture.wait(GRACE);
    assert_eq!((fixture.history.len(), fixture.awaited(HOST)), (moves + 1, Some(absent)));
}

#[test]
fn a_dropped_player_forfeits_and_cannot_return() {
    let (mut fixture, absent) = settled(AbsenceChoice::Drop);
    assert_eq!(*fixture.update(HOST).steps.pop().unwrap().played, Move::Forfeit);
    assert!(fixture.view(HOST).players[absent as usize].left);
    assert_ne!(fixture.awaited(HOST), Some(absent));
    assert_eq!(fixture.apply(hello(absent, 9, "tab", true)).unwrap_err(), "bad_token");
}

#[test]
fn the_host_may_end_the_match_and_a_rematch_keeps_those_still_there() {
    let (mut fixture, absent) = settled(AbsenceChoice::EndMatch);
    assert_eq!(fixture.game().outcome.unwrap().reason, Ending::Abandoned);
    let ended = fixture.view(HOST);
    fixture.command(HOST, Command::Rematch).unwrap();
    let view = fixture.view(HOST);
    assert_eq!((view.stage, view.code, view.match_number), (Stage::Waiting, ended.code, 2));
    assert_eq!(
        view.players.iter().map(|player| (player.id.0, player.ready)).collect::<Vec<_>>(),
        [(0, false), (3 - absent, false)]
    );
    assert_ne!(view.proof.commitment, ended.proof.commitment);
    assert_ne!(view.board_seed, ended.board_seed);
    assert!(fixture.history.is_empty());
}

#[test]
fn an_absent_hosts_role_passes_on_in_join_order_to_somebody_present() {
    let mut fixture = Fixture::playing(4);
    fixture.disconnect(HOST);
    fixture.disconnect(1);
    fixture.wait(GRACE - INSTANT);
    assert_eq!(fixture.view(3).host, PlayerId(0));
    fixture.wait(INSTANT);
    assert_eq!(fixture.view(3).host, PlayerId(2));
    fixture.command(2, Command::Leave).unwrap();
    assert_eq!(fixture.view(3).host, PlayerId(3));
}

#[test]
fn an_empty_room_goes_after_fifteen_minutes_or_45_seconds_once_its_match_is_over() {
    let (mut ended, absent) = settled(AbsenceChoice::EndMatch);
    ended.disconnect(3 - absent);
    for (mut fixture, life) in [(Fixture::waiting(1), ROOM_LIFE), (ended, Duration::from_secs(45))]
    {
        fixture.wait(ROOM_LIFE * 2);
        fixture.disconnect(HOST);
        fixture.wait(life - INSTANT);
        assert!(!fixture.is_expired);
        fixture.wait(INSTANT);
        assert!(fixture.is_expired);
    }
}

#[test]
fn an_outage_is_charged_to_nobody() {
    let (mut fixture, _) = paused();
    fixture.now += 3_600_000;
    fixture.apply(Input::Resume).unwrap();
    assert_eq!(fixture.state().pause.unwrap().grace_ends_at, fixture.now + 120_000);

    let mut empty = Fixture::waiting(1);
    empty.disconnect(HOST);
    empty.now += 3_600_000;
    empty.apply(Input::Resume).unwrap();
    empty.wait(ROOM_LIFE - INSTANT);
    assert!(!empty.is_expired);
}
