//! What an answer to a prompt does. Only its maker sees the answer, so events tell all that follows.

use hexmoot_board::HexId;

use super::{
    checked_places::{corner_id, edge_id, hex_id},
    state::Match,
};
use crate::{
    chance::Chance,
    modules::siege::Underway,
    values::{Event, Focus, Guard, LinkKind, Prompt, PromptKind, SiegeEvent, Supplies, Target},
};

impl Match {
    /// `target` is one of its choices.
    pub(super) fn answer(
        &mut self,
        prompt @ Prompt { seat, .. }: Prompt,
        target: Option<Target>,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        self.position.prompts.close(seat);
        match prompt.kind {
            PromptKind::Effect => {}
            PromptKind::Harbor | PromptKind::Steal => {
                return self.answer_in_scenario(seat, target, chance, events);
            }
            _ => return self.answer_in_siege(prompt, target, chance, events),
        }
        if let Some(Target::Supply(supply)) = target {
            events.push(Event::Named { seat, supply });
        }
        let effect = self.position.agenda.effect.take().expect("it was asked for");
        self.apply_effect(effect, target, chance, events);
    }

    fn answer_in_siege(
        &mut self,
        prompt: Prompt,
        target: Option<Target>,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (Prompt { seat, kind, rival, .. }, (siege, position)) = (prompt, self.siege_parts());
        let mut tell = |event| events.push(Event::Siege(event));
        match (kind, siege.underway.take(), target) {
            (PromptKind::Sack | PromptKind::Deck | PromptKind::BoonLimit, _, Some(pick)) => {
                siege.picks.push((seat, pick));
            }
            (PromptKind::Retreat, Some(Underway::Retreat(guard)), _) => {
                let (from, to) = (
                    position.topology().corner(guard.at),
                    target.and_then(|to| Focus::from(to).corner),
                );
                if let Some(to) = to {
                    position.place_guard(Guard { at: corner_id(position, to), ..guard });
                }
                tell(SiegeEvent::GuardRetreated { seat, from, to });
            }
            (PromptKind::Desert, _, Some(Target::Corner(at))) => {
                let deserter = position.remove_guard(corner_id(position, at));
                siege.underway = Some(Underway::Turncoat(deserter));
                position.prompts.push(Prompt::once(position.turn.seat, PromptKind::Recruit));
                tell(SiegeEvent::GuardDeserted { seat, at, rank: deserter.rank });
            }
            (
                _,
                Some(Underway::Turncoat(Guard { active, .. })),
                Some(Target::Guard { at, rank }),
            ) => {
                position.place_guard(Guard {
                    active,
                    ..Guard::new(seat, corner_id(position, at), rank)
                });
                tell(SiegeEvent::GuardRecruited { seat, at, rank });
            }
            (PromptKind::StealBoon, _, Some(Target::Boon(boon))) => {
                let victim = rival.expect("it has a rival");
                siege.take_from_hand(victim, boon);
                siege.seat_mut(seat).boons.push(boon);
                events.push(Event::BoonStolen { thief: seat, victim, boon });
            }
            (_, Some(Underway::Lift(kind, _)), Some(Target::Edge(at))) => {
                let edge = edge_id(position, at);
                position.place_link(seat, kind, edge);
                tell(SiegeEvent::LinkRebuilt { seat, at, ship: kind == LinkKind::Ship });
                self.modules.on_link_placed(kind, edge);
                self.on_edge_reached(seat, edge, chance, events);
            }
            (_, Some(Underway::Swap(first)), Some(Target::Hex(other))) => {
                tell(SiegeEvent::NumbersSwapped { one: position.topology().hex(first), other });
                let second = hex_id(position, other);
                self.swap_numbers(first, second);
            }
            (_, Some(Underway::Capital(track)), Some(Target::Corner(at))) => {
                events.push(siege.move_capital(position, track, Some(corner_id(position, at))));
                self.recount_all(events);
            }
            (_, _, None) => {}
            _ => unreachable!("{kind:?} has no such answer"),
        }
    }

    fn swap_numbers(&mut self, one: HexId, other: HexId) {
        let (siege, position) = self.siege_parts();
        let number = |hex| position.board.tile(hex).number.expect("the move was checked");
        siege.numbers.retain(|&(hex, _)| hex != one && hex != other);
        siege.numbers.extend([(one, number(other)), (other, number(one))]);
        position.renumber(&siege.numbers).expect("both numbers are on the board");
    }

    /// Cards that the prompt's seat gives to its rival, or takes.
    pub(super) fn hand_over_picked(
        &mut self,
        prompt: Prompt,
        supplies: Supplies,
        events: &mut Vec<Event>,
    ) {
        let (Prompt { seat, kind, .. }, rival) = (prompt, prompt.rival.expect("it has a rival"));
        let position = &mut self.position;
        position.prompts.close(seat);
        let (from, to) = if kind == PromptKind::Take { (rival, seat) } else { (seat, rival) };
        let all = position.ruleset.bank;
        let among = if kind == PromptKind::GiveGood { all.goods() } else { all };
        position.hand_over_unseen((from, to), supplies, among);
        events.push(Event::Handed { from, to, supplies });
        let trade = self.modules.siege.as_ref().and_then(|siege| siege.forced_trade.as_ref());
        if let Some(trade) = trade.filter(|_| kind == PromptKind::GiveGood) {
            events.extend(trade.pay(position, seat));
        }
    }
}
