use std::collections::VecDeque;

use hexmoot_board::{Supply, Terrain};
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;

use crate::{Boon, Card, Cards, Chance, Dice, EventFace, Rolls, SecretChance, Supplies};

/// The chance outcomes that a record writes inside a move.
#[derive(Deserialize)]
pub(super) struct Outcomes {
    dice: Option<Dice>,
    card: Option<Card>,
    #[serde(default, deserialize_with = "one_or_list")]
    stolen: VecDeque<Supply>,
    event: Option<EventFace>,
    #[serde(default)]
    drawn: VecDeque<Boon>,
    /// The hand that each of `stolen` came from, for programs that have no rules.
    #[serde(default)]
    stolen_from: VecDeque<Supplies>,
    #[serde(default)]
    revealed: VecDeque<Found>,
    die: Option<u8>,
}

#[derive(Deserialize)]
struct Found {
    terrain: Terrain,
    number: Option<u8>,
}

/// Unlike an untagged enum, it keeps the error that names what is wrong.
fn one_or_list<'de, D: Deserializer<'de>>(from: D) -> Result<VecDeque<Supply>, D::Error> {
    let items = match Value::deserialize(from)? {
        Value::Null => Vec::new(),
        Value::Array(items) => items,
        one => vec![one],
    };
    items.into_iter().map(|item| Supply::deserialize(item).map_err(Error::custom)).collect()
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
        let Outcomes { stolen, drawn, revealed, .. } = &self.outcomes;
        self.fault
            .or(stolen.front().and(impossible("A card is stolen, but from nobody.")))
            .or(drawn.front().and(impossible("A Boon is drawn, but by nobody.")))
            .or(revealed.front().and(impossible("Mist is revealed, but no piece has come to any.")))
    }

    /// The first fault is the cause of any others.
    fn note_impossible(&mut self, why: &'static str) {
        self.fault = self.fault.or(impossible(why));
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
            self.note_impossible("A roll needs two dice from 1 to 6, as the match's dice allow.");
            rolls.first().expect("some roll is possible")
        });
        self.prove(dice, |proven| proven.roll(rolls))
    }

    fn draw(&mut self, deck: Cards) -> Card {
        let next = self.whole_deck[self.whole_deck.len() - usize::from(deck.total())];
        if self.outcomes.card.is_some_and(|card| card != next) {
            self.note_impossible("The card bought is not the next of the deck.");
        }
        self.prove(next, |proven| proven.draw(deck))
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        let stolen = self.outcomes.stolen.pop_front().filter(|&supply| hand[supply] > 0);
        let stolen = stolen.unwrap_or_else(|| {
            self.note_impossible("The stolen card must be one that the victim holds.");
            hand.cards().next().expect("a victim holds a supply")
        });
        if self.outcomes.stolen_from.pop_front().is_some_and(|written| written != hand) {
            self.note_impossible("The hand that a card is stolen from is not the victim's.");
        }
        self.prove(stolen, |proven| proven.steal(hand))
    }

    fn roll_event(&mut self) -> EventFace {
        let face = self.outcomes.event.unwrap_or_else(|| {
            self.note_impossible("A roll in Siege needs the face of the event die.");
            EventFace::Horde
        });
        self.prove(face, SecretChance::roll_event)
    }

    fn draw_boon(&mut self, deck: &[Boon]) -> Boon {
        let drawn = self.outcomes.drawn.pop_front().filter(|boon| deck.contains(boon));
        let drawn = drawn.unwrap_or_else(|| {
            self.note_impossible("The Boon drawn must be one that its deck still has.");
            deck[0]
        });
        self.prove(drawn, |proven| proven.draw_boon(deck))
    }

    fn reveal(&mut self, terrain: &[Terrain], numbers: &[u8]) -> (Terrain, Option<u8>) {
        let is_left = |&(kind, number): &(Terrain, Option<u8>)| {
            terrain.contains(&kind)
                && number
                    .map_or(!kind.yields(), |number| kind.yields() && numbers.contains(&number))
        };
        let found = self.outcomes.revealed.pop_front().map(|found| (found.terrain, found.number));
        let found = found.filter(is_left).unwrap_or_else(|| {
            self.note_impossible("What is revealed must still be under the mist.");
            (terrain[0], terrain[0].yields().then(|| numbers[0]))
        });
        self.prove(found, |proven| proven.reveal(terrain, numbers))
    }

    fn roll_battle(&mut self) -> u8 {
        let die = self.outcomes.die.filter(|die| (1..=6).contains(die)).unwrap_or_else(|| {
            self.note_impossible("A battle needs a die from 1 to 6.");
            1
        });
        self.prove(die, SecretChance::roll_battle)
    }
}
