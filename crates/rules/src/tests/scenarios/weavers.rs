use super::*;

fn weavers(fixture: &mut Fixture) -> &mut WeaversState {
    let ScenarioState::Weavers(weavers) = fixture.state() else { panic!() };
    weavers
}

/// These seats are linked to the first village, which has given all but `bolts` to the reserve. Gives its number.
fn linked(fixture: &mut Fixture, seats: &[Seat], bolts: u8) -> u8 {
    let state = weavers(fixture);
    let village = &mut state.villages[0];
    state.reserve += std::mem::replace(&mut village.bolts, bolts) - bolts;
    seats.iter().for_each(|seat| state.seats[seat.index()].villages.push(village.at));
    village.number
}

fn bolts(fixture: &mut Fixture) -> Vec<u8> {
    weavers(fixture).seats.iter().map(|seat| seat.bolts).collect()
}

fn reach_a_village(fixture: &mut Fixture, seat: Seat) -> Edge {
    let villages = weavers(fixture).villages.clone();
    fixture
        .sail_towards(seat, |edge| villages.iter().any(|village| edge.ends().contains(&village.at)))
}

#[test]
fn case_the_reserve_makes_up_what_a_village_lacks() {
    let mut fixture = in_setup(ScenarioName::Weavers, 4).at_turn_of(A);
    let number = linked(&mut fixture, &[A, B, D], 1);
    let reserve = weavers(&mut fixture).reserve;
    fixture.roll(number);
    assert_eq!(
        (bolts(&mut fixture), reserve - weavers(&mut fixture).reserve),
        (vec![1, 1, 0, 1], 2)
    );
}

#[test]
fn case_an_empty_village_pays_nothing_even_from_the_reserve() {
    let mut fixture = in_setup(ScenarioName::Weavers, 4).at_turn_of(A);
    let number = linked(&mut fixture, &[A, B], 0);
    fixture.roll(number);
    assert_eq!(bolts(&mut fixture), [0; 4]);
}

#[test]
fn case_a_seat_that_loses_one_of_four_bolts_loses_a_point() {
    let mut fixture = in_play(ScenarioName::Weavers);
    let at = reach_a_village(&mut fixture, B);
    fixture.put_ships(B, [at]);
    (weavers(&mut fixture).seats[1].bolts, weavers(&mut fixture).reserve) = (4, 6);
    fixture.game.recount(B, &mut vec![]);
    fixture.give_card(A, Card::Knight).play(A, Move::Knight);
    let waters = fixture.game.position.board.geography().waters();
    let to = at.hexes().into_iter().find(|hex| waters.contains(hex)).unwrap();
    for raid in [Move::Pirate { to, victim: None }, Move::TakeBolt { to, victim: B }] {
        assert_eq!(fixture.refusal(A, raid), Illegal::NoVillageLinked);
    }

    linked(&mut fixture, &[A], 5);
    assert_eq!(fixture.refusal(A, Move::TakeBolt { to, victim: C }), Illegal::NoBoltToTake);
    assert_eq!(fixture.standing(B).points, 1 + 2);
    fixture.play(A, Move::TakeBolt { to, victim: B });
    assert_eq!((fixture.standing(B).points, bolts(&mut fixture)), (1 + 1, vec![1, 3, 0, 0]));
}

#[test]
fn a_first_link_takes_a_bolt_and_its_line_is_closed_for_good() {
    let mut fixture = in_play(ScenarioName::Weavers);
    let from = reach_a_village(&mut fixture, A);
    fixture.build_ship(A, from);
    fixture.pass_to(A);
    assert_eq!(weavers(&mut fixture).seats[0].villages.len(), 1);
    assert!(bolts(&mut fixture)[0] >= 1);
    assert_eq!(fixture.view(A).why_closed(Action::MoveShip), Some(Illegal::NoShipToMove));
}

#[test]
fn the_setup_has_a_third_round_in_seat_order_and_only_that_camp_yields() {
    let mut fixture = in_setup(ScenarioName::Weavers, 3);
    let mut placed = Vec::new();
    while fixture.view(A).turn() == 0 {
        let (seat, is_camp) = (fixture.view(A).active(), fixture.phase() == Phase::SetupCamp);
        let events = fixture.play(seat, fixture.view(seat).moves().remove(0));
        placed.extend(is_camp.then_some((
            seat.0,
            events.iter().any(|event| matches!(event, Event::Yielded { .. })),
        )));
    }
    let rounds = [
        [0, 1, 2].map(|seat| (seat, false)),
        [2, 1, 0].map(|seat| (seat, false)),
        [0, 1, 2].map(|seat| (seat, true)),
    ];
    assert_eq!(
        (placed, fixture.game.ruleset().award(Award::LongestTrail)),
        (rounds.concat(), None)
    );
}

#[test]
fn when_the_cloth_is_gone_points_decide_then_bolts_then_the_order_from_the_seat_on_turn() {
    for (cards, bolts, winner) in
        [(Some(B), [0, 0, 0, 1], B), (None, [1, 0, 0, 0], A), (None, [1, 0, 0, 1], D)]
    {
        let mut fixture = in_setup(ScenarioName::Weavers, 4).at_turn_of(C);
        if let Some(seat) = cards {
            fixture.give_card(seat, Card::VictoryPoint);
        }
        let state = weavers(&mut fixture);
        state.villages[3..]
            .iter_mut()
            .for_each(|village| state.reserve += std::mem::take(&mut village.bolts));
        state
            .seats
            .iter_mut()
            .zip(bolts)
            .for_each(|(seat, bolts)| (seat.bolts, state.reserve) = (bolts, state.reserve - bolts));
        fixture.roll(2);
        assert_eq!(
            fixture.game.outcome(),
            Some(Outcome { winner: Some(winner), reason: Ending::ClothGone })
        );
    }
}
