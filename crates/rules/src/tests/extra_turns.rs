use hexmoot_board::Supply;

use super::scene::*;
use crate::*;

const RAISE: Move = Move::Flag { raised: true };
const LOWER: Move = Move::Flag { raised: false };

fn table(seats: usize, extra_turns: ExtraTurns) -> Scene {
    let options = Options { extra_turns, points_to_win: 3, ..Options::default() };
    Scene::at_sea(seats, options).at_turn_of(A).rolled()
}

fn end_turn(scene: &mut Scene) -> (Seat, TurnKind) {
    scene.play(scene.view(A).active(), Move::EndTurn);
    (scene.view(A).active(), scene.view(A).turn_kind())
}

/// D has its extra turn after A's, with a Camp, a Ship, a Knight and supplies.
fn extra_turn(rule: ExtraTurns) -> Scene {
    let mut scene = table(6, rule);
    scene
        .put_camp(D, corner(4, 3))
        .put_ships(D, [edge(4, 3)])
        .give_card(D, Card::Knight)
        .give(D, [8; 5]);
    if rule == ExtraTurns::SpecialBuild {
        scene.play(D, RAISE);
    }
    end_turn(&mut scene);
    scene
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
        let scene = Scene::on_land(seats, Options::default());
        assert_eq!(
            (scene.view(A).bank(), scene.game.modules.development.deck),
            (Supplies::new([bank; 5]), Cards::new(deck))
        );
    }
}

#[test]
fn those_who_raised_a_flag_build_in_order_and_the_next_turn_is_the_next_seats() {
    let mut scene = table(6, ExtraTurns::default());
    scene.play(F, RAISE);
    scene.play(B, RAISE);
    assert_eq!(end_turn(&mut scene), (B, TurnKind::SpecialBuild));
    scene.play(D, RAISE);
    assert_eq!(end_turn(&mut scene), (D, TurnKind::SpecialBuild));
    assert_eq!(end_turn(&mut scene), (F, TurnKind::SpecialBuild));
    assert_eq!(end_turn(&mut scene), (B, TurnKind::Full));
    assert_eq!((scene.phase(), scene.view(A).turn()), (Phase::Roll, 2));
    scene.roll(2);
    assert_eq!(end_turn(&mut scene), (C, TurnKind::Full), "a flag is good for one build");
}

#[test]
fn nobody_has_a_special_build_after_their_own_turn_or_two_after_one() {
    let mut scene = table(5, ExtraTurns::SpecialBuild);
    assert_eq!(scene.refusal(A, RAISE), Illegal::FlagOutOfTurn);
    scene.play(C, RAISE);
    scene.play(E, RAISE);
    end_turn(&mut scene);
    end_turn(&mut scene);
    scene.play(A, RAISE);
    scene.play(C, RAISE);
    assert_eq!(end_turn(&mut scene), (B, TurnKind::Full));
    scene.roll(2);
    assert_eq!(end_turn(&mut scene), (C, TurnKind::SpecialBuild));
    assert_eq!(end_turn(&mut scene), (A, TurnKind::SpecialBuild));
}

#[test]
fn a_flag_can_be_lowered_once_a_turn() {
    let mut scene = table(5, ExtraTurns::SpecialBuild);
    for (seat, flag) in [(B, RAISE), (B, LOWER), (C, RAISE), (C, LOWER), (C, RAISE)] {
        scene.play(seat, flag);
    }
    assert_eq!(scene.refusal(C, LOWER), Illegal::FlagStaysUp);
    assert_eq!(end_turn(&mut scene), (C, TurnKind::SpecialBuild));
}

#[test]
fn a_special_build_is_for_building_and_buying_alone() {
    let mut scene = extra_turn(ExtraTurns::SpecialBuild);
    for barred in [BANK_TRADE, OFFER, Move::Knight, sail(), Move::Roll] {
        assert_eq!(scene.refusal(D, barred), Illegal::SpecialBuildOnly);
    }
    for allowed in [
        trail(edge(4, 2)),
        Move::Ship { at: edge(4, 4), free: false },
        camp(corner(4, 5)),
        Move::BuyCard,
    ] {
        scene.play(D, allowed);
    }
    assert_eq!(scene.hand(D), [5, 6, 5, 6, 7]);
}

#[test]
fn a_special_builder_wins_only_as_their_own_turn_begins() {
    let mut scene = extra_turn(ExtraTurns::SpecialBuild);
    scene.put_camp(D, corner(1, 3)).play(D, Move::Stronghold { at: corner(4, 3) });
    assert_eq!((scene.standing(D).points, scene.game.outcome()), (3, None));
    scene.pass_to(C);
    assert_eq!(scene.game.outcome(), None);
    end_turn(&mut scene);
    assert_eq!(scene.game.outcome().unwrap().winner, Some(D));
}

#[test]
fn a_forfeit_ends_a_special_build_and_drops_a_flag() {
    let mut scene = extra_turn(ExtraTurns::SpecialBuild);
    scene.play(E, RAISE);
    scene.play(E, Move::Forfeit);
    scene.play(D, Move::Forfeit);
    assert_eq!((scene.view(A).active(), scene.phase()), (B, Phase::Roll));
}

#[test]
fn after_each_turn_the_seat_three_further_on_has_a_paired_one() {
    for (seats, partners) in [(5, [D, E, A]), (6, [D, E, F])] {
        let mut scene = table(seats, ExtraTurns::Paired);
        for (partner, next) in partners.into_iter().zip([B, C, D]) {
            assert_eq!(end_turn(&mut scene), (partner, TurnKind::Paired));
            assert_eq!(end_turn(&mut scene), (next, TurnKind::Full));
            scene.roll(2);
        }
    }
}

#[test]
fn a_paired_turn_has_no_roll_and_no_trade_with_players_and_may_win() {
    let mut scene = extra_turn(ExtraTurns::Paired);
    for barred in [Move::Roll, OFFER] {
        assert_eq!(scene.refusal(D, barred), Illegal::NotInPairedTurn);
    }
    for allowed in
        [BANK_TRADE, sail(), Move::Knight, Move::Warden { to: INLAND_GOLD, victim: None }]
    {
        scene.play(D, allowed);
    }
    scene.put_camp(D, corner(1, 3)).play(D, Move::Stronghold { at: corner(4, 3) });
    assert_eq!(scene.game.outcome().unwrap().winner, Some(D));
}

#[test]
fn there_are_no_extra_turns_under_none_or_with_four_seats() {
    for (seats, rule) in
        [(6, ExtraTurns::None), (4, ExtraTurns::SpecialBuild), (4, ExtraTurns::Paired)]
    {
        let mut scene = table(seats, rule);
        assert_eq!(scene.refusal(C, RAISE), Illegal::NoSpecialBuilds);
        assert_eq!(end_turn(&mut scene), (B, TurnKind::Full));
    }
}
