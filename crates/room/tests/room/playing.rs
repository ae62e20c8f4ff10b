use std::time::Duration;

use hexmoot_protocol::*;
use hexmoot_room::*;
use hexmoot_rules::{Chance, Move, Phase, Secret, SecretChance, SeenEvent, Supplies};
use serde_json::json;

use crate::fixture::*;

fn long_match(people: u32) -> Fixture {
    let options = RoomOptions { points_to_win: Some(20), ..RoomOptions::default() };
    let mut fixture = Fixture::create(NewRoom { options, ..new_room() }, 0).unwrap();
    (1..people).for_each(|who| fixture.arrive(who));
    fixture.start(people);
    fixture
}

fn events(fixture: &Fixture, who: u32) -> impl Iterator<Item = SeenEvent> {
    fixture.update(who).steps.into_iter().flat_map(|step| step.events)
}

#[test]
fn a_command_acts_once_whichever_tab_repeats_it() {
    let mut fixture = long_match(4);
    let who = fixture.advance_until_legal(|legal| legal.moves.contains(&Move::BuyCard));
    let before = fixture.game().deck_size;
    let command = Command::Move { turn: fixture.game().turn, chosen: Move::BuyCard };
    let buy =
        |number| Input::Command { socket: socket(number), seq: 90_000, command: command.clone() };
    fixture.apply(buy(who)).unwrap();
    assert_eq!(fixture.apply(buy(who)).unwrap_err(), "repeated");

    fixture.apply(hello(who, 10, "second tab", true)).unwrap();
    assert_eq!(fixture.update(10).acked, 0);
    assert_eq!(fixture.apply(buy(10)).unwrap_err(), "cannot_afford");
    fixture.apply(hello(who, 11, "tab", true)).unwrap();
    assert_eq!(fixture.apply(buy(11)).unwrap_err(), "repeated");
    assert_eq!((fixture.update(11).acked, fixture.game().deck_size), (90_000, before - 1));
}

#[test]
fn a_move_cannot_land_in_another_turn() {
    let mut fixture = Fixture::playing(3);
    let who = fixture.advance_until(|game| game.turn == 2);
    assert_eq!(fixture.refusal(who, Command::Move { turn: 1, chosen: Move::Roll }), "stale_turn");
    fixture.command(who, Command::Move { turn: 1, chosen: Move::Forfeit }).unwrap();
}

#[test]
fn discards_chosen_from_the_same_version_all_apply() {
    let mut fixture = long_match(4);
    fixture.advance_until(|game| game.awaited.len() >= 3);
    let discards: Vec<_> =
        (0..4).filter_map(|who| Some((who, fixture.legal(who).discard?))).collect();
    for (who, bounds) in discards {
        fixture
            .play(
                who,
                Move::Discard { supplies: bounds.from.cards().take(bounds.count.into()).collect() },
            )
            .unwrap();
    }
    assert_eq!(fixture.game().phase, Phase::Warden);
}

#[test]
fn reconnecting_in_any_phase_gives_the_same_seat_hand_and_prompt() {
    let mut fixture = long_match(3);
    let check = |fixture: &mut Fixture, who| {
        let before = fixture.update(who);
        for _ in 0..5 {
            fixture.disconnect(who);
            fixture.connect(who);
        }
        assert_eq!(fixture.update(who), before);
    };
    let mut phases =
        vec![Phase::SetupCamp, Phase::SetupTrail, Phase::FreeTrails, Phase::Discard, Phase::Warden];
    while !phases.is_empty() {
        let who = fixture.advance_until(|game| phases.contains(&game.phase));
        check(&mut fixture, who);
        phases.retain(|&phase| phase != fixture.game().phase);
    }
    let who = fixture.advance_until_legal(|legal| {
        legal
            .trade
            .as_ref()
            .is_some_and(|trade| trade.give_at_most[hexmoot_board::Supply::Wood] > 0)
    });
    fixture
        .play(
            who,
            Move::Offer {
                to: None,
                give: Supplies::new([1, 0, 0, 0, 0]),
                get: Supplies::new([0, 1, 0, 0, 0]),
            },
        )
        .unwrap();
    check(&mut fixture, who);
    check(&mut fixture, (who + 1) % 3);
}

#[test]
fn history_is_masked_until_the_end_and_then_the_dice_can_be_checked() {
    let mut fixture = Fixture::waiting(3);
    let commitment = fixture.view(1).proof.commitment;
    fixture.start(3);
    let is_masked = |event: SeenEvent| {
        matches!(
            event,
            SeenEvent::Stole { supply: None, .. } | SeenEvent::Bought { card: None, .. }
        )
    };
    while !events(&fixture, 1).any(is_masked) || fixture.game().turn < 10 {
        fixture.advance();
    }
    let running = json!(fixture.update(1)).to_string();
    assert!(!running.contains("nonce 0"));
    assert!(fixture.game().seats.iter().all(|seat| seat.hand.is_none()));
    assert!(fixture.update(1).hand.is_some());

    fixture.play(0, Move::Forfeit).unwrap();
    fixture.play(2, Move::Forfeit).unwrap();
    assert!(!events(&fixture, 1).any(is_masked));
    let Proof { secret: Some(revealed), nonces: Some(nonces), .. } = fixture.view(1).proof else {
        panic!()
    };
    assert!(!running.contains(&revealed));
    let secret: Secret = serde_json::from_value(json!(revealed)).unwrap();
    assert_eq!(hex::encode(secret.commitment()), commitment);
    assert_eq!(nonces, ["nonce 0", "nonce 1", "nonce 2"]);
    let mut chance = SecretChance::new(&secret, &nonces);
    let rolls: Vec<_> =
        events(&fixture, 1).filter(|event| matches!(event, SeenEvent::Rolled { .. })).collect();
    assert_eq!(
        rolls,
        (0..rolls.len().max(9))
            .map(|_| SeenEvent::Rolled { dice: chance.roll(hexmoot_rules::Rolls::ANY) })
            .collect::<Vec<_>>()
    );
}

#[test]
fn two_matches_from_one_board_seed_have_different_dice() {
    let [one, other] = [1, 2].map(|root| {
        let options = RoomOptions { board_seed: Some("shared".into()), ..RoomOptions::default() };
        let mut fixture = Fixture::create(NewRoom { options, ..new_room() }, root).unwrap();
        (1..3).for_each(|who| fixture.arrive(who));
        fixture.start(3);
        fixture.advance_until(|game| game.turn == 10);
        let rolls: Vec<_> = events(&fixture, HOST)
            .filter(|event| matches!(event, SeenEvent::Rolled { .. }))
            .collect();
        (fixture.update(HOST).board, rolls)
    });
    assert_eq!(one.0, other.0);
    assert_ne!(one.1, other.1);
}

#[test]
fn bots_answer_offers_and_finish_a_match() {
    let mut fixture = Fixture::create(
        NewRoom { bots: vec![BotLevel::Easy, BotLevel::Random, BotLevel::Easy], ..new_room() },
        0,
    )
    .unwrap();
    fixture.start(1);
    let hand = loop {
        fixture.wait(Duration::from_secs(60));
        match fixture
            .legal(HOST)
            .trade
            .filter(|trade| trade.give_at_most[hexmoot_board::Supply::Wood] > 0)
        {
            Some(trade) => break trade.give_at_most,
            None => fixture.advance(),
        }
    };
    let give = Supplies::new([hand[hexmoot_board::Supply::Wood], 0, 0, 0, 0]);
    fixture
        .play(HOST, Move::Offer { to: None, give, get: Supplies::new([0, 1, 0, 0, 0]) })
        .unwrap();
    let moves = fixture.history.len();
    fixture.wait(Duration::from_secs(60));
    assert_eq!(fixture.history.len(), moves + 3);

    fixture.play(HOST, Move::Forfeit).unwrap();
    fixture.wait(Duration::from_hours(1));
    assert!(fixture.game().outcome.unwrap().winner.is_some());
}

#[test]
fn the_halves_of_an_update_make_the_bytes_of_a_whole_one() {
    let mut playing = Fixture::playing(3);
    playing.advance_until(|game| game.turn == 3);
    for (fixture, encoding) in [Fixture::waiting(2), playing]
        .iter()
        .flat_map(|fixture| Encoding::ALL.map(|encoding| (fixture, encoding)))
    {
        let whole = ServerFrame::Update(fixture.update(1).into());
        assert_eq!(fixture.frame(1, &fixture.history, encoding), encoding.encode(&whole));
    }
}

#[test]
fn a_newer_or_damaged_snapshot_is_refused() {
    let room = Fixture::playing(3).room;
    let (setup, state) = (room.save_setup(), room.save_state());
    let replaced = |from: &[u8], to: &[u8]| {
        let at = state.windows(from.len()).position(|window| window == from).unwrap();
        Room::load(&setup, &[&state[..at], to, &state[at + from.len()..]].concat())
    };
    assert!(matches!(
        replaced(b"format\x01", b"format\x63"),
        Err(Unloadable::Unreadable(hexmoot_protocol::formats::Unreadable::NewerFormat(99)))
    ));
    assert!(matches!(replaced(b"bank\x95\x13", b"bank\x95\x14"), Err(Unloadable::Corrupt(_))));
    assert!(matches!(
        Room::load(&setup, &state[..state.len() - 1]),
        Err(Unloadable::Unreadable(_))
    ));
}

#[test]
fn a_seat_whose_bot_finds_no_move_makes_some_legal_one() {
    let mut fixture = Fixture::playing(3);
    for _ in 0..60 {
        let seat = fixture.game().awaited[0];
        let change = fixture.apply(Input::Stuck(seat)).unwrap();
        assert!(!change.steps.is_empty());
    }
    assert!(fixture.update(HOST).steps.iter().all(|step| *step.played != Move::Forfeit));
    assert!(fixture.game().turn > 0);
}
