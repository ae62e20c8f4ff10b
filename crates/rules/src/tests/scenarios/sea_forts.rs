use super::*;

fn forts(fixture: &mut Fixture) -> &mut SeaFortsState {
    let ScenarioState::SeaForts(forts) = fixture.state() else { panic!() };
    forts
}

fn lane(fixture: &Fixture, seat: Seat) -> Lane {
    fixture.marks().lanes()[seat.index()].clone()
}

fn with_full_lane(warships: u8, strength: u8) -> Fixture {
    let mut fixture = in_play(ScenarioName::SeaForts);
    fixture.put_ships(A, lane(&fixture, A).edges.into_iter().skip(1));
    forts(&mut fixture).seats[0] = FortSeat { strength, warships };
    fixture
}

/// Rolls a 2 and a 5, which brings the fleet to the first seat's Camp.
fn roll_fleet_to_camp(fixture: &mut Fixture) -> Vec<Event> {
    let (Scenario::SeaForts { fleet, .. }, camp) = (fixture.marks(), lane(fixture, A).camp) else {
        panic!()
    };
    let stop = fleet.iter().position(|hex| camp.hexes().contains(hex)).unwrap();
    forts(fixture).fleet_step = ((stop + fleet.len() - 2) % fleet.len()) as u8;
    fixture.chance.dice = Dice(2, 5);
    fixture.play(A, Move::Roll)
}

#[test]
fn case_the_fleet_plunders_before_the_discards() {
    let mut fixture = in_setup(ScenarioName::SeaForts, 4).at_turn_of(A);
    fixture.put_strongholds(A, 2).give(A, [2, 2, 2, 2, 1]);
    forts(&mut fixture).seats[0].warships = 1;
    roll_fleet_to_camp(&mut fixture);
    assert_eq!((fixture.standing(A).supply_count, fixture.phase()), (6, Phase::Main));
}

#[test]
fn more_warships_than_the_die_pick_before_the_discards_and_the_roller_then_steals_from_any_rival() {
    let mut fixture = with_full_lane(3, 3);
    fixture.game.position.turn.rolled = false;
    fixture.give(A, [7, 0, 0, 0, 0]).give(C, [0, 0, 1, 0, 0]);
    roll_fleet_to_camp(&mut fixture);
    fixture.play(A, Move::Gold { supplies: Supplies::of(Supply::Wood, 1) });
    fixture.play(A, Move::Discard { supplies: Supplies::of(Supply::Wood, 4) });
    let steal = Move::Choose { target: Some(Target::Rival(C)) };
    assert_eq!(fixture.view(A).moves(), [steal.clone(), Move::Choose { target: None }]);
    fixture.play(A, steal);
    assert_eq!(fixture.hand(A), [4, 0, 1, 0, 0]);
}

#[test]
fn case_a_drawn_battle_loses_one_ship_and_ends_the_turn() {
    for (die, ships, strength) in [(3, 9, 2), (4, 8, 3), (5, 7, 3)] {
        let mut fixture = with_full_lane(4, 3);
        fixture.chance.battle = die;
        fixture.play(A, Move::Battle);
        assert_eq!((fixture.view(A).ships(A).len(), fixture.view(A).active()), (ships, B));
        assert_eq!(forts(&mut fixture).seats[0], FortSeat { strength, warships: 4 });
    }
}

#[test]
fn case_no_points_win_while_the_fort_stands_and_its_fall_wins_at_once() {
    let mut fixture = with_full_lane(4, 1);
    fixture
        .set_points(A, 12)
        .give(A, [4, 0, 0, 0, 0])
        .play(A, Move::BankTrade { give: Supply::Wood, count: 4, get: Supply::Clay });
    assert_eq!(fixture.winner(), None);
    fixture.set_points(A, 9).play(A, Move::Battle);
    assert_eq!(
        (fixture.winner(), fixture.standing(A).points, fixture.view(A).turn()),
        (Some(A), 10, 1)
    );
}

#[test]
fn ships_keep_to_their_lane_and_the_landing_is_the_only_site_on_the_isles() {
    let mut fixture = in_play(ScenarioName::SeaForts);
    let (own, rivals) = (lane(&fixture, A), lane(&fixture, B));
    assert_eq!(
        fixture.standing(A).stock,
        Stock { trails: 15, ships: 14, camps: 3, strongholds: 4 }
    );
    fixture.give(A, [2, 1, 2, 1, 0]);
    for at in [own.edges[2], rivals.edges[1]] {
        assert_eq!(fixture.refusal(A, ship(at)), Illegal::OffLane);
    }
    assert_eq!(
        fixture.refusal(A, Move::MoveShip { from: own.edges[0], to: own.edges[1] }),
        Illegal::ShipsStay
    );
    assert_eq!(fixture.refusal(A, Move::Battle), Illegal::LaneNotFull);
    fixture.play(A, ship(own.edges[1]));
    fixture.put_ships(A, own.edges.into_iter().skip(2));
    let camps =
        fixture.view(A).moves().into_iter().filter(|each| matches!(each, Move::Camp { .. }));
    assert_eq!(Vec::from_iter(camps), [camp(own.landing)]);
}

#[test]
fn a_knight_arms_the_first_plain_ship_and_the_deck_has_no_points() {
    let mut fixture = in_play(ScenarioName::SeaForts);
    fixture.give_card(A, Card::Knight).give_card(A, Card::Knight).play(A, Move::Knight);
    assert_eq!((forts(&mut fixture).seats[0].warships, fixture.phase()), (1, Phase::Main));
    fixture.game.modules.development.has_played_one = false;
    assert_eq!(fixture.refusal(A, Move::Knight), Illegal::NoPlainShip);
    let deck = |seats| in_setup(ScenarioName::SeaForts, seats).game.ruleset().deck();
    assert_eq!(
        [3, 4, 6].map(deck),
        [[14, 2, 2, 2, 0], [19, 2, 2, 2, 0], [25, 3, 3, 3, 0]].map(Cards::new)
    );
    assert_eq!(fixture.game.ruleset().awards, []);
}

#[test]
fn the_fleet_goes_when_no_seat_in_play_has_a_fort() {
    let mut fixture = with_full_lane(4, 1);
    forts(&mut fixture).seats[1..3].iter_mut().for_each(|seat| seat.strength = 0);
    let has_left =
        |events: Vec<Event>| has_event(&events, |event| *event == ScenarioEvent::FleetLeft);
    assert!(!has_left(fixture.play(A, Move::Battle)));
    assert!(has_left(fixture.play(D, Move::Forfeit)));
    assert!(!has_event(&fixture.roll(4), |_| true));
}

#[test]
fn the_limit_on_a_deck_counts_its_cards_before_points_become_knights() {
    let start = |knights| {
        let options =
            Options { deck: Some(Cards::new([knights, 2, 2, 2, 5])), ..Options::default() };
        Match::new(Board::new(layout_of(ScenarioName::SeaForts, 4)).unwrap().into(), 4, options)
            .err()
    };
    assert_eq!([start(30), start(31)], [None, Some(Unplayable::Deck)]);
}
