//! Archipelago and Dunes.

use super::*;

fn islands(fixture: &Fixture) -> Vec<Island> {
    let geography = fixture.game.position.board.geography();
    let mut all = Vec::new();
    for island in geography.topology().corners().filter_map(|at| geography.island_at(at)) {
        all.extend((!all.contains(&island)).then_some(island));
    }
    all
}

fn site_on(fixture: &Fixture, island: Island) -> Corner {
    fixture.free_corners(|board, at| board.geography().island_at(at) == Some(island))[0]
}

/// A duel whose starting Camps go on these islands, in the order of the setup: A, B, B, A.
fn archipelago_from(starts: [usize; 4]) -> (Fixture, Vec<Island>) {
    let mut fixture = in_setup(ScenarioName::Archipelago, 2);
    let islands = islands(&fixture);
    for (seat, island) in [A, B, B, A].into_iter().zip(starts) {
        fixture.play(seat, Move::Camp { at: site_on(&fixture, islands[island]), free: true });
        fixture.play(seat, fixture.view(seat).moves().remove(0));
    }
    (fixture.rolled(), islands)
}

fn settle(fixture: &mut Fixture, island: Island) -> u8 {
    let at = site_on(fixture, island);
    fixture.build_camp_by(A, LinkKind::Trail, at);
    fixture.standing(A).island_points
}

#[test]
fn case_first_camps_on_two_other_islands_earn_four_points() {
    let (mut fixture, islands) = archipelago_from([0, 3, 3, 0]);
    assert_eq!([1, 2].map(|nth| settle(&mut fixture, islands[nth])), [2, 4]);
    assert_eq!(fixture.standing(A).points, 4 + 4);
}

#[test]
fn case_a_camp_on_an_island_where_the_seat_started_earns_none() {
    let (mut fixture, islands) = archipelago_from([0, 3, 3, 1]);
    assert_eq!(settle(&mut fixture, islands[1]), 0);
}

#[test]
fn case_a_first_camp_where_a_rival_started_earns_two() {
    let (mut fixture, islands) = archipelago_from([0, 3, 2, 0]);
    assert_eq!(settle(&mut fixture, islands[3]), 2);
}

fn touches(board: &Board, at: CornerId, is_it: impl Fn(Terrain) -> bool) -> bool {
    board.topology().hexes_at(at).iter().any(|&hex| is_it(board.tile(hex).terrain))
}

fn behind_the_belt(fixture: &Fixture) -> Corner {
    fixture.free_corners(|board, at| {
        touches(board, at, |terrain| terrain == Terrain::Desert)
            && board.geography().island_at(at).is_some_and(|island| !island.is_home)
    })[0]
}

#[test]
fn case_no_starting_camp_goes_between_the_belt_and_the_strip() {
    let mut fixture = in_setup(ScenarioName::Dunes, 4);
    assert_eq!(
        fixture.refusal(A, Move::Camp { at: behind_the_belt(&fixture), free: true }),
        Illegal::NoStartThere
    );
}

#[test]
fn case_a_camp_that_touches_only_desert_and_sea_earns_none() {
    let mut fixture = in_play(ScenarioName::Dunes);
    let at = fixture.free_corners(|board, at| !touches(board, at, Terrain::yields))[0];
    fixture.build_camp_by(A, LinkKind::Trail, at);
    assert_eq!((fixture.standing(A).points, fixture.standing(A).island_points), (1, 0));
}

#[test]
fn case_the_strip_earns_two_points_once_however_it_is_reached() {
    let mut fixture = in_play(ScenarioName::Dunes);
    let first = behind_the_belt(&fixture);
    let geography = fixture.game.position.board.geography();
    let strip = geography.island_at(geography.topology().corner_id(first).unwrap());
    let settled = Event::IslandSettled { seat: A, points: 2 };
    assert!(fixture.build_camp_by(A, LinkKind::Trail, first).contains(&settled));
    let on_coast = fixture.free_corners(|board, at| {
        let mut links = board.topology().links_from(at).iter();
        board.geography().island_at(at) == strip
            && links.any(|&(edge, _)| board.geography().takes_ship(edge))
    })[0];
    assert!(!fixture.build_camp_by(A, LinkKind::Ship, on_coast).contains(&settled));
    assert_eq!(fixture.standing(A).island_points, 2);
}

#[test]
fn a_map_without_a_scenario_sets_its_own_points_for_islands() {
    let board = MapName::Shores4.map().unwrap().deal(Recipe::for_seats(4), "cases").unwrap().board;
    let layout = Layout { island_points: Some(3), ..board.layout().clone() };
    let mut fixture = Fixture::on(layout, 4, Options::default()).at_turn_of(A).rolled();
    assert!(fixture.game.ruleset().modules.contains(&Module::OwnIslands));
    let abroad = islands(&fixture).into_iter().find(|island| !island.is_home).unwrap();
    assert_eq!(settle(&mut fixture, abroad), 3);
}
