//! The sea: Ships, the Pirate, and points for islands.

pub(crate) mod islands;
mod pirate;
mod ships;
mod state;

use hexmoot_board::Scenario;

pub(crate) use self::{pirate::sailors_at, ships::is_open as is_ship_open, state::Sea};
use crate::ruleset::{MapShape, Ruleset};

pub(super) fn amend(ruleset: &mut Ruleset, map: MapShape<'_>) {
    let usual = match map.scenario {
        None | Some(Scenario::Archipelago | Scenario::Dunes) => 2,
        Some(Scenario::GreatWorks { .. }) => 1,
        Some(_) => 0,
    };
    ruleset.island_points = map.island_points.unwrap_or(usual);
}
