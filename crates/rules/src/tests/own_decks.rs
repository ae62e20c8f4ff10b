//! A host's own cards: their effects, their limits and their files.

use hexmoot_board::Supply::*;
use serde_json::{Value, json};

use super::fixture::*;
use crate::*;

const PLAY: Move = Move::Play { card: Card::Own1 };

fn file(effects: Value) -> Value {
    let card = json!({"name": "Toll", "count": 3, "picture": "gate", "timing": "own_turn", "effects": effects});
    json!({"name": "Mine", "cards": [card]})
}

fn read(file: &Value) -> Result<Deck, String> {
    Deck::read(file.to_string().as_bytes()).map_err(|why| why.to_string())
}

/// A has rolled, and holds a card with these effects.
fn holding(effects: Value) -> Fixture {
    let own_deck = Some(read(&file(effects)).unwrap().into());
    let mut fixture =
        Fixture::on_land(3, Options { own_deck, ..Options::default() }).at_turn_of(A).rolled();
    fixture.give_card(A, Card::Own1);
    fixture
}

fn choose(target: Target) -> Move {
    Move::Choose { target: Some(target) }
}

#[test]
fn effects_happen_in_order_and_each_asks_for_what_it_needs() {
    let mut fixture = holding(json!([
        {"type": "make_discard", "rivals": "all", "count": 1},
        {"type": "levy", "most": null},
        {"type": "take_from_bank", "count": 2},
    ]));
    fixture.give(B, [3]).play(A, PLAY);
    fixture.play(B, Move::Discard { supplies: Supplies::of(Wood, 1) });
    assert_eq!(fixture.view(C).effect(), Some(Effect::Levy { most: None }));
    assert_eq!(
        fixture.play(A, choose(Target::Supply(Wood)))[0],
        Event::Named { seat: A, supply: Wood }
    );
    fixture.play(A, Move::Gold { supplies: Supplies::of(Stone, 2) });
    assert_eq!((fixture.hand(A), fixture.phase()), ([2, 0, 0, 0, 2], Phase::Main));
}

#[test]
fn a_card_is_refused_only_if_none_of_its_effects_would_do_anything() {
    let mut fixture = holding(
        json!([{"type": "harvest", "supply": "wood", "count": 2}, {"type": "steal", "count": 2}]),
    );
    assert_eq!(fixture.refusal(A, PLAY), Illegal::NothingToHarvest { supply: Wood });
    fixture.give(C, [0, 3]).play(A, PLAY);
    assert_eq!((fixture.hand(A), fixture.phase()), ([0, 2, 0, 0, 0], Phase::Main));
}

#[test]
fn an_army_and_points_count_once_the_card_is_played() {
    let mut fixture =
        holding(json!([{"type": "army", "knights": 2}, {"type": "points", "points": 1}]));
    fixture.give_card(A, Card::Own1).play(A, PLAY);
    assert_eq!(
        (fixture.standing(A).points, fixture.refusal(A, PLAY)),
        (1, Illegal::CardAlreadyPlayed)
    );
    fixture.pass_to(A);
    fixture.play(A, PLAY);
    assert_eq!(
        (fixture.view(B).holder(Award::LargestArmy), fixture.standing(A).points),
        (Some(A), 4)
    );
}

#[test]
fn a_piece_that_sets_a_later_effect_going_cannot_be_taken_back() {
    let mut fixture =
        holding(json!([{"type": "free_links", "count": 1}, {"type": "steal", "count": 1}]));
    fixture.put_line(A, 1, 1).give(B, [1, 1]).play(A, PLAY);
    fixture.game.play_undoably(A, &free_trail(edge(1, 1)), &mut fixture.chance).unwrap();
    assert_eq!((fixture.hand(A)[0], fixture.refusal(A, Move::Undo)), (1, Illegal::NothingToUndo));
}

#[test]
fn a_forfeit_ends_the_card_and_what_was_owed_for_it() {
    let mut fixture =
        holding(json!([{"type": "tribute", "rivals": "all", "count": 1}, {"type": "move_warden"}]));
    fixture.give(B, [1, 1]).play(A, PLAY);
    fixture.play(A, Move::Forfeit);
    assert_eq!(
        (fixture.view(B).active(), fixture.phase(), fixture.hand(B)[0]),
        (B, Phase::Roll, 1)
    );
}

#[test]
fn a_bad_deck_is_refused_with_the_card_and_the_cause() {
    let warden = json!({"type": "move_warden"});
    let good = file(json!([warden]));
    let card = &good["cards"][0];
    let points = json!({"name": "Gem", "count": 11, "picture": "crown", "timing": "held", "effects": [{"type": "points", "points": 3}]});
    let named = |count: usize, each: u8| {
        Vec::from_iter((0..count).map(|nth| {
            json!({"name": nth.to_string(), "count": each, "picture": "gate", "timing": "own_turn", "effects": [warden]})
        }))
    };
    for (place, value, why) in [
        ("/name", json!(" \u{200b} "), "The deck: it needs a name."),
        ("/cards", json!([]), "The deck: it needs 1 to 10 cards of its own."),
        ("/cards", json!(named(11, 1)), "The deck: it needs 1 to 10 cards of its own."),
        ("/cards", json!(named(4, 26)), "The deck: it can have up to 100 cards in all."),
        ("/cards", json!([points]), "The deck: its cards can give up to 30 points in all."),
        ("/cards", json!([card, card]), r#"Card 2, "Toll": an earlier card has the same name."#),
        ("/cards/0/name", json!("x".repeat(25)), "its name can have up to 24 characters."),
        ("/cards/0/count", json!(0), r#"Card 1, "Toll": its count must be 1 to 30."#),
        (
            "/cards/0/timing",
            json!("held"),
            "a card that is only held can give points, and nothing else.",
        ),
        ("/cards/0/effects", json!([]), "it needs 1 to 3 effects."),
        (
            "/cards/0/effects",
            json!([warden, warden]),
            "effect 2 is of a kind that the card has already.",
        ),
        (
            "/cards/0/effects/0",
            json!({"type": "rate", "rate": 1}),
            "the amount of effect 1 must be 2 to 3.",
        ),
        (
            "/cards/0/effects/0",
            json!({"type": "harvest", "supply": "ink", "count": 1}),
            "only Siege has Goods.",
        ),
        ("/cards/0/effects/0", json!({"type": "draw"}), "cards[0].effects[0]"),
        ("/cards/0/effects/0", json!({"type": "levy", "max": 2}), "max"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(place).unwrap() = value;
        let refusal = read(&bad).unwrap_err();
        assert!(refusal.contains(why), "{refusal}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = file(json!([{"type": "levy", "most": 2}]));
    let text = serde_json::to_string_pretty(&clean).unwrap();
    let untidy = text
        .replace('\n', "\r\n")
        .replace("levy", " LEVY")
        .replace("Toll", " Toll  ")
        .replace("count", "Count");
    let utf_16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [format!("\u{feff}// Mine\n{untidy}").into_bytes(), utf_16] {
        assert_eq!(Deck::read(&saved).unwrap(), read(&clean).unwrap());
    }
    for (saved, why) in
        [(&b""[..], "empty"), (b"{\"name\": \"\xe9\"}", "UTF-8"), (&[b' '; 70_000], "64 KiB")]
    {
        assert!(Deck::read(saved).unwrap_err().to_string().contains(why));
    }
}

#[test]
fn the_built_in_decks_show_every_effect() {
    let cards = Deck::built_in().into_iter().flat_map(|deck| deck.cards);
    let kinds = cards.flat_map(|card| card.effects).map(|effect| std::mem::discriminant(&effect));
    assert_eq!(kinds.collect::<std::collections::HashSet<_>>().len(), 12);
}

#[test]
fn a_card_that_counts_while_it_is_held_cannot_be_played_away() {
    let mut deck = file(json!([{"type": "points", "points": 1}]));
    deck["cards"][0]["timing"] = json!("held");
    let options = Options { own_deck: Some(read(&deck).unwrap().into()), ..Options::default() };
    let mut fixture = Fixture::on_land(3, options).at_turn_of(A).rolled();
    fixture.give_card(A, Card::Own1);
    assert_eq!(fixture.refusal(A, PLAY), Illegal::BadChoice);
}
