use hexmoot_board::Hex;

use super::scene::*;
use crate::*;

#[test]
fn a_cut_hands_the_longest_trail_over_at_once() {
    let mut scene = Scene::after_roll_of(C);
    scene.put_line(A, 1, 7).put_line(B, 3, 5);
    let events = scene.cut(C, corner(1, 3));
    assert_eq!(scene.standing(A).trail_length, 4);
    assert_eq!(events, [Event::AwardChanged { award: Award::LongestTrail, holder: Some(B) }]);
    assert_eq!((scene.standing(A).points, scene.standing(B).points), (0, 2));
}

#[test]
fn after_a_cut_a_tie_leaves_nobody_the_award_until_one_leads() {
    let mut scene = Scene::after_roll_of(C);
    scene.put_line(A, 1, 7).put_line(B, 3, 5).put_line(C, 5, 5);
    scene.cut(C, corner(1, 3));
    assert_eq!(scene.longest(), None);
    scene.give(C, cost::TRAIL).play(C, trail(edge(5, 5)));
    assert_eq!(scene.longest(), Some(C));
}

#[test]
fn a_walk_may_end_at_rivals_camps() {
    let mut scene = Scene::after_roll_of(A);
    scene.put_line(A, 1, 6).put_camp(B, corner(1, 0)).put_camp(C, corner(1, 6));
    assert_eq!(scene.standing(A).trail_length, 6);
}

#[test]
fn a_ring_that_is_cut_opposite_its_tail_still_measures_six() {
    let mut scene = Scene::after_roll_of(C);
    let ring = Hex(4, 1);
    let tail = Hex(5, 0).edges()[4];
    scene.put_trails(A, ring.edges()).put_trails(A, [tail]).put_line(B, 5, 5);
    assert_eq!(scene.standing(A).trail_length, 7);
    scene.cut(C, ring.corners()[3]);
    assert_eq!((scene.standing(A).trail_length, scene.longest()), (6, Some(A)));
}

#[test]
fn the_holder_keeps_the_longest_trail_on_a_tie() {
    let mut scene = Scene::after_roll_of(B);
    scene.put_line(A, 1, 5).put_line(B, 3, 4).give(B, [2, 2, 0, 0, 0]);
    scene.play(B, trail(edge(3, 4)));
    assert_eq!(scene.longest(), Some(A));
    scene.play(B, trail(edge(3, 5)));
    assert_eq!(scene.longest(), Some(B));
}

#[test]
fn the_largest_army_needs_three_and_is_taken_only_by_more() {
    let mut scene = Scene::after_roll_of(D);
    let mut holders = vec![];
    for (round, seat) in [A, A, A, B, B, B, B].into_iter().enumerate() {
        scene.give_card(seat, Card::Knight).pass_to(seat);
        scene.play(seat, Move::Knight);
        scene.play(seat, Move::Warden { to: Hex(round as i16, 0), victim: None });
        holders.push(scene.game.position.holder(Award::LargestArmy));
    }
    assert_eq!(holders, [None, None, Some(A), Some(A), Some(A), Some(A), Some(B)]);
}
