use std::sync::Arc;

use hexmoot_board::*;

use super::fixture::*;
use crate::*;

const AWARD: Award = Award::BusiestHarbors;

fn options() -> Options {
    Options { modules: vec![Module::BusiestHarbors], ..Options::default() }
}

/// With a corner of each harbor.
fn classic() -> (Fixture, Vec<Corner>) {
    let deal = MapName::Classic.map().unwrap().deal(Recipe::for_seats(4), "seed").unwrap();
    let (layout, topology) = (deal.board.layout(), deal.board.topology());
    let mut sites: Vec<CornerId> = vec![];
    for harbor in &layout.harbors {
        let is_clear = |&end: &CornerId| {
            topology.links_from(end).iter().all(|(_, neighbour)| !sites.contains(neighbour))
        };
        let ends = topology.ends_of(topology.edge_id(harbor.edge).unwrap());
        sites.extend(ends.into_iter().find(is_clear));
    }
    let fixture = Fixture::on(layout.clone(), 4, options()).at_turn_of(A).rolled();
    (fixture, sites.into_iter().map(|site| topology.corner(site)).collect())
}

fn upgrade(fixture: &mut Fixture, seat: Seat, at: Corner) -> Vec<Event> {
    fixture.give(seat, cost::STRONGHOLD).play(seat, Move::Stronghold { at })
}

#[test]
fn a_camp_and_a_stronghold_on_harbors_win_it_and_a_rival_must_do_better() {
    let (mut fixture, harbors) = classic();
    let holder = |fixture: &Fixture| fixture.view(C).holder(AWARD);
    fixture.put_camp(A, harbors[0]).put_camp(A, harbors[1]).put_stronghold(A, at("0,0,N"));
    assert_eq!((fixture.view(C).score(AWARD, A), holder(&fixture)), (2, None));
    let events = upgrade(&mut fixture, A, harbors[0]);
    assert_eq!(events, [Event::AwardChanged { award: AWARD, holder: Some(A) }]);
    assert_eq!(fixture.standing(A).points, 5 + 2);

    fixture.put_stronghold(B, harbors[2]).put_camp(B, harbors[3]).pass_to(B);
    assert_eq!(holder(&fixture), Some(A));
    upgrade(&mut fixture, B, harbors[3]);
    assert_eq!((holder(&fixture), fixture.standing(A).points), (Some(B), 5));
}

#[test]
fn it_goes_to_a_sole_leader_or_to_nobody_when_its_holder_is_out() {
    for (rivals, next_holder) in [(&[C][..], Some(C)), (&[C, D], None)] {
        let (mut fixture, harbors) = classic();
        for (&seat, pair) in [B].iter().chain(rivals).zip(harbors.chunks(2)) {
            fixture.put_stronghold(seat, pair[0]).put_camp(seat, pair[1]);
        }
        fixture.play(B, Move::Forfeit);
        assert_eq!(fixture.view(A).holder(AWARD), next_holder);
    }
}

#[test]
fn its_holder_outlasts_storing() {
    let (mut fixture, harbors) = classic();
    for (seat, pair) in [B, A].into_iter().zip(harbors.chunks(2)) {
        fixture.put_stronghold(seat, pair[0]).put_camp(seat, pair[1]);
    }
    let board = fixture.game.position.board.clone();
    let loaded = Match::restore(board, fixture.game.snapshot()).unwrap();
    assert_eq!(loaded.view(Viewer::Public).holder(AWARD), Some(B));
}

#[test]
fn it_needs_two_harbors() {
    let one_harbor = Arc::clone(&Fixture::in_setup().game.position.board);
    let refusal = Match::new(one_harbor, 4, options()).unwrap_err();
    assert_eq!(refusal.to_string(), "Busiest Harbors needs a map with 2 harbors or more.");
}

#[test]
fn case_a_sack_from_three_to_two_passes_it_to_a_sole_leader_or_to_nobody() {
    for (has_heir, heir) in [(true, Some(B)), (false, None)] {
        let (mut fixture, harbors) = classic();
        fixture.put_camp(A, harbors[0]).put_stronghold(A, harbors[1]).put_stronghold(B, harbors[2]);
        if has_heir {
            fixture.put_camp(B, harbors[3]);
        }
        assert_eq!(fixture.game.position.holder(Award::BusiestHarbors), Some(A));
        let sacked = fixture.game.position.topology().corner_id(harbors[1]).unwrap();
        fixture.game.position.sack(A, sacked);
        fixture.game.recount_all(&mut vec![]);
        assert_eq!(fixture.game.position.holder(Award::BusiestHarbors), heir);
    }
}
