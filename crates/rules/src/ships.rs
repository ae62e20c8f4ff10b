//! The sea: where Ships may go, which may move, and the islands that they reach.

use arrayvec::ArrayVec;
use hexmoot_board::{CornerId, Edge, EdgeId, Island};

use crate::{Illegal, Match, Seat, illegal::require, pieces::LinkKind};

/// For a seat's first Camp on each small island.
pub(crate) const ISLAND_POINTS: u8 = 2;

/// The corners of a voyage along one seat's Ships that comes to none twice.
type Course = ArrayVec<CornerId, 17>;

impl Match {
    pub(crate) fn check_clear_of_pirate(&self, edge: EdgeId) -> Result<(), Illegal> {
        let is_near = |pirate| self.topology().edge(edge).hexes().contains(&pirate);
        require(!self.state.pirate.is_some_and(is_near), Illegal::PirateThere)
    }

    pub(crate) fn check_ship_move(
        &self,
        seat: Seat,
        from: Edge,
        to: Edge,
    ) -> Result<(EdgeId, EdgeId), Illegal> {
        let id = |edge| self.topology().edge_id(edge).ok_or(Illegal::OffBoard);
        let (from, to) = (id(from)?, id(to)?);
        self.check_may_sail(seat, from)?;
        self.check_link_site(seat, LinkKind::Ship, to, Some(from)).map(|()| (from, to))
    }

    pub(crate) fn check_may_sail(&self, seat: Seat, ship: EdgeId) -> Result<(), Illegal> {
        require(self.has_link(seat, LinkKind::Ship, ship), Illegal::NotYourShip)?;
        require(!self.state.turn.ships_built.contains(&ship), Illegal::ShipTooNew)?;
        self.check_clear_of_pirate(ship)?;
        require(self.is_open(seat, ship), Illegal::ShipClosed)
    }

    fn is_open(&self, seat: Seat, ship: EdgeId) -> bool {
        let [one, other] = self.topology().ends_of(ship);
        let is_own = |corner: CornerId| self.owner_at(corner) == Some(seat);
        let is_loose =
            |end| !is_own(end) && !self.has_link_at(seat, LinkKind::Ship, end, Some(ship));
        if is_loose(one) || is_loose(other) {
            return true;
        }
        // Each course sets out over the Ship itself.
        let is_on_line = self.any_course(seat, &mut [other, one].into_iter().collect(), &|out| {
            let mut turned: Course = out.iter().rev().copied().collect();
            is_own(turned[0])
                && self.any_course(seat, &mut turned, &|on| on.last().is_some_and(|&at| is_own(at)))
        });
        let is_open_ring = |course: &Course| {
            let mut ships_on = self.ships_from(seat, course[course.len() - 1]);
            let buildings = course.iter().filter(|&&corner| is_own(corner)).count();
            course.len() > 2
                && ships_on.any(|next| next == other)
                && (buildings == 0 || buildings == 1 && (is_own(one) || is_own(other)))
        };
        !is_on_line && self.any_course(seat, &mut [other, one].into_iter().collect(), &is_open_ring)
    }

    /// Whether the course, or any longer one that begins with it, passes the test.
    fn any_course(&self, seat: Seat, course: &mut Course, test: &dyn Fn(&Course) -> bool) -> bool {
        test(course)
            || self.ships_from(seat, course[course.len() - 1]).any(|next| {
                !course.contains(&next) && {
                    course.push(next);
                    let passes = self.any_course(seat, course, test);
                    course.pop();
                    passes
                }
            })
    }

    /// The far ends of the seat's Ships at a corner.
    fn ships_from(&self, seat: Seat, corner: CornerId) -> impl Iterator<Item = CornerId> {
        let links = self.topology().links_from(corner).iter();
        links
            .filter(move |&&(edge, _)| self.has_link(seat, LinkKind::Ship, edge))
            .map(|&(_, next)| next)
    }

    pub(crate) fn sail(&mut self, seat: Seat, from: EdgeId, to: EdgeId) {
        self.occupancy.links[from] = None;
        self.player_mut(seat).pieces.ships.retain(|ship| *ship != from);
        self.measure_trails(seat);
        self.place_link(seat, LinkKind::Ship, to);
        self.state.turn.ship_moved = true;
    }

    /// A building is never taken away, so the points last.
    pub(crate) fn island_points(&self, seat: Seat) -> u8 {
        let geography = self.board.geography();
        if !geography.has_sea() {
            return 0;
        }
        let mut islands: ArrayVec<Island, 9> = ArrayVec::new();
        for island in self.player(seat).pieces.buildings().filter_map(|at| geography.island_at(at))
        {
            if island != Island::MAIN && !islands.contains(&island) {
                islands.push(island);
            }
        }
        ISLAND_POINTS * islands.len() as u8
    }
}
