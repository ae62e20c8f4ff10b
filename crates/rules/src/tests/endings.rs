use super::scene::*;
use crate::*;

#[test]
fn points_gained_on_anothers_turn_win_as_ones_own_begins() {
    let mut scene = Scene::after_roll_of(C);
    scene.put_line(A, 1, 7).put_line(B, 3, 5).put_four_strongholds(B).cut(C, corner(1, 3));
    assert_eq!((scene.standing(B).points, scene.game.outcome()), (10, None));
    scene.pass_to(A);
    assert_eq!(scene.game.outcome(), None);
    scene.play(A, Move::EndTurn);
    assert_eq!(scene.game.outcome(), Some(Outcome { winner: Some(B), reason: Ending::Points }));
    assert_eq!(scene.refusal(B, Move::Roll), Illegal::MatchOver);
}

#[test]
fn a_match_ends_after_a_thousand_turns_ranked_by_points() {
    let mut scene = Scene::after_roll_of(A);
    scene
        .put_camp(C, corner(1, 0))
        .give_card(B, Card::VictoryPoint)
        .give_card(B, Card::VictoryPoint);
    scene.game.position.turn.number = 999;
    scene.pass_to(B);
    scene.play(B, Move::EndTurn);
    assert_eq!(scene.game.outcome(), Some(Outcome { winner: None, reason: Ending::TurnLimit }));
    assert_eq!(scene.view(A).ranking(), Some(vec![B, C, A, D]));
}

#[test]
fn a_forfeit_leaves_pieces_that_block_and_yield_nothing() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_line(B, 1, 6).put_line(C, 3, 5).put_camp(B, at(SIX_ONLY)).give(B, [1, 2, 0, 0, 0]);
    scene.play(B, Move::Forfeit);
    assert_eq!((scene.view(A).bank(), scene.longest()), (Supplies::new([19; 5]), Some(C)));
    assert_eq!(scene.roll(6), [Event::Rolled { dice: Dice(3, 3) }]);
    assert_eq!(scene.give(A, cost::CAMP).refusal(A, camp(at(SIX_ONLY))), Illegal::Occupied);
    assert_eq!(scene.refusal(B, Move::Forfeit), Illegal::NotPlaying);
    assert_eq!(scene.play(A, Move::EndTurn), [Event::TurnBegan { seat: C, turn: 2 }]);
}

#[test]
fn a_forfeit_settles_the_discard_that_was_owed() {
    let mut scene = Scene::before_roll_of(A);
    scene.give(B, [8, 0, 0, 0, 0]).roll(7);
    scene.play(B, Move::Forfeit);
    assert_eq!(scene.phase(), Phase::Warden);
}

#[test]
fn a_roller_who_forfeits_spares_nobody_a_discard() {
    let mut scene = Scene::before_roll_of(A);
    scene.give(C, [8, 0, 0, 0, 0]).roll(7);
    scene.play(A, Move::Forfeit);
    assert_eq!(scene.game.awaited().collect::<Vec<_>>(), [C]);
    let events = scene.play(C, Move::Discard { supplies: Supplies::new([4, 0, 0, 0, 0]) });
    assert_eq!(events, [Event::TurnBegan { seat: B, turn: 2 }]);
}

#[test]
fn setup_goes_on_without_a_seat_that_forfeits() {
    let mut scene = Scene::in_setup();
    scene.play(A, Move::Camp { at: corner(1, 0), free: true });
    scene.play(A, Move::Forfeit);
    let mut order = vec![];
    while scene.view(B).turn() == 0 {
        let seat = scene.view(B).active();
        order.extend((scene.phase() == Phase::SetupCamp).then_some(seat));
        scene.play(seat, scene.view(seat).moves().remove(0));
    }
    assert_eq!((order, scene.view(B).active()), (vec![B, C, D, D, C, B], B));
}

#[test]
fn the_last_one_left_wins() {
    let mut scene = Scene::after_roll_of(A);
    scene.put_four_strongholds(B);
    for seat in [A, B, D] {
        scene.play(seat, Move::Forfeit);
    }
    assert_eq!(
        scene.game.outcome(),
        Some(Outcome { winner: Some(C), reason: Ending::LastOneLeft })
    );
    assert_eq!(scene.view(C).ranking().unwrap()[0], C);
}
