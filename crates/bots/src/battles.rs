//! When to attack one's Fort.

use hexmoot_rules::{Action, Card, Move, ScenarioState, View};

/// With as many, a battle is won at least as often as not.
const WARSHIPS_ENOUGH: u8 = 4;
/// With fewer, none can be won.
const WARSHIPS_MIN: u8 = 2;

/// In place of ending the turn. It waits for better odds only while more Warships may come.
pub(crate) fn choose(view: View<'_>) -> Option<Move> {
    let (ScenarioState::SeaForts(forts), seat) = (view.scenario()?, view.seat()?) else {
        return None;
    };
    let may_arm = view.unseen_cards()[Card::Knight] > 0 && view.cards_for_sale() > 0
        || view.hand(seat)?.cards[Card::Knight] > 0;
    let least = if may_arm { WARSHIPS_ENOUGH } else { WARSHIPS_MIN };
    (forts.seats[seat.index()].warships >= least && view.why_closed(Action::Battle).is_none())
        .then_some(Move::Battle)
}
