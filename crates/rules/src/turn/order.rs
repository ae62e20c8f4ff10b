//! Whose turn it is, and when the match ends.

use super::state::Match;
use crate::{
    chance::Chance,
    modules::base::setup,
    position::Turn,
    values::{
        BySeat, Ending, Event, Outcome, Prompt, PromptKind, Seat, Supplies, Target, TurnKind,
    },
};

/// How many ways there are to answer a prompt, as far as everybody knows.
enum Answers {
    None,
    One(Option<Target>),
    Several,
}

impl Match {
    /// Runs after every move, so that no move needs to know what else it has set off.
    pub(super) fn settle(&mut self, chance: &mut impl Chance, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        let playing = self.position.players.iter().filter(|player| !player.forfeited).count();
        if playing == usize::from(self.ruleset().seats > 1) {
            let last = self.position.playing().next();
            return self.end(last, last.map_or(Ending::Abandoned, |_| Ending::LastOneLeft), events);
        }
        self.move_on(chance, events);
        if self.has_won() {
            return self.end(Some(self.position.turn.seat), Ending::Points, events);
        }
        if let Some(winner) = self.winner_by_cloth().filter(|_| self.outcome().is_none()) {
            return self.end(Some(winner), Ending::ClothGone, events);
        }
        self.modules.base.offers.lapse_stale(&self.position, events);
    }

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

    fn has_won(&self) -> bool {
        let Turn { seat, kind, .. } = self.position.turn;
        self.meets_goal(seat)
            && self.check_in_play(seat).is_ok()
            && kind != TurnKind::SpecialBuild
            && !self.position.agenda.is_mid_action()
    }

    /// Does all that needs nobody's move, and passes over whatever can no longer be waited for.
    pub(crate) fn move_on(&mut self, chance: &mut impl Chance, events: &mut Vec<Event>) {
        if self.position.turn.number == 0 {
            match setup::placing_seat(&self.position) {
                Some(seat) => self.position.turn.seat = seat,
                None => self.begin_full_turn(0, events),
            }
        }
        loop {
            while self.settle_a_prompt(chance, events) {}
            if self.position.prompts.kind().is_some() {
                return;
            }
            if self.position.agenda.tasks.is_empty() {
                break;
            }
            if self.has_won() {
                return;
            }
            let task = self.position.agenda.tasks.remove(0);
            self.run(task, chance, events);
        }
        if !self.position.is_playing(self.position.turn.seat) {
            self.pass_turn(events);
        }
    }

    /// Says whether there was one that needs no move.
    fn settle_a_prompt(&mut self, chance: &mut impl Chance, events: &mut Vec<Event>) -> bool {
        for place in 0..self.position.prompts.open().len() {
            let prompt = self.position.prompts.0[place];
            match self.count_answers(prompt) {
                Answers::None => self.position.prompts.close(prompt.seat),
                Answers::One(target) => self.answer(prompt, target, chance, events),
                Answers::Several => continue,
            }
            return true;
        }
        false
    }

    fn count_answers(&self, prompt: Prompt) -> Answers {
        let has_any = match self.position.pick_for(prompt) {
            Some((count, _)) => count > 0,
            None if prompt.kind == PromptKind::FreeLink => {
                self.check_a_link_fits(prompt.seat).is_ok()
            }
            None if prompt.kind.is_choice() => match self.choices(prompt)[..] {
                // That all of a hand's Boons are alike is a secret.
                [only] if prompt.kind != PromptKind::BoonLimit => return Answers::One(only),
                ref choices => !choices.is_empty(),
            },
            None => true,
        };
        if has_any { Answers::Several } else { Answers::None }
    }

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
