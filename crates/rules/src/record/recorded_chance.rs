use hexmoot_board::Supply;
use serde::Deserialize;

use crate::{Card, Cards, Chance, Dice, Rolls, SecretChance, Supplies};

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
    /// What the record's proof says that the outcomes were.
    proven: Option<&'a mut SecretChance>,
    fault: Option<Fault>,
}

/// A code and a sentence.
type Fault = (&'static str, &'static str);

fn impossible(why: &'static str) -> Option<Fault> {
    Some(("impossible_outcome", why))
}

impl<'a> RecordedChance<'a> {
    pub(super) fn new(
        outcomes: Outcomes,
        whole_deck: &'a [Card],
        proven: Option<&'a mut SecretChance>,
    ) -> Self {
        RecordedChance { outcomes, whole_deck, proven, fault: None }
    }

    pub(super) fn fault(self) -> Option<Fault> {
        self.fault.or(self.outcomes.stolen.and(impossible("A card is stolen, but from nobody.")))
    }

    fn prove<T: PartialEq>(&mut self, recorded: T, draw: impl FnOnce(&mut SecretChance) -> T) -> T {
        if self.proven.as_deref_mut().is_some_and(|proven| draw(proven) != recorded) {
            self.fault.get_or_insert(("unproven_outcome", "The secret gives another outcome."));
        }
        recorded
    }
}

impl Chance for RecordedChance<'_> {
    fn roll(&mut self, rolls: Rolls) -> Dice {
        let dice = self.outcomes.dice.filter(|&dice| rolls.contains(dice)).unwrap_or_else(|| {
            self.fault =
                impossible("A roll needs two dice from 1 to 6, as the match's dice allow.");
            rolls.first().expect("some roll is possible")
        });
        self.prove(dice, |proven| proven.roll(rolls))
    }

    fn draw(&mut self, deck: Cards) -> Card {
        let next = self.whole_deck[self.whole_deck.len() - usize::from(deck.total())];
        if self.outcomes.card.is_some_and(|card| card != next) {
            self.fault = impossible("The card bought is not the next of the deck.");
        }
        self.prove(next, |proven| proven.draw(deck))
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        let stolen = self.outcomes.stolen.take().filter(|&supply| hand[supply] > 0);
        let stolen = stolen.unwrap_or_else(|| {
            self.fault = impossible("The stolen card must be one that the victim holds.");
            hand.cards().next().expect("a victim holds a supply")
        });
        self.prove(stolen, |proven| proven.steal(hand))
    }
}
