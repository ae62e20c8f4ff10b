//! How good places on the board look to one seat.

use hexmoot_board::{CornerId, EdgeId, Hex, HexId, Supply};
use hexmoot_rules::{BuildingKind, Link, LinkKind, Seat, Supplies, View};

/// How many Trails ahead a bot looks for a site, and how many Ships.
pub(crate) const TRAILS_AHEAD: u8 = 3;
pub(crate) const SHIPS_AHEAD: u8 = 6;
/// In pips.
const NEW_ISLAND_WORTH: f32 = 10.0;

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

    /// With gold.
    pub(crate) fn all_pips_at(&self, corner: CornerId) -> f32 {
        let board = self.view.board();
        board.topology().hexes_at(corner).iter().map(|&hex| f32::from(board.tile(hex).pips())).sum()
    }

    /// Its pips, with more for a harbor, a new island and each supply that the seat lacks.
    pub(crate) fn camp_worth(&self, corner: CornerId) -> f32 {
        let new_supplies = self.pips_at(corner).kinds().filter(|&supply| self.income[supply] == 0);
        let harbor = u8::from(self.view.board().harbor_at(corner).is_some());
        let island =
            if self.view.island_points_at(self.seat, corner) > 0 { NEW_ISLAND_WORTH } else { 0.0 };
        self.all_pips_at(corner)
            + 1.5 * new_supplies.count() as f32
            + 0.5 * f32::from(harbor)
            + island
    }

    /// The best site that the piece leads towards, worth less the further off it is.
    pub(crate) fn link_worth(&self, kind: LinkKind, edge: EdgeId) -> f32 {
        let ahead = if kind == LinkKind::Ship { SHIPS_AHEAD } else { TRAILS_AHEAD };
        let ends = self.view.board().topology().ends_of(edge).into_iter();
        let new_ends = ends.filter(|&end| !self.is_reached(kind, end, edge));
        new_ends.map(|end| self.best_site_from(kind, end, edge, ahead - 1)).fold(0.0, f32::max)
    }

    /// That of the best place where the seat could put such a piece.
    pub(crate) fn best_link_worth(&self, kind: LinkKind) -> f32 {
        let sites = self.view.link_sites(self.seat, kind).into_iter();
        sites.map(|edge| self.link_worth(kind, edge)).fold(0.0, f32::max)
    }

    fn best_site_from(&self, kind: LinkKind, corner: CornerId, came_by: EdgeId, left: u8) -> f32 {
        let is_barred = self.view.guard_at(corner).is_some_and(|guard| guard.owner != self.seat);
        if is_barred || self.view.building_at(corner).is_some() {
            return 0.0;
        }
        let geography = self.view.board().geography();
        let is_open = |edge| {
            let is_fit = kind.fits(geography, edge);
            is_fit && edge != came_by && self.view.link_at(edge).is_none()
        };
        let here = if self.view.has_room_for_camp(corner) { self.camp_worth(corner) } else { 0.0 };
        let links = geography.topology().links_from(corner).iter();
        links
            .filter(|&&(edge, _)| left > 0 && is_open(edge))
            .map(|&(edge, next)| 0.5 * self.best_site_from(kind, next, edge, left - 1))
            .fold(here, f32::max)
    }

    fn is_reached(&self, kind: LinkKind, corner: CornerId, besides: EdgeId) -> bool {
        let own = Some(Link { owner: self.seat, kind });
        let links = self.view.board().topology().links_from(corner);
        links.iter().any(|&(edge, _)| edge != besides && self.view.link_at(edge) == own)
    }

    /// Whether the seat's Trails or Ships already reach a place for a Camp.
    pub(crate) fn has_site_in_reach(&self) -> bool {
        let links = self.view.trails(self.seat).iter().chain(self.view.ships(self.seat));
        let mut ends = links.flat_map(|&edge| self.view.board().topology().ends_of(edge));
        ends.any(|end| self.view.has_room_for_camp(end))
    }

    /// It would pin rivals' Ships, which is worth little, or the seat's own.
    pub(crate) fn pirate_worth(&self, hex: Hex) -> f32 {
        let edges =
            hex.edges().into_iter().filter_map(|edge| self.view.board().topology().edge_id(edge));
        let ships = edges
            .filter_map(|edge| self.view.link_at(edge))
            .filter(|link| link.kind == LinkKind::Ship);
        ships.map(|ship| if ship.owner == self.seat { -50.0 } else { 8.0 }).sum()
    }

    /// What the Warden would cost rivals there, the leaders most; far less if it costs this seat.
    pub(crate) fn warden_worth(&self, hex: HexId) -> f32 {
        let board = self.view.board();
        let corners = board.topology().corners_of(hex).into_iter();
        let harm = corners.filter_map(|corner| self.view.building_at(corner)).map(|building| {
            let standing = self.view.standing(building.owner);
            let weight = match building.owner {
                owner if owner == self.seat || self.view.is_viewers_partner(owner) => -20.0,
                _ if standing.forfeited => 0.0,
                _ => f32::from(standing.points),
            };
            if building.kind == BuildingKind::Stronghold { 2.0 * weight } else { weight }
        });
        harm.sum::<f32>() * f32::from(board.tile(hex).pips())
    }
}
