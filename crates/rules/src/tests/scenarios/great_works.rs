use super::*;

const MOOT_HALL_STAGE: [u8; 5] = [1, 1, 3, 0, 0];

fn set_work(fixture: &mut Fixture, seat: Seat, work: Work, stages: u8) {
    let ScenarioState::GreatWorks(works) = fixture.state() else { panic!() };
    works.seats[seat.index()] = Some(ClaimedWork { work, stages });
}

#[test]
fn case_the_target_does_not_win_while_a_rival_has_as_many_stages() {
    let mut fixture = in_play(ScenarioName::GreatWorks);
    set_work(&mut fixture, A, Work::MootHall, 2);
    set_work(&mut fixture, B, Work::Beacon, 2);
    fixture.set_points(A, 11).pass_to(A);
    assert_eq!(fixture.winner(), None);
    fixture.give(A, MOOT_HALL_STAGE).play(A, Move::Stage);
    assert_eq!(fixture.winner(), Some(A));
}

#[test]
fn case_the_fourth_stage_wins_at_six_points() {
    let mut fixture = in_play(ScenarioName::GreatWorks);
    fixture.put_strongholds(A, 3).play(A, Move::Claim { work: Work::MootHall });
    assert_eq!(fixture.standing(A).stock.ships, 14);
    for _ in 0..4 {
        assert_eq!(fixture.winner(), None);
        fixture.give(A, MOOT_HALL_STAGE).play(A, Move::Stage);
    }
    assert_eq!((fixture.winner(), fixture.standing(A).points), (Some(A), 6));
}

#[test]
fn case_the_beacons_owner_builds_on_when_its_walk_is_cut() {
    let mut fixture = in_play(ScenarioName::GreatWorks);
    let harbor = fixture.free_corners(|board, at| board.harbor_at(at).is_some())[0];
    let land =
        fixture.game.position.board.layout().hexes.iter().filter(|tile| tile.terrain.yields());
    let ring = land
        .map(Tile::hex)
        .find(|hex| {
            hex.neighbours().iter().all(|next| !harbor.hexes().contains(next))
                && !harbor.hexes().contains(hex)
        })
        .unwrap();
    fixture.put_stronghold(A, harbor).put_trails(A, ring.edges().into_iter().take(4));
    assert_eq!(fixture.refusal(A, Move::Claim { work: Work::Beacon }), Illegal::NeedNotMet);
    fixture.put_trails(A, [ring.edges()[4]]).play(A, Move::Claim { work: Work::Beacon });
    fixture.put_camp(B, ring.corners()[2]);
    assert_eq!(fixture.standing(A).trail_length, 3);
    let events = fixture.give(A, [0, 0, 0, 3, 2]).play(A, Move::Stage);
    assert_eq!(
        events,
        [Event::Scenario(ScenarioEvent::StageBuilt { seat: A, work: Work::Beacon, stages: 1 })]
    );
}

#[test]
fn a_seat_gets_one_work_and_only_a_large_table_has_a_second_moot_hall() {
    for (seats, refusal) in [(4, Some(Illegal::WorkTaken)), (5, None)] {
        let mut fixture = in_setup(ScenarioName::GreatWorks, seats).at_turn_of(A).rolled();
        set_work(&mut fixture, B, Work::MootHall, 0);
        fixture.put_strongholds(A, 3);
        assert_eq!(fixture.refusal(A, Move::Stage), Illegal::NoWork);
        assert_eq!(fixture.game.check(A, &Move::Claim { work: Work::MootHall }).err(), refusal);
        fixture.play(A, Move::Claim { work: Work::Observatory });
        assert_eq!(fixture.refusal(A, Move::Claim { work: Work::MootHall }), Illegal::WorkClaimed);
    }
}

#[test]
fn no_start_goes_on_a_marked_corner_and_a_later_camp_there_meets_its_need() {
    let mut fixture = in_setup(ScenarioName::GreatWorks, 4);
    let Scenario::GreatWorks { desert_corners, strait_corners } = fixture.marks() else { panic!() };
    let topology = fixture.game.position.topology();
    let beside = topology.links_from(topology.corner_id(strait_corners[0]).unwrap()).iter();
    let beside: Vec<Corner> = beside
        .filter(|&&(edge, _)| fixture.game.position.board.geography().takes_trail(edge))
        .map(|&(_, at)| topology.corner(at))
        .collect();
    for at in [&desert_corners[..], &strait_corners, &beside].concat() {
        assert_eq!(fixture.refusal(A, Move::Camp { at, free: true }), Illegal::NoStartThere);
    }
    fixture.put_camp(A, desert_corners[0]).put_camp(B, strait_corners[0]);
    assert_eq!(
        [A, B].map(|seat| Vec::from_iter(fixture.view(A).needs_met(seat))),
        [[Work::Rampart], [Work::Causeway]]
    );
}

#[test]
fn there_is_no_pirate() {
    let mut fixture = in_play(ScenarioName::GreatWorks);
    let to = fixture.game.position.board.geography().waters()[0];
    fixture.give_card(A, Card::Knight).play(A, Move::Knight);
    assert_eq!(fixture.refusal(A, Move::Pirate { to, victim: None }), Illegal::NotInScenario);
}
