use hexmoot_protocol::{EntrantStatus::*, *};
use hexmoot_tournament::{Applicant, EntrantKey};
use serde_json::json;

use crate::fixture::*;

fn account(id: i64, bot: bool, finished: u8) -> Applicant {
    let user = json!({"id": id, "name": "Ada", "status": "online", "bot": bot, "finish_rate": {"finished": finished, "of": 20}});
    Applicant {
        name: "Ada".into(),
        user: serde_json::from_value(user).unwrap(),
        ..Applicant::default()
    }
}

fn seated(fixture: &Fixture) -> Vec<u32> {
    let mut seated = Vec::from_iter(fixture.tables().iter().flat_map(ids));
    seated.sort_unstable();
    seated
}

#[test]
fn the_settings_say_who_may_enter() {
    let tried = |settings, applicant| {
        Fixture::planned(settings, 0).enter(applicant).err().unwrap_or_default()
    };
    let with_code = |code: &str| Applicant { join_code: Some(code.into()), ..guest(0) };
    let cases = [
        (json!({"guests": false}), guest(0), "no_guest_entrants"),
        (json!({}), account(1, true, 20), "no_bot_entrants"),
        (json!({"bots": true}), account(1, true, 20), ""),
        (json!({"access": "invitation"}), with_code("code"), "bad_join_code"),
        (json!({"access": "invitation"}), with_code(" C0DE "), ""),
        (json!({"access": "club", "club": 1}), account(1, false, 20), "not_a_member"),
        (
            json!({"options": {"finish_rate_least": 90}}),
            account(1, false, 17),
            "finish_rate_too_low",
        ),
        (json!({"options": {"finish_rate_least": 90}}), account(1, false, 18), ""),
    ];
    for (settings, applicant, refusal) in cases {
        assert_eq!(tried(settings.clone(), applicant), refusal, "{settings}");
    }
}

#[test]
fn entering_is_safe_to_repeat_and_stops_at_the_limit() {
    let mut fixture = Fixture::planned(json!({"entrants_max": 4}), 4);
    fixture.enter(guest(3)).unwrap();
    assert_eq!(fixture.enter(guest(4)).unwrap_err(), "limit_reached");
    fixture.withdraw(0);
    assert_eq!(
        fixture.enter(Applicant { name: "GUEST 3".into(), ..guest(4) }).unwrap_err(),
        "name_taken"
    );
    fixture.enter(guest(4)).unwrap();
    assert_eq!(fixture.ranking(), [1, 2, 3, 4]);
    assert_eq!(fixture.standing(4).lot, None);
}

#[test]
fn those_who_miss_the_check_in_are_left_out_and_may_enter_late() {
    let mut fixture = Fixture::planned(json!({"check_in_minutes": 15}), 5);
    assert_eq!(fixture.standing(0).status, Entered);
    fixture.wait_until(START - 15 * MINUTE);
    (0..4).for_each(|who| fixture.enter(guest(who)).unwrap());
    fixture.wait_until(START);
    assert_eq!((seated(&fixture), fixture.standing(4).status), (vec![0, 1, 2, 3], Withdrawn));

    [4, 5].into_iter().for_each(|who| fixture.enter(guest(who)).unwrap());
    fixture.withdraw(0);
    fixture.play_round();
    assert_eq!(seated(&fixture), [1, 2, 3, 4, 5]);
    assert_eq!(fixture.standing(0).wins, 1, "who withdraws keeps their results");
    fixture.play_round();
    assert_eq!(fixture.enter(guest(6)).unwrap_err(), "entry_closed");
}

#[test]
fn a_start_before_the_check_in_takes_everybody() {
    let mut fixture = Fixture::planned(json!({"check_in_minutes": 15}), 4);
    fixture.act(json!({"type": "start"})).unwrap();
    assert_eq!(seated(&fixture).len(), 4);
    let replanned =
        fixture.change(|tournament, now, _| tournament.update_plan(plan(json!({})), now));
    assert_eq!(replanned.unwrap_err(), "tournament_started");
}

#[test]
fn one_who_is_removed_loses_rank_and_seat_until_readmitted() {
    let mut fixture = Fixture::started(json!({}), 4);
    let place = ids(&fixture.tables()[0]).iter().position(|&id| id == 2).unwrap();
    fixture.act(json!({"type": "remove", "entrant": 2})).unwrap();
    assert_eq!(fixture.tournament.rooms().next().unwrap().orders.removed, [PlayerId(place as u32)]);
    let you = fixture.view_for(Some(EntrantKey::Ticket(ticket(2)))).you.unwrap();
    assert_eq!((you.standing.rank, you.table, fixture.ranking()[3]), (None, None, 2));
    assert_eq!(fixture.enter(guest(2)).unwrap_err(), "removed_by_organiser");
    fixture.act(json!({"type": "readmit", "entrant": 2})).unwrap();
    assert!(fixture.standing(2).rank.is_some());
}

#[test]
fn a_deleted_account_leaves_its_results_without_its_name() {
    let mut fixture = Fixture::planned(json!({}), 3);
    fixture.enter(account(9, false, 20)).unwrap();
    fixture.wait_until(START);
    fixture.play_round();
    fixture.tournament.erase(UserId(9));
    let left = fixture.standing(3);
    assert_eq!(
        (&*left.name, left.user, left.status, left.points),
        ("Former player", None, Withdrawn, 7)
    );
    assert!(!String::from_utf8_lossy(&fixture.tournament.save()).contains("Ada"));
}

#[test]
fn for_real_boards_an_organiser_enters_people_and_results_and_no_room_is_made() {
    let add = |name| json!({"type": "add", "name": name});
    assert_eq!(Fixture::planned(json!({}), 0).act(add("Ada")).unwrap_err(), "misuse");
    let mut fixture = Fixture::planned(json!({"real_boards": true}), 3);
    fixture.act(add("Ada")).unwrap();
    fixture.wait_until(START);
    assert_eq!(fixture.tournament.rooms().count(), 0);
    fixture.set_result(&fixture.tables()[0], scores(&[10, 2, 3, 4])).unwrap();
    assert!(fixture.tables()[0].finished && fixture.tables()[0].corrections.is_empty());
}
