use super::*;

fn gifts(fixture: &mut Fixture) -> &mut GiftsState {
    let ScenarioState::Gifts(gifts) = fixture.state() else { panic!() };
    gifts
}

/// The seat is one Ship from such a gift.
fn near(fixture: &mut Fixture, is_wanted: impl Fn(GiftKind) -> bool) -> Edge {
    let all = gifts(fixture).left.clone();
    fixture.sail_towards(A, |edge| all.iter().any(|gift| gift.edge == edge && is_wanted(gift.kind)))
}

#[test]
fn case_a_point_stays_when_its_ship_moves_on_and_the_edge_is_empty() {
    let mut fixture = in_play(ScenarioName::Gifts);
    let from = near(&mut fixture, |kind| kind == GiftKind::Point);
    fixture.build_ship(A, from);
    fixture.pass_to(A);
    let left = gifts(&mut fixture).left.clone();
    let is_plain = |each: &Move| matches!(*each, Move::MoveShip { from: ship, to } if ship == from && left.iter().all(|gift| gift.edge != to));
    fixture.play(A, fixture.view(A).moves().into_iter().find(is_plain).unwrap());
    assert_eq!(fixture.standing(A).points, 1 + 1);
    assert!(!has_event(&fixture.build_ship(A, from), |_| true));
}

#[test]
fn case_the_deck_keeps_a_card_back_for_each_card_gift() {
    let mut fixture = in_play(ScenarioName::Gifts);
    let at = near(&mut fixture, |kind| kind == GiftKind::Card);
    let events = fixture.build_ship(A, at);
    assert_eq!(events[1].seen_by(Viewer::Seat(B)), SeenEvent::CardDrawn { seat: A, card: None });
    assert_eq!(fixture.refusal(A, Move::Knight), Illegal::CardTooNew);

    while fixture.view(A).deck_size() > 4 {
        fixture.game.modules.development.draw(B, &mut fixture.chance);
    }
    fixture.give(A, cost::CARD).give(A, cost::CARD).play(A, Move::BuyCard);
    assert_eq!((fixture.view(A).deck_size(), gifts(&mut fixture).cards_left()), (3, 3));
    assert_eq!(fixture.refusal(A, Move::BuyCard), Illegal::DeckKeptForGifts);
}

#[test]
fn case_a_waiting_harbor_must_be_placed_once_a_camp_is_on_a_free_coast() {
    let mut fixture = in_play(ScenarioName::Gifts);
    let is_harbor = |kind| matches!(kind, GiftKind::Harbor(_));
    let at = near(&mut fixture, is_harbor);
    fixture.build_ship(A, at);
    fixture.play(A, fixture.view(A).moves().remove(0));

    // The only building now has a harbor, so a second has no place.
    let second = gifts(&mut fixture).left.iter().find(|gift| is_harbor(gift.kind)).unwrap().edge;
    let topology = fixture.game.position.topology();
    let beside = topology.links_from(topology.ends_of(topology.edge_id(second).unwrap())[0]).iter();
    let beside = beside.map(|&(edge, _)| topology.edge(edge)).find(|&edge| edge != second).unwrap();
    fixture.put_ships(A, [beside]).build_ship(A, second);
    assert_eq!((fixture.phase(), gifts(&mut fixture).seats[0].waiting.len()), (Phase::Main, 1));

    let coast = fixture.free_corners(|board, at| {
        let links = board.topology().links_from(at).iter();
        links
            .filter(|&&(edge, next)| {
                board.geography().is_coast(edge) && board.harbor_at(next).is_none()
            })
            .count()
            == 2
            && board.harbor_at(at).is_none()
    })[0];
    fixture.build_camp_by(A, LinkKind::Trail, coast);
    assert_eq!(fixture.refusal(A, Move::EndTurn), Illegal::ChoiceFirst);
    let (kind, rates) = (gifts(&mut fixture).seats[0].waiting[0], fixture.standing(A).bank_rates);
    fixture.play(A, fixture.view(A).moves().remove(0));
    assert_eq!(gifts(&mut fixture).harbors[1].kind, kind);
    assert_ne!(fixture.standing(A).bank_rates, rates);
}

#[test]
fn no_camp_trail_or_warden_goes_on_an_islet() {
    let mut fixture = in_play(ScenarioName::Gifts);
    let at = near(&mut fixture, |kind| kind == GiftKind::Point);
    fixture.give(A, [2, 2, 1, 1, 0]);
    assert_eq!(fixture.refusal(A, trail(at)), Illegal::ClosedGround);
    assert_eq!(fixture.refusal(A, camp(at.ends()[0])), Illegal::ClosedGround);
    fixture.give_card(A, Card::Knight).play(A, Move::Knight);
    for to in at.hexes() {
        assert_eq!(fixture.refusal(A, Move::Warden { to, victim: None }), Illegal::OffBoard);
    }
}

#[test]
fn a_card_that_is_taken_in_the_setup_is_not_shown_to_the_next_seat() {
    let start = in_setup(ScenarioName::Gifts, 4);
    let (board, topology) = (&start.game.position.board, start.game.position.topology());
    let seawards = |corner| {
        let mut edges = topology.links_from(corner).iter().map(|&(edge, _)| edge);
        edges.find(|&edge| {
            board.geography().takes_ship(edge) && !board.geography().takes_trail(edge)
        })
    };
    let at = start.free_corners(|board, at| {
        board.geography().takes_starting_camp(at) && seawards(at).is_some()
    })[0];
    let edge = topology.edge(seawards(topology.corner_id(at).unwrap()).unwrap());

    let mut fixture = in_setup(ScenarioName::Gifts, 4);
    gifts(&mut fixture).left.iter_mut().find(|gift| gift.kind == GiftKind::Card).unwrap().edge =
        edge;
    fixture.game.play(A, &Move::Camp { at, free: true }, &mut fixture.chance).unwrap();
    fixture.game.play(A, &Move::Ship { at: edge, free: true }, &mut fixture.chance).unwrap();
    assert_eq!(fixture.view(A).own_hand().unwrap().cards.total(), 1);
    assert_eq!(
        (fixture.view(B).active(), fixture.view(B).own_hand().unwrap().new_cards),
        (B, Cards::NONE)
    );
}
