//! Rooms with a scenario, with eight seats, or for the Duel.

use hexmoot_board::{MapName, ScenarioName, StartRule, Terrain};
use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Module, ScenarioState, Supplies};
use serde_json::json;

use crate::fixture::*;

fn create(options: RoomOptions) -> Result<Fixture, Refusal> {
    Fixture::create(NewRoom { options, ..new_room() }, 0)
}

fn on(map: MapName, seats: u8) -> RoomOptions {
    RoomOptions { map, seats, ..RoomOptions::default() }
}

fn set_options(fixture: &mut Fixture, options: RoomOptions) {
    let settings = Settings { options, ..fixture.view(HOST).settings }.into();
    fixture.command(HOST, Command::Configure { settings, map_file: None }).unwrap();
}

#[test]
fn the_seats_choose_a_scenarios_size_and_its_room_needs_a_client_that_plays_it() {
    let map = MapName::Scenario(ScenarioName::SeaForts);
    for seats in 2..=6 {
        let mut fixture = create(on(map, seats)).unwrap();
        assert_eq!(
            fixture.room.board().scenario.as_ref().unwrap().lanes().len(),
            usize::from(seats)
        );
        assert_eq!((fixture.view(HOST).map.seats, fixture.room.format()), (6, 2));
        let unable = NewMember { modules: Some(PlayableModules::default()), ..new_member(1) };
        assert_eq!(fixture.apply(Input::Join(unable)).unwrap_err(), "unsupported_module");
    }
    let message = |options| create(options).err().unwrap().message;
    assert_eq!(message(on(map, 7)), "This map has sites for up to 6 seats.");
    assert!(
        message(RoomOptions { start: StartRule::Fair, ..on(map, 4) }).contains("no fair start")
    );
}

#[test]
fn a_scenario_in_a_map_file_counts_as_one_that_is_built_in() {
    let file = MapName::Scenario(ScenarioName::Weavers).map().unwrap().file().clone();
    let new_room =
        NewRoom { options: on(MapName::Custom, 4), map: Some(file), public: true, ..new_room() };
    assert_eq!(new_room.format(), 2);
    let fixture = Fixture::create(new_room, 0).unwrap();
    let listed = fixture.room.listing().unwrap();
    assert_eq!(
        (fixture.room.format(), listed.modules, listed.modes),
        (2, vec![Module::Weavers], vec![RoomMode::Weavers])
    );
}

/// The most that any spectator is shown, as JSON.
fn scene_with_all_hands(Fixture { room, history, .. }: &Fixture) -> String {
    let audience = Audience::AllHands;
    let steps = Vec::from_iter(history.iter().map(|step| room.step_for_audience(step, audience)));
    serde_json::to_string(&(room.board(), room.state_for_audience(audience, room), steps)).unwrap()
}

#[test]
fn no_frame_scene_or_record_shows_a_hex_of_mist_before_it_is_revealed() {
    let options = RoomOptions {
        board_seed: Some("one".into()),
        ..on(MapName::Scenario(ScenarioName::Mist), 3)
    };
    let mut finds = Vec::new();
    for root in 0..3 {
        let mut fixture =
            Fixture::create(NewRoom { options: options.clone(), ..new_room() }, root).unwrap();
        (1..3).for_each(|who| fixture.arrive(who));
        fixture.start(3);
        let dealt = fixture.update(HOST).board.unwrap();
        let is_revealed = |game: &MatchView| matches!(&game.scenario, Some(ScenarioState::Mist(mist)) if mist.revealed.len() >= 2);
        fixture.advance_until(is_revealed);
        let Some(ScenarioState::Mist(mist)) = fixture.game().scenario else { panic!() };
        let frame =
            String::from_utf8(fixture.frame(HOST, &fixture.history, Encoding::Json)).unwrap();
        let scene = scene_with_all_hands(&fixture);
        (1..3).for_each(|who| _ = fixture.command(who, Command::Leave).unwrap());
        let record = fixture.room.record_match(&fixture.history).unwrap().record;
        for tile in dealt.hexes.iter().filter(|tile| tile.terrain == Terrain::Mist) {
            let is_found = mist.revealed.iter().any(|found| found.hex() == tile.hex());
            let hex = format!(r#""q":{},"r":{},"#, tile.q, tile.r);
            let mentions = [&frame, &scene, &record].map(|text| text.matches(&hex).count());
            // Once in the board, as mist, and then in the move that found it and in the state.
            assert_eq!(mentions, if is_found { [3, 3, 2] } else { [1; 3] });
            let hidden = format!(r#"{hex}"terrain":"mist""#);
            assert!([&frame, &scene, &record].iter().all(|text| text.contains(&hidden)));
        }
        assert_eq!(fixture.update(HOST).board, Some(dealt.clone()));
        finds.push((
            dealt,
            mist.revealed.iter().map(|tile| (tile.terrain, tile.number)).collect::<Vec<_>>(),
        ));
    }
    assert!(finds.windows(2).all(|two| two[0].0 == two[1].0 && two[0].1 != two[1].1));
}

#[test]
fn case_a_room_of_eight_that_starts_with_six_has_the_bank_and_the_deck_of_six() {
    let mut fixture = create(on(MapName::Huge, 8)).unwrap();
    (1..6).for_each(|who| fixture.arrive(who));
    fixture.start(6);
    assert_eq!((fixture.game().bank, fixture.game().deck_size), (Supplies::new([24; 5]), 34));
}

#[test]
fn the_last_two_colours_are_only_for_rooms_of_seven_and_eight() {
    let mut fixture = create(on(MapName::Huge, 8)).unwrap();
    fixture.command(HOST, Command::PickColour { colour: Colour::Black }).unwrap();
    set_options(&mut fixture, RoomOptions::default());
    assert_eq!((fixture.view(HOST).players[0].colour, fixture.room.format()), (Colour::Red, 1));
    assert_eq!(fixture.refusal(HOST, Command::PickColour { colour: Colour::Pink }), "bad_field");

    // A line keeps its colour, which an older node could not read.
    set_options(&mut fixture, on(MapName::Huge, 7));
    fixture.command(HOST, Command::PickColour { colour: Colour::Pink }).unwrap();
    fixture.command(HOST, Command::Chat { text: "hello".into() }).unwrap();
    set_options(&mut fixture, RoomOptions::default());
    assert_eq!(fixture.room.format(), 2);
}

#[test]
fn the_duel_fixes_its_options_and_keeps_its_target_with_siege() {
    for (modules, mode) in
        [(vec![Module::Duel], Mode::Duel), (vec![Module::Siege, Module::Duel], Mode::Siege)]
    {
        let fixture =
            create(RoomOptions { modules, card_tracker: true, ..on(MapName::Large, 6) }).unwrap();
        let RoomInfo { settings: Settings { options, .. }, ruleset, .. } = fixture.view(HOST);
        assert_eq!(
            (options.seats, options.map, options.speed, options.mode()),
            (2, MapName::Classic, Some(Speed::Fast), mode)
        );
        let ruleset = json!(ruleset);
        let fixed = [
            "points_to_win",
            "discard_above",
            "dice",
            "rolls_per_cycle",
            "hidden_bank",
            "offers_per_turn",
        ];
        assert_eq!(
            json!(fixed.map(|field| &ruleset[field])),
            json!([15, 9, "balanced", 24, true, 0])
        );
        assert!(options.friendly_warden);
    }
}

#[test]
fn a_wish_is_refused_if_its_mode_goes_with_nothing_that_it_names() {
    let check = |wish| {
        check_wish(&serde_json::from_value(wish).unwrap()).map_err(|fault| fault.to_string())
    };
    assert_eq!(check(json!({"mode": "siege", "map": ["gifts", "mist"]})), Ok(()));
    assert_eq!(
        check(json!({"mode": "siege", "map": "gifts"})).unwrap_err(),
        "Siege cannot be played together with Gifts."
    );
    assert!(
        check(json!({"mode": "siege", "map": "huge", "seats": 8}))
            .unwrap_err()
            .contains("Seven and eight seats")
    );
}
