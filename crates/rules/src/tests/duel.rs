use super::fixture::*;
use crate::*;

/// With the options that a room's preset gives it.
fn duel() -> Fixture {
    let options = Options {
        points_to_win: 15,
        discard_above: 9,
        dice: DiceRule::Balanced,
        friendly_warden: true,
        ..with_modules(&[Module::HiddenBank, Module::Duel])
    };
    Fixture::on_land(2, options).at_turn_of(A)
}

#[test]
fn case_hands_of_nine_and_ten_discard_none_and_five() {
    let mut fixture = duel();
    fixture.give(A, [9, 0, 0, 0, 0]).give(B, [0, 10, 0, 0, 0]).roll(7);
    assert_eq!([A, B].map(|seat| fixture.standing(seat).discard_owed), [0, 5]);
}

#[test]
fn case_the_warden_spares_two_public_points_and_a_hidden_one() {
    let mut fixture = duel();
    fixture.put_stronghold(B, at(SIX_ONLY)).give_card(B, Card::VictoryPoint).roll(7);
    assert_eq!(
        fixture.refusal(A, Move::Warden { to: WOOD_SIX, victim: None }),
        Illegal::Spared { below: 3 }
    );
}

#[test]
fn case_the_twenty_fifth_roll_may_be_any_of_the_thirty_six() {
    let (mut fixture, mut chance) = (duel(), SecretChance::new(&Secret([1; 32]), &[]));
    let ruleset = fixture.game.ruleset().clone();
    for roll in 0..50 {
        let dice = &mut fixture.game.modules.base.dice;
        assert_eq!(dice.possible.each().count(), 36 - roll % 24);
        dice.roll(&ruleset, &mut chance);
    }
}

#[test]
fn there_is_no_trade_between_the_players() {
    let mut fixture = duel().rolled();
    let (give, get) = (Supplies::new([1, 0, 0, 0, 0]), Supplies::new([0, 1, 0, 0, 0]));
    fixture.give(A, [1; 5]).give(B, [1; 5]);
    assert_eq!(fixture.refusal(A, Move::Offer { to: None, give, get }), Illegal::NoPlayerTrade);
    assert_eq!(fixture.refusal(B, Move::Propose { give, get }), Illegal::NoPlayerTrade);
}
