//! Dice, deck and steals. `docs/rules.md` gives the construction.

use std::fmt;

use hexmoot_board::{Stream, Supply};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Card, Cards, Supplies};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Dice(pub u8, pub u8);

impl Dice {
    pub fn total(self) -> u8 {
        self.0 + self.1
    }
}

/// All the chance in a match. The deck has no order: each card is drawn when it is bought.
pub trait Chance {
    fn roll(&mut self) -> Dice;
    /// One of the cards in `deck`, which is not empty.
    fn draw(&mut self, deck: Cards) -> Card;
    /// One of the cards in `hand`, which is not empty.
    fn steal(&mut self, hand: Supplies) -> Supply;
}

/// What a room commits to before a match, and reveals after it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl Secret {
    pub fn commitment(&self) -> [u8; 32] {
        Sha256::digest(self.0).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

const DICE_STREAM: u64 = 0;
const DECK_STREAM: u64 = 1;
const STEAL_STREAM: u64 = 2;
const ORDER_STREAM: u64 = 3;

/// Chance that follows from a secret and the players' nonces, with a stream for each use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecretChance {
    key: Secret,
    dice_words: u64,
    deck_words: u64,
    steal_words: u64,
}

impl SecretChance {
    pub fn new(secret: &Secret, nonces: &[String]) -> SecretChance {
        // Sorted, so that the server cannot pick among orders.
        let mut nonces: Vec<&String> = nonces.iter().collect();
        nonces.sort_unstable();
        let mut hash = Sha256::new().chain_update("hexmoot/chance/1:").chain_update(secret.0);
        for nonce in nonces {
            hash.update(Sha256::digest(nonce));
        }
        let key = Secret(hash.finalize().into());
        SecretChance { key, dice_words: 0, deck_words: 0, steal_words: 0 }
    }

    /// Puts players into their seats.
    pub fn shuffle_seats<T>(&self, players: &mut [T]) {
        Stream::new(self.key.0, ORDER_STREAM).shuffle(players);
    }
}

fn read<T>(key: Secret, stream: u64, words: &mut u64, sample: impl FnOnce(&mut Stream) -> T) -> T {
    let mut stream = Stream::resume(key.0, stream, *words);
    let sampled = sample(&mut stream);
    *words = stream.words_read();
    sampled
}

impl Chance for SecretChance {
    fn roll(&mut self) -> Dice {
        read(self.key, DICE_STREAM, &mut self.dice_words, |stream| {
            Dice(stream.below(6) as u8 + 1, stream.below(6) as u8 + 1)
        })
    }

    fn draw(&mut self, deck: Cards) -> Card {
        let place = read(self.key, DECK_STREAM, &mut self.deck_words, |stream| {
            stream.below(deck.total().into())
        });
        deck.cards().nth(place as usize).expect("a place within the deck")
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        let place = read(self.key, STEAL_STREAM, &mut self.steal_words, |stream| {
            stream.below(hand.total().into())
        });
        hand.cards().nth(place as usize).expect("a place within the hand")
    }
}
