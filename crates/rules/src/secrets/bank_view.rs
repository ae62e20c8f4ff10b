//! What a viewer may know of the bank.

use super::view::View;
use crate::{
    ruleset::Effect,
    values::{Action, Card, PromptKind, Supplies},
};

/// No count is above `most`.
fn capped(supplies: Supplies, most: u8) -> Supplies {
    supplies
        .kinds()
        .fold(Supplies::NONE, |all, kind| all + Supplies::of(kind, supplies[kind].min(most)))
}

impl View<'_> {
    /// With a hidden bank, no count is above [`View::bank_sight`].
    pub fn bank(self) -> Supplies {
        let bank = self.game.position.bank;
        self.bank_sight().map_or(bank, |most| capped(bank, most))
    }

    /// While the bank is hidden, the count up to which the viewer sees each kind: as many as it may choose
    /// now, or else 1.
    pub fn bank_sight(self) -> Option<u8> {
        if !self.ruleset().hidden_bank || self.outcome().is_some() {
            return None;
        }
        let owed =
            self.seat().map_or(0, |seat| self.game.position.prompts.owed(seat, PromptKind::Gold));
        let card =
            Some(Card::YearOfPlenty).filter(|&card| self.why_closed(Action::Play(card)).is_none());
        let effects = card
            .and_then(|card| self.ruleset().card(card))
            .into_iter()
            .flat_map(|rule| &rule.effects);
        let by_card = effects
            .map(|effect| if let Effect::TakeFromBank { count } = *effect { count } else { 0 });
        Some(by_card.fold(owed.max(1), u8::max))
    }
}
