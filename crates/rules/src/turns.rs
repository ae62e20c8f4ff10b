//! Whose turn it is, and when the match ends.

use crate::{Ending, Event, Match, Outcome, Phase, Seat, TurnKind, state::Turn};

pub(crate) const TURNS_MAX: u16 = 1_000;

impl Match {
    /// Runs after every move, so that no move needs to know what else it has set off.
    pub(crate) fn settle(&mut self, events: &mut Vec<Event>) {
        let (playing, is_alone) = (self.playing().count(), self.state.players.len() == 1);
        if playing == usize::from(!is_alone) {
            let last = self.playing().next();
            return self.end(last, last.map_or(Ending::Abandoned, |_| Ending::LastOneLeft), events);
        }
        self.pass_forfeited_turn(events);
        let seat = self.state.turn.seat;
        let may_win = self.state.phase != Phase::Over
            && self.is_playing(seat)
            && self.state.turn.kind != TurnKind::SpecialBuild;
        if may_win && self.total_points(seat) >= self.state.options.points_to_win {
            return self.end(Some(seat), Ending::Points, events);
        }
        self.lapse_stale_offers(events);
    }

    /// A roller who forfeits does not spare the others their discards, or cost them their gold.
    pub(crate) fn pass_forfeited_turn(&mut self, events: &mut Vec<Event>) {
        let awaits_others = matches!(self.state.phase, Phase::Discard | Phase::Gold);
        if !self.is_playing(self.state.turn.seat) && !awaits_others {
            self.pass_turn(events);
        }
    }

    /// Goes back to the turn once the Warden, gold or a card is dealt with.
    pub(crate) fn resume_turn(&mut self) {
        self.state.phase = if self.state.turn.rolled { Phase::Main } else { Phase::Roll };
    }

    pub(crate) fn pass_turn(&mut self, events: &mut Vec<Event>) {
        let seats = self.state.players.len() as u8;
        match self.state.turn.number {
            0 => self.pass_setup(seats, events),
            TURNS_MAX.. => self.end(None, Ending::TurnLimit, events),
            _ => {
                if !self.begin_extra_turn(events) {
                    self.begin_turn(self.state.turn.roller.0 + 1, events);
                }
            }
        }
    }

    fn pass_setup(&mut self, seats: u8, events: &mut Vec<Event>) {
        let next = (self.state.setup_step + 1..2 * seats)
            .map(|step| (step, Seat(step.min(2 * seats - 1 - step))))
            .find(|&(_, seat)| self.is_playing(seat));
        let Some((step, seat)) = next else { return self.begin_turn(0, events) };
        self.state.setup_step = step;
        self.state.turn.seat = seat;
        self.state.phase = Phase::SetupCamp;
    }

    /// Gives the turn to the first seat still playing, counting round from `from`.
    pub(crate) fn begin_turn(&mut self, from: u8, events: &mut Vec<Event>) {
        self.lapse_all_offers(events);
        let seat = self.playing().filter(|seat| seat.0 >= from).chain(self.playing()).next();
        let seat = seat.expect("a match ends before its last seat leaves");
        let turn = self.state.turn.number + 1;
        self.state.turn = Turn::new(turn, seat);
        self.player_mut(seat).flag = false;
        events.push(Event::TurnBegan { seat, turn });
        // Gold at a second Camp is picked before the first roll.
        self.await_gold();
    }

    pub(crate) fn end(&mut self, winner: Option<Seat>, reason: Ending, events: &mut Vec<Event>) {
        self.lapse_all_offers(events);
        for player in &mut self.state.players {
            (player.discard_owed, player.gold_owed, player.flag) = (0, 0, false);
        }
        let outcome = Outcome { winner, reason };
        self.state.phase = Phase::Over;
        self.state.outcome = Some(outcome);
        events.push(Event::Ended { outcome });
    }
}
