//! A card does what its data says. Each test gives a known card other data.

use std::sync::Arc;

use hexmoot_board::Supply::*;

use super::scene::*;
use crate::*;

fn holding(card: Card, timing: CardTiming, effects: &[Effect]) -> Scene {
    let mut scene = Scene::before_roll_of(A);
    let mut ruleset = Ruleset::clone(scene.game.ruleset());
    let rule = ruleset.cards.iter_mut().find(|rule| rule.card == card).unwrap();
    (rule.timing, rule.effects) = (timing, effects.into());
    let board = Arc::clone(&scene.game.position.board);
    scene.game = Match::blank(board, ruleset, Options::default());
    let mut scene = scene.at_turn_of(A);
    scene.give_card(A, card);
    scene
}

#[test]
fn a_levy_with_a_limit_leaves_rivals_the_rest() {
    let mut scene = holding(Card::Monopoly, CardTiming::OwnTurn, &[Effect::Levy { most: Some(2) }]);
    scene.give(B, [0, 0, 5, 0, 0]).give(C, [0, 0, 1, 0, 0]);
    scene.play(A, Move::Monopoly { supply: Wool });
    assert_eq!([A, B, C].map(|seat| scene.hand(seat)[2]), [3, 3, 0]);
    assert_eq!(scene.view(D).tracked()[B.index()].at_most[Wool], 3);
}

#[test]
fn the_prompts_of_several_effects_queue_in_order() {
    let effects = [Effect::FreeLinks { count: 1 }, Effect::MoveWarden];
    let mut scene = holding(Card::Knight, CardTiming::OwnTurn, &effects);
    let play = |scene: &mut Scene, chosen| {
        scene.game.play(A, &chosen, &mut scene.chance).unwrap();
        scene.view(A).prompt().map(|prompt| prompt.kind)
    };
    scene.put_line(A, 1, 1);
    assert_eq!(play(&mut scene, Move::Knight), Some(PromptKind::FreeLink));
    assert_eq!(play(&mut scene, free_trail(edge(1, 1))), Some(PromptKind::Warden));
    assert_eq!(play(&mut scene, Move::Warden { to: FAR_HEX, victim: None }), None);
    assert_eq!(scene.phase(), Phase::Roll);
}

#[test]
fn a_card_for_after_the_roll_waits_for_it_and_its_points_are_public_once_played() {
    let mut scene = holding(Card::Knight, CardTiming::AfterRoll, &[Effect::Points { points: 2 }]);
    assert_eq!(scene.refusal(A, Move::Knight), Illegal::RollFirst);
    scene.roll(2);
    assert_eq!(scene.view(B).standing(A).points, 0);
    scene.play(A, Move::Knight);
    assert_eq!(scene.view(B).standing(A).points, 2);
}

#[test]
fn the_moves_that_are_offered_follow_the_count_of_an_effect() {
    let take_one = [Effect::TakeFromBank { count: 1 }];
    let scene = holding(Card::YearOfPlenty, CardTiming::OwnTurn, &take_one);
    let plays = scene.view(A).moves().into_iter().filter(|chosen| chosen.card().is_some());
    let singles = [Wood, Clay, Wool, Grain, Stone]
        .map(|supply| Move::YearOfPlenty { take: [supply].into_iter().collect() });
    assert_eq!(plays.collect::<Vec<_>>(), singles);
}
