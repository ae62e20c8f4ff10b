//! The `easy` bot's rules of thumb for scenarios and teams.

use hexmoot_board::EdgeId;
use hexmoot_rules::{LinkKind, Move, Piece, ScenarioState, Supplies};

use super::{BUILDING, NEVER, Plan, TRADE};
use crate::{battles, planning::stage_price, voyages};

/// Until it has as many Warships, it saves for cards.
const WARSHIPS_WANTED: u8 = 5;

impl Plan<'_> {
    /// Where a Ship would bring it nearer to what the scenario offers.
    pub(super) fn wanted_ship(&self) -> Option<EdgeId> {
        match self.view.scenario()? {
            ScenarioState::SeaForts(_) => self.view.link_sites(self.seat, LinkKind::Ship).pop(),
            _ => voyages::best(self.view, self.seat).map(|voyage| voyage.first),
        }
    }

    /// What it must buy to be able to win at all. It comes once the seat is near the target, or has a Work.
    pub(super) fn scenario_goal(&self) -> Option<Supplies> {
        let ScenarioState::SeaForts(forts) = self.view.scenario()? else {
            return stage_price(self.view, self.seat);
        };
        let (own, ruleset) = (forts.seats[self.seat.index()], self.view.ruleset());
        let wants_cards = own.warships < WARSHIPS_WANTED && self.view.cards_for_sale() > 0;
        let price = self
            .wanted_ship()
            .map(|_| ruleset.cost(Piece::Ship))
            .or(wants_cards.then_some(ruleset.card_cost));
        price.filter(|_| {
            own.strength > 0 && 3 * self.view.points(self.seat) >= 2 * ruleset.points_to_win
        })
    }

    /// `None` for a move that is not one of theirs.
    pub(super) fn scenario_score(&self, chosen: &Move) -> Option<f32> {
        Some(match *chosen {
            Move::Claim { .. } | Move::Stage => 2.0 * BUILDING,
            Move::Battle => battles::choose(self.view).map_or(NEVER, |_| 1.0),
            Move::TakeBolt { to, victim } => {
                self.sites.pirate_worth(to) + 2.0 * self.loot(Some(victim))
            }
            // Only what a 7 could cost it.
            Move::Share { supply, .. } => {
                let is_spare = self.is_over_limit()
                    && self.progress(Supplies::of(supply, 1), Supplies::NONE) == 0.0;
                if is_spare { TRADE / 2.0 + f32::from(self.hand[supply]) } else { NEVER }
            }
            _ => return None,
        })
    }
}
