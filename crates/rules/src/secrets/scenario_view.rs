//! What everybody knows of a scenario, which is all that there is.

use hexmoot_board::CornerId;

use super::view::View;
use crate::{
    modules::{
        scenarios::{ScenarioState, needs_met},
        sea::islands,
    },
    values::{Seat, Work},
};

impl<'a> View<'a> {
    pub fn scenario(self) -> Option<&'a ScenarioState> {
        self.game.modules.scenario()
    }

    /// In Great Works: those whose need the seat meets, whether they are free or not.
    pub fn needs_met(self, seat: Seat) -> impl Iterator<Item = Work> {
        let has_works = matches!(self.scenario(), Some(ScenarioState::GreatWorks(_)));
        has_works.then(|| needs_met(&self.game.position, seat)).into_iter().flatten()
    }

    /// Those of the deck that are not kept back for gifts.
    pub fn cards_for_sale(self) -> u16 {
        self.game.modules.cards_for_sale()
    }

    /// What the seat would earn by building a Camp there, besides the Camp's own point.
    pub fn island_points_at(self, seat: Seat, corner: CornerId) -> u8 {
        match self.ruleset().island_points {
            0 => 0,
            _ => islands::points_at(
                &self.game.position,
                seat,
                self.game.modules.starts(seat),
                corner,
            ),
        }
    }
}
