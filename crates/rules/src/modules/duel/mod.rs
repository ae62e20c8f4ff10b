//! What the Duel has that no option gives. A room's preset sets the rest.

use crate::ruleset::Ruleset;

pub(super) const SEATS: usize = 2;

pub(super) fn amend(ruleset: &mut Ruleset) {
    (ruleset.offers_per_turn, ruleset.rolls_per_cycle) = (0, Some(24));
}
