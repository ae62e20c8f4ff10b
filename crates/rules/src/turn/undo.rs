//! Taking back the last build or bank trade.

use std::{mem, sync::Arc};

use super::state::Match;
use crate::{
    chance::Chance,
    values::{BySeat, Event, Illegal, Move, ScenarioEvent, Seat, require},
};

/// For each seat. It bounds the length of a match's history.
const UNDOS_MAX: u8 = 50;

#[derive(Clone, Debug, Default)]
pub(crate) struct Undo {
    /// Set until the next move, whoever makes it.
    pub(crate) last: Option<LastMove>,
    pub(crate) used: BySeat<u8>,
}

#[derive(Clone, Debug)]
pub(crate) struct LastMove {
    pub(crate) seat: Seat,
    pub(crate) before: Arc<Match>,
}

impl Undo {
    pub(super) fn check(&self, seat: Seat) -> Result<(), Illegal> {
        require(self.last.as_ref().is_some_and(|last| last.seat == seat), Illegal::NothingToUndo)
    }
}

impl Match {
    /// As [`Match::play`], but a build or a bank trade can then be taken back with [`Move::Undo`].
    pub fn play_undoably(
        &mut self,
        seat: Seat,
        chosen: &Move,
        chance: &mut impl Chance,
    ) -> Result<Vec<Event>, Illegal> {
        // A task that the move sets free may use chance, or show a secret.
        let may_undo = chosen.is_undoable()
            && self.position.agenda.tasks.is_empty()
            && self.position.is_playing(seat)
            && self.undo.used[seat] < UNDOS_MAX;
        let before = may_undo.then(|| Match { undo: Undo::default(), ..self.clone() });
        let events = self.play(seat, chosen, chance)?;
        let used_chance = |event: &Event| {
            matches!(
                event,
                Event::CardDrawn { .. } | Event::Scenario(ScenarioEvent::Revealed { .. })
            )
        };
        let before = before.filter(|_| self.outcome().is_none() && !events.iter().any(used_chance));
        self.undo.last = before.map(|before| LastMove { seat, before: before.into() });
        Ok(events)
    }

    pub(super) fn take_back(&mut self, seat: Seat) {
        let LastMove { before, .. } = self.undo.last.take().expect("the move was checked");
        let Match { position, mut modules, .. } = Arc::unwrap_or_clone(before);
        // All have been told of an offer that the move made lapse, so it stays gone.
        modules.base.offers = mem::take(&mut self.modules.base.offers);
        (self.position, self.modules) = (position, modules);
        self.undo.used[seat] += 1;
    }
}
