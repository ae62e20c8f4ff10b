//! Where pieces may go.

use hexmoot_board::{CornerId, EdgeId};

use super::state::Position;
use crate::values::{Illegal, Link, LinkKind, PromptKind, Seat, require};

impl Position {
    pub(crate) fn has_link(&self, seat: Seat, kind: LinkKind, edge: EdgeId) -> bool {
        self.occupancy.links[edge] == Some(Link { owner: seat, kind })
    }

    pub(crate) fn has_link_at(
        &self,
        seat: Seat,
        kind: LinkKind,
        corner: CornerId,
        besides: Option<EdgeId>,
    ) -> bool {
        let mut links = self.topology().links_from(corner).iter();
        links.any(|&(edge, _)| self.has_link(seat, kind, edge) && Some(edge) != besides)
    }

    pub(super) fn reaches(&self, seat: Seat, corner: CornerId) -> bool {
        let mut links = self.topology().links_from(corner).iter();
        links.any(|&(edge, _)| self.occupancy.links[edge].is_some_and(|link| link.owner == seat))
    }

    /// `check_ground` says whether the edge can take such a piece at all. A piece that is `moving`
    /// gives no support to its own new place.
    pub(crate) fn check_link_site(
        &self,
        Link { owner: seat, kind }: Link,
        edge: EdgeId,
        moving: Option<EdgeId>,
        check_ground: impl Fn(EdgeId) -> Result<(), Illegal>,
    ) -> Result<(), Illegal> {
        require(self.occupancy.links[edge].is_none(), Illegal::Occupied)?;
        check_ground(edge)?;
        let ends = self.topology().ends_of(edge);
        if self.prompts.kind() == Some(PromptKind::StartingLink) {
            let new_camp = self.player(seat).pieces.camps.last();
            return require(new_camp.is_some_and(|at| ends.contains(at)), Illegal::AwayFromCamp);
        }
        let joins = |end| match self.owner_at(end) {
            Some(owner) => owner == seat,
            None => self.has_link_at(seat, kind, end, moving),
        };
        require(ends.into_iter().any(joins), Illegal::NotConnected)
    }

    pub(crate) fn check_room_for_camp(&self, corner: CornerId) -> Result<(), Illegal> {
        require(self.board.geography().island_at(corner).is_some(), Illegal::OffBoard)?;
        require(self.owner_at(corner).is_none(), Illegal::Occupied)?;
        let links = self.topology().links_from(corner);
        require(links.iter().all(|&(_, next)| self.owner_at(next).is_none()), Illegal::TooClose)
    }

    pub(crate) fn check_camp_site(&self, seat: Seat, corner: CornerId) -> Result<(), Illegal> {
        self.check_room_for_camp(corner)?;
        match self.prompts.kind() {
            Some(PromptKind::StartingCamp) => {
                require(self.board.geography().takes_starting_camp(corner), Illegal::OffMainIsland)
            }
            _ => require(self.reaches(seat, corner), Illegal::NotConnected),
        }
    }

    /// Every corner that a piece of the seat touches, some more than once.
    fn corners_touched(&self, seat: Seat) -> impl Iterator<Item = CornerId> {
        let pieces = &self.player(seat).pieces;
        pieces.links().flat_map(|at| self.topology().ends_of(at)).chain(pieces.buildings())
    }

    pub(crate) fn link_sites(
        &self,
        link: Link,
        moving: Option<EdgeId>,
        check_ground: impl Fn(EdgeId) -> Result<(), Illegal>,
    ) -> Vec<EdgeId> {
        let near = self.corners_touched(link.owner).flat_map(|at| self.topology().links_from(at));
        let is_legal =
            |&edge: &EdgeId| self.check_link_site(link, edge, moving, &check_ground).is_ok();
        in_order(near.map(|&(edge, _)| edge).filter(is_legal))
    }

    pub(crate) fn camp_sites(&self, seat: Seat) -> Vec<CornerId> {
        let is_legal = |at: &CornerId| self.check_camp_site(seat, *at).is_ok();
        match self.prompts.kind() {
            Some(PromptKind::StartingCamp) => self.topology().corners().filter(is_legal).collect(),
            _ => in_order(self.corners_touched(seat).filter(is_legal)),
        }
    }
}

fn in_order<T: Ord>(places: impl Iterator<Item = T>) -> Vec<T> {
    let mut sorted = Vec::with_capacity(32);
    places.for_each(|place| sorted.push(place));
    sorted.sort_unstable();
    sorted.dedup();
    sorted
}
