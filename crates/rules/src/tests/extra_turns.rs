use hexmoot_board::Supply;

use super::fixture::*;
use crate::*;

const RAISE: Move = Move::Flag { raised: true };
const LOWER: Move = Move::Flag { raised: false };

fn table(seats: usize, extra_turns: ExtraTurns) -> Fixture {
    let options = Options { extra_turns, points_to_win: 3, ..Options::default() };
    Fixture::at_sea(seats, options).at_turn_of(A).rolled()
}

fn end_turn(fixture: &mut Fixture) -> (Seat, TurnKind) {
    fixture.play(fixture.view(A).active(), Move::EndTurn);
    (fixture.view(A).active(), fixture.view(A).turn_kind())
}

/// D has its extra turn after A's, with a Camp, a Ship, a Knight and supplies.
fn extra_turn(rule: ExtraTurns) -> Fixture {
    let mut fixture = table(6, rule);
    fixture
        .put_camp(D, corner(4, 3))
        .put_ships(D, [edge(4, 3)])
        .give_card(D, Card::Knight)
        .give(D, [8; 5]);
    if rule == ExtraTurns::SpecialBuild {
        fixture.play(D, RAISE);
    }
    end_turn(&mut fixture);
    fixture
}

const BANK_TRADE: Move = Move::BankTrade { give: Supply::Wood, count: 4, get: Supply::Clay };
const OFFER: Move = Move::Offer {
    to: None,
    give: Supplies::new([1, 0, 0, 0, 0]),
    get: Supplies::new([0, 1, 0, 0, 0]),
};

fn sail() -> Move {
    Move::MoveShip { from: edge(4, 3), to: edge(4, 2) }
}

#[test]
fn five_and_six_seats_have_a_larger_bank_and_deck() {
    for (seats, bank, deck) in
        [(4, 19, [14, 2, 2, 2, 5]), (5, 24, [20, 3, 3, 3, 5]), (6, 24, [20, 3, 3, 3, 5])]
    {
        let fixture = Fixture::on_land(seats, Options::default());
        assert_eq!(
            (fixture.view(A).bank(), fixture.game.modules.development.deck),
            (Supplies::new([bank; 5]), Cards::new(deck))
        );
    }
}

#[test]
fn those_who_raised_a_flag_build_in_order_and_the_next_turn_is_the_next_seats() {
    let mut fixture = table(6, ExtraTurns::default());
    fixture.play(F, RAISE);
    fixture.play(B, RAISE);
    assert_eq!(end_turn(&mut fixture), (B, TurnKind::SpecialBuild));
    fixture.play(D, RAISE);
    assert_eq!(end_turn(&mut fixture), (D, TurnKind::SpecialBuild));
    assert_eq!(end_turn(&mut fixture), (F, TurnKind::SpecialBuild));
    assert_eq!(end_turn(&mut fixture), (B, TurnKind::Full));
    assert_eq!((fixture.phase(), fixture.view(A).turn()), (Phase::Roll, 2));
    fixture.roll(2);
    assert_eq!(end_turn(&mut fixture), (C, TurnKind::Full), "a flag is good for one build");
}

#[test]
fn nobody_has_a_special_build_after_their_own_turn_or_two_after_one() {
    let mut fixture = table(5, ExtraTurns::SpecialBuild);
    assert_eq!(fixture.refusal(A, RAISE), Illegal::FlagOutOfTurn);
    fixture.play(C, RAISE);
    fixture.play(E, RAISE);
    end_turn(&mut fixture);
    end_turn(&mut fixture);
    fixture.play(A, RAISE);
    fixture.play(C, RAISE);
    assert_eq!(end_turn(&mut fixture), (B, TurnKind::Full));
    fixture.roll(2);
    assert_eq!(end_turn(&mut fixture), (C, TurnKind::SpecialBuild));
    assert_eq!(end_turn(&mut fixture), (A, TurnKind::SpecialBuild));
}

#[test]
fn a_flag_can_be_lowered_once_a_turn() {
    let mut fixture = table(5, ExtraTurns::SpecialBuild);
    for (seat, flag) in [(B, RAISE), (B, LOWER), (C, RAISE), (C, LOWER), (C, RAISE)] {
        fixture.play(seat, flag);
    }
    assert_eq!(fixture.refusal(C, LOWER), Illegal::FlagStaysUp);
    assert_eq!(end_turn(&mut fixture), (C, TurnKind::SpecialBuild));
}

#[test]
fn a_special_build_is_for_building_and_buying_alone() {
    let mut fixture = extra_turn(ExtraTurns::SpecialBuild);
    for barred in [BANK_TRADE, OFFER, Move::Knight, sail(), Move::Roll] {
        assert_eq!(fixture.refusal(D, barred), Illegal::SpecialBuildOnly);
    }
    for allowed in [
        trail(edge(4, 2)),
        Move::Ship { at: edge(4, 4), free: false },
        camp(corner(4, 5)),
        Move::BuyCard,
    ] {
        fixture.play(D, allowed);
    }
    assert_eq!(fixture.hand(D), [5, 6, 5, 6, 7]);
}

#[test]
fn a_special_builder_wins_only_as_their_own_turn_begins() {
    let mut fixture = extra_turn(ExtraTurns::SpecialBuild);
    fixture.put_camp(D, corner(1, 3)).play(D, Move::Stronghold { at: corner(4, 3) });
    assert_eq!((fixture.standing(D).points, fixture.game.outcome()), (3, None));
    fixture.pass_to(C);
    assert_eq!(fixture.game.outcome(), None);
    end_turn(&mut fixture);
    assert_eq!(fixture.game.outcome().unwrap().winner, Some(D));
}

#[test]
fn a_forfeit_ends_a_special_build_and_drops_a_flag() {
    let mut fixture = extra_turn(ExtraTurns::SpecialBuild);
    fixture.play(E, RAISE);
    fixture.play(E, Move::Forfeit);
    fixture.play(D, Move::Forfeit);
    assert_eq!((fixture.view(A).active(), fixture.phase()), (B, Phase::Roll));
}

#[test]
fn after_each_turn_the_seat_three_further_on_has_a_paired_one() {
    for (seats, partners) in [(5, [D, E, A]), (6, [D, E, F])] {
        let mut fixture = table(seats, ExtraTurns::Paired);
        for (partner, next) in partners.into_iter().zip([B, C, D]) {
            assert_eq!(end_turn(&mut fixture), (partner, TurnKind::Paired));
            assert_eq!(end_turn(&mut fixture), (next, TurnKind::Full));
            fixture.roll(2);
        }
    }
}

#[test]
fn a_paired_turn_has_no_roll_and_no_trade_with_players_and_may_win() {
    let mut fixture = extra_turn(ExtraTurns::Paired);
    for barred in [Move::Roll, OFFER] {
        assert_eq!(fixture.refusal(D, barred), Illegal::NotInPairedTurn);
    }
    for allowed in
        [BANK_TRADE, sail(), Move::Knight, Move::Warden { to: INLAND_GOLD, victim: None }]
    {
        fixture.play(D, allowed);
    }
    fixture.put_camp(D, corner(1, 3)).play(D, Move::Stronghold { at: corner(4, 3) });
    assert_eq!(fixture.game.outcome().unwrap().winner, Some(D));
}

#[test]
fn there_are_no_extra_turns_under_none_or_with_four_seats() {
    for (seats, rule) in
        [(6, ExtraTurns::None), (4, ExtraTurns::SpecialBuild), (4, ExtraTurns::Paired)]
    {
        let mut fixture = table(seats, rule);
        assert_eq!(fixture.refusal(C, RAISE), Illegal::NoSpecialBuilds);
        assert_eq!(end_turn(&mut fixture), (B, TurnKind::Full));
    }
}
