//! A card does what its data says. Each test gives a known card other data.

use std::sync::Arc;

use hexmoot_board::Supply::*;

use super::fixture::*;
use crate::*;

fn holding(card: Card, timing: CardTiming, effects: &[Effect]) -> Fixture {
    let mut fixture = Fixture::before_roll_of(A);
    let mut ruleset = Ruleset::clone(fixture.game.ruleset());
    let rule = ruleset.cards.iter_mut().find(|rule| rule.card == card).unwrap();
    (rule.timing, rule.effects) = (timing, effects.into());
    let board = Arc::clone(&fixture.game.position.board);
    fixture.game = Match::blank(board, ruleset, Options::default());
    let mut fixture = fixture.at_turn_of(A);
    fixture.give_card(A, card);
    fixture
}

#[test]
fn a_levy_with_a_limit_leaves_rivals_the_rest() {
    let mut fixture =
        holding(Card::Monopoly, CardTiming::OwnTurn, &[Effect::Levy { most: Some(2) }]);
    fixture.give(B, [0, 0, 5, 0, 0]).give(C, [0, 0, 1, 0, 0]);
    fixture.play(A, Move::Monopoly { supply: Wool });
    assert_eq!([A, B, C].map(|seat| fixture.hand(seat)[2]), [3, 3, 0]);
    assert_eq!(fixture.view(D).tracked()[B.index()].at_most[Wool], 3);
}

#[test]
fn the_prompts_of_several_effects_queue_in_order() {
    let effects = [Effect::FreeLinks { count: 1 }, Effect::MoveWarden];
    let mut fixture = holding(Card::Knight, CardTiming::OwnTurn, &effects);
    let play = |fixture: &mut Fixture, chosen| {
        fixture.game.play(A, &chosen, &mut fixture.chance).unwrap();
        fixture.view(A).prompt().map(|prompt| prompt.kind)
    };
    fixture.put_line(A, 1, 1);
    assert_eq!(play(&mut fixture, Move::Knight), Some(PromptKind::FreeLink));
    assert_eq!(play(&mut fixture, free_trail(edge(1, 1))), Some(PromptKind::Warden));
    assert_eq!(play(&mut fixture, Move::Warden { to: FAR_HEX, victim: None }), None);
    assert_eq!(fixture.phase(), Phase::Roll);
}

#[test]
fn a_card_for_after_the_roll_waits_for_it_and_its_points_are_public_once_played() {
    let mut fixture = holding(Card::Knight, CardTiming::AfterRoll, &[Effect::Points { points: 2 }]);
    assert_eq!(fixture.refusal(A, Move::Knight), Illegal::RollFirst);
    fixture.roll(2);
    assert_eq!(fixture.view(B).standing(A).points, 0);
    fixture.play(A, Move::Knight);
    assert_eq!(fixture.view(B).standing(A).points, 2);
}

#[test]
fn the_moves_that_are_offered_follow_the_count_of_an_effect() {
    let take_one = [Effect::TakeFromBank { count: 1 }];
    let fixture = holding(Card::YearOfPlenty, CardTiming::OwnTurn, &take_one);
    let plays = fixture.view(A).moves().into_iter().filter(|chosen| chosen.card().is_some());
    let singles = [Wood, Clay, Wool, Grain, Stone]
        .map(|supply| Move::YearOfPlenty { take: [supply].into_iter().collect() });
    assert_eq!(plays.collect::<Vec<_>>(), singles);
}
