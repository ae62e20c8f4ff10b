//! Rooms with an optional module: who may come in, and how they are stored.

use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Award, Module};
use serde_json::{Value, json};

use crate::fixture::*;

fn playable(names: &[&str]) -> Option<PlayableModules> {
    Some(serde_json::from_value(json!(names)).unwrap())
}

fn options() -> RoomOptions {
    RoomOptions { modules: vec![Module::BusiestHarbors], ..RoomOptions::default() }
}

fn with_module() -> Fixture {
    let host = NewMember { modules: playable(&["*"]), ..new_member(HOST) };
    Fixture::create(NewRoom { host, options: options(), ..new_room() }, 0).unwrap()
}

fn hello_with(who: u32, modules: Option<PlayableModules>) -> Input {
    let client = "tab".to_owned().try_into().unwrap();
    Input::Connect { token: token(who), socket: socket(who), client, fresh: true, modules }
}

fn set_options(fixture: &mut Fixture, options: RoomOptions) -> Result<(), String> {
    let settings = Settings { options, ..fixture.view(HOST).settings }.into();
    fixture.command(HOST, Command::Configure { settings, map_file: None }).map(drop)
}

fn stored_formats(fixture: &Fixture) -> [u64; 2] {
    #[derive(serde::Deserialize)]
    struct Envelope {
        format: u64,
    }
    let format = |bytes: Vec<u8>| {
        Encoding::MessagePack.decode::<Envelope>(&bytes, NESTING_MAX).unwrap().format
    };
    [fixture.room.save_setup(), fixture.room.save_state()].map(format)
}

#[test]
fn a_client_that_cannot_play_a_module_is_told_so_when_it_joins_or_says_hello() {
    let mut fixture = with_module();
    for unable in [playable(&[]), playable(&["of_a_later_version"])] {
        let join = Input::Join(NewMember { modules: unable.clone(), ..new_member(1) });
        assert_eq!(fixture.apply(join).unwrap_err(), "unsupported_module");
        assert_eq!(fixture.apply(hello_with(HOST, unable)).unwrap_err(), "unsupported_module");
    }
    let able = playable(&["busiest_harbors"]);
    fixture.apply(Input::Join(NewMember { modules: able.clone(), ..new_member(1) })).unwrap();
    fixture.apply(hello_with(1, able)).unwrap();
}

#[test]
fn a_client_behind_an_older_gateway_is_told_to_try_again() {
    assert_eq!(with_module().apply(hello_with(HOST, None)).unwrap_err(), "reconnect");
    Fixture::waiting(1).apply(hello_with(HOST, None)).unwrap();
}

#[test]
fn a_module_cannot_be_turned_on_over_somebody_who_cannot_play_it() {
    let mut fixture = Fixture::waiting(2);
    fixture.apply(hello_with(1, playable(&[]))).unwrap();
    assert_eq!(set_options(&mut fixture, options()).unwrap_err(), "unsupported_module");
    fixture.apply(hello_with(1, playable(&["*"]))).unwrap();
    set_options(&mut fixture, options()).unwrap();
}

#[test]
fn a_room_is_stored_in_the_lowest_format_that_holds_it() {
    let mut fixture = Fixture::waiting(1);
    assert_eq!(stored_formats(&fixture), [1, 1]);
    set_options(&mut fixture, options()).unwrap();
    assert_eq!(stored_formats(&fixture), [2, 2]);
    set_options(&mut fixture, RoomOptions::default()).unwrap();
    assert_eq!(stored_formats(&fixture), [1, 1]);
}

#[test]
fn a_match_with_the_busiest_harbors_has_one_more_point_to_go_and_shows_the_scores() {
    let mut fixture = Fixture::waiting(3);
    set_options(&mut fixture, options()).unwrap();
    fixture.start(3);
    fixture.advance_until(|game| game.turn > 30);
    let (game, info) = (fixture.game(), json!(fixture.view(HOST)));
    assert_eq!((game.points_to_win, &info["ruleset"]["points_to_win"]), (11, &Value::from(11)));
    let [award] = &game.other_awards[..] else { panic!("{:?}", game.other_awards) };
    assert_eq!((award.award, award.scores.len()), (Award::BusiestHarbors, 3));
}

#[test]
fn a_room_has_the_second_format_for_as_long_as_a_master_is_in_it() {
    let add = Command::AddBot { level: BotLevel::Master };
    assert_eq!(
        (add.format(), NewRoom { bots: vec![BotLevel::Master], ..new_room() }.format()),
        (2, 2)
    );
    let mut fixture = Fixture::waiting(1);
    fixture.command(HOST, Command::AddBot { level: BotLevel::Strong }).unwrap();
    assert_eq!(fixture.room.format(), 1);
    fixture.command(HOST, add.clone()).unwrap();
    assert_eq!(fixture.room.format(), 2);
    fixture.command(HOST, Command::Remove { player: PlayerId(2) }).unwrap();
    assert_eq!(fixture.room.format(), 1);
    fixture.command(HOST, add).unwrap();
    fixture.start(1);
    fixture.apply(Input::Close).unwrap();
    assert_eq!(fixture.summary().format(), 2);
}
