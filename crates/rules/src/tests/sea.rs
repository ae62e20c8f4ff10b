//! The zigzag of row 4 is the coast, and those of rows 5 and 6 are open sea.

use hexmoot_board::*;

use super::scene::*;
use crate::*;

fn sea_setup() -> Scene {
    Scene::at_sea(4, Options { points_to_win: 14, ..Options::default() })
}

fn sailing() -> Scene {
    let mut scene = sea_setup().at_turn_of(A).rolled();
    scene.give(A, [6, 3, 6, 3, 0]);
    scene
}

fn ship(at: Edge) -> Move {
    Move::Ship { at, free: false }
}

fn free_ship(at: Edge) -> Move {
    Move::Ship { at, free: true }
}

fn sail(from: Edge, to: Edge) -> Move {
    Move::MoveShip { from, to }
}

fn coast(edges: std::ops::Range<i16>) -> impl Iterator<Item = Edge> {
    edges.map(|n| edge(4, n))
}

fn gold(supplies: [u8; 5]) -> Move {
    Move::Gold { supplies: Supplies::new(supplies) }
}

/// Those of A's Ships that are listed as able to move.
fn movable(scene: &Scene) -> Vec<Edge> {
    let moves = scene.view(A).moves().into_iter();
    let mut ships: Vec<Edge> = moves
        .filter_map(
            |listed| if let Move::MoveShip { from, .. } = listed { Some(from) } else { None },
        )
        .collect();
    ships.dedup();
    ships
}

#[test]
fn a_ship_needs_water_on_a_side_and_a_trail_land() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 3)).put_camp(A, corner(4, 6));
    let (inland, seaward) = (Hex(2, 3).edges()[4], Hex(3, 4).edges()[4]);
    assert_eq!(scene.refusal(A, ship(inland)), Illegal::NotWater);
    assert_eq!(scene.refusal(A, trail(seaward)), Illegal::OffBoard);
    scene.play(A, ship(seaward));
    assert_eq!((scene.hand(A), scene.standing(A).stock.ships), ([5, 3, 5, 3, 0], 14));
}

#[test]
fn no_piece_lies_between_two_frame_hexes_but_a_ship_may_follow_the_frame() {
    let mut scene = sailing();
    scene.put_camp(A, corner(0, 1));
    assert_eq!(scene.refusal(A, ship(Hex(1, -1).edges()[4])), Illegal::OffBoard);
    scene.play(A, ship(edge(0, 1)));
}

#[test]
fn a_map_with_no_sea_has_no_ships_and_no_pirate() {
    let mut scene = Scene::before_roll_of(A);
    scene.put_camp(A, corner(0, 1)).give(A, [1; 5]).roll(7);
    assert_eq!(scene.refusal(A, Move::Pirate { to: Hex(0, -1), victim: None }), Illegal::NoSea);
    scene.play(A, Move::Warden { to: FAR_HEX, victim: None });
    assert_eq!(scene.refusal(A, ship(edge(0, 1))), Illegal::NoSea);
}

#[test]
fn a_ship_joins_an_own_building_or_an_own_ship_where_no_rival_has_built() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 0)).put_camp(B, corner(4, 2));
    assert_eq!(scene.refusal(A, ship(edge(4, 1))), Illegal::NotConnected);
    scene.play(A, ship(edge(4, 0)));
    scene.play(A, ship(edge(4, 1)));
    assert_eq!(scene.refusal(A, ship(edge(4, 2))), Illegal::NotConnected);
}

#[test]
fn trails_and_ships_join_only_at_an_own_building() {
    let mut scene = sailing();
    scene.put_trails(A, coast(0..2)).put_ships(A, coast(6..8));
    assert_eq!(scene.refusal(A, ship(edge(4, 2))), Illegal::NotConnected);
    assert_eq!(scene.refusal(A, trail(edge(4, 8))), Illegal::NotConnected);
    scene.put_camp(A, corner(4, 2)).put_camp(A, corner(4, 8));
    scene.play(A, ship(edge(4, 2)));
    scene.play(A, trail(edge(4, 8)));
}

#[test]
fn an_edge_holds_one_piece() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 1)).put_ships(A, coast(0..1)).put_trails(A, coast(1..2));
    assert_eq!(scene.refusal(A, trail(edge(4, 0))), Illegal::Occupied);
    assert_eq!(scene.refusal(A, ship(edge(4, 1))), Illegal::Occupied);
}

#[test]
fn a_camp_may_touch_a_ship_but_needs_land() {
    let mut scene = sailing();
    scene.put_ships(A, [edge(4, 0), edge(5, 6)]);
    assert_eq!(scene.refusal(A, camp(corner(5, 6))), Illegal::OffBoard);
    scene.play(A, camp(corner(4, 1)));
}

#[test]
fn an_edge_between_desert_and_sea_can_be_built_on() {
    let shore = COASTAL_DESERT.edges()[2];
    for piece in [trail(shore), ship(shore)] {
        sailing().put_camp(A, shore.ends()[0]).play(A, piece);
    }
}

#[test]
fn starting_camps_go_on_the_main_island_and_a_coastal_one_may_take_a_ship() {
    let mut scene = sea_setup();
    let free_camp = |at| Move::Camp { at, free: true };
    assert_eq!(scene.refusal(A, free_camp(WOOL_ISLAND.corners()[0])), Illegal::OffMainIsland);
    scene.play(A, free_camp(corner(4, 3)));
    assert_eq!(scene.refusal(A, free_ship(edge(4, 5))), Illegal::AwayFromCamp);
    scene.play(A, free_ship(edge(4, 3)));
    scene.play(B, free_camp(corner(2, 5)));
    assert_eq!(scene.refusal(B, free_ship(edge(2, 5))), Illegal::NotWater);
}

#[test]
fn road_building_gives_any_two_of_trail_and_ship() {
    let (left, right) = (edge(4, 2), edge(4, 3));
    for pieces in [[free_ship(left), free_trail(right)], [free_ship(left), free_ship(right)]] {
        let mut scene = sailing();
        scene
            .put_camp(A, corner(4, 3))
            .give_card(A, Card::RoadBuilding)
            .play(A, Move::RoadBuilding);
        pieces.into_iter().for_each(|piece| drop(scene.play(A, piece)));
        assert_eq!((scene.phase(), scene.hand(A)), (Phase::Main, [6, 3, 6, 3, 0]));
    }
}

#[test]
fn road_building_with_no_trail_left_gives_ships() {
    let mut scene = sailing();
    scene.put_line(A, 1, 15).put_camp(A, corner(4, 3)).give_card(A, Card::RoadBuilding);
    scene.play(A, Move::RoadBuilding);
    scene.play(A, free_ship(edge(4, 3)));
    assert_eq!(scene.phase(), Phase::FreeTrails);
}

#[test]
fn a_ship_moves_once_a_turn_after_the_roll_and_not_when_new() {
    let mut scene = sea_setup().at_turn_of(A);
    scene.put_camp(A, corner(4, 3)).put_ships(A, coast(3..4)).give(A, cost::SHIP);
    assert_eq!(scene.refusal(A, sail(edge(4, 3), edge(4, 2))), Illegal::RollFirst);
    scene.roll(2);
    scene.play(A, ship(edge(4, 2)));
    assert_eq!(scene.refusal(A, sail(edge(4, 2), edge(4, 4))), Illegal::ShipTooNew);
    scene.play(A, sail(edge(4, 3), edge(4, 1)));
    assert_eq!(scene.refusal(A, sail(edge(4, 1), edge(4, 3))), Illegal::ShipAlreadyMoved);
    scene.pass_to(A);
    scene.play(A, sail(edge(4, 1), edge(4, 3)));
    assert_eq!(scene.standing(A).stock.ships, 13);
}

#[test]
fn a_ship_moves_only_to_another_edge_where_it_could_be_built_without_itself() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 3)).put_ships(A, coast(3..4)).put_ships(B, coast(9..10));
    assert_eq!(scene.refusal(A, sail(edge(4, 3), edge(4, 4))), Illegal::NotConnected);
    assert_eq!(scene.refusal(A, sail(edge(4, 3), edge(4, 3))), Illegal::Occupied);
    assert_eq!(scene.refusal(A, sail(edge(4, 9), edge(4, 2))), Illegal::NotYourShip);
}

#[test]
fn only_the_end_of_a_line_is_open_even_with_a_trail_beyond_it() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 2)).put_ships(A, coast(2..5)).put_trails(A, coast(5..6));
    assert_eq!(movable(&scene), [edge(4, 4)]);
    assert_eq!(scene.refusal(A, sail(edge(4, 2), edge(4, 1))), Illegal::ShipClosed);
}

#[test]
fn a_line_between_two_own_buildings_is_closed_even_when_a_rival_builds_on_it() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 2)).put_ships(A, coast(2..6)).put_stronghold(A, corner(4, 6));
    assert_eq!(movable(&scene), []);
    scene.put_camp(B, corner(4, 4));
    assert_eq!(movable(&scene), []);
    assert_eq!(scene.view(A).why_closed(Action::MoveShip), Some(Illegal::NoShipToMove));
}

#[test]
fn a_ring_with_no_own_building_is_open_all_round() {
    let mut scene = sailing();
    let (ring, stem) = (Hex(4, 5).edges(), Hex(5, 4).edges()[4]);
    scene.put_camp(A, corner(4, 10)).put_ships(A, [stem]).put_ships(A, ring);
    assert_eq!(movable(&scene), ring);
}

#[test]
fn a_ring_through_one_own_building_is_open_beside_it() {
    let mut scene = sailing();
    let ring = Hex(4, 4).edges();
    scene.put_camp(A, corner(4, 9)).put_ships(A, ring);
    assert_eq!(movable(&scene), [ring[0], ring[5]]);
}

#[test]
fn a_ring_on_a_line_between_two_own_buildings_is_closed() {
    let mut scene = sailing();
    scene.put_ships(A, Hex(4, 4).edges()).put_ships(A, [edge(4, 7), edge(4, 10)]);
    scene.put_camp(A, corner(4, 7)).put_camp(A, corner(4, 11));
    assert_eq!(movable(&scene), []);
}

#[test]
fn a_seven_or_a_knight_moves_the_warden_or_the_pirate() {
    let pirate = |to| Move::Pirate { to, victim: None };
    let mut scene = sea_setup().at_turn_of(A);
    scene.give_card(A, Card::Knight).play(A, Move::Knight);
    assert_eq!(scene.refusal(A, pirate(Hex(0, 0))), Illegal::NotWater);
    assert_eq!(scene.refusal(A, pirate(Hex(0, -2))), Illegal::NotWater);
    assert_eq!(scene.refusal(A, Move::Warden { to: Hex(0, 5), victim: None }), Illegal::OffBoard);
    scene.play(A, pirate(Hex(0, -1)));
    assert_eq!(
        scene.refusal(A, Move::Warden { to: Hex(0, 0), victim: None }),
        Illegal::WardenNotDue
    );
    scene.roll(7);
    assert_eq!(scene.refusal(A, pirate(Hex(0, -1))), Illegal::PirateMustMove);
    scene.play(A, Move::Warden { to: Hex(0, 0), victim: None });
    assert_eq!((scene.view(A).pirate(), scene.phase()), (Some(Hex(0, -1)), Phase::Main));
}

#[test]
fn the_pirate_steals_from_a_rival_with_a_ship_there() {
    let mut scene = sea_setup().at_turn_of(A);
    scene.put_ships(B, coast(8..9)).put_trails(C, coast(9..10)).put_camp(C, corner(4, 10));
    scene.give(B, [0, 1, 0, 0, 0]).give(C, [1; 5]).roll(7);
    let pirate = |victim| Move::Pirate { to: Hex(4, 4), victim };
    assert_eq!(scene.refusal(A, pirate(Some(C))), Illegal::BadVictim);
    assert_eq!(scene.refusal(A, pirate(None)), Illegal::VictimNeeded);
    scene.play(A, pirate(Some(B)));
    assert_eq!((scene.hand(A), scene.hand(B)), ([0, 1, 0, 0, 0], [0; 5]));
}

#[test]
fn no_ship_is_built_on_moved_to_or_moved_from_the_pirates_edges() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 9)).put_ships(A, coast(9..10));
    scene.put_camp(A, corner(4, 2)).put_ships(A, coast(2..3));
    scene.game.modules.sea.as_mut().unwrap().pirate = Some(Hex(4, 4));
    assert_eq!(scene.refusal(A, ship(edge(4, 8))), Illegal::PirateThere);
    assert_eq!(scene.refusal(A, sail(edge(4, 2), edge(4, 8))), Illegal::PirateThere);
    assert_eq!(scene.refusal(A, sail(edge(4, 9), edge(4, 1))), Illegal::PirateThere);
    scene.play(A, trail(edge(4, 8)));
}

fn gold_rush() -> Scene {
    let mut scene = sea_setup().at_turn_of(A);
    scene.put_camp(B, GOLD_ISLAND.corners()[0]).put_stronghold(C, GOLD_ISLAND.corners()[3]);
    scene
}

#[test]
fn gold_yields_one_of_choice_to_a_camp_and_two_to_a_stronghold_and_play_waits() {
    let mut scene = gold_rush();
    scene.roll(5);
    assert_eq!(scene.game.awaited().collect::<Vec<_>>(), [B, C]);
    assert_eq!(scene.refusal(A, Move::EndTurn), Illegal::GoldFirst);
    assert_eq!(scene.refusal(A, gold([1, 0, 0, 0, 0])), Illegal::NoGoldOwed);
    assert_eq!(scene.refusal(C, gold([1, 0, 0, 0, 0])), Illegal::TakeCount(2));
    scene.play(C, gold([1, 0, 0, 0, 1]));
    assert_eq!(scene.phase(), Phase::Gold);
    scene.play(B, gold([0, 0, 0, 1, 0]));
    assert_eq!((scene.hand(B), scene.hand(C)), ([0, 0, 0, 1, 0], [1, 0, 0, 0, 1]));
    assert_eq!(scene.phase(), Phase::Main);
}

#[test]
fn other_hexes_pay_before_gold_and_picks_are_limited_to_the_bank() {
    let mut scene = gold_rush();
    scene.put_camp(D, WOOL_ISLAND.corners()[0]).give(A, [19, 19, 18, 19, 18]).roll(5);
    assert_eq!(scene.hand(D), [0, 0, 1, 0, 0]);
    assert_eq!(
        scene.refusal(B, gold([0, 0, 1, 0, 0])),
        Illegal::BankShort(Supplies::new([0, 0, 1, 0, 0]))
    );
    scene.play(C, gold([0, 0, 0, 0, 1]));
    assert_eq!((scene.phase(), scene.hand(B)), (Phase::Main, [0; 5]));
}

#[test]
fn the_warden_stops_gold() {
    let mut scene = gold_rush();
    scene.game.modules.base.warden = scene.game.position.topology().hex_id(GOLD_ISLAND);
    scene.roll(5);
    assert_eq!(scene.phase(), Phase::Main);
}

#[test]
fn a_forfeit_costs_nobody_else_their_gold() {
    let mut scene = gold_rush();
    scene.roll(5);
    scene.play(A, Move::Forfeit);
    scene.play(C, Move::Forfeit);
    scene.play(B, gold([1, 0, 0, 0, 0]));
    assert_eq!((scene.view(B).active(), scene.phase()), (B, Phase::Roll));
}

#[test]
fn gold_at_a_second_camp_is_picked_before_the_first_roll() {
    let mut scene = Scene::at_sea(2, Options::default());
    for (seat, row, n) in [(A, 1, 3), (B, 3, 3), (B, 1, 17), (A, 3, 9)] {
        scene.play(seat, Move::Camp { at: corner(row, n), free: true });
        scene.play(seat, free_trail(edge(row, n)));
    }
    assert_eq!(scene.refusal(A, Move::Roll), Illegal::GoldFirst);
    scene.play(B, gold([1, 0, 0, 0, 0]));
    assert_eq!((scene.phase(), scene.hand(B)), (Phase::Roll, [1, 0, 0, 0, 2]));
}

#[test]
fn a_first_camp_on_each_small_island_earns_two_lasting_points() {
    let mut scene = sailing();
    scene.put_camp(B, GOLD_ISLAND.corners()[4]);
    scene.put_ships(A, [GOLD_ISLAND.edges()[0], GOLD_ISLAND.edges()[1], WOOL_ISLAND.edges()[0]]);
    let events = scene.play(A, camp(GOLD_ISLAND.corners()[0]));
    assert_eq!(events, [Event::IslandSettled { seat: A, points: 2 }]);
    assert_eq!(scene.play(A, camp(GOLD_ISLAND.corners()[2])), []);
    scene.play(A, camp(WOOL_ISLAND.corners()[0]));
    scene.give(A, cost::STRONGHOLD).play(A, Move::Stronghold { at: WOOL_ISLAND.corners()[0] });
    assert_eq!((scene.standing(A).island_points, scene.standing(A).points), (4, 8));
}

#[test]
fn a_camp_that_joins_trails_to_ships_takes_the_award_and_wins_in_the_same_move() {
    let mut scene =
        Scene::at_sea(4, Options { points_to_win: 3, ..Options::default() }).at_turn_of(A).rolled();
    scene.put_line(B, 1, 5).put_trails(A, coast(0..3)).put_ships(A, coast(3..6));
    assert_eq!((scene.standing(A).trail_length, scene.longest()), (3, Some(B)));
    scene.give(A, cost::CAMP).play(A, camp(corner(4, 3)));
    assert_eq!((scene.standing(A).trail_length, scene.longest()), (6, Some(A)));
    assert_eq!(scene.game.outcome().unwrap().winner, Some(A));
}

#[test]
fn the_longest_trail_is_judged_after_a_moved_ship_has_landed() {
    let mut scene = sailing();
    scene.put_camp(A, corner(4, 2)).put_ships(A, coast(2..7)).put_line(B, 1, 5);
    assert_eq!(scene.play(A, sail(edge(4, 6), edge(4, 1))), []);
    assert_eq!((scene.standing(A).trail_length, scene.longest()), (5, Some(A)));
}
