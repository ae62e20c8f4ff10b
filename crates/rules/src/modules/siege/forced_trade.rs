//! The offers that a Forced Trade allows for the rest of a turn.

use serde::{Deserialize, Serialize};

use crate::{
    position::Position,
    values::{
        Event, ForcedOffer, Illegal, Prompt, PromptKind, Seat, SiegeEvent, Supplies, require,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ForcedTrade {
    /// All that were made in this turn. Each supply stays in its owner's hand until the rival answers.
    pub(crate) made: Vec<ForcedOffer>,
}

impl ForcedTrade {
    fn may_ask(&self, position: &Position, rival: Seat) -> bool {
        position.opponents_of(position.turn.seat).any(|opponent| opponent == rival)
            && !position.player(rival).supplies.is_empty()
            && self.made.iter().all(|offer| offer.rival != rival)
    }

    /// Each single offer that can be made. There is at least one.
    pub(crate) fn possible(&self, position: &Position) -> Result<Vec<ForcedOffer>, Illegal> {
        let hand = position.player(position.turn.seat).supplies.basic();
        require(!hand.is_empty(), Illegal::NoSupplyToOffer)?;
        let rivals = position.seats().filter(|&rival| self.may_ask(position, rival));
        let offers: Vec<_> = rivals
            .flat_map(|rival| hand.kinds().map(move |supply| ForcedOffer { rival, supply }))
            .collect();
        require(!offers.is_empty(), Illegal::CannotForce).map(|()| offers)
    }

    pub(crate) fn check(&self, position: &Position, offers: &[ForcedOffer]) -> Result<(), Illegal> {
        require(!offers.is_empty(), Illegal::BadChoice)?;
        for (place, &ForcedOffer { rival, supply }) in offers.iter().enumerate() {
            let is_first = offers[..place].iter().all(|earlier| earlier.rival != rival);
            require(is_first && self.may_ask(position, rival), Illegal::CannotForce)?;
            require(!supply.is_good(), Illegal::SuppliesOnly)?;
        }
        position.check_funds(position.turn.seat, offers.iter().map(|offer| offer.supply).collect())
    }

    pub(crate) fn make(
        &mut self,
        position: &mut Position,
        offer: ForcedOffer,
        events: &mut Vec<Event>,
    ) {
        let (seat, ForcedOffer { rival, supply }) = (position.turn.seat, offer);
        self.made.push(offer);
        events.push(Event::TradeForced { seat, rival, supply });
        let theirs = position.player_mut(rival);
        if theirs.supplies.goods().is_empty() {
            theirs.tracked.at_most = theirs.tracked.at_most.basic();
            events.push(Event::Siege(SiegeEvent::NoGoods { seat: rival }));
        } else {
            position.prompts.push(Prompt::once(rival, PromptKind::GiveGood).with(seat));
        }
    }

    /// Gives the rival the supply for the Good that it has just given.
    pub(crate) fn pay(&self, position: &mut Position, rival: Seat) -> Option<Event> {
        let (seat, among) = (position.turn.seat, position.ruleset.bank.basic());
        let supplies = Supplies::of(self.made.iter().find(|offer| offer.rival == rival)?.supply, 1);
        // It is missing only from a hand that a bot has guessed, or a developer tool has changed.
        position.check_funds(seat, supplies).ok()?;
        position.hand_over_unseen((seat, rival), supplies, among);
        Some(Event::Handed { from: seat, to: rival, supplies })
    }
}
