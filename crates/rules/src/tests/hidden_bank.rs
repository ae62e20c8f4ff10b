use super::fixture::*;
use crate::*;

/// The bank is left with these.
fn with_bank(left: [u8; 5]) -> Fixture {
    let mut fixture =
        Fixture::on_land(4, with_modules(&[Module::HiddenBank])).at_turn_of(A).rolled();
    fixture.give(D, left.map(|count| 19 - count));
    fixture
}

fn banks(fixture: &Fixture) -> [Supplies; 4] {
    [Viewer::Seat(A), Viewer::Seat(B), Viewer::Public, Viewer::AllHands]
        .map(|viewer| fixture.game.view(viewer).bank())
}

#[test]
fn case_no_view_holds_a_count_until_the_end() {
    let mut fixture = with_bank([19, 19, 7, 19, 19]);
    assert_eq!(banks(&fixture), [Supplies::new([1; 5]); 4]);
    fixture.game.abandon();
    assert_eq!(banks(&fixture), [Supplies::new([19, 19, 7, 19, 19]); 4]);
}

#[test]
fn case_whoever_may_take_two_sees_each_count_up_to_two() {
    let mut fixture = with_bank([9, 19, 19, 19, 1]);
    fixture.give_card(A, Card::YearOfPlenty).give_card(B, Card::YearOfPlenty);
    let others = Supplies::new([1; 5]);
    assert_eq!(banks(&fixture), [Supplies::new([2, 2, 2, 2, 1]), others, others, others]);

    fixture.game.position.prompts.push(Prompt::new(B, PromptKind::Gold, 3));
    assert_eq!(fixture.view(B).card_pick().unwrap().from, Supplies::new([3, 3, 3, 3, 1]));
}

#[test]
fn case_all_see_that_the_last_clay_has_gone() {
    let mut fixture = with_bank([19, 1, 19, 19, 19]);
    let (give, get) = (hexmoot_board::Supply::Wood, hexmoot_board::Supply::Clay);
    fixture.give(A, [4, 0, 0, 0, 0]).play(A, Move::BankTrade { give, count: 4, get });
    assert_eq!(banks(&fixture), [Supplies::new([1, 0, 1, 1, 1]); 4]);
}

#[test]
fn the_card_tracker_is_refused() {
    let options = Options { card_tracker: true, ..with_modules(&[Module::HiddenBank]) };
    let refusal = Match::new(Fixture::in_setup().game.position.board, 4, options).err();
    assert_eq!(refusal, Some(Unplayable::TrackerWithHiddenBank));
}
