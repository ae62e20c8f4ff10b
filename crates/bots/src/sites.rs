//! How good places on the board look to one seat.

use hexmoot_board::{CornerId, EdgeId, HexId, Supply};
use hexmoot_rules::{BuildingKind, Seat, Supplies, View};

/// How many Trails ahead a bot looks for a site.
const TRAILS_AHEAD: u8 = 3;

pub(crate) struct Sites<'a> {
    view: View<'a>,
    seat: Seat,
    /// The pips of each supply that the seat has built on.
    income: Supplies,
}

impl<'a> Sites<'a> {
    pub(crate) fn new(view: View<'a>, seat: Seat) -> Sites<'a> {
        let mut sites = Sites { view, seat, income: Supplies::NONE };
        for &corner in view.camps(seat).iter().chain(view.strongholds(seat)) {
            sites.income += sites.pips_at(corner);
        }
        sites
    }

    pub(crate) fn income(&self, supply: Supply) -> u8 {
        self.income[supply]
    }

    pub(crate) fn pips_at(&self, corner: CornerId) -> Supplies {
        let board = self.view.board();
        let mut pips = Supplies::NONE;
        for tile in board.topology().hexes_at(corner).iter().map(|&hex| board.tile(hex)) {
            if let Some(supply) = tile.terrain.supply() {
                pips[supply] += tile.pips();
            }
        }
        pips
    }

    /// Its pips, with a little more for a harbor and for each supply that the seat lacks.
    pub(crate) fn camp_worth(&self, corner: CornerId) -> f32 {
        let pips = self.pips_at(corner);
        let new_supplies = pips.kinds().filter(|&supply| self.income[supply] == 0).count();
        let harbor = u8::from(self.view.board().harbor_at(corner).is_some());
        f32::from(pips.total()) + 1.5 * new_supplies as f32 + 0.5 * f32::from(harbor)
    }

    /// The best site that the Trail leads towards, worth less the further off it is.
    pub(crate) fn trail_worth(&self, edge: EdgeId) -> f32 {
        let ends = self.view.board().topology().ends_of(edge).into_iter();
        let new_ends = ends.filter(|&end| !self.is_reached(end));
        new_ends.map(|end| self.best_site_from(end, edge, TRAILS_AHEAD - 1)).fold(0.0, f32::max)
    }

    fn best_site_from(&self, corner: CornerId, came_by: EdgeId, trails_left: u8) -> f32 {
        if self.view.building_at(corner).is_some() {
            return 0.0;
        }
        let here = if self.view.has_room_for_camp(corner) { self.camp_worth(corner) } else { 0.0 };
        let links = self.view.board().topology().links_from(corner).iter();
        links
            .filter(|&&(edge, _)| {
                trails_left > 0 && edge != came_by && self.view.trail_at(edge).is_none()
            })
            .map(|&(edge, next)| 0.5 * self.best_site_from(next, edge, trails_left - 1))
            .fold(here, f32::max)
    }

    fn is_reached(&self, corner: CornerId) -> bool {
        let links = self.view.board().topology().links_from(corner);
        links.iter().any(|&(edge, _)| self.view.trail_at(edge) == Some(self.seat))
    }

    /// Whether the seat's Trails already reach a place for a Camp.
    pub(crate) fn has_site_in_reach(&self) -> bool {
        let topology = self.view.board().topology();
        let mut ends = self.view.trails(self.seat).iter().flat_map(|&edge| topology.ends_of(edge));
        ends.any(|end| self.view.has_room_for_camp(end))
    }

    /// What the Warden would cost rivals there, the leaders most; far less if it costs this seat.
    pub(crate) fn warden_worth(&self, hex: HexId) -> f32 {
        let board = self.view.board();
        let corners = board.topology().corners_of(hex).into_iter();
        let harm = corners.filter_map(|corner| self.view.building_at(corner)).map(|building| {
            let standing = self.view.standing(building.owner);
            let weight = match building.owner {
                owner if owner == self.seat => -20.0,
                _ if standing.forfeited => 0.0,
                _ => f32::from(standing.points),
            };
            if building.kind == BuildingKind::Stronghold { 2.0 * weight } else { weight }
        });
        harm.sum::<f32>() * f32::from(board.tile(hex).pips())
    }
}
