use hexmoot_protocol::*;
use hexmoot_room::{Input, NewMember, NewRoom};
use hexmoot_rules::Move;

use crate::fixture::*;

/// Ends the match some minutes later, and says of each person whether they left, and with which excuse.
fn verdicts(mut fixture: Fixture) -> Vec<(bool, Option<Excuse>)> {
    fixture.wait(GRACE * 2);
    if fixture.room.stage() == Stage::Playing {
        fixture.apply(Input::Close).unwrap();
    }
    let mut players = fixture.summary().players;
    players.sort_by_key(|player| player.name.clone());
    players.into_iter().map(|player| (player.result.left, player.result.excuse)).collect()
}

const STAYED: (bool, Option<Excuse>) = (false, None);
const LEFT: (bool, Option<Excuse>) = (true, None);

/// Forfeits, as a host would have them do.
fn drop_absent(fixture: &mut Fixture, who: u32) {
    fixture.wait(GRACE);
    fixture
        .command(
            HOST,
            Command::SettleAbsence { player: PlayerId(who), choice: AbsenceChoice::Drop },
        )
        .unwrap();
}

#[test]
fn leaving_counts_unless_nobody_had_to_wait() {
    let mut fixture = Fixture::playing(4);
    fixture.command(1, Command::Leave).unwrap();
    fixture.disconnect(2);
    drop_absent(&mut fixture, 2);
    fixture.disconnect(3);
    fixture.command(HOST, Command::Leave).unwrap();
    assert_eq!(verdicts(fixture)[..3], [(true, Some(Excuse::NobodyWaited)), LEFT, LEFT]);

    let mut duel = Fixture::rated_duel();
    duel.play(1, Move::Forfeit).unwrap();
    assert_eq!(verdicts(duel), [STAYED, (true, Some(Excuse::NobodyWaited))]);
}

#[test]
fn a_fault_of_the_server_excuses_those_who_are_not_heard_from_again() {
    let mut fixture = Fixture::playing(4);
    fixture.apply(Input::CutOff(socket(1))).unwrap();
    drop_absent(&mut fixture, 1);
    fixture.apply(Input::Resume).unwrap();
    fixture.command(3, Command::Chat { text: "Still here".into() }).unwrap();
    for who in [2, 3] {
        fixture.disconnect(who);
        drop_absent(&mut fixture, who);
    }
    let excused = (true, Some(Excuse::ServerFault));
    assert_eq!(verdicts(fixture), [STAYED, excused, excused, LEFT]);
}

#[test]
fn the_end_of_the_grace_period_counts_before_its_tick() {
    let grace = GRACE.as_millis() as Millis;
    for (away, verdict) in [(grace - 1, STAYED), (grace, (true, Some(Excuse::ServerFault)))] {
        let mut duel = Fixture::rated_duel();
        duel.apply(Input::CutOff(socket(1))).unwrap();
        duel.now += away;
        duel.play(HOST, Move::Forfeit).unwrap();
        assert_eq!(verdicts(duel)[1], verdict);
    }
}

#[test]
fn a_minimum_keeps_out_guests_and_leavers_but_not_newcomers() {
    let with_least = |least| NewRoom {
        options: RoomOptions { finish_rate_least: Some(least), ..RoomOptions::default() },
        ..new_room()
    };
    assert_eq!(Fixture::create(with_least(101), 0).err().unwrap().code, "bad_field");
    let mut fixture = Fixture::create(with_least(80), 0).unwrap();
    let mut joins = |who: u32, account: bool, rate: Option<(u8, u8)>| {
        let (account, finish_rate) = (
            account.then_some(UserId(who.into())),
            rate.map(|(finished, of)| FinishRate { finished, of }),
        );
        fixture.apply(Input::Join(NewMember { account, finish_rate, ..new_member(who) })).is_ok()
    };
    let tried = [
        joins(1, false, None),
        joins(2, true, Some((15, 20))),
        joins(3, true, Some((16, 20))),
        joins(4, true, Some((0, 4))),
        joins(5, true, None),
    ];
    assert_eq!(tried, [false, false, true, true, true]);
    assert_eq!(
        fixture.room.info().players[1].finish_rate,
        Some(FinishRate { finished: 16, of: 20 })
    );
}
