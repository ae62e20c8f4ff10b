//! The cases of each scenario, on its own map.

mod gifts;
mod great_works;
mod islands;
mod mist;
mod sea_forts;
mod weavers;

use std::collections::VecDeque;

use hexmoot_board::*;

use super::fixture::*;
use crate::*;

fn layout_of(name: ScenarioName, seats: u8) -> Layout {
    let map = MapName::Scenario(name).map_for(seats).unwrap();
    // Out of the way of the tests' Ships.
    Layout {
        pirate: None,
        ..map.deal(Recipe::for_seats(seats), "cases").unwrap().board.layout().clone()
    }
}

fn in_setup(name: ScenarioName, seats: u8) -> Fixture {
    let points_to_win = MapName::Scenario(name).map().unwrap().points_to_win();
    Fixture::on(
        layout_of(name, seats),
        seats.into(),
        Options { points_to_win, ..Options::default() },
    )
}

/// Four seats, in the first one's turn, as if it had rolled and nothing had come of that.
fn in_play(name: ScenarioName) -> Fixture {
    let mut fixture = in_setup(name, 4).at_turn_of(A);
    fixture.game.position.turn.rolled = true;
    fixture
}

fn ship(at: Edge) -> Move {
    Move::Ship { at, free: false }
}

fn has_event(events: &[Event], is_it: impl Fn(&ScenarioEvent) -> bool) -> bool {
    events.iter().any(|event| matches!(event, Event::Scenario(event) if is_it(event)))
}

impl Fixture {
    fn marks(&self) -> Scenario {
        self.game.position.board.layout().scenario.clone().unwrap()
    }

    fn state(&mut self) -> &mut ScenarioState {
        self.game.modules.scenario.as_deref_mut().unwrap()
    }

    /// Those that are free to build on, and pass the test.
    fn free_corners(&self, is_fit: impl Fn(&Board, CornerId) -> bool) -> Vec<Corner> {
        let (position, topology) = (&self.game.position, self.game.position.topology());
        let fit = topology
            .corners()
            .filter(|&at| position.has_room_for_camp(at) && is_fit(&position.board, at));
        fit.map(|at| topology.corner(at)).collect()
    }

    fn put_strongholds(&mut self, seat: Seat, count: usize) -> &mut Fixture {
        for _ in 0..count {
            let at = self.free_corners(|board, at| board.geography().takes_starting_camp(at))[0];
            self.put_stronghold(seat, at);
        }
        self
    }

    /// Puts a Camp at home and the fewest Ships that lead to one edge short of a goal. Gives that edge.
    fn sail_towards(&mut self, seat: Seat, is_goal: impl Fn(Edge) -> bool) -> Edge {
        let (board, starts) = (
            self.game.position.board.clone(),
            self.free_corners(|board, at| board.geography().takes_starting_camp(at)),
        );
        let topology = board.topology();
        let mut routes: VecDeque<_> = starts
            .into_iter()
            .map(|at| (at, topology.corner_id(at).unwrap(), Vec::new()))
            .collect();
        loop {
            let (start, end, edges) = routes.pop_front().unwrap();
            for &(id, next) in topology.links_from(end) {
                let is_free = self.game.position.occupancy.links[id].is_none()
                    && self.game.position.owner_at(next).is_none();
                let edge = topology.edge(id);
                if !board.geography().takes_ship(id) || !is_free || edges.contains(&edge) {
                    continue;
                }
                if is_goal(edge) {
                    self.put_camp(seat, start).put_ships(seat, edges);
                    return edge;
                }
                routes.push_back((start, next, [&edges[..], &[edge]].concat()));
            }
        }
    }

    fn build_ship(&mut self, seat: Seat, at: Edge) -> Vec<Event> {
        self.give(seat, cost::SHIP).play(seat, ship(at))
    }

    /// By a real move, from a piece of this kind that is put beside it.
    fn build_camp_by(&mut self, seat: Seat, kind: LinkKind, at: Corner) -> Vec<Event> {
        let board = self.game.position.board.clone();
        let fits = |edge| match kind {
            LinkKind::Trail => board.geography().takes_trail(edge),
            LinkKind::Ship => board.geography().takes_ship(edge),
        };
        let links = board.topology().links_from(board.topology().corner_id(at).unwrap());
        let &(edge, _) = links
            .iter()
            .find(|&&(edge, _)| fits(edge) && self.game.position.occupancy.links[edge].is_none())
            .unwrap();
        self.game.position.place_link(seat, kind, edge);
        self.give(seat, cost::CAMP).play(seat, camp(at))
    }

    fn winner(&self) -> Option<Seat> {
        self.game.outcome()?.winner
    }
}

#[test]
fn siege_adds_two_to_the_target_and_is_refused_with_three_scenarios() {
    use ScenarioName::*;
    for name in [Mist, Archipelago, Dunes, Gifts, Weavers, GreatWorks, SeaForts] {
        let board = Board::new(layout_of(name, 4)).unwrap();
        let refusal = Match::new(board.into(), 4, with_modules(&[Module::Siege])).err();
        let clash = Unplayable::Clash { module: Module::Siege, other: name.into() };
        assert_eq!(refusal, [Gifts, Weavers, SeaForts].contains(&name).then_some(clash));
    }
    assert_eq!(Module::Siege.extra_target(true), 2);
}
