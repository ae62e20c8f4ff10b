//! What each effect of a card does, for the seat on turn. No card is named here.

use hexmoot_board::Supply;

use super::{
    checked_places::corner_id,
    effect_targets::{effects, harvest, losers},
    state::Match,
};
use crate::{
    chance::Chance,
    modules::{base::raids, scenarios::ScenarioState},
    position::{Position, Task},
    ruleset::Effect,
    values::{Card, Event, Prompt, PromptKind, Seat, Seats, Supplies, Target},
};

impl Match {
    pub(super) fn apply_card(
        &mut self,
        (card, named): (Card, Supplies),
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (ruleset, seat) = (self.ruleset().clone(), self.position.turn.seat);
        if card.is_own() {
            // An answer that lapsed later would show what had changed hands unseen.
            self.modules.base.offers.lapse_all(events);
            return self.position.agenda.do_next(effects(&ruleset, card).map(Task::Effect));
        }
        for effect in effects(&ruleset, card) {
            match effect {
                Effect::TakeFromBank { .. } => self.position.take_from_bank(seat, named),
                _ => self.apply_effect(
                    effect,
                    named.kinds().next().map(Target::Supply),
                    chance,
                    events,
                ),
            }
        }
    }

    /// Asks for its target, if it has one. An effect that would do nothing is passed over.
    pub(super) fn begin_effect(
        &mut self,
        effect: Effect,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let seat = self.position.turn.seat;
        if !self.position.is_playing(seat) || self.check_effect(seat, effect).is_err() {
            return;
        }
        if self.effect_targets(seat, effect) == [None] {
            return self.apply_effect(effect, None, chance, events);
        }
        self.position.agenda.effect = Some(effect);
        self.position.prompts.push(Prompt::once(seat, PromptKind::Effect));
    }

    /// `target` must be one that `effect_targets` gave.
    pub(super) fn apply_effect(
        &mut self,
        effect: Effect,
        target: Option<Target>,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (seat, position) = (self.position.turn.seat, &mut self.position);
        let mut ask = |kind, count| position.prompts.push(Prompt::new(seat, kind, count));
        match (effect, target) {
            (Effect::TakeFromBank { count }, _) => ask(PromptKind::Gold, count),
            (Effect::FreeLinks { count }, _) => ask(PromptKind::FreeLink, count),
            (Effect::MoveWarden, _) => match self.modules.scenario.as_deref_mut() {
                Some(ScenarioState::SeaForts(forts)) => events.push(forts.arm(seat)),
                _ => ask(PromptKind::Warden, 1),
            },
            (Effect::Levy { most }, Some(Target::Supply(supply))) => {
                levy(position, supply, most, events)
            }
            (Effect::Steal { count }, Some(Target::Rival(victim))) => {
                for _ in 0..position.player(victim).supplies.total().min(count.into()) {
                    events.push(raids::rob(position, victim, chance));
                }
            }
            (Effect::MakeDiscard { rivals, count }, _) => {
                for (rival, count) in losers(position, rivals, count) {
                    position.prompts.push(Prompt::new(rival, PromptKind::Discard, count));
                }
            }
            (Effect::Tribute { rivals, count }, _) => {
                for (rival, count) in losers(position, rivals, Some(count)) {
                    let prompt = Prompt::new(rival, PromptKind::Give, count).with(seat);
                    ask_unless_all(position, prompt, (rival, seat), events);
                }
            }
            (Effect::Harvest { supply, count }, _) => {
                let supplies = harvest(position, seat, supply, count);
                position.take_from_bank(seat, supplies);
                events.push(Event::Harvested { seat, supplies });
            }
            (Effect::Rate { rate }, Some(Target::Supply(supply))) => {
                position.turn_rates[supply] = rate;
                position.measure_rates(seat);
            }
            (Effect::Upgrade { price }, Some(Target::Corner(at))) => {
                position.pay_bank(seat, price);
                position.place_stronghold(seat, corner_id(position, at));
                events.push(Event::Upgraded { seat, at, price });
                self.recount(seat, events);
            }
            // The module that keeps the card counts them.
            (Effect::Points { .. } | Effect::Army { .. }, _) => {}
            _ => unreachable!("{effect:?} has no such target"),
        }
    }
}

/// There is nothing to pick if the prompt asks for all of the hand.
pub(super) fn ask_unless_all(
    position: &mut Position,
    prompt: Prompt,
    (from, to): (Seat, Seat),
    events: &mut Vec<Event>,
) {
    let supplies = position.player(from).supplies;
    if supplies.total() > prompt.count.into() {
        return position.prompts.push(prompt);
    }
    position.hand_over_unseen((from, to), supplies, position.ruleset.bank);
    events.push(Event::Handed { from, to, supplies });
}

pub(super) fn levy(
    position: &mut Position,
    supply: Supply,
    most: Option<u8>,
    events: &mut Vec<Event>,
) {
    let (seat, most) = (position.turn.seat, most.unwrap_or(u8::MAX));
    let opponents: Seats = position.opponents_of(seat).collect();
    for rival in opponents {
        let supplies = Supplies::of(supply, position.player(rival).supplies[supply].min(most));
        if !supplies.is_empty() {
            position.hand_over(rival, seat, supplies);
            events.push(Event::Surrendered { seat: rival, supplies });
        }
        if supplies[supply] < most {
            position.player_mut(rival).tracked.at_most[supply] = 0;
        }
    }
}
