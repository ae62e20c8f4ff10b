//! The event die, and the Horde's attack.

use super::{rules::rules_of, state::Siege};
use crate::{
    chance::Chance,
    position::{Position, Task},
    values::{Dice, Event, Prompt, PromptKind, Seat, SiegeEvent, Target},
};

/// How an attack would go if it came now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub strength: u8,
    pub defence: u8,
    /// Those who are rewarded if the Horde loses, in order.
    pub best: Vec<Seat>,
    /// Those who are sacked if it wins, in order.
    pub weakest: Vec<Seat>,
}

impl Forecast {
    pub fn is_repelled(&self) -> bool {
        self.defence >= self.strength
    }
}

impl Siege {
    /// A Guard that has yet to retreat still counts.
    pub(crate) fn defence(&self, position: &Position, seat: Seat) -> u8 {
        let all = position.guards.iter().copied().chain(self.retreating());
        all.filter(|guard| guard.owner == seat && guard.active).map(|guard| guard.rank).sum()
    }

    pub(crate) fn forecast(&self, position: &Position) -> Forecast {
        let (mut best, defence) = (position.in_order(), |seat| self.defence(position, seat));
        let mut weakest = best.clone();
        let most = best.iter().copied().map(defence).max().filter(|&most| most > 0);
        best.retain(|&seat| Some(defence(seat)) == most);
        weakest.retain(|&seat| self.has_plain_stronghold(position, seat));
        let least = weakest.iter().copied().map(defence).min();
        weakest.retain(|&seat| Some(defence(seat)) == least);
        let strongholds = |seat| position.player(seat).pieces.strongholds.len() as u8;
        let strength = position.playing().map(strongholds).sum();
        Forecast { strength, defence: position.playing().map(defence).sum(), best, weakest }
    }

    /// Rolls the event die, and puts the steps of the roll on the agenda.
    pub(crate) fn on_dice(
        &mut self,
        position: &mut Position,
        Dice(red_die, _): Dice,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let face = self.forced_face.take().unwrap_or_else(|| chance.roll_event());
        self.face = Some(face);
        self.steps_left -= u8::from(face.track().is_none());
        events.push(Event::Siege(SiegeEvent::EventRolled { face, steps_left: self.steps_left }));
        if let Some(track) = face.track() {
            let seats_that_draw = self.seats_that_draw(position, track, red_die);
            position
                .agenda
                .tasks
                .extend(seats_that_draw.into_iter().map(|seat| Task::DrawBoon(seat, track)));
        } else if self.steps_left == 0 {
            self.attack(position, events);
        }
        position.agenda.tasks.extend([Task::AskForExcessBoons, Task::SettleNumber]);
    }

    fn attack(&mut self, position: &mut Position, events: &mut Vec<Event>) {
        let forecast = self.forecast(position);
        let (&Forecast { strength, defence, .. }, repelled) = (&forecast, forecast.is_repelled());
        events.push(Event::Siege(SiegeEvent::Attacked { strength, defence, repelled }));
        let mut ask = |seats: &[Seat], kind, then| {
            seats.iter().for_each(|&seat| position.prompts.push(Prompt::once(seat, kind)));
            position.agenda.tasks.push(then);
        };
        match (repelled, &forecast.best[..]) {
            (true, &[seat]) => {
                self.seat_mut(seat).laurels += 1;
                events.push(Event::Siege(SiegeEvent::LaurelWon { seat }));
            }
            (true, tied) => ask(tied, PromptKind::Deck, Task::DealRewards),
            (false, _) => ask(&forecast.weakest, PromptKind::Sack, Task::SackPicked),
        }
        position.agenda.tasks.push(Task::EndAttack);
    }

    pub(crate) fn sack_picked(&mut self, position: &mut Position, events: &mut Vec<Event>) {
        for (seat, pick) in self.take_picks(position) {
            if let Target::Corner(at) = pick
                && let Some(corner) = position.topology().corner_id(at)
            {
                let ruin = position.sack(seat, corner);
                events.push(Event::Siege(SiegeEvent::Sacked { seat, at, ruin }));
            }
        }
    }

    pub(crate) fn end_attack(&mut self, position: &mut Position) {
        position.guards.iter_mut().for_each(|guard| guard.deactivate());
        self.steps_left = rules_of(position).horde_steps;
        self.attacks += 1;
    }
}
