use hexmoot_board::Hex;

use super::fixture::*;
use crate::*;

#[test]
fn a_cut_hands_the_longest_trail_over_at_once() {
    let mut fixture = Fixture::after_roll_of(C);
    fixture.put_line(A, 1, 7).put_line(B, 3, 5);
    let events = fixture.cut(C, corner(1, 3));
    assert_eq!(fixture.standing(A).trail_length, 4);
    assert_eq!(events, [Event::AwardChanged { award: Award::LongestTrail, holder: Some(B) }]);
    assert_eq!((fixture.standing(A).points, fixture.standing(B).points), (0, 2));
}

#[test]
fn after_a_cut_a_tie_leaves_nobody_the_award_until_one_leads() {
    let mut fixture = Fixture::after_roll_of(C);
    fixture.put_line(A, 1, 7).put_line(B, 3, 5).put_line(C, 5, 5);
    fixture.cut(C, corner(1, 3));
    assert_eq!(fixture.longest(), None);
    fixture.give(C, cost::TRAIL).play(C, trail(edge(5, 5)));
    assert_eq!(fixture.longest(), Some(C));
}

#[test]
fn a_walk_may_end_at_rivals_camps() {
    let mut fixture = Fixture::after_roll_of(A);
    fixture.put_line(A, 1, 6).put_camp(B, corner(1, 0)).put_camp(C, corner(1, 6));
    assert_eq!(fixture.standing(A).trail_length, 6);
}

#[test]
fn a_ring_that_is_cut_opposite_its_tail_still_measures_six() {
    let mut fixture = Fixture::after_roll_of(C);
    let ring = Hex(4, 1);
    let tail = Hex(5, 0).edges()[4];
    fixture.put_trails(A, ring.edges()).put_trails(A, [tail]).put_line(B, 5, 5);
    assert_eq!(fixture.standing(A).trail_length, 7);
    fixture.cut(C, ring.corners()[3]);
    assert_eq!((fixture.standing(A).trail_length, fixture.longest()), (6, Some(A)));
}

#[test]
fn the_holder_keeps_the_longest_trail_on_a_tie() {
    let mut fixture = Fixture::after_roll_of(B);
    fixture.put_line(A, 1, 5).put_line(B, 3, 4).give(B, [2, 2, 0, 0, 0]);
    fixture.play(B, trail(edge(3, 4)));
    assert_eq!(fixture.longest(), Some(A));
    fixture.play(B, trail(edge(3, 5)));
    assert_eq!(fixture.longest(), Some(B));
}

#[test]
fn the_largest_army_needs_three_and_is_taken_only_by_more() {
    let mut fixture = Fixture::after_roll_of(D);
    let mut holders = vec![];
    for (round, seat) in [A, A, A, B, B, B, B].into_iter().enumerate() {
        fixture.give_card(seat, Card::Knight).pass_to(seat);
        fixture.play(seat, Move::Knight);
        fixture.play(seat, Move::Warden { to: Hex(round as i16, 0), victim: None });
        holders.push(fixture.game.position.holder(Award::LargestArmy));
    }
    assert_eq!(holders, [None, None, Some(A), Some(A), Some(A), Some(A), Some(B)]);
}
