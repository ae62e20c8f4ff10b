use hexmoot_board::Supply;
use serde::Deserialize;

use crate::{Card, Cards, Chance, Dice, Supplies};

/// The chance outcomes that a record writes inside a move.
#[derive(Deserialize)]
pub(super) struct Outcomes {
    dice: Option<Dice>,
    card: Option<Card>,
    stolen: Option<Supply>,
}

/// Feeds one step's outcomes to the rules. Chance cannot fail, so where an outcome is impossible
/// it gives a possible one and notes the fault; the replay then stops.
pub(super) struct RecordedChance<'a> {
    outcomes: Outcomes,
    whole_deck: &'a [Card],
    fault: Option<&'static str>,
}

impl<'a> RecordedChance<'a> {
    pub(super) fn new(outcomes: Outcomes, whole_deck: &'a [Card]) -> Self {
        RecordedChance { outcomes, whole_deck, fault: None }
    }

    pub(super) fn fault(self) -> Option<&'static str> {
        self.fault.or(self.outcomes.stolen.map(|_| "A card is stolen, but from nobody."))
    }
}

impl Chance for RecordedChance<'_> {
    fn roll(&mut self) -> Dice {
        match self.outcomes.dice {
            Some(dice @ Dice(1..=6, 1..=6)) => dice,
            _ => {
                self.fault = Some("A roll needs two dice, each from 1 to 6.");
                Dice(1, 1)
            }
        }
    }

    fn draw(&mut self, deck: Cards) -> Card {
        let next = self.whole_deck[self.whole_deck.len() - usize::from(deck.total())];
        if self.outcomes.card.is_some_and(|card| card != next) {
            self.fault = Some("The card bought is not the next of the deck.");
        }
        next
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        self.outcomes.stolen.take().filter(|&supply| hand[supply] > 0).unwrap_or_else(|| {
            self.fault = Some("The stolen card must be one that the victim holds.");
            hand.cards().next().expect("a victim holds a supply")
        })
    }
}
