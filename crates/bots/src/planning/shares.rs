//! Giving supplies to partners.

use hexmoot_rules::{Move, Supplies, View};

use super::Planner;
use crate::best;

/// By how much more a card must help the partner than it helps the seat.
const GAIN_MIN: f32 = 0.05;

impl Planner<'_> {
    /// For when the seat has done all that it can in its turn.
    pub(super) fn share(&self, view: View<'_>) -> Option<Move> {
        view.ruleset().teams?;
        let own = view.hand(self.analysis.seat)?.supplies;
        let rated = view.moves().into_iter().filter_map(|each| {
            let Move::Share { to, supply } = each else { return None };
            let (card, theirs) = (Supplies::of(supply, 1), view.hand(to)?.supplies);
            let value = self.analysis.position(view, to).hand_value;
            let gain = value.worth(theirs + card) - value.worth(theirs);
            let loss = self.hand_value.worth(own) - self.hand_value.worth(card.missing_for(own));
            Some((gain - loss, each)).filter(|&(net, _)| net > GAIN_MIN)
        });
        best(rated, |&(net, _)| net).map(|(_, share)| share)
    }
}
