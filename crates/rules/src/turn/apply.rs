//! What a checked move does. Nothing here can fail.

use hexmoot_board::CornerId;

use super::{check::CheckedMove, state::Match};
use crate::{
    chance::Chance,
    modules::{
        base::{raids, setup},
        scenarios::ScenarioState,
    },
    values::{Event, Piece, Seat},
};

impl Match {
    pub(super) fn apply(
        &mut self,
        seat: Seat,
        checked: CheckedMove,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let Match { position, modules, .. } = self;
        match checked {
            CheckedMove::Link(kind, edge) => {
                position.place_link(seat, kind, edge);
                modules.on_link_placed(kind, edge);
                self.pay_for(seat, kind.into(), events);
                self.on_edge_reached(seat, edge, chance, events);
            }
            CheckedMove::MoveShip(from, to) => {
                modules.sea.iter_mut().for_each(|sea| sea.move_ship(position, seat, from, to));
                self.recount(seat, events);
                self.on_edge_reached(seat, to, chance, events);
            }
            CheckedMove::Camp(corner) => self.build_camp(seat, corner, events),
            CheckedMove::Stronghold(corner) => {
                position.place_stronghold(seat, corner);
                self.pay_for(seat, Piece::Stronghold, events);
            }
            CheckedMove::Roll => {
                let dice = modules.base.dice.roll(&position.ruleset, chance);
                modules.on_dice(position, dice, chance, events);
                if modules.siege.is_some() || modules.scenario.is_some() {
                    self.recount_all(events);
                }
            }
            CheckedMove::Discard(supplies) => {
                position.pay_bank(seat, supplies);
                position.prompts.close(seat);
            }
            CheckedMove::Gold(supplies) => {
                position.take_from_bank(seat, supplies);
                position.prompts.close(seat);
            }
            CheckedMove::Warden(hex, victim) => {
                modules.base.warden = Some(hex);
                events.extend(victim.map(|victim| raids::rob(position, victim, chance)));
                position.prompts.close(seat);
            }
            CheckedMove::Pirate(hex, victim) => {
                modules.sea.iter_mut().for_each(|sea| sea.pirate = Some(hex));
                events.extend(victim.map(|victim| raids::rob(position, victim, chance)));
                position.prompts.close(seat);
            }
            CheckedMove::BuyCard => {
                let card = modules.development.buy(position, seat, chance);
                events.push(Event::Bought { seat, card });
            }
            CheckedMove::Card(card, named) => {
                modules.development.spend(seat, card);
                self.recount(seat, events);
                self.apply_card((card, named), chance, events);
            }
            CheckedMove::BankTrade { give, get } => {
                position.pay_bank(seat, give);
                position.take_from_bank(seat, get);
            }
            CheckedMove::Trade(trade) => modules.base.offers.apply(position, seat, trade, events),
            CheckedMove::EndTurn => self.pass_turn(events),
            CheckedMove::Undo => self.take_back(seat),
            CheckedMove::Flag(raised) => modules.flags.set(seat, raised),
            CheckedMove::Forfeit => self.forfeit(seat, events),
            CheckedMove::Choose(prompt, target) => self.answer(prompt, target, chance, events),
            CheckedMove::Pick(prompt, supplies) => self.hand_over_picked(prompt, supplies, events),
            CheckedMove::Siege(checked) => self.apply_in_siege(seat, checked, chance, events),
            CheckedMove::Share(to, supply) => modules.shares.give(position, (seat, to), supply),
            CheckedMove::Scenario(checked) => self.apply_in_scenario(seat, checked, chance, events),
        }
    }

    fn build_camp(&mut self, seat: Seat, corner: CornerId, events: &mut Vec<Event>) {
        self.position.place_camp(seat, corner);
        self.modules.on_camp_placed(&self.position, seat, corner, events);
        self.pay_for(seat, Piece::Camp, events);
        if self.position.turn.number == 0 {
            setup::on_camp_placed(&mut self.position, seat, corner, events);
            self.recount(seat, events);
        }
        if let Some(ScenarioState::Gifts(gifts)) = self.modules.scenario() {
            gifts.ask_for_harbor(&mut self.position, seat);
        }
    }

    /// For a piece that has just been placed.
    fn pay_for(&mut self, seat: Seat, piece: Piece, events: &mut Vec<Event>) {
        match self.pieces_are_free() {
            true => self.position.prompts.count_down(),
            false => self.position.pay_bank(seat, self.position.ruleset.cost(piece)),
        }
        self.recount(seat, events);
    }

    /// What it owed or was owed lapses. Rivals still settle their own prompts.
    fn forfeit(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let position = &mut self.position;
        position.pay_bank(seat, position.player(seat).supplies);
        position.player_mut(seat).forfeited = true;
        position.prompts.0.retain(|prompt| prompt.seat != seat && prompt.rival != Some(seat));
        self.modules.flags.raised[seat] = false;
        if let Some(ScenarioState::SeaForts(forts)) = self.modules.scenario.as_deref_mut() {
            forts.send_fleet_off(position, events);
        }
        if self.modules.siege.is_some() {
            self.forfeit_in_siege(seat, events);
        }
        self.recount(seat, events);
    }
}
