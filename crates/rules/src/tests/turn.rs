use hexmoot_board::Supply::*;

use super::scene::*;
use crate::*;

fn discard(supplies: [u8; 5]) -> Move {
    Move::Discard { supplies: Supplies::new(supplies) }
}

#[test]
fn a_trail_cannot_pass_a_rivals_camp_paid_or_free() {
    let mut scene = Scene::after_roll_of(A);
    scene.put_line(A, 1, 2).put_camp(B, corner(1, 2)).give(A, cost::TRAIL);
    assert_eq!(scene.refusal(A, trail(edge(1, 2))), Illegal::NotConnected);
    scene.give_card(A, Card::RoadBuilding).play(A, Move::RoadBuilding);
    assert_eq!(scene.refusal(A, free_trail(edge(1, 2))), Illegal::NotConnected);
}

#[test]
fn a_short_bank_pays_nobody_of_several_but_still_pays_other_supplies() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_camp(A, at(SIX_AND_NINE)).put_camp(B, at(SIX_ONLY)).give(C, [18, 0, 0, 0, 0]);
    let mut layout = scene.game.position.board.layout().clone();
    layout.hexes.iter_mut().find(|tile| tile.hex() == GRAIN_NINE).unwrap().number = Some(6);
    scene.game.position.board = hexmoot_board::Board::new(layout).unwrap().into();

    assert!(scene.roll(6).contains(&Event::BankShort { supply: Wood }));
    assert_eq!((scene.hand(A), scene.hand(B)), ([0, 0, 0, 1, 0], [0; 5]));
    assert_eq!(scene.phase(), Phase::Main);
}

#[test]
fn a_short_bank_pays_a_sole_claimant_what_is_left() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_stronghold(A, at(SIX_ONLY)).give(C, [18, 0, 0, 0, 0]).roll(6);
    assert_eq!(scene.hand(A), [1, 0, 0, 0, 0]);
}

#[test]
fn supplies_go_back_to_the_bank() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_line(A, 1, 1).give(A, [5, 1, 1, 1, 1]).roll(7);
    scene.play(A, discard([4, 0, 0, 0, 0]));
    scene.play(A, Move::Warden { to: FAR_HEX, victim: None });
    scene.play(A, trail(edge(1, 1)));
    scene.play(A, Move::BuyCard);
    assert_eq!(scene.view(A).bank(), Supplies::new([19; 5]));
}

#[test]
fn after_a_seven_nothing_goes_on_until_the_warden_has_moved() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_line(A, 1, 1).give(A, cost::TRAIL).roll(7);
    for chosen in [Move::Roll, trail(edge(1, 1)), Move::EndTurn] {
        assert_eq!(scene.refusal(A, chosen), Illegal::WardenFirst);
    }
}

#[test]
fn discards_are_half_rounded_down_and_come_in_any_order() {
    for order in [[A, B, C], [C, A, B], [B, C, A]] {
        let mut scene = Scene::before_roll_of(A);
        scene.give(A, [8, 0, 0, 0, 0]).give(B, [0, 9, 0, 0, 0]).give(C, [0, 0, 15, 0, 0]);
        scene.give(D, [0, 0, 0, 7, 0]).roll(7);
        assert_eq!([A, B, C, D].map(|seat| scene.standing(seat).discard_owed), [4, 4, 7, 0]);
        assert_eq!(scene.refusal(D, discard([0, 0, 0, 3, 0])), Illegal::NoDiscardOwed);
        for seat in order {
            assert_eq!(scene.phase(), Phase::Discard);
            let mut half = [0; 5];
            half[seat.index()] = scene.standing(seat).discard_owed;
            scene.play(seat, discard(half));
        }
        assert_eq!((scene.phase(), scene.hand(C)), (Phase::Warden, [0, 0, 8, 0, 0]));
    }
}

#[test]
fn exactly_the_chosen_cards_are_discarded() {
    let mut scene = Scene::before_roll_of(A);
    scene.give(A, [5, 0, 0, 0, 3]).roll(7);
    scene.play(A, discard([4, 0, 0, 0, 0]));
    assert_eq!(scene.hand(A), [1, 0, 0, 0, 3]);
}

#[test]
fn the_warden_steals_nothing_from_an_empty_hand() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_camp(B, at(SIX_ONLY)).roll(7);
    assert_eq!(
        scene.refusal(A, Move::Warden { to: WOOD_SIX, victim: Some(B) }),
        Illegal::BadVictim
    );
    assert_eq!(scene.play(A, Move::Warden { to: WOOD_SIX, victim: None }), []);
    assert_eq!(scene.phase(), Phase::Main);
}

#[test]
fn only_thief_and_victim_see_what_was_stolen() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_camp(B, at(SIX_ONLY)).give(B, [0, 0, 1, 0, 0]).roll(7);
    let stole = scene.play(A, Move::Warden { to: WOOD_SIX, victim: Some(B) })[0];
    let seen = [Viewer::Seat(A), Viewer::Seat(B), Viewer::Seat(C), Viewer::Public]
        .map(|viewer| stole.seen_by(viewer));
    let expected = [Some(Wool), Some(Wool), None, None];
    assert_eq!(seen, expected.map(|supply| SeenEvent::Stole { thief: A, victim: B, supply }));
}

#[test]
fn the_warden_stops_only_its_own_hex() {
    for (roll, hand) in [(6, [0; 5]), (9, [0, 0, 0, 1, 0])] {
        let mut scene = Scene::before_roll_of(A);
        scene.game.modules.base.warden = scene.game.position.topology().hex_id(WOOD_SIX);
        scene.put_camp(A, at(SIX_AND_NINE)).roll(roll);
        assert_eq!(scene.hand(A), hand);
    }
}

#[test]
fn a_closed_action_says_exactly_why() {
    let mut scene = Scene::after_roll_of(A);
    scene.give(A, [0, 0, 1, 0, 0]);
    let reason = scene.view(A).why_closed(Action::Build(Piece::Camp)).unwrap();
    assert_eq!(reason.to_string(), "You are short of 1 Wood, 1 Clay and 1 Grain.");
    assert_eq!(
        scene.give(A, [1, 1, 0, 1, 0]).view(A).why_closed(Action::Build(Piece::Camp)),
        Some(Illegal::NoSite)
    );
    assert_eq!(scene.view(B).why_closed(Action::Build(Piece::Camp)), Some(Illegal::NotYourTurn));
}
