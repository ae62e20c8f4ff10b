//! Carries out what is on the agenda.

use super::state::Match;
use crate::{
    chance::Chance,
    modules::siege::Underway,
    position::Task,
    values::{Event, Prompt, PromptKind, Seat, Target, Track},
};

impl Match {
    #[inline(never)]
    pub(super) fn run(&mut self, task: Task, chance: &mut impl Chance, events: &mut Vec<Event>) {
        match task {
            Task::Effect(effect) => self.begin_effect(effect, chance, events),
            Task::DrawBoon(seat, track) => self.draw_boon(seat, track, chance, events),
            Task::DealRewards => {
                let (siege, position) = self.siege_parts();
                let draw = |(seat, pick)| match pick {
                    Target::Track(track) => Some(Task::DrawReward(seat, track)),
                    _ => None,
                };
                let draws = siege.take_picks(position).into_iter().filter_map(draw);
                position.agenda.do_next(draws);
            }
            Task::DrawReward(seat, track) => self.draw_reward(seat, track, chance, events),
            Task::PickRewardAgain(seat) if self.position.is_playing(seat) => {
                self.position.prompts.push(Prompt::once(seat, PromptKind::Deck));
                self.position.agenda.do_next([Task::DealRewards]);
            }
            Task::PickRewardAgain(_) => {}
            Task::SackPicked => {
                let (siege, position) = self.siege_parts();
                siege.sack_picked(position, events);
                self.recount_all(events);
            }
            Task::EndAttack => {
                let (siege, position) = self.siege_parts();
                siege.end_attack(position);
                if siege.attacks == 1 {
                    self.modules.on_first_attack(&self.position, events);
                }
            }
            Task::AskForExcessBoons => self.ask_for_excess_boons(),
            Task::DiscardPickedBoons => self.discard_picked_boons(events),
            Task::SettleNumber => {
                let dice = self.modules.base.dice.latest.expect("the dice were rolled");
                self.modules.on_number(&mut self.position, dice.total(), events);
            }
            Task::PassOnCapital(track) => {
                let (siege, position) = self.siege_parts();
                if let Some(heir) = siege.next_capital_holder(position, track) {
                    siege.underway = Some(Underway::Capital(track));
                    position.prompts.push(Prompt::once(heir, PromptKind::Capital));
                }
            }
            Task::EndAction => self.end_action(events),
        }
    }

    pub(super) fn end_action(&mut self, events: &mut Vec<Event>) {
        let (siege, _) = self.siege_parts();
        (siege.boon, siege.underway) = (None, None);
        self.recount_all(events);
    }

    fn draw_boon(
        &mut self,
        seat: Seat,
        track: Track,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        events.extend(self.siege_parts().0.draw(seat, track, chance));
        self.recount(seat, events);
    }

    fn draw_reward(
        &mut self,
        seat: Seat,
        track: Track,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (siege, position) = self.siege_parts();
        if siege.decks[track].size() > 0 {
            return self.draw_boon(seat, track, chance, events);
        }
        // After the others' draws, so that it takes nothing that they have picked.
        let tasks = &mut position.agenda.tasks;
        let end = tasks.iter().position(|&task| task == Task::EndAttack);
        tasks.insert(end.expect("an attack is under way"), Task::PickRewardAgain(seat));
    }

    fn ask_for_excess_boons(&mut self) {
        let (siege, position) = self.siege_parts();
        let mut over = position.in_order();
        over.retain(|&seat| seat != position.turn.seat && siege.is_over_limit(position, seat));
        if !over.is_empty() {
            position
                .prompts
                .0
                .extend(over.iter().map(|&seat| Prompt::once(seat, PromptKind::BoonLimit)));
            position.agenda.do_next([Task::DiscardPickedBoons, Task::AskForExcessBoons]);
        }
    }

    fn discard_picked_boons(&mut self, events: &mut Vec<Event>) {
        let (siege, position) = self.siege_parts();
        for (seat, pick) in siege.take_picks(position) {
            if let Target::Boon(boon) = pick {
                siege.put_under(seat, boon);
                events.push(Event::BoonDiscarded { seat, boon });
            }
        }
    }
}
