//! Where Ships may go, and which may move.

use arrayvec::ArrayVec;
use hexmoot_board::{Corner, CornerId, Edge, EdgeId};

use super::state::Sea;
use crate::{
    position::{Position, SHIPS_MAX},
    values::{Illegal, Link, LinkKind, Move, Seat, require},
};

/// A path along one seat's Ships, as its corners. No corner repeats.
type ShipPath = ArrayVec<CornerId, { SHIPS_MAX + 2 }>;

fn ship_of(owner: Seat) -> Link {
    Link { owner, kind: LinkKind::Ship }
}

impl Sea {
    pub(crate) fn check_ground(&self, position: &Position, edge: EdgeId) -> Result<(), Illegal> {
        require(position.board.geography().takes_ship(edge), Illegal::NotWater)?;
        self.check_clear_of_pirate(position, edge)
    }

    fn check_clear_of_pirate(&self, position: &Position, edge: EdgeId) -> Result<(), Illegal> {
        let is_near = |pirate| position.topology().edge(edge).hexes().contains(&pirate);
        require(!self.pirate.is_some_and(is_near), Illegal::PirateThere)
    }

    pub(crate) fn check_ship_move(
        &self,
        position: &Position,
        seat: Seat,
        (from, to): (Edge, Edge),
        villages: &[Corner],
    ) -> Result<(EdgeId, EdgeId), Illegal> {
        let id = |edge| position.topology().edge_id(edge).ok_or(Illegal::OffBoard);
        let (from, to) = (id(from)?, id(to)?);
        self.check_may_move(position, seat, from, villages)?;
        let check_ground = |edge| self.check_ground(position, edge);
        position.check_link_site(ship_of(seat), to, Some(from), check_ground).map(|()| (from, to))
    }

    fn check_may_move(
        &self,
        position: &Position,
        seat: Seat,
        ship: EdgeId,
        villages: &[Corner],
    ) -> Result<(), Illegal> {
        require(position.has_link(seat, LinkKind::Ship, ship), Illegal::NotYourShip)?;
        require(!self.ships_built.contains(&ship), Illegal::ShipTooNew)?;
        self.check_clear_of_pirate(position, ship)?;
        require(is_open(position, seat, ship, villages), Illegal::ShipClosed)
    }

    pub(crate) fn list_ship_moves(
        &self,
        position: &Position,
        seat: Seat,
        villages: &[Corner],
        moves: &mut Vec<Move>,
    ) {
        let (topology, ships) = (position.topology(), &position.player(seat).pieces.ships);
        for &ship in ships
            .iter()
            .filter(|&&ship| self.check_may_move(position, seat, ship, villages).is_ok())
        {
            let sites = position
                .link_sites(ship_of(seat), Some(ship), |edge| self.check_ground(position, edge));
            let from = topology.edge(ship);
            moves.extend(
                sites.into_places().map(|to| Move::MoveShip { from, to: topology.edge(to) }),
            );
        }
    }

    pub(crate) fn move_ship(
        &mut self,
        position: &mut Position,
        seat: Seat,
        from: EdgeId,
        to: EdgeId,
    ) {
        position.remove_link(seat, from);
        position.place_link(seat, LinkKind::Ship, to);
        self.has_moved_ship = true;
    }
}

/// Its owner's Guard counts as a building, and so do the `villages` that the seat is linked to.
pub(crate) fn is_open(position: &Position, seat: Seat, ship: EdgeId, villages: &[Corner]) -> bool {
    let [one, other] = position.topology().ends_of(ship);
    let is_own = |corner: CornerId| {
        position.occupant_at(corner) == Some(seat)
            || villages.contains(&position.topology().corner(corner))
    };
    let is_loose =
        |end| !is_own(end) && !position.has_link_at(seat, LinkKind::Ship, end, Some(ship));
    if is_loose(one) || is_loose(other) {
        return true;
    }
    // Each course sets out over the Ship itself.
    let is_on_line = any_course(position, seat, &mut [other, one].into_iter().collect(), &|out| {
        let mut turned: ShipPath = out.iter().rev().copied().collect();
        is_own(turned[0])
            && any_course(position, seat, &mut turned, &|on| {
                on.last().is_some_and(|&at| is_own(at))
            })
    });
    let is_open_ring = |course: &ShipPath| {
        let mut ships_on = ships_from(position, seat, course[course.len() - 1]);
        let buildings = course.iter().filter(|&&corner| is_own(corner)).count();
        course.len() > 2
            && ships_on.any(|next| next == other)
            && (buildings == 0 || buildings == 1 && (is_own(one) || is_own(other)))
    };
    !is_on_line
        && any_course(position, seat, &mut [other, one].into_iter().collect(), &is_open_ring)
}

/// Whether the course, or any longer one that begins with it, passes the test.
fn any_course(
    position: &Position,
    seat: Seat,
    course: &mut ShipPath,
    test: &dyn Fn(&ShipPath) -> bool,
) -> bool {
    test(course)
        || ships_from(position, seat, course[course.len() - 1]).any(|next| {
            !course.contains(&next) && {
                course.push(next);
                let passes = any_course(position, seat, course, test);
                course.pop();
                passes
            }
        })
}

/// The far ends of the seat's Ships at a corner.
fn ships_from(position: &Position, seat: Seat, corner: CornerId) -> impl Iterator<Item = CornerId> {
    let links = position.topology().links_from(corner).iter();
    links
        .filter(move |&&(edge, _)| position.has_link(seat, LinkKind::Ship, edge))
        .map(|&(_, next)| next)
}
