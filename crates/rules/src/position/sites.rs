//! Where pieces may go.

use hexmoot_board::{CornerId, EdgeId, PlaceSet};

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

    pub(crate) fn reaches(&self, seat: Seat, corner: CornerId) -> bool {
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
            let new_camp = self.player(seat).pieces.latest_building();
            return require(new_camp.is_some_and(|at| ends.contains(&at)), Illegal::AwayFromCamp);
        }
        let joins = |end| match self.owner_at(end) {
            Some(owner) => owner == seat,
            None => self.has_link_at(seat, kind, end, moving) && !self.has_rivals_guard(seat, end),
        };
        require(ends.into_iter().any(joins), Illegal::NotConnected)
    }

    fn check_room_for_camp(&self, corner: CornerId) -> Result<(), Illegal> {
        let geography = self.board.geography();
        if !geography.is_site(corner) {
            return Err(if geography.is_ashore(corner) {
                Illegal::ClosedGround
            } else {
                Illegal::OffBoard
            });
        }
        require(self.occupant_at(corner).is_none(), Illegal::Occupied)?;
        let links = self.topology().links_from(corner);
        require(links.iter().all(|&(_, next)| self.owner_at(next).is_none()), Illegal::TooClose)
    }

    /// What [`Position::check_room_for_camp`] accepts, with no branch for a processor to guess.
    #[inline(always)]
    pub(crate) fn has_room_for_camp(&self, at: CornerId) -> bool {
        let is_free = |corner: CornerId| self.occupancy.buildings[corner].is_none();
        let is_empty = is_free(at) & self.guard_at(at).is_none();
        self.board.geography().is_site(at)
            & self
                .topology()
                .links_from(at)
                .iter()
                .fold(is_empty, |all, &(_, next)| all & is_free(next))
    }

    pub(crate) fn check_camp_site(&self, seat: Seat, corner: CornerId) -> Result<(), Illegal> {
        self.check_room_for_camp(corner)?;
        match self.prompts.kind() {
            Some(PromptKind::StartingCamp) => {
                match self.board.geography().takes_starting_camp(corner) {
                    true => Ok(()),
                    false if self.board.layout().is_classic() => Err(Illegal::OffMainIsland),
                    false => Err(Illegal::NoStartThere),
                }
            }
            _ => require(self.reaches(seat, corner), Illegal::NotConnected),
        }
    }

    /// Those that [`Position::check_link_site`] accepts. It starts from the seat's pieces, since
    /// asking that of every edge is too slow for bots.
    pub(crate) fn link_sites(
        &self,
        Link { owner: seat, kind }: Link,
        moving: Option<EdgeId>,
        check_ground: impl Fn(EdgeId) -> Result<(), Illegal>,
    ) -> PlaceSet<EdgeId> {
        let (pieces, topology) = (&self.player(seat).pieces, self.topology());
        let mut sites = PlaceSet::empty(topology.edges().len());
        let mut add_from = |corner, joins: bool| {
            for &(edge, _) in topology.links_from(corner) {
                sites.insert_if(
                    edge,
                    joins & self.occupancy.links[edge].is_none() & check_ground(edge).is_ok(),
                );
            }
        };
        if self.prompts.kind() == Some(PromptKind::StartingLink) {
            pieces.latest_building().into_iter().for_each(|camp| add_from(camp, true));
            return sites;
        }
        pieces.buildings().for_each(|building| add_from(building, true));
        let own: &[EdgeId] = if kind == LinkKind::Trail { &pieces.trails } else { &pieces.ships };
        for &edge in own.iter().filter(|&&edge| Some(edge) != moving) {
            for end in topology.ends_of(edge) {
                add_from(end, self.owner_at(end).is_none() & !self.has_rivals_guard(seat, end));
            }
        }
        sites
    }

    /// Those that [`Position::check_camp_site`] accepts.
    pub(crate) fn camp_sites(&self, seat: Seat) -> PlaceSet<CornerId> {
        let (topology, geography) = (self.topology(), self.board.geography());
        let mut sites = PlaceSet::empty(topology.corners().len());
        let mut add =
            |at, is_allowed: bool| sites.insert_if(at, is_allowed & self.has_room_for_camp(at));
        match self.prompts.kind() {
            Some(PromptKind::StartingCamp) => {
                topology.corners().for_each(|at| add(at, geography.takes_starting_camp(at)))
            }
            _ => self
                .player(seat)
                .pieces
                .links()
                .flat_map(|at| topology.ends_of(at))
                .for_each(|at| add(at, true)),
        }
        sites
    }
}
