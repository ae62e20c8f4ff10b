//! The deck of Development Cards, who holds which, and the Largest Army.

mod deck;

use arrayvec::ArrayVec;

pub(super) use self::deck::amend;
use crate::{
    chance::Chance,
    position::Position,
    ruleset::{CardRule, CardTiming, Ruleset},
    values::{BySeat, Card, Cards, Illegal, Seat, require},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct DevelopmentCards {
    pub(crate) deck: Cards,
    /// Unplayed cards, those bought this turn included.
    pub(crate) held: BySeat<Cards>,
    pub(crate) played: BySeat<Cards>,
    /// In this turn.
    pub(crate) bought: Cards,
    pub(crate) has_played_one: bool,
    points_if_held: Worth,
    points_if_played: Worth,
    knights_if_played: Worth,
}

/// What one card is worth, for the few kinds that are worth anything. Every move asks.
#[derive(Clone, Debug, Default)]
struct Worth(ArrayVec<(Card, u8), { Card::OWN.len() + 1 }>);

impl Worth {
    fn by(ruleset: &Ruleset, each: impl Fn(&CardRule) -> u8) -> Worth {
        let all = ruleset.cards.iter().map(|rule| (rule.card, each(rule)));
        Worth(all.filter(|&(_, worth)| worth > 0).collect())
    }

    fn of(&self, cards: &Cards) -> u8 {
        self.0.iter().map(|&(card, each)| cards[card] * each).sum()
    }
}

impl DevelopmentCards {
    pub(super) fn new(ruleset: &Ruleset) -> DevelopmentCards {
        let points_if = |is_held| {
            Worth::by(ruleset, |rule| {
                if (rule.timing == CardTiming::Held) == is_held { rule.points() } else { 0 }
            })
        };
        DevelopmentCards {
            deck: ruleset.deck(),
            points_if_held: points_if(true),
            points_if_played: points_if(false),
            knights_if_played: Worth::by(ruleset, CardRule::knights),
            ..DevelopmentCards::default()
        }
    }

    pub(super) fn on_turn_start(&mut self) {
        (self.bought, self.has_played_one) = (Cards::NONE, false);
    }

    pub(super) fn points_held(&self, seat: Seat) -> u8 {
        self.points_if_held.of(&self.held[seat])
    }

    pub(super) fn points_played(&self, seat: Seat) -> u8 {
        self.points_if_played.of(&self.played[seat])
    }

    pub(super) fn army(&self, seat: Seat) -> u8 {
        self.knights_if_played.of(&self.played[seat])
    }

    pub(crate) fn check_buy(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        require(!self.deck.is_empty(), Illegal::DeckEmpty)?;
        position.check_funds(seat, position.ruleset.card_cost)
    }

    pub(crate) fn buy(
        &mut self,
        position: &mut Position,
        seat: Seat,
        chance: &mut impl Chance,
    ) -> Card {
        position.pay_bank(seat, position.ruleset.card_cost);
        self.draw_as_bought(seat, chance)
    }

    /// It cannot be played in this turn.
    pub(crate) fn draw_as_bought(&mut self, seat: Seat, chance: &mut impl Chance) -> Card {
        let card = self.draw(seat, chance);
        self.bought[card] += 1;
        card
    }

    pub(crate) fn draw(&mut self, seat: Seat, chance: &mut impl Chance) -> Card {
        let card = chance.draw(self.deck);
        self.deck[card] -= 1;
        self.held[seat][card] += 1;
        card
    }

    pub(crate) fn check_play(&self, seat: Seat, card: Card) -> Result<(), Illegal> {
        let held = self.held[seat][card];
        require(held > 0, Illegal::CardNotHeld { card })?;
        require(!self.has_played_one, Illegal::CardAlreadyPlayed)?;
        require(held > self.bought[card], Illegal::CardTooNew)
    }

    pub(crate) fn spend(&mut self, seat: Seat, card: Card) {
        self.has_played_one = true;
        self.held[seat][card] -= 1;
        self.played[seat][card] += 1;
    }
}
