//! When a match ends, and who wins it.

use super::state::Match;
use crate::{
    modules::scenarios::ScenarioState,
    position::Turn,
    values::{BySeat, Ending, Event, Outcome, Seat, TurnKind},
};

impl Match {
    /// Whether the seat has all that it needs to win in a turn of its own.
    #[inline]
    pub(crate) fn meets_goal(&self, seat: Seat) -> bool {
        let (position, ruleset) = (&self.position, self.ruleset());
        let mut points = u16::from(self.total_points(seat));
        if ruleset.teams.is_some() {
            let partners = position.seats().filter(|&other| ruleset.are_partners(seat, other));
            points += partners.map(|partner| u16::from(self.total_points(partner))).sum::<u16>();
        }
        let has_points = points >= ruleset.points_to_win.into();
        self.modules
            .scenario()
            .map_or(has_points, |scenario| scenario.lets_win(position, seat, has_points))
    }

    pub(super) fn has_won(&self) -> bool {
        let Turn { seat, kind, .. } = self.position.turn;
        self.meets_goal(seat)
            && self.check_in_play(seat).is_ok()
            && kind != TurnKind::SpecialBuild
            && !self.position.agenda.is_mid_action()
    }

    /// In Weavers, once too few villages have bolts.
    pub(super) fn winner_by_cloth(&self) -> Option<Seat> {
        let Some(ScenarioState::Weavers(weavers)) = self.modules.scenario() else { return None };
        let merit = |&seat: &Seat| (self.total_points(seat), weavers.seats[seat.index()].bolts);
        // Of equals, the last is taken.
        let seats = weavers.is_cloth_gone(&self.position).then(|| self.position.in_order())?;
        seats.into_iter().rev().max_by_key(merit)
    }

    /// A Guard that had yet to retreat goes back to stock.
    pub(crate) fn drop_what_is_pending(&mut self, events: &mut Vec<Event>) {
        self.position.prompts.0.clear();
        self.position.agenda.tasks.clear();
        if let Some(siege) = &mut self.modules.siege {
            siege.picks.clear();
            if siege.steps_left == 0 {
                siege.end_attack(&mut self.position);
            }
            self.end_action(events);
        }
    }

    pub(crate) fn end(&mut self, winner: Option<Seat>, reason: Ending, events: &mut Vec<Event>) {
        self.modules.base.offers.lapse_all(events);
        self.modules.flags.raised = BySeat::default();
        self.drop_what_is_pending(events);
        let outcome = Outcome { winner, reason };
        self.position.outcome = Some(outcome);
        events.push(Event::Ended { outcome });
    }
}
