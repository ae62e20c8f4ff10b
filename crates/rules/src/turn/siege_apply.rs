//! What a checked move of Siege does.

use hexmoot_board::CornerId;

use super::{siege_check::CheckedSiegeMove, state::Match};
use crate::{
    chance::Chance,
    modules::siege::{Underway, guards, rules_of},
    position::Task,
    values::{Event, Guard, Prompt, PromptKind, Seat, SiegeEvent, Track},
};

impl Match {
    /// Kept out of line, so that it does not slow the moves of a classic match.
    #[inline(never)]
    pub(super) fn apply_in_siege(
        &mut self,
        seat: Seat,
        checked: CheckedSiegeMove,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (siege, position) = self.siege_parts();
        match checked {
            CheckedSiegeMove::Guard(at) => {
                position.pay_bank(seat, rules_of(position).guard_cost);
                position.place_guard(Guard::new(seat, at, 1));
            }
            CheckedSiegeMove::Promote(at) => {
                position.pay_bank(seat, rules_of(position).promote_cost);
                guards::promote(position, at);
            }
            CheckedSiegeMove::Activate(at) => {
                position.pay_bank(seat, rules_of(position).activate_cost);
                position.guard_mut(at).active = true;
            }
            CheckedSiegeMove::MoveGuard(from, to) => self.move_guard(from, to, events),
            CheckedSiegeMove::Chase(at) => {
                position.guard_mut(at).deactivate();
                siege.underway = Some(Underway::Chase(at));
                position.prompts.push(Prompt::once(seat, PromptKind::Warden));
                position.agenda.do_next([Task::EndAction]);
            }
            CheckedSiegeMove::Palisade(at) => {
                position.pay_bank(seat, rules_of(position).palisade_cost);
                position.player_mut(seat).pieces.palisades.push(at);
            }
            CheckedSiegeMove::Level(track, capital) => {
                self.buy_level(seat, (track, capital), 0, events)
            }
            CheckedSiegeMove::Boon(boon, target) => self.play_boon((boon, target), chance, events),
            CheckedSiegeMove::DiscardBoon(boon) => {
                siege.put_under(seat, boon);
                events.push(Event::BoonDiscarded { seat, boon });
            }
            CheckedSiegeMove::ForceTrade(offers) => {
                let trade = siege.forced_trade.as_mut().expect("the move was checked");
                offers.into_iter().for_each(|offer| trade.make(position, offer, events));
                self.modules.base.offers.lapse_all(events);
            }
        }
        self.recount_all(events);
    }

    pub(super) fn buy_level(
        &mut self,
        seat: Seat,
        (track, capital): (Track, Option<CornerId>),
        discount: u8,
        events: &mut Vec<Event>,
    ) {
        let (siege, position) = self.siege_parts();
        let price =
            siege.check_level(position, seat, track, discount).expect("the move was checked");
        position.pay_bank(seat, price);
        siege.seat_mut(seat).levels[track] += 1;
        let (level, price) = (siege.seat(seat).levels[track], price[track.good()]);
        events.push(Event::Siege(SiegeEvent::LevelBought { seat, track, level, price }));
        events.extend(capital.map(|at| siege.move_capital(position, track, Some(at))));
    }

    fn move_guard(&mut self, from: CornerId, to: CornerId, events: &mut Vec<Event>) {
        self.position.agenda.do_next([Task::EndAction]);
        if self.position.guard_at(to).is_some() {
            self.drive_off(to, events);
        }
        let mut guard = self.position.remove_guard(from);
        guard.deactivate();
        self.position.place_guard(Guard { at: to, ..guard });
    }

    /// Takes a Guard off its corner, and asks its owner where it retreats to.
    pub(super) fn drive_off(&mut self, at: CornerId, events: &mut Vec<Event>) {
        let (siege, position) = self.siege_parts();
        let guard @ Guard { owner: seat, .. } = position.remove_guard(at);
        if position.is_playing(seat) {
            siege.underway = Some(Underway::Retreat(guard));
            position.prompts.push(Prompt::once(seat, PromptKind::Retreat));
        } else {
            let from = position.topology().corner(at);
            events.push(Event::Siege(SiegeEvent::GuardRetreated { seat, from, to: None }));
        }
    }

    pub(super) fn forfeit_in_siege(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let (siege, position) = self.siege_parts();
        siege.put_all_under(seat);
        siege.picks.retain(|&(picker, _)| picker != seat);
        siege
            .underway
            .take_if(|each| matches!(each, Underway::Retreat(guard) if guard.owner == seat));
        siege.peddler.take_if(|&mut (holder, _)| holder == seat);
        position.guards.iter_mut().filter(|guard| guard.owner == seat).for_each(Guard::deactivate);
        for track in Track::ALL {
            if siege.capital_holder(position, track) == Some(seat) {
                events.push(siege.move_capital(position, track, None));
                position.agenda.tasks.push(Task::PassOnCapital(track));
            }
        }
        self.recount_all(events);
    }
}
