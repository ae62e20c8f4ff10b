//! A match as it might be, for a bot to search in.

use hexmoot_board::Supply;

use super::view::View;
use crate::{
    modules::siege::BoonDeck,
    turn::Match,
    values::{Boon, Cards, Prompt, PromptKind, Seat, Supplies, Target, Track},
};

/// Each hidden hand keeps its count of each deck. The rest are taken never to have been drawn.
fn guess_boons(game: &mut Match, hidden: &[Seat], below: &mut impl FnMut(usize) -> usize) {
    let (siege, _) = game.siege_parts();
    let mut hands: Vec<_> = hidden.iter().map(|&seat| siege.seat(seat).boons).collect();
    let mut unseen = Track::ALL.map(|track| {
        let held = hands.iter().flatten().copied().filter(|&boon| Track::of(boon) == track);
        let mut all: Vec<Boon> = siege.decks[track].all().chain(held).collect();
        all.sort_unstable();
        all
    });
    for (&seat, hand) in hidden.iter().zip(&mut hands) {
        hand.sort_unstable();
        for boon in hand.iter_mut() {
            let pool = &mut unseen[Track::of(*boon)];
            // A Point is never in a hand, and is the last of its deck.
            *boon = pool.remove(below(pool.iter().filter(|each| !each.is_point()).count()));
        }
        siege.seat_mut(seat).boons = *hand;
    }
    siege.decks = unseen.map(|boons| BoonDeck::of(boons.into_iter()));
}

/// Hidden seats are taken to have answered as the clock would.
fn guess_answers(game: &mut Match, hidden: &[Seat]) {
    let mut picks = std::mem::take(&mut game.siege_parts().0.picks);
    for (seat, pick) in picks.iter_mut().filter(|(seat, _)| hidden.contains(seat)) {
        let kind = match pick {
            Target::Corner(_) => PromptKind::Sack,
            Target::Track(_) => PromptKind::Deck,
            _ => PromptKind::BoonLimit,
        };
        *pick =
            game.choices(Prompt::once(*seat, kind)).into_iter().flatten().next().unwrap_or(*pick);
    }
    let (siege, position) = game.siege_parts();
    siege.picks = picks;
    for offer in siege.forced_trade.iter_mut().flat_map(|trade| &mut trade.made) {
        if hidden.contains(&offer.rival) && hidden.contains(&position.turn.seat) {
            offer.supply = Supply::Wood;
        }
    }
}

impl View<'_> {
    /// A copy in which all that the viewer does not know is guessed, within what public events imply.
    /// `below(n)` gives a number from 0 to `n - 1`.
    pub fn determinize(self, below: &mut impl FnMut(usize) -> usize) -> Match {
        let hidden: Vec<Seat> = self.seats().filter(|&seat| self.hand(seat).is_none()).collect();
        let (hands, (cards, deck)) =
            (self.guess_supplies(&hidden, below), self.guess_cards(&hidden, below));
        let mut game = self.game.clone();
        // The match before the last move has the true secrets.
        game.undo.last = None;
        game.modules.development.deck = deck;
        for ((&seat, supplies), cards) in hidden.iter().zip(hands).zip(cards) {
            game.position.player_mut(seat).supplies = supplies;
            game.modules.development.held[seat] = cards;
        }
        if let Some(sight) = self.bank_sight() {
            game.position.bank = self.guess_bank(&game, sight);
        }
        if hidden.contains(&self.active()) {
            game.modules.development.bought = Cards::NONE;
        }
        if game.modules.siege.is_some() {
            guess_boons(&mut game, &hidden, below);
            guess_answers(&mut game, &hidden);
        }
        game
    }

    /// What the guessed hands leave, as far as that agrees with what the viewer sees.
    fn guess_bank(self, guess: &Match, sight: u8) -> Supplies {
        let hands = guess.position.players.iter().map(|player| player.supplies);
        let (left, mut bank) =
            (hands.fold(self.ruleset().bank, |left, hand| hand.missing_for(left)), self.bank());
        for kind in self.bank().kinds().filter(|&kind| self.bank()[kind] == sight) {
            bank[kind] = left[kind].max(sight);
        }
        bank
    }

    fn guess_supplies(
        self,
        hidden: &[Seat],
        below: &mut impl FnMut(usize) -> usize,
    ) -> Vec<Supplies> {
        let tracked = self.tracked();
        let mut hands: Vec<Supplies> =
            hidden.iter().map(|seat| tracked[seat.index()].at_least).collect();
        let known = self.seats().filter_map(|seat| self.hand(seat)).map(|hand| hand.supplies);
        let placed = known.chain(hands.iter().copied()).chain([self.bank()]);
        let all = self.ruleset().bank;
        let mut loose: Vec<Supply> =
            placed.fold(all, |left, pile| pile.missing_for(left)).cards().collect();
        for (&seat, hand) in hidden.iter().zip(&mut hands) {
            while hand.total() < self.standing(seat).supply_count && !loose.is_empty() {
                let fits = |&place: &usize| {
                    hand[loose[place]] < tracked[seat.index()].at_most[loose[place]]
                };
                let first = below(loose.len());
                // Earlier guesses may have taken all that fits. Then any card will do.
                let place = (first..loose.len()).chain(0..first).find(fits).unwrap_or(first);
                hand[loose.swap_remove(place)] += 1;
            }
        }
        hands
    }

    /// The hidden seats' cards, and the deck.
    fn guess_cards(
        self,
        hidden: &[Seat],
        below: &mut impl FnMut(usize) -> usize,
    ) -> (Vec<Cards>, Cards) {
        let mut deck = self.unseen_cards();
        let deal = |&seat: &Seat| {
            let mut cards = Cards::default();
            for _ in 0..self.standing(seat).card_count {
                let card =
                    deck.cards().nth(below(deck.total().into())).expect("a place within the deck");
                deck[card] -= 1;
                cards[card] += 1;
            }
            cards
        };
        (hidden.iter().map(deal).collect(), deck)
    }

    /// Those in the deck and in the hands that the viewer cannot see.
    pub fn unseen_cards(self) -> Cards {
        let mut unseen = self.ruleset().deck();
        for seat in self.seats() {
            unseen -= self.played(seat) + self.hand(seat).map_or(Cards::NONE, |hand| hand.cards);
        }
        unseen
    }
}
