use std::time::Duration;

use hexmoot_protocol::*;
use hexmoot_room::{ASIDE_LIFE, Due, Input, NewRoom, Policy};

use crate::fixture::*;

const DAY: Duration = Duration::from_hours(24);

/// With a clock, and a bot in each other seat.
fn playing(people: u32, public: bool) -> Fixture {
    let options = RoomOptions { speed: Some(Speed::Fast), ..RoomOptions::default() };
    let bots = vec![BotLevel::Easy; 4 - people as usize];
    let policy = Policy { archives: true, ..Policy::default() };
    let mut fixture =
        Fixture::create_under(policy, NewRoom { options, bots, public, ..new_room() }, 0).unwrap();
    (1..people).for_each(|who| fixture.arrive(who));
    fixture.start(people);
    fixture
}

/// The moves so far, and how long each awaited seat has left.
fn standstill(fixture: &Fixture) -> (u32, Vec<Option<Millis>>) {
    let state = fixture.state();
    let left =
        state.clocks.iter().map(|clock| Some(clock.ends_at? + clock.reserve_ms - fixture.now));
    (state.step_count, left.collect())
}

fn is_aside(fixture: &Fixture) -> bool {
    matches!(fixture.room.deadline(&fixture.policy), Some((_, Due::PutAside)))
}

#[test]
fn only_a_private_match_or_one_against_bots_can_be_put_aside() {
    let may = |fixture: Fixture| fixture.room.info().may_put_aside;
    assert_eq!(
        [playing(2, false), playing(1, true), playing(2, true), Fixture::playing(3)].map(may),
        [true, true, false, false]
    );
    assert_eq!(playing(2, true).refusal(HOST, Command::PutAside), "cannot_put_aside");
}

#[test]
fn time_stands_still_from_when_the_last_player_goes_until_they_are_back() {
    for away in [GRACE / 2, DAY] {
        let mut fixture = playing(1, false);
        let before = standstill(&fixture);
        fixture.disconnect(HOST);
        let gone_at = fixture.now;
        fixture.wait(away);
        assert_eq!(is_aside(&fixture), away == DAY);
        let until = fixture.room.place_with(token(HOST)).unwrap().aside_until;
        assert_eq!(
            until,
            (away == DAY).then_some(gone_at + GRACE.as_millis() as Millis + ASIDE_LIFE)
        );

        fixture.connect(HOST);
        assert_eq!((standstill(&fixture), fixture.room.aside_label().is_none()), (before, true));
        fixture.wait(GRACE * 5);
        assert!(fixture.state().step_count > 0);
    }
}

#[test]
fn a_match_of_friends_waits_until_all_are_back() {
    let mut fixture = playing(2, false);
    let before = standstill(&fixture);
    (0..2).for_each(|who| fixture.disconnect(who));
    fixture.wait(DAY);
    fixture.apply(Input::Resume).unwrap();
    fixture.connect(1);
    fixture.wait(DAY);
    assert!(fixture.state().agreed_pause.is_some_and(|pause| pause.is_on && pause.aside));
    fixture.connect(HOST);
    assert_eq!((fixture.state().agreed_pause, standstill(&fixture)), (None, before));
}

#[test]
fn putting_aside_needs_all_who_are_there_and_then_closes_their_sockets() {
    let mut fixture = playing(2, false);
    assert!(fixture.command(HOST, Command::PutAside).unwrap().dismissed.is_empty());
    let closed = fixture.command(1, Command::Pause { agree: true }).unwrap().dismissed;
    assert_eq!(closed, [(socket(HOST), Fault::PutAside), (socket(1), Fault::PutAside)]);
    assert!(is_aside(&fixture));
    assert_eq!(fixture.apply(hello(1, 1, "tab", false)).unwrap_err(), "put_aside");
}

#[test]
fn what_others_ask_of_it_does_not_lengthen_its_life() {
    let mut fixture = playing(1, false);
    fixture.command(HOST, Command::PutAside).unwrap();
    let expires_at = fixture.room.aside_label().unwrap().expires_at;
    fixture.wait(DAY);
    fixture.apply(Input::Resume).unwrap();
    assert_eq!(
        (is_aside(&fixture), fixture.room.aside_label().unwrap().expires_at),
        (true, expires_at)
    );
}

#[test]
fn bots_play_on_when_no_person_is_left_to_wait_for() {
    let mut fixture = playing(1, false);
    fixture.command(HOST, Command::Leave).unwrap();
    fixture.wait(DAY);
    assert_eq!((fixture.room.stage(), is_aside(&fixture)), (Stage::PostGame, false));
}
