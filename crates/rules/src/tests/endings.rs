use super::fixture::*;
use crate::*;

#[test]
fn points_gained_on_anothers_turn_win_as_ones_own_begins() {
    let mut fixture = Fixture::after_roll_of(C);
    fixture.put_line(A, 1, 7).put_line(B, 3, 5).put_four_strongholds(B).cut(C, corner(1, 3));
    assert_eq!((fixture.standing(B).points, fixture.game.outcome()), (10, None));
    fixture.pass_to(A);
    assert_eq!(fixture.game.outcome(), None);
    fixture.play(A, Move::EndTurn);
    assert_eq!(fixture.game.outcome(), Some(Outcome { winner: Some(B), reason: Ending::Points }));
    assert_eq!(fixture.refusal(B, Move::Roll), Illegal::MatchOver);
}

#[test]
fn a_match_ends_after_a_thousand_turns_ranked_by_points() {
    let mut fixture = Fixture::after_roll_of(A);
    fixture
        .put_camp(C, corner(1, 0))
        .give_card(B, Card::VictoryPoint)
        .give_card(B, Card::VictoryPoint);
    fixture.game.position.turn.number = 999;
    fixture.pass_to(B);
    fixture.play(B, Move::EndTurn);
    assert_eq!(fixture.game.outcome(), Some(Outcome { winner: None, reason: Ending::TurnLimit }));
    assert_eq!(fixture.view(A).ranking(), Some(vec![B, C, A, D]));
}

#[test]
fn a_forfeit_leaves_pieces_that_block_and_yield_nothing() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.put_line(B, 1, 6).put_line(C, 3, 5).put_camp(B, at(SIX_ONLY)).give(B, [1, 2, 0, 0, 0]);
    fixture.play(B, Move::Forfeit);
    assert_eq!((fixture.view(A).bank(), fixture.longest()), (Supplies::new([19; 5]), Some(C)));
    assert_eq!(fixture.roll(6), [Event::Rolled { dice: Dice(3, 3) }]);
    assert_eq!(fixture.give(A, cost::CAMP).refusal(A, camp(at(SIX_ONLY))), Illegal::Occupied);
    assert_eq!(fixture.refusal(B, Move::Forfeit), Illegal::NotPlaying);
    assert_eq!(fixture.play(A, Move::EndTurn), [Event::TurnBegan { seat: C, turn: 2 }]);
}

#[test]
fn a_forfeit_settles_the_discard_that_was_owed() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.give(B, [8, 0, 0, 0, 0]).roll(7);
    fixture.play(B, Move::Forfeit);
    assert_eq!(fixture.phase(), Phase::Warden);
}

#[test]
fn a_roller_who_forfeits_spares_nobody_a_discard() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.give(C, [8, 0, 0, 0, 0]).roll(7);
    fixture.play(A, Move::Forfeit);
    assert_eq!(fixture.game.awaited().collect::<Vec<_>>(), [C]);
    let events = fixture.play(C, Move::Discard { supplies: Supplies::new([4, 0, 0, 0, 0]) });
    assert_eq!(events, [Event::TurnBegan { seat: B, turn: 2 }]);
}

#[test]
fn setup_goes_on_without_a_seat_that_forfeits() {
    let mut fixture = Fixture::in_setup();
    fixture.play(A, Move::Camp { at: corner(1, 0), free: true });
    fixture.play(A, Move::Forfeit);
    let mut order = vec![];
    while fixture.view(B).turn() == 0 {
        let seat = fixture.view(B).active();
        order.extend((fixture.phase() == Phase::SetupCamp).then_some(seat));
        fixture.play(seat, fixture.view(seat).moves().remove(0));
    }
    assert_eq!((order, fixture.view(B).active()), (vec![B, C, D, D, C, B], B));
}

#[test]
fn the_last_one_left_wins() {
    let mut fixture = Fixture::after_roll_of(A);
    fixture.put_four_strongholds(B);
    for seat in [A, B, D] {
        fixture.play(seat, Move::Forfeit);
    }
    assert_eq!(
        fixture.game.outcome(),
        Some(Outcome { winner: Some(C), reason: Ending::LastOneLeft })
    );
    assert_eq!(fixture.view(C).ranking().unwrap()[0], C);
}
