//! Whose turn it is.

use super::state::Match;
use crate::{
    position::Turn,
    values::{Ending, Event, Supplies, TurnKind},
};

impl Match {
    pub(super) fn pass_turn(&mut self, events: &mut Vec<Event>) {
        if self.position.turn.number >= self.ruleset().turns_max {
            return self.end(None, Ending::TurnLimit, events);
        }
        match self.modules.on_turn_end(&self.position) {
            Some(extra) => self.begin(extra, events),
            None => self.begin_full_turn(self.position.turn.roller.0 + 1, events),
        }
    }

    /// Gives the turn to the first seat still playing, counting round from `from`.
    pub(crate) fn begin_full_turn(&mut self, from: u8, events: &mut Vec<Event>) {
        let playing = self.position.playing();
        let seat = playing.clone().filter(|seat| seat.0 >= from).chain(playing).next();
        let seat = seat.expect("a match ends before its last seat leaves");
        self.begin(Turn::new(self.position.turn.number + 1, seat), events);
    }

    fn begin(&mut self, turn @ Turn { number, seat, kind, .. }: Turn, events: &mut Vec<Event>) {
        self.modules.base.offers.lapse_all(events);
        let before = std::mem::replace(&mut self.position.turn, turn);
        if std::mem::take(&mut self.position.turn_rates) != Supplies::NONE {
            self.position.measure_rates(before.seat);
        }
        self.modules.on_turn_start(&mut self.position);
        events.push(match kind {
            TurnKind::Full => Event::TurnBegan { seat, turn: number },
            TurnKind::SpecialBuild | TurnKind::Paired => Event::ExtraTurnBegan { seat, kind },
        });
    }
}
