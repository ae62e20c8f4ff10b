//! Rooms that play on from a finished match.

use std::time::Duration;

use hexmoot_board::{MapName, ScenarioName, StartRule};
use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Deck, DiceRule, Module, Move, Seat, record::Record};
use serde_json::{Value, json};

use crate::fixture::*;

/// An `easy` bot chooses for the host.
fn play_out(fixture: &mut Fixture) -> FinishedMatch {
    let (bot, mut rng) = (hexmoot_bots::Bot::from(BotLevel::Easy), fastrand::Rng::with_seed(2));
    while fixture.room.stage() == Stage::Playing {
        let input = fixture.room.bot_move(bot.clone(), &mut rng);
        let own = || bot.choose(fixture.room.hint_turn(PlayerId(HOST))?, &mut rng);
        match input {
            Some(input) => fixture.apply(input).unwrap(),
            None => fixture.play(HOST, { own }().unwrap()).unwrap(),
        };
    }
    fixture.room.record_match(&fixture.history).unwrap()
}

fn started(room: NewRoom, players: usize) -> Fixture {
    let bots = vec![BotLevel::Easy; players - 1];
    let mut fixture = Fixture::create(NewRoom { bots, ..room }, 0).unwrap();
    fixture.start(1);
    fixture
}

fn play_on(source: &FinishedMatch, moves: u32, seat: u8) -> Result<Fixture, Refusal> {
    let (seat, level) = (Seat(seat), BotLevel::Easy);
    let request = PlayOn { moves, seat, level, player_name: String::new(), device: None };
    let FinishedMatch { summary, record, .. } = source.clone();
    Fixture::create(room_to_play_on(summary, record, &request, new_member(HOST))?, 1)
}

/// Plays on from the middle, in the last seat, to the end and into a rematch.
fn check(room: NewRoom, players: usize) {
    let source = play_out(&mut started(room, players));
    let (moves, seat) = (source.summary.step_count / 2, players as u8 - 1);
    let mut fixture = play_on(&source, moves, seat).unwrap();
    let info = fixture.view(HOST);
    let query = ReplayQuery { seat: Some(Seat(seat)), from: Some(moves) };
    let there = past::replay(&source.record, query).unwrap();
    assert_eq!((fixture.room.board(), fixture.room.step_count()), (&there.board, moves));
    assert_eq!(fixture.update(HOST).hand, there.start.seats[usize::from(seat)].hand);
    assert_eq!(
        (info.players[0].seat, &info.map.title),
        (Some(Seat(seat)), &source.summary.map_title)
    );
    assert!(fixture.state().clocks.is_empty() && info.settings.options.speed.is_none());
    assert!(!info.settings.public && !info.rated && fixture.room.format() == 2);

    let FinishedMatch { summary, record, .. } = play_out(&mut fixture);
    let colours =
        |of: &MatchSummary| Vec::from_iter(of.players.iter().map(|each| each.result.colour));
    assert_eq!(colours(&summary), colours(&source.summary));
    for (now, then) in summary.players.iter().zip(&source.summary.players).take(seat.into()) {
        let is_new = source.summary.players.iter().all(|other| other.name != now.name);
        assert!(
            if then.result.bot.is_some() { now.name == then.name } else { is_new },
            "{}",
            now.name
        );
    }
    assert_eq!(summary.played_on, Some(PlayedOn { source: Some(source.summary.id), moves }));
    assert_eq!(summary.map_module, source.summary.map_module);
    let kept = |record: &str| {
        serde_json::from_str::<Value>(record).unwrap()["steps"].as_array().unwrap()
            [..moves as usize]
            .to_vec()
    };
    assert_eq!(kept(&record), kept(&source.record));
    let record: Record = serde_json::from_str(&record).unwrap();
    let (replay, verified) = (record.replay().unwrap(), record.verify().unwrap());
    assert!(replay.refused.is_none() && replay.difference.is_none());
    assert!(verified.unproven_moves == moves as usize && verified.rolls > 0 && verified.seats == 0);

    fixture.command(HOST, Command::Rematch).unwrap();
    fixture.start(1);
    let info = fixture.view(HOST);
    assert_eq!((info.played_on, info.players.len()), (None, players));
    assert_eq!(info.settings.options.speed.is_some(), summary.options.mode() == Mode::Duel);
}

fn with(options: Value) -> NewRoom {
    NewRoom::new(new_member(HOST), serde_json::from_value(options).unwrap())
}

#[test]
fn every_mode_is_played_on() {
    let deck = Deck::read(include_bytes!("../../../rules/decks/border-feud.json")).unwrap();
    check(NewRoom { public: true, ..with(json!({"time_bank": true, "open_hands": true})) }, 3);
    check(with(json!({"start": StartRule::Fair, "dice": DiceRule::Balanced})), 4);
    check(with(json!({"own_deck": deck})), 4);
    check(with(json!({"modules": [Module::Siege]})), 3);
    check(with(json!({"modules": [Module::Teams]})), 4);
    check(with(json!({"modules": [Module::Duel]})), 2);
    check(with(json!({"map": "huge", "seats": 8, "points_to_win": 6})), 8);
}

#[test]
fn every_scenario_is_played_on_whether_its_map_is_built_in_or_from_a_file() {
    let scenarios = MapName::built_in().filter(|name| matches!(name, MapName::Scenario(_)));
    for map in scenarios.chain([MapName::Classic, MapName::Shores4]) {
        let file = Some(map.map_for(4).unwrap().file().clone());
        check(with(json!({"map": map})), 3);
        check(NewRoom { map: file, ..with(json!({"map": "shared:7"})) }, 4);
    }
    let file = MapName::Scenario(ScenarioName::SeaForts).map().unwrap().file().clone();
    check(NewRoom { map: Some(file), ..with(json!({"map": "custom", "seats": 5})) }, 3);
}

#[test]
fn a_position_that_is_over_and_a_seat_that_has_left_are_refused() {
    let mut fixture = started(new_room(), 4);
    let left = fixture.view(HOST).players[0].seat.unwrap().0;
    fixture.play(HOST, Move::Forfeit).unwrap();
    fixture.wait(Duration::from_hours(24));
    let source = fixture.room.record_match(&fixture.history).unwrap();
    let (end, other) = (source.summary.step_count, (left + 1) % 4);
    let refusal = |moves, seat| {
        let Refusal { code, field, .. } = play_on(&source, moves, seat).err().unwrap();
        format!("{code} {}", field.unwrap())
    };
    assert_eq!(refusal(end, other), "position_over moves");
    assert_eq!(refusal(end + 1, other), "bad_field moves");
    assert_eq!(refusal(1, left), "seat_forfeited seat");
    assert_eq!(refusal(1, 4), "bad_field seat");
    for (moves, seat) in [(0, left), (end - 1, other)] {
        let record = play_out(&mut play_on(&source, moves, seat).unwrap()).record;
        let verified = serde_json::from_str::<Record>(&record).unwrap().verify().unwrap();
        assert_eq!(verified.unproven_moves, moves as usize);
    }
}

#[test]
fn the_proof_holds_only_from_the_move_that_it_names() {
    let source = play_out(&mut started(new_room(), 3));
    let record = play_out(&mut play_on(&source, 60, 0).unwrap()).record;
    let verdict = |from: Value| {
        let mut record: Value = serde_json::from_str(&record).unwrap();
        assert_eq!((&record["format"], &record["proof"]["from"]), (&json!(2), &json!(60)));
        record["proof"]["from"] = from;
        let record: Record = serde_json::from_str(&record.to_string()).unwrap();
        record.verify().map(|verified| verified.unproven_moves).map_err(|why| why.to_string())
    };
    assert_eq!(verdict(json!(60)), Ok(60));
    for from in [0, 100] {
        assert!(verdict(json!(from)).unwrap_err().contains("unproven_outcome"));
    }
    assert!(verdict(json!(100_000)).unwrap_err().contains("begins at a move"));
}
