use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Dice, Move, Phase, Seat, Supplies};

use crate::{
    clocks::{SECOND, seconds},
    fixture::*,
};

/// Three people, in the first turn. Gives them in the order of their seats.
fn first_turn(speed: Option<Speed>) -> (Fixture, [u32; 3]) {
    let options = RoomOptions { speed, time_bank: true, ..RoomOptions::default() };
    let policy = Policy { dev_tools: true, ..Policy::default() };
    let mut fixture = Fixture::create_under(policy, NewRoom { options, ..new_room() }, 0).unwrap();
    (1..3).for_each(|who| fixture.arrive(who));
    fixture.start(3);
    fixture.advance_until(|game| game.turn == 1);
    let players = fixture.view(HOST).players;
    (
        fixture,
        [0, 1, 2].map(|seat| {
            players.iter().find(|player| player.seat == Some(Seat(seat))).unwrap().id.0
        }),
    )
}

fn roll(fixture: &mut Fixture, who: u32, dice: Dice) {
    fixture.command(HOST, Command::Dev { tool: DevTool::ForceDice { dice: Some(dice) } }).unwrap();
    fixture.play(who, Move::Roll).unwrap();
}

fn give(fixture: &mut Fixture, seat: u8, supplies: [u8; 5]) {
    let tool = DevTool::SetSupplies { seat: Seat(seat), supplies: Supplies::new(supplies) };
    fixture.command(HOST, Command::Dev { tool }).unwrap();
}

/// What is left after this long, once a change has charged it.
fn banks_after(fixture: &mut Fixture, wait: u32, people: [u32; 3]) -> [u64; 3] {
    fixture.wait(wait * SECOND);
    fixture.command(HOST, Command::Dev { tool: DevTool::Inspect }).unwrap();
    people.map(|who| seconds(fixture, who).1)
}

#[test]
fn a_bank_starts_by_the_speed_and_gains_as_each_own_turn_begins() {
    for (speed, start, gain) in
        [(Some(Speed::Fast), 180, 10), (None, 360, 20), (Some(Speed::Slow), 720, 40)]
    {
        let (fixture, [first, second, _]) = first_turn(speed);
        assert_eq!(
            [first, second].map(|who| seconds(&fixture, who)),
            [(Some(0), start + gain), (None, start)]
        );
        assert_eq!(fixture.room.format(), 2);
    }
}

#[test]
fn case_two_rivals_who_must_discard_both_run_after_five_free_seconds_and_the_roller_stands_still() {
    let (mut fixture, people) = first_turn(None);
    give(&mut fixture, 1, [8, 0, 0, 0, 0]);
    give(&mut fixture, 2, [0, 8, 0, 0, 0]);
    roll(&mut fixture, people[0], Dice(3, 4));
    assert_eq!(banks_after(&mut fixture, 15, people), [380, 350, 350]);
}

#[test]
fn case_a_bank_at_nothing_has_twenty_seconds_as_its_turn_begins() {
    let (mut fixture, [first, ..]) = first_turn(None);
    fixture.wait(170 * SECOND);
    roll(&mut fixture, first, Dice(1, 1));
    fixture.wait(170 * SECOND);
    give(&mut fixture, 0, [4, 0, 0, 0, 0]);
    fixture
        .play(
            first,
            fixture
                .legal(first)
                .moves
                .into_iter()
                .find(|each| matches!(each, Move::BankTrade { .. }))
                .unwrap(),
        )
        .unwrap();
    fixture.wait(39 * SECOND);
    assert_eq!(fixture.game().turn, 1);
    fixture.wait(SECOND);
    assert_eq!((fixture.game().turn, seconds(&fixture, first)), (2, (None, 0)));
    fixture.advance_until(|game| game.turn == 4);
    assert_eq!(seconds(&fixture, first), (Some(0), 20));
}

#[test]
fn case_during_an_open_offer_only_the_proposers_time_runs() {
    let (mut fixture, people) = first_turn(None);
    roll(&mut fixture, people[0], Dice(1, 1));
    give(&mut fixture, 0, [1, 0, 0, 0, 0]);
    let (give, get) = (Supplies::new([1, 0, 0, 0, 0]), Supplies::new([0, 1, 0, 0, 0]));
    fixture.play(people[0], Move::Offer { to: None, give, get }).unwrap();
    assert_eq!(banks_after(&mut fixture, 30, people), [350, 360, 360]);
}

#[test]
fn three_minutes_with_no_move_time_out_whatever_is_left() {
    let (mut fixture, [first, ..]) = first_turn(Some(Speed::Slow));
    fixture
        .command(HOST, Command::Dev { tool: DevTool::ForceDice { dice: Some(Dice(1, 1)) } })
        .unwrap();
    assert_eq!(fixture.state().clocks[0].idle_ends_at, Some(fixture.now + 180_000));
    fixture.wait(179 * SECOND);
    assert_eq!(fixture.game().phase, Phase::Roll);
    fixture.wait(SECOND);
    assert_eq!((fixture.game().turn, seconds(&fixture, first)), (2, (None, 760 - 180)));
}
