use hexmoot_board::Supply::*;

use super::fixture::*;
use crate::*;

fn discard(supplies: [u8; 5]) -> Move {
    Move::Discard { supplies: Supplies::new(supplies) }
}

#[test]
fn a_trail_cannot_pass_a_rivals_camp_paid_or_free() {
    let mut fixture = Fixture::after_roll_of(A);
    fixture.put_line(A, 1, 2).put_camp(B, corner(1, 2)).give(A, cost::TRAIL);
    assert_eq!(fixture.refusal(A, trail(edge(1, 2))), Illegal::NotConnected);
    fixture.give_card(A, Card::RoadBuilding).play(A, Move::RoadBuilding);
    assert_eq!(fixture.refusal(A, free_trail(edge(1, 2))), Illegal::NotConnected);
}

#[test]
fn a_short_bank_pays_nobody_of_several_but_still_pays_other_supplies() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.put_camp(A, at(SIX_AND_NINE)).put_camp(B, at(SIX_ONLY)).give(C, [18, 0, 0, 0, 0]);
    let mut layout = fixture.game.position.board.layout().clone();
    layout.hexes.iter_mut().find(|tile| tile.hex() == GRAIN_NINE).unwrap().number = Some(6);
    fixture.game.position.board = hexmoot_board::Board::new(layout).unwrap().into();

    assert!(fixture.roll(6).contains(&Event::BankShort { supply: Wood }));
    assert_eq!((fixture.hand(A), fixture.hand(B)), ([0, 0, 0, 1, 0], [0; 5]));
    assert_eq!(fixture.phase(), Phase::Main);
}

#[test]
fn a_short_bank_pays_a_sole_claimant_what_is_left() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.put_stronghold(A, at(SIX_ONLY)).give(C, [18, 0, 0, 0, 0]).roll(6);
    assert_eq!(fixture.hand(A), [1, 0, 0, 0, 0]);
}

#[test]
fn supplies_go_back_to_the_bank() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.put_line(A, 1, 1).give(A, [5, 1, 1, 1, 1]).roll(7);
    fixture.play(A, discard([4, 0, 0, 0, 0]));
    fixture.play(A, Move::Warden { to: FAR_HEX, victim: None });
    fixture.play(A, trail(edge(1, 1)));
    fixture.play(A, Move::BuyCard);
    assert_eq!(fixture.view(A).bank(), Supplies::new([19; 5]));
}

#[test]
fn after_a_seven_nothing_goes_on_until_the_warden_has_moved() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.put_line(A, 1, 1).give(A, cost::TRAIL).roll(7);
    for chosen in [Move::Roll, trail(edge(1, 1)), Move::EndTurn] {
        assert_eq!(fixture.refusal(A, chosen), Illegal::WardenFirst);
    }
}

#[test]
fn discards_are_half_rounded_down_and_come_in_any_order() {
    for order in [[A, B, C], [C, A, B], [B, C, A]] {
        let mut fixture = Fixture::before_roll_of(A);
        fixture.give(A, [8, 0, 0, 0, 0]).give(B, [0, 9, 0, 0, 0]).give(C, [0, 0, 15, 0, 0]);
        fixture.give(D, [0, 0, 0, 7, 0]).roll(7);
        assert_eq!([A, B, C, D].map(|seat| fixture.standing(seat).discard_owed), [4, 4, 7, 0]);
        assert_eq!(fixture.refusal(D, discard([0, 0, 0, 3, 0])), Illegal::NoDiscardOwed);
        for seat in order {
            assert_eq!(fixture.phase(), Phase::Discard);
            let mut half = [0; 5];
            half[seat.index()] = fixture.standing(seat).discard_owed;
            fixture.play(seat, discard(half));
        }
        assert_eq!((fixture.phase(), fixture.hand(C)), (Phase::Warden, [0, 0, 8, 0, 0]));
    }
}

#[test]
fn exactly_the_chosen_cards_are_discarded() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.give(A, [5, 0, 0, 0, 3]).roll(7);
    fixture.play(A, discard([4, 0, 0, 0, 0]));
    assert_eq!(fixture.hand(A), [1, 0, 0, 0, 3]);
}

#[test]
fn the_warden_steals_nothing_from_an_empty_hand() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.put_camp(B, at(SIX_ONLY)).roll(7);
    assert_eq!(
        fixture.refusal(A, Move::Warden { to: WOOD_SIX, victim: Some(B) }),
        Illegal::BadVictim
    );
    assert_eq!(fixture.play(A, Move::Warden { to: WOOD_SIX, victim: None }), []);
    assert_eq!(fixture.phase(), Phase::Main);
}

#[test]
fn only_thief_and_victim_see_what_was_stolen() {
    let mut fixture = Fixture::before_roll_of(A);
    fixture.put_camp(B, at(SIX_ONLY)).give(B, [0, 0, 1, 0, 0]).roll(7);
    let stole = fixture.play(A, Move::Warden { to: WOOD_SIX, victim: Some(B) })[0];
    let seen = [Viewer::Seat(A), Viewer::Seat(B), Viewer::Seat(C), Viewer::Public]
        .map(|viewer| stole.seen_by(viewer));
    let expected = [Some(Wool), Some(Wool), None, None];
    assert_eq!(
        seen,
        expected.map(|supply| SeenEvent::Stole { thief: A, victim: B, supply, hand: None })
    );
}

#[test]
fn the_warden_stops_only_its_own_hex() {
    for (roll, hand) in [(6, [0; 5]), (9, [0, 0, 0, 1, 0])] {
        let mut fixture = Fixture::before_roll_of(A);
        fixture.game.modules.base.warden = fixture.game.position.topology().hex_id(WOOD_SIX);
        fixture.put_camp(A, at(SIX_AND_NINE)).roll(roll);
        assert_eq!(fixture.hand(A), hand);
    }
}

#[test]
fn a_closed_action_says_exactly_why() {
    let mut fixture = Fixture::after_roll_of(A);
    fixture.give(A, [0, 0, 1, 0, 0]);
    let reason = fixture.view(A).why_closed(Action::Build(Piece::Camp)).unwrap();
    assert_eq!(reason.to_string(), "You are short of 1 Wood, 1 Clay and 1 Grain.");
    assert_eq!(
        fixture.give(A, [1, 1, 0, 1, 0]).view(A).why_closed(Action::Build(Piece::Camp)),
        Some(Illegal::NoSite)
    );
    assert_eq!(fixture.view(B).why_closed(Action::Build(Piece::Camp)), Some(Illegal::NotYourTurn));
}

#[test]
fn a_prompt_is_answered_by_its_own_seat_whoever_is_on_turn() {
    let mut fixture = Fixture::after_roll_of(A);
    fixture.put_line(A, 1, 1).put_line(B, 3, 1);
    fixture.game.position.prompts.push(Prompt::once(B, PromptKind::FreeLink));
    assert_eq!(fixture.view(A).moves(), []);
    assert_eq!(fixture.refusal(A, free_trail(edge(1, 1))), Illegal::PlaceTrailFirst);
    assert!(fixture.view(B).moves().contains(&free_trail(edge(3, 1))));
    fixture.play(B, free_trail(edge(3, 1)));
    assert_eq!((fixture.phase(), fixture.view(B).active()), (Phase::Main, A));
}
