use hexmoot_protocol::*;
use hexmoot_room::*;

use crate::fixture::*;

fn join(fixture: &mut Fixture, new_member: NewMember) -> Result<(), String> {
    fixture.apply(Input::Join(new_member)).map(drop)
}

fn configure(fixture: &mut Fixture, change: fn(&mut Settings)) -> Result<Change, String> {
    let mut settings = fixture.view(HOST).settings;
    change(&mut settings);
    fixture.command(HOST, Command::Configure { settings: settings.into(), map_file: None })
}

#[test]
fn a_full_or_started_room_takes_nobody() {
    assert_eq!(join(&mut Fixture::waiting(4), new_member(9)), Err("room_full".into()));
    assert_eq!(join(&mut Fixture::playing(3), new_member(9)), Err("match_started".into()));
    let crowded = NewRoom { bots: vec![BotLevel::Easy; 4], ..new_room() };
    assert_eq!(Fixture::create(crowded, 0).err().unwrap().code, "room_full");
}

#[test]
fn a_wrong_password_reveals_nothing_else_of_the_room() {
    let password = Some(Digest([1; 32]));
    let full = NewRoom {
        host: NewMember { password, ..new_member(HOST) },
        bots: vec![BotLevel::Easy; 3],
        ..new_room()
    };
    let mut fixture = Fixture::create(full, 0).unwrap();
    assert_eq!(join(&mut fixture, new_member(1)), Err("password_required".into()));
    assert_eq!(
        join(&mut fixture, NewMember { password: Some(Digest([2; 32])), ..new_member(1) }),
        Err("wrong_password".into())
    );
    assert_eq!(
        join(&mut fixture, NewMember { password, ..new_member(1) }),
        Err("room_full".into())
    );
}

#[test]
fn a_repeated_join_gives_one_place_until_its_first_hello() {
    let mut fixture = Fixture::waiting(1);
    let attempt = Some(Digest::of_text("attempt"));
    join(&mut fixture, NewMember { attempt, ..new_member(8) }).unwrap();
    join(&mut fixture, NewMember { attempt, ..new_member(1) }).unwrap();
    assert_eq!(
        (fixture.room.holder_of(token(8)), fixture.room.holder_of(token(1))),
        (None, Some(PlayerId(1)))
    );
    fixture.connect(1);
    join(&mut fixture, NewMember { attempt, ..new_member(2) }).unwrap();
    assert_eq!(fixture.room.holder_of(token(1)), Some(PlayerId(1)));
    assert_eq!(fixture.view(HOST).players.len(), 3);
}

#[test]
fn a_stranger_with_the_same_name_never_gets_the_seat() {
    let mut fixture = Fixture::waiting(2);
    fixture.disconnect(1);
    join(&mut fixture, NewMember { name: "Person 1".into(), ..new_member(2) }).unwrap();
    assert_eq!(fixture.apply(hello(7, 7, "tab", true)).unwrap_err(), "bad_token");
    fixture.connect(2);
    fixture.connect(1);
    assert_eq!((fixture.update(1).you, fixture.update(2).you), (PlayerId(1), PlayerId(2)));
}

#[test]
fn the_newest_socket_wins_and_the_old_ones_close_changes_nothing() {
    let mut fixture = Fixture::waiting(2);
    let change = fixture.apply(hello(1, 11, "other tab", true)).unwrap();
    assert_eq!(change.dismissed, [(socket(1), Fault::Replaced)]);
    assert_eq!(fixture.apply(hello(1, 1, "tab", false)).unwrap_err(), "replaced");
    assert!(fixture.apply(Input::Disconnect(socket(1))).is_err());
    assert!(fixture.command(1, Command::Leave).is_err());
    assert!(fixture.view(HOST).players[1].connected);
}

#[test]
fn names_are_cleaned_and_may_be_in_any_script() {
    let named = |name: &str| {
        let mut fixture = Fixture::waiting(1);
        fixture
            .command(HOST, Command::Rename { name: name.into(), owners: NameOwners::Nobody })
            .map(|_| fixture.view(HOST).players.remove(0).name)
    };
    assert_eq!(named("\u{feff}  Zoe\u{308} \t\u{202e}Ng\r\n"), Ok("Zoë Ng".into()));
    for fine in ["名".repeat(32), "👨‍👩‍👧‍👦".repeat(32), "مريم".into(), "<b>'; --".into()]
    {
        assert_eq!(named(&fine), Ok(fine));
    }
    assert_eq!(
        named(&format!("x{}", "\u{301}".repeat(400))),
        Ok(format!("x{}", "\u{301}".repeat(5)))
    );
    for bad in ["".into(), " \u{200b}\u{3164}".into(), "a".repeat(33)] {
        assert_eq!(named(&bad), Err("bad_field".into()));
    }
}

#[test]
fn only_the_host_runs_the_room() {
    let mut fixture = Fixture::waiting(3);
    let player = PlayerId(2);
    for command in [
        Command::Configure { settings: fixture.view(1).settings.into(), map_file: None },
        Command::AddBot { level: BotLevel::Easy },
        Command::Remove { player },
        Command::MakeHost { player },
        Command::Start,
        Command::SettleAbsence { player, choice: AbsenceChoice::Drop },
        Command::Rematch,
    ] {
        assert_eq!(fixture.refusal(1, command), "not_host");
    }
    fixture.command(HOST, Command::MakeHost { player: PlayerId(1) }).unwrap();
    let change = fixture.command(1, Command::Remove { player }).unwrap();
    assert_eq!(change.dismissed, [(socket(2), Fault::Removed)]);
    assert_eq!(fixture.room.holder_of(token(2)), None);
}

#[test]
fn a_match_starts_once_when_enough_are_ready() {
    let mut fixture = Fixture::waiting(2);
    assert_eq!(fixture.refusal(HOST, Command::Start), "too_few_players");
    fixture.command(HOST, Command::AddBot { level: BotLevel::Random }).unwrap();
    assert_eq!(fixture.view(1).start_closed.unwrap().code, "not_all_ready");
    fixture.start(2);
    let started = fixture.update(HOST);
    assert_eq!(fixture.refusal(HOST, Command::Start), "match_started");
    assert_eq!(fixture.update(HOST), started);
}

#[test]
fn changing_an_option_clears_ready_marks_and_renaming_the_room_does_not() {
    let mut fixture = Fixture::waiting(2);
    fixture.command(1, Command::Ready { ready: true, nonce: None }).unwrap();
    configure(&mut fixture, |settings| settings.name = "Friday".into()).unwrap();
    assert!(fixture.view(HOST).players[1].ready);
    configure(&mut fixture, |settings| settings.options.board_seed = Some(" shared ".into()))
        .unwrap();
    assert!(!fixture.view(HOST).players[1].ready);
    let options = RoomOptions::default();
    let deal = options.map.map().unwrap().deal(options.recipe(), "shared").unwrap();
    assert_eq!(fixture.update(1).board.as_ref(), Some(deal.board.layout()));
}

#[test]
fn settings_that_cannot_be_played_are_refused() {
    let mut fixture = Fixture::waiting(3);
    let changes: [fn(&mut Settings); 5] = [
        |settings| settings.options.seats = 2,
        |settings| settings.options.seats = 5,
        |settings| settings.options.points_to_win = Some(21),
        |settings| settings.options.discard_above = 4,
        |settings| settings.name.clear(),
    ];
    for change in changes {
        assert_eq!(configure(&mut fixture, change).unwrap_err(), "bad_field");
    }
}

#[test]
fn a_colour_can_be_had_from_a_bot_but_not_from_a_person() {
    let mut fixture = Fixture::waiting(2);
    fixture.command(HOST, Command::AddBot { level: BotLevel::Easy }).unwrap();
    assert_eq!(fixture.refusal(1, Command::PickColour { colour: Colour::Red }), "colour_taken");
    fixture.command(1, Command::PickColour { colour: Colour::Orange }).unwrap();
    let colours: Vec<_> = fixture.view(1).players.iter().map(|player| player.colour).collect();
    assert_eq!(colours, [Colour::Red, Colour::Orange, Colour::Blue]);
}

#[test]
fn a_public_room_is_listed_while_somebody_is_there_to_play_with_or_watch() {
    let mut fixture = Fixture::create(NewRoom { public: true, ..new_room() }, 0).unwrap();
    let row = |fixture: &Fixture| fixture.room.listing().map(|row| (row.stage, row.player_count));
    assert_eq!(row(&fixture), Some((Stage::Waiting, 1)));
    fixture.disconnect(HOST);
    assert_eq!(row(&fixture), None);
    fixture.connect(HOST);
    (1..4).for_each(|who| fixture.arrive(who));
    assert_eq!(row(&fixture), None);
    fixture.start(4);
    assert_eq!(row(&fixture), Some((Stage::Playing, 4)));
    (1..4).for_each(|who| drop(fixture.command(who, Command::Leave).unwrap()));
    assert_eq!((row(&fixture), row(&Fixture::waiting(1))), (None, None));
}

#[test]
fn chat_keeps_its_text_and_has_a_limit() {
    let mut fixture = Fixture::waiting(1);
    let change =
        fixture.command(HOST, Command::Chat { text: " <i>hi</i>\r\nall\u{7} ".into() }).unwrap();
    assert_eq!(change.chat[0].text, "<i>hi</i>\nall");
    assert_eq!(
        fixture.refusal(HOST, Command::Chat { text: "x".repeat(16 * 1024 + 1) }),
        "too_large"
    );
    assert_eq!(fixture.refusal(HOST, Command::Chat { text: " \n".into() }), "bad_field");
}
