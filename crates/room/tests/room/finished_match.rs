use std::time::Duration;

use hexmoot_protocol::*;
use hexmoot_room::{Input, NewRoom};

use crate::fixture::*;

const DAY: Duration = Duration::from_hours(24);

#[test]
fn a_rated_match_that_all_walk_out_of_is_played_out_and_waits_for_the_archive() {
    let options = RoomOptions { seats: 2, speed: Some(Speed::Slow), ..RoomOptions::default() };
    let mut fixture = Fixture::create(
        NewRoom { options, party: Some(vec![new_member(1)]), rated: true, ..new_room() },
        0,
    )
    .unwrap();
    fixture.policy.archives = true;
    fixture.connect(1);
    for who in [HOST, 1] {
        fixture.command(who, Command::Ready { ready: true, nonce: None }).unwrap();
    }
    [HOST, 1].into_iter().for_each(|who| fixture.disconnect(who));
    fixture.wait(DAY);
    let summary = fixture.summary();
    assert!(summary.rated && summary.players.iter().all(|player| player.result.left));

    let finished = fixture.room.record_match(&fixture.history).unwrap();
    for input in [Input::FinishedMatch(finished.into()), Input::Archived(summary.id)] {
        fixture.wait(DAY);
        assert!(!fixture.is_expired);
        fixture.apply(input).unwrap();
    }
    fixture.wait(DAY);
    assert!(fixture.is_expired);
}

#[test]
fn whoever_a_match_is_ended_for_has_left_it() {
    let mut fixture = Fixture::playing(3);
    fixture.disconnect(1);
    fixture.wait(GRACE);
    fixture
        .command(
            HOST,
            Command::SettleAbsence { player: PlayerId(1), choice: AbsenceChoice::EndMatch },
        )
        .unwrap();
    for Finisher { name, result, .. } in fixture.summary().players {
        assert_eq!(
            (result.left, result.place),
            if name == "Person 1" { (true, 3) } else { (false, 1) }
        );
    }
}
