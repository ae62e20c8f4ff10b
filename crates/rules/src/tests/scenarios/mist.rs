use super::*;

/// The seat is one Ship from the mist.
fn near_mist(fixture: &mut Fixture) -> Edge {
    let layout = fixture.game.position.board.layout().clone();
    let is_mist = |hex: &Hex| {
        layout.hexes.iter().any(|tile| tile.hex() == *hex && tile.terrain == Terrain::Mist)
    };
    fixture.sail_towards(A, |edge| edge.ends().iter().any(|end| end.hexes().iter().any(is_mist)))
}

fn revealed(fixture: &mut Fixture) -> Vec<(Terrain, Option<u8>)> {
    let ScenarioState::Mist(mist) = fixture.state() else { panic!() };
    mist.revealed.iter().map(|tile| (tile.terrain, tile.number)).collect()
}

#[test]
fn case_a_moved_ship_reveals_clay_and_takes_one_or_reveals_sea_and_takes_nothing() {
    for (terrain, number, hand) in
        [(Terrain::Clay, Some(2), [0, 1, 0, 0, 0]), (Terrain::Sea, None, [0; 5])]
    {
        let mut fixture = in_play(ScenarioName::Mist);
        let to = near_mist(&mut fixture);
        let spare = fixture
            .view(A)
            .link_sites(A, LinkKind::Ship)
            .into_iter()
            .map(|at| fixture.game.position.topology().edge(at));
        let from = Vec::from_iter(spare).into_iter().find(|&edge| edge != to).unwrap();
        fixture.put_ships(A, [from]).chance.mist = Some(terrain);
        fixture.play(A, Move::MoveShip { from, to });
        assert_eq!((revealed(&mut fixture), fixture.hand(A)), (vec![(terrain, number)], hand));
    }
}

#[test]
fn case_gold_that_the_first_free_ship_reveals_is_picked_before_the_second() {
    let mut fixture = in_play(ScenarioName::Mist);
    let at = near_mist(&mut fixture);
    fixture.give_card(A, Card::RoadBuilding).play(A, Move::RoadBuilding);
    fixture.chance.mist = Some(Terrain::Gold);
    fixture.play(A, Move::Ship { at, free: true });
    assert_eq!((fixture.phase(), fixture.view(A).moves()), (Phase::Gold, vec![]));
    fixture.play(A, Move::Gold { supplies: Supplies::of(Supply::Stone, 1) });
    assert_eq!(fixture.view(A).prompt(), Some(Prompt::once(A, PromptKind::FreeLink)));
}

#[test]
fn case_two_matches_of_one_seed_have_the_same_home_and_each_draws_its_own_mist() {
    let mut found = Vec::new();
    for secret in 0..8 {
        let mut fixture = in_play(ScenarioName::Mist);
        let at = near_mist(&mut fixture);
        fixture
            .give(A, cost::SHIP)
            .game
            .play(A, &ship(at), &mut SecretChance::new(&Secret([secret; 32]), &[]))
            .unwrap();
        assert_eq!(*fixture.view(B).layout(), layout_of(ScenarioName::Mist, 4));
        found.extend(revealed(&mut fixture));
    }
    found.sort_unstable();
    found.dedup();
    assert!(found.len() >= 4, "{found:?}");
}

#[test]
fn a_starting_ship_reveals_too_and_the_next_seat_waits_for_its_pick() {
    let mut fixture = in_setup(ScenarioName::Mist, 4);
    let layout = fixture.game.position.board.layout().clone();
    let is_mist = |hex: &Hex| {
        layout.hexes.iter().any(|tile| tile.hex() == *hex && tile.terrain == Terrain::Mist)
    };
    let homes = fixture.free_corners(|board, at| board.geography().takes_starting_camp(at));
    let mut edges = layout.hexes.iter().flat_map(|tile| tile.hex().edges());
    let at = edges
        .find(|edge| {
            edge.ends().iter().any(|end| homes.contains(end))
                && edge.ends().iter().any(|end| end.hexes().iter().any(is_mist))
        })
        .unwrap();
    let start = at.ends().into_iter().find(|end| homes.contains(end)).unwrap();
    fixture.play(A, Move::Camp { at: start, free: true });
    fixture.chance.mist = Some(Terrain::Gold);
    fixture.play(A, Move::Ship { at, free: true });
    assert_eq!((fixture.game.awaited().collect(), fixture.view(A).turn()), (vec![A], 0));
    fixture.play(A, Move::Gold { supplies: Supplies::of(Supply::Wood, 1) });
    assert_eq!(fixture.view(B).prompt(), Some(Prompt::once(B, PromptKind::StartingCamp)));
}

#[test]
fn no_raider_enters_the_mist_and_a_move_that_reveals_cannot_be_taken_back() {
    let mut fixture = in_play(ScenarioName::Mist);
    let at = near_mist(&mut fixture);
    fixture.give(A, cost::SHIP);
    fixture.game.play_undoably(A, &ship(at), &mut fixture.chance).unwrap();
    assert_eq!(fixture.refusal(A, Move::Undo), Illegal::NothingToUndo);

    let to = fixture
        .game
        .position
        .board
        .layout()
        .hexes
        .iter()
        .find(|tile| tile.terrain == Terrain::Mist)
        .unwrap()
        .hex();
    fixture.give_card(A, Card::Knight).play(A, Move::Knight);
    assert_eq!(fixture.refusal(A, Move::Warden { to, victim: None }), Illegal::OffBoard);
    assert_eq!(fixture.refusal(A, Move::Pirate { to, victim: None }), Illegal::NotWater);
}
