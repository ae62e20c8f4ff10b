use super::fixture::*;
use crate::{modules::base::setup, *};

#[test]
fn case_the_setup_runs_from_one_to_eight_and_back() {
    let order = setup::order(Fixture::on_land(8, Options::default()).game.ruleset());
    assert!(order.map(|seat| seat.0).eq((0..8).chain((0..8).rev())));
}

#[test]
fn case_among_seven_the_paired_seat_is_four_further_on() {
    let options = Options { extra_turns: ExtraTurns::Paired, ..Options::default() };
    let mut fixture = Fixture::on_land(7, options).at_turn_of(E).rolled();
    assert_eq!(
        fixture.play(E, Move::EndTurn),
        [Event::ExtraTurnBegan { seat: B, kind: TurnKind::Paired }]
    );
    assert_eq!(fixture.play(B, Move::EndTurn), [Event::TurnBegan { seat: F, turn: 2 }]);
}

#[test]
fn the_bank_and_the_deck_grow_and_siege_is_refused() {
    let fixture = Fixture::on_land(7, Options::default());
    assert_eq!(
        (fixture.view(A).bank(), fixture.game.ruleset().deck()),
        (Supplies::new([29; 5]), Cards::new([26, 4, 4, 4, 5]))
    );
    let refusal = Match::new(fixture.game.position.board, 7, with_modules(&[Module::Siege])).err();
    assert_eq!(
        refusal,
        Some(Unplayable::Clash { module: Module::Siege, other: Module::EightSeats })
    );
}
