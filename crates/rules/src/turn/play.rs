use super::{check::CheckedMove, state::Match};
use crate::{
    chance::Chance,
    values::{Ending, Event, Illegal, Move, Seat},
};

const EVENTS_USUAL_MAX: usize = 6;

impl Match {
    /// A refused move changes nothing and uses no chance.
    pub fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        chance: &mut impl Chance,
    ) -> Result<Vec<Event>, Illegal> {
        let checked = self.check(seat, chosen)?;
        // Most other moves have no event at all.
        let mut events = Vec::with_capacity(match checked {
            CheckedMove::Roll | CheckedMove::EndTurn => EVENTS_USUAL_MAX,
            _ => 0,
        });
        self.apply(seat, checked, chance, &mut events);
        self.undo.last = None;
        self.after_move(chance, &mut events);
        Ok(events)
    }

    /// Ends a running match with no winner.
    pub fn abandon(&mut self) {
        if self.outcome().is_none() {
            self.undo.last = None;
            self.end(None, Ending::Abandoned, &mut Vec::new());
        }
    }
}
