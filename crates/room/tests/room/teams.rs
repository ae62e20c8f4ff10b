use std::{collections::BTreeSet, time::Duration};

use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Module, Seat, record::Record};

use crate::fixture::*;

fn waiting(people: u32, root: u8, order: SeatOrder) -> Fixture {
    let options = RoomOptions { modules: vec![Module::Teams], order, ..RoomOptions::default() };
    let mut fixture = Fixture::create(NewRoom { options, ..new_room() }, root).unwrap();
    (1..people).for_each(|who| fixture.arrive(who));
    fixture
}

/// People 0 and 2 against 1 and 3.
fn playing() -> Fixture {
    let mut fixture = waiting(4, 0, SeatOrder::Shuffled);
    fixture.start(4);
    fixture
}

fn teams(fixture: &Fixture) -> Vec<u8> {
    fixture.view(HOST).players.iter().map(|player| player.team.unwrap()).collect()
}

fn pick(player: u32, team: u8) -> Command {
    Command::PickTeam { player: PlayerId(player), team }
}

#[test]
fn people_pick_their_teams_a_bot_makes_way_and_only_the_host_moves_a_person() {
    let mut fixture = waiting(3, 0, SeatOrder::Shuffled);
    assert_eq!(fixture.refusal(HOST, Command::Start), "too_few_players");
    fixture.command(HOST, Command::AddBot { level: BotLevel::Easy }).unwrap();
    assert_eq!(teams(&fixture), [0, 1, 0, 1]);
    assert_eq!(fixture.refusal(1, pick(1, 0)), "bad_field");
    assert_eq!(fixture.refusal(1, pick(2, 1)), "not_host");
    fixture.command(2, pick(2, 1)).unwrap();
    assert_eq!(teams(&fixture), [0, 1, 1, 0]);
    fixture.command(HOST, pick(HOST, 1)).unwrap();
    assert_eq!(teams(&fixture), [1, 1, 0, 0]);
}

#[test]
fn partners_sit_alternately_chance_decides_who_begins_and_the_record_proves_it() {
    let mut beginners = BTreeSet::new();
    for (root, order) in
        (0..12).zip([SeatOrder::Shuffled, SeatOrder::FoundingRoll].into_iter().cycle())
    {
        let mut fixture = waiting(4, root, order);
        fixture.command(HOST, pick(1, 0)).unwrap();
        fixture.start(4);
        let seats =
            Vec::from_iter(fixture.view(HOST).players.iter().map(|player| player.seat.unwrap().0));
        assert_eq!((seats[0].abs_diff(seats[1]), seats[2].abs_diff(seats[3])), (2, 2));
        beginners.insert(seats[0] % 2);

        fixture.apply(Input::Close).unwrap();
        let mut record: serde_json::Value =
            serde_json::from_str(&fixture.room.record_match(&[]).unwrap().record).unwrap();
        let verify = |record: &serde_json::Value| {
            serde_json::from_str::<Record>(&record.to_string()).unwrap().verify()
        };
        assert_eq!(verify(&record).unwrap().seats, 4);
        record["proof"]["seating"]["joined"].as_array_mut().unwrap().swap(0, 2);
        assert!(verify(&record).unwrap_err().to_string().contains("other seats"));
    }
    assert_eq!(beginners.len(), 2);
}

#[test]
fn a_player_is_sent_their_partners_hand_and_no_rivals() {
    let mut fixture = playing();
    fixture.advance_until(|game| game.turn == 10);
    let (own, partner) = (fixture.update(0), fixture.update(2));
    let seat = fixture.view(HOST).players[2].seat.unwrap();
    assert_eq!(own.partners, [PartnersHand { seat, hand: partner.hand.unwrap() }]);
    assert!(own.state.game.unwrap().seats.iter().all(|seat| seat.hand.is_none()));
}

#[test]
fn a_team_line_reaches_only_the_team_even_through_a_report() {
    let say = || Command::TeamChat { text: "block the six".into() };
    assert_eq!(Fixture::playing(3).refusal(HOST, say()), "bad_field");
    let mut fixture = playing();
    let lines = fixture.command(HOST, say()).unwrap().chat;
    let is_read = |who| {
        !fixture.room.masked_chat(socket(who), &lines).unwrap_or(lines.clone())[0].text.is_empty()
    };
    assert_eq!([0, 1, 2, 3].map(is_read), [true, false, true, false]);
    assert_eq!(fixture.room.chat_for(PlayerId(1), lines.clone())[0].text, "");

    let quoted = |reporter: Option<u32>| {
        let subject = Subject::ChatLine { room: "K7QM2X".parse().unwrap(), number: 0 };
        let chat = vec![Authored { line: lines[0].clone(), visitor: Visitor::default() }];
        let evidence = fixture.room.evidence(subject, reporter.map(token), chat, vec![]).unwrap();
        (evidence.quote, evidence.lines.len())
    };
    assert_eq!(
        [Some(2), Some(1), None].map(quoted),
        [("block the six".into(), 1), (String::new(), 0), (String::new(), 0)]
    );
}

#[test]
fn a_bot_plays_on_for_somebody_who_leaves_and_the_team_shares_its_result() {
    let options = RoomOptions {
        modules: vec![Module::Teams],
        speed: Some(Speed::Fast),
        ..RoomOptions::default()
    };
    let mut fixture = Fixture::create(NewRoom { options, ..new_room() }, 0).unwrap();
    fixture.arrive(1);
    (0..2).for_each(|_| drop(fixture.command(HOST, Command::AddBot { level: BotLevel::Normal })));
    fixture.start(2);
    fixture.command(1, Command::Leave).unwrap();
    let leaver = fixture.view(HOST).players.remove(1);
    assert_eq!((leaver.left, leaver.stand_in, leaver.bot), (true, Some(BotLevel::Normal), None));
    fixture.wait(Duration::from_hours(3));

    let (game, players) =
        (fixture.game(), fixture.room.record_match(&fixture.history).unwrap().summary.players);
    assert!(
        game.seats
            .iter()
            .all(|seat| !seat.standing.forfeited && seat.camps.len() + seat.strongholds.len() >= 2)
    );
    let winners = game.outcome.unwrap().winner.unwrap().team();
    for (seat, Finisher { result, .. }) in (0..).map(Seat).zip(players) {
        let has_won = seat.team() == winners && result.bot.is_some();
        assert_eq!((result.won, result.left), (has_won, result.bot.is_none()));
    }
}

#[test]
fn every_team_match_of_the_queue_starts_with_friends_on_one_side() {
    let maps = hexmoot_board::MapName::built_in().collect();
    let wish = Wish { teams: true, map: maps, speed: Speed::Fast.into(), ..Wish::default() };
    let kinds = [Mode::Classic, Mode::Siege]
        .into_iter()
        .flat_map(|mode| Wish { mode, ..wish.clone() }.kinds());
    let kinds = Vec::from_iter(kinds);
    assert!(kinds.len() > 10);
    for kind in kinds {
        let friend = |who| hexmoot_room::NewMember { team: Some(1), ..new_member(who) };
        let bots = vec![BotLevel::Normal; usize::from(kind.seats) - 2];
        let new_room = NewRoom {
            host: friend(HOST),
            party: Some(vec![friend(1)]),
            options: kind.options(),
            bots,
            ..new_room()
        };
        let mut fixture =
            Fixture::create(new_room, 0).unwrap_or_else(|refusal| panic!("{kind:?}: {refusal}"));
        fixture.wait(fixture.policy.gathering);
        let players = fixture.room.info().players;
        assert!(players[0].seat.is_some() && players[0].team == players[1].team, "{kind:?}");
    }
}
