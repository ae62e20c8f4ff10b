use std::time::Duration;

use hexmoot_board::{HarborOrder, MapFile, MapName, StartRule};
use hexmoot_protocol::*;
use hexmoot_room::{NewRoom, plan};
use hexmoot_rules::{Answer, Move, Phase, TurnKind};
use serde_json::{Value, json};

use crate::fixture::*;

fn create(options: Value, bots: usize) -> Result<Fixture, Refusal> {
    let options = serde_json::from_value(options).unwrap();
    Fixture::create(NewRoom { options, bots: vec![BotLevel::Easy; bots], ..new_room() }, 0)
}

fn configure(fixture: &mut Fixture, options: Value, map: Option<MapFile>) -> Result<(), String> {
    let settings = Settings {
        options: serde_json::from_value(options).unwrap(),
        ..fixture.view(HOST).settings
    };
    fixture
        .command(
            HOST,
            Command::Configure { settings: settings.into(), map_file: map.map(Box::new) },
        )
        .map(drop)
}

#[test]
fn settings_that_give_no_playable_match_are_refused_with_the_reason() {
    for (options, reason) in [
        (json!({"seats": 5}), "sites for up to 4 seats"),
        (json!({"map": "island1"}), "sites for up to 3 seats"),
        (json!({"points_to_win": 18, "deck": [0, 1, 1, 1, 1]}), "more than 16 points"),
        (json!({"map": "shores4", "harbors": "frame"}), "no printed frame"),
        (json!({"map": "custom"}), "needs its file"),
        (json!({"starting_supplies": vec![[0; 5]; 9]}), "up to 8 bundles"),
    ] {
        let refusal = create(options, 0).err().unwrap();
        assert!(refusal.code == "bad_field" && refusal.message.contains(reason), "{refusal}");
    }
}

#[test]
fn a_room_with_fair_starts_begins_on_the_planners_setup() {
    let query = SetupQuery {
        map: Some(MapName::Large),
        seed: Some(" our  table ".into()),
        ..SetupQuery::default()
    };
    let planned = plan(&query, None, 0).unwrap();
    let options = RoomOptions {
        map: MapName::Large,
        seats: 6,
        board_seed: query.seed,
        start: StartRule::Fair,
        harbors: HarborOrder::Frame,
        ..RoomOptions::default()
    };
    let mut fixture = create(json!(options), 4).unwrap();
    assert_eq!(fixture.update(HOST).board, Some(planned.board));
    assert_eq!(Some(fixture.view(HOST).preview.unwrap().starts), planned.starts);

    fixture.start(1);
    let game = fixture.game();
    assert_eq!((game.phase, game.turn, game.seats.len()), (Phase::Roll, 1, 5));
    for (seat, start) in game.seats.iter().zip(planned.starts.unwrap()) {
        assert_eq!((&seat.camps[..], &seat.trails[..]), (&start.camps[..], &start.trails[..]));
        assert_eq!(usize::from(seat.standing.supply_count), start.supplies.len());
    }
}

#[test]
fn a_room_keeps_its_own_map_until_another_is_chosen() {
    let mut fixture = Fixture::waiting(1);
    let file =
        MapFile { name: Some("Ours".into()), ..MapName::Island(3).map().unwrap().file().clone() };
    let twice =
        MapFile { hexes: [file.hexes.clone(), file.hexes.clone()].concat(), ..file.clone() };
    assert_eq!(
        configure(&mut fixture, json!({"map": "custom"}), Some(twice)),
        Err("bad_map".into())
    );
    assert_eq!(configure(&mut fixture, json!({}), Some(file.clone())), Err("bad_field".into()));
    configure(&mut fixture, json!({"map": "custom"}), Some(file)).unwrap();
    configure(&mut fixture, json!({"map": "custom", "seats": 6}), None).unwrap();
    assert_eq!(
        (fixture.view(HOST).map.title.as_str(), fixture.update(HOST).board.unwrap().hexes.len()),
        ("Ours", 37)
    );
    configure(&mut fixture, json!({}), None).unwrap();
    assert_eq!(configure(&mut fixture, json!({"map": "custom"}), None), Err("bad_field".into()));
}

#[test]
fn a_founding_roll_and_the_tracker_are_shown_only_where_they_are_chosen() {
    for is_chosen in [false, true] {
        let order = if is_chosen { "founding_roll" } else { "shuffled" };
        let mut fixture = create(json!({"order": order, "card_tracker": is_chosen}), 3).unwrap();
        fixture.start(1);
        assert_eq!(fixture.view(HOST).founding_rolls.len(), if is_chosen { 4 } else { 0 });
        assert!(fixture.game().seats.iter().all(|seat| seat.tracked.is_some() == is_chosen));
    }
}

#[test]
fn bots_raise_their_flags_however_fast_a_person_ends_the_turn() {
    let options = json!({"map": "large", "seats": 6, "start": "fair", "dice": "no_sevens", "starting_supplies": vec![[3; 5]; 6]});
    let mut fixture = create(options, 5).unwrap();
    fixture.start(1);
    fixture.policy.bot_pace = Duration::ZERO;
    fixture.wait(Duration::from_secs(1));
    let turn = fixture.game().turn;
    fixture.play(HOST, Move::Roll).unwrap();
    fixture.play(HOST, Move::EndTurn).unwrap();
    assert_eq!((fixture.game().turn_kind, fixture.game().turn), (TurnKind::SpecialBuild, turn));
}

#[test]
fn the_clock_alone_ends_a_six_seat_sea_match() {
    for rule in ["special_build", "paired"] {
        let options = json!({"map": "shores56", "seats": 6, "speed": "fast", "points_to_win": 8, "extra_turns": rule});
        let mut fixture = create(options, 4).unwrap();
        fixture.arrive(1);
        fixture.start(2);
        fixture.wait(Duration::from_hours(5));
        assert!(fixture.game().outcome.unwrap().winner.is_some());
    }
}

#[test]
fn a_bot_gives_a_person_time_to_answer_its_offer_and_then_goes_on() {
    let mut fixture =
        Fixture::create(NewRoom { bots: vec![BotLevel::Normal; 3], ..new_room() }, 0).unwrap();
    fixture.start(1);
    let is_unanswered = |game: &MatchView| {
        let answers: Vec<Answer> =
            game.offers.iter().flat_map(|offer| &offer.replies).map(|reply| reply.answer).collect();
        answers.iter().filter(|&&answer| answer == Answer::Declined).count() == 2
            && answers.contains(&Answer::Waiting)
    };
    while !is_unanswered(&fixture.game()) {
        match fixture.awaited(HOST).unwrap() {
            HOST => fixture.advance(),
            _ => fixture.wait(Duration::from_millis(100)),
        }
    }
    let steps = fixture.room.step_count();
    fixture.wait(Duration::from_millis(4_800));
    assert_eq!(fixture.room.step_count(), steps);
    fixture.wait(Duration::from_millis(200));
    assert!(fixture.game().offers.is_empty());
}
