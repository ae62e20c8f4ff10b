use hexmoot_board::Supply::{Clay, Wood, Wool};

use super::fixture::*;
use crate::*;

fn two_on_two() -> Fixture {
    Fixture::on_land(4, with_modules(&[Module::Teams])).at_turn_of(A)
}

#[test]
fn case_at_nine_and_six_points_a_camp_of_either_wins_for_both() {
    for builder in [A, C] {
        let mut fixture = two_on_two().at_turn_of(builder).rolled();
        fixture.game.position.player_mut(A).points_granted = 9;
        fixture.game.position.player_mut(C).points_granted = 6;
        fixture.cut(builder, corner(3, 4));
        assert_eq!(
            [A, B, C, D].map(|seat| fixture.view(B).has_won(seat)),
            [true, false, true, false]
        );
        assert_eq!(fixture.view(B).ranking().unwrap()[..2], [A, C]);
    }
}

#[test]
fn case_the_warden_stops_a_partners_hex_and_steals_nothing() {
    let mut fixture = two_on_two();
    fixture.put_camp(C, at(SIX_ONLY)).give(C, [0, 0, 1, 0, 0]).roll(7);
    assert_eq!(
        fixture.refusal(A, Move::Warden { to: WOOD_SIX, victim: Some(C) }),
        Illegal::BadVictim
    );
    fixture.play(A, Move::Warden { to: WOOD_SIX, victim: None });
    fixture.play(A, Move::EndTurn);
    fixture.roll(6);
    assert_eq!(fixture.hand(C), [0, 0, 1, 0, 0]);
}

#[test]
fn case_a_fourth_supply_in_one_turn_is_refused() {
    let mut fixture = two_on_two();
    let share = Move::Share { to: C, supply: Wood };
    assert_eq!(fixture.give(A, [5, 0, 0, 0, 0]).refusal(A, share.clone()), Illegal::RollFirst);
    fixture.roll(2);
    assert_eq!(fixture.refusal(A, Move::Share { to: B, supply: Wood }), Illegal::NotAPartner);
    (0..3).for_each(|_| drop(fixture.play(A, share.clone())));
    assert_eq!(fixture.refusal(A, share.clone()), Illegal::ShareLimit { most: 3 });
    fixture.pass_to(A);
    fixture.play(A, share);
    assert_eq!(fixture.hand(C), [4, 0, 0, 0, 0]);
}

#[test]
fn the_target_grows_with_the_team_and_with_the_solo_target() {
    let target = |(seats, points_to_win)| {
        let options = Options { points_to_win, ..with_modules(&[Module::Teams]) };
        let board = Fixture::in_setup().game.position.board;
        Match::new(board, seats, options).map(|game| game.ruleset().points_to_win)
    };
    assert_eq!([(4, 10), (6, 10), (8, 10), (6, 13)].map(target), [16, 22, 28, 31].map(Ok));
    assert_eq!(
        [(2, 10), (5, 10)].map(target),
        [Err(Unplayable::UnevenTeams), Err(Unplayable::UnevenTeams)]
    );
}

#[test]
fn partners_see_what_each_other_sees_and_a_monopoly_passes_them_by() {
    let mut fixture = two_on_two().rolled();
    fixture.give(B, [0, 1, 1, 0, 0]).give(C, [0, 2, 0, 0, 0]);
    fixture.give_card(A, Card::Monopoly).play(A, Move::Monopoly { supply: Clay });
    assert_eq!([A, B, C].map(|seat| fixture.hand(seat)[1]), [1, 0, 2]);
    assert_eq!(
        [A, B, C, D].map(|seat| fixture.view(A).hand(seat).is_some()),
        [true, false, true, false]
    );
    assert!(fixture.game.view(Viewer::Seat(E)).hand(A).is_none());

    let bought = Event::Bought { seat: A, card: Card::Knight };
    let seen = [C, D].map(|seat| bought.seen_by(Viewer::Seat(seat).under(fixture.game.ruleset())));
    assert_eq!(seen, [Some(Card::Knight), None].map(|card| SeenEvent::Bought { seat: A, card }));
    assert_eq!(fixture.refusal(A, Move::Forfeit), Illegal::TeamPlaysOn);
}

#[test]
fn no_boon_touches_a_partner() {
    use Boon::*;
    let mut fixture =
        Fixture::on_land(4, with_modules(&[Module::Siege, Module::Teams])).at_turn_of(A).rolled();
    fixture
        .put_four_strongholds(C)
        .put_line(A, 1, 2)
        .put_line(C, 3, 2)
        .give(C, [2, 2, 2, 2, 2, 1, 1, 1])
        .give(A, [0, 0, 1, 0, 0]);
    let beside = fixture.game.position.topology().corner_id(corner(1, 2)).unwrap();
    fixture.game.position.place_guard(Guard::new(C, beside, 1));
    fixture.game.siege_parts().0.seat_mut(C).boons.push(FreeTrails);
    for boon in [
        SupplyLevy,
        GoodsLevy,
        ForcedTrade,
        PickTwo,
        RoutAGuard,
        Turncoat,
        StealABoon,
        HalveHands,
        Tribute,
        LiftATrail,
    ] {
        let held = &mut fixture.game.siege_parts().0.seat_mut(A).boons;
        *held = [boon].into_iter().collect();
        let plays =
            fixture.view(A).moves().into_iter().filter(|each| matches!(each, Move::Boon { .. }));
        let own = [edge(1, 0), edge(1, 1)];
        assert!(
            plays.clone().all(|each| each.focus().edge.is_some_and(|at| own.contains(&at))),
            "{boon}"
        );
        assert_eq!(plays.count() > 0, boon == LiftATrail);
    }
    assert!(fixture.view(A).moves().contains(&Move::Share { to: C, supply: Wool }));
}
