//! What follows a move by itself, until somebody has a choice again.

use super::state::Match;
use crate::{
    chance::Chance,
    modules::base::setup,
    values::{Cards, Ending, Event, Prompt, PromptKind, Target},
};

/// How many ways there are to answer a prompt, as far as everybody knows.
enum Answers {
    None,
    One(Option<Target>),
    Several,
}

impl Match {
    /// Runs after every move, so that no move needs to know what else it has set off.
    pub(super) fn after_move(&mut self, chance: &mut impl Chance, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        let playing = self.position.players.iter().filter(|player| !player.forfeited).count();
        if playing == usize::from(self.ruleset().seats > 1) {
            let last = self.position.playing().next();
            return self.end(last, last.map_or(Ending::Abandoned, |_| Ending::LastOneLeft), events);
        }
        self.run_automatic_steps(chance, events);
        if self.has_won() {
            return self.end(Some(self.position.turn.seat), Ending::Points, events);
        }
        if let Some(winner) = self.winner_by_cloth().filter(|_| self.outcome().is_none()) {
            return self.end(Some(winner), Ending::ClothGone, events);
        }
        self.modules.base.offers.lapse_stale(&self.position, events);
    }

    /// Does all that needs nobody's move, and passes over whatever can no longer be waited for.
    pub(crate) fn run_automatic_steps(
        &mut self,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        if self.position.turn.number == 0 {
            // The next seat to place would see a gift's card as one of its own new cards.
            self.modules.development.bought = Cards::NONE;
            match setup::placing_seat(&self.position) {
                Some(seat) => self.position.turn.seat = seat,
                None => self.begin_full_turn(0, events),
            }
        }
        loop {
            while self.answer_forced_prompt(chance, events) {}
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

    /// Closes or answers one prompt that leaves no choice. False if there is none.
    fn answer_forced_prompt(&mut self, chance: &mut impl Chance, events: &mut Vec<Event>) -> bool {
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
}
