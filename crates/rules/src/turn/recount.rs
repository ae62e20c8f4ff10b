//! Keeps points, awards and bank rates up to date.

use super::state::Match;
use crate::values::{Event, Seat};

impl Match {
    /// Brings the seat's points and all awards up to date.
    pub(crate) fn recount(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let Match { position, modules, .. } = self;
        position.player_mut(seat).module_points = modules.public_points(position, seat);
        if position.agenda.is_mid_action() {
            return;
        }
        for place in 0..position.ruleset.awards.len() {
            let rule = position.ruleset.awards[place];
            let holder =
                position.due_holder(rule, |seat| modules.score(position, rule.award, seat));
            if holder != position.holder(rule.award) {
                position.set_holder(rule.award, holder);
                events.push(Event::AwardChanged { award: rule.award, holder });
            }
        }
    }

    /// Brings every seat's points and rates up to date, and all awards.
    pub(crate) fn recount_all(&mut self, events: &mut Vec<Event>) {
        for seat in self.position.seats() {
            self.measure_module_rates(seat);
            self.recount(seat, events);
        }
    }

    pub(crate) fn measure_module_rates(&mut self, seat: Seat) {
        let Some(siege) = &self.modules.siege else { return };
        let rates = siege.rates(&self.position, seat);
        if std::mem::replace(&mut self.position.player_mut(seat).module_rates, rates) != rates {
            self.position.measure_rates(seat);
        }
    }
}
