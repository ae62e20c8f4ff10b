//! Dice, decks and steals. `docs/players/chance.md` gives the construction.

use std::{cmp::Reverse, fmt, iter::repeat_with};

use hexmoot_board::{Stream, Supply, Terrain};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::values::{Boon, Card, Cards, Dice, EventFace, Rolls, Supplies};

/// All the chance in a match. The deck has no order: each card is drawn when it is bought.
pub trait Chance {
    /// One of `rolls`, which is not empty.
    fn roll(&mut self, rolls: Rolls) -> Dice;
    /// One of the cards in `deck`, which is not empty.
    fn draw(&mut self, deck: Cards) -> Card;
    /// One of the cards in `hand`, which is not empty.
    fn steal(&mut self, hand: Supplies) -> Supply;
    fn roll_event(&mut self) -> EventFace;
    /// One of `deck`, which is not empty.
    fn draw_boon(&mut self, deck: &[Boon]) -> Boon;
    /// One of `terrain`, which is not empty, and then one of `numbers` if that yields.
    fn reveal(&mut self, terrain: &[Terrain], numbers: &[u8]) -> (Terrain, Option<u8>);
    /// From 1 to 6.
    fn roll_battle(&mut self) -> u8;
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
const EVENT_STREAM: u64 = 4;
const MIST_STREAM: u64 = 5;
const BATTLE_STREAM: u64 = 6;

/// Chance that follows from a secret and the players' nonces, with a stream for each use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecretChance {
    key: Secret,
    dice: StreamPosition,
    deck: StreamPosition,
    steals: StreamPosition,
    #[serde(default, skip_serializing_if = "StreamPosition::is_unread")]
    events: StreamPosition,
    #[serde(default, skip_serializing_if = "StreamPosition::is_unread")]
    mist: StreamPosition,
    #[serde(default, skip_serializing_if = "StreamPosition::is_unread")]
    battles: StreamPosition,
}

/// How many words of a stream have been read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
struct StreamPosition {
    words: u64,
    /// Finding the place again costs as much as a whole move.
    #[serde(skip)]
    open: Option<Box<Stream>>,
}

impl PartialEq for StreamPosition {
    fn eq(&self, other: &StreamPosition) -> bool {
        self.words == other.words
    }
}

impl Eq for StreamPosition {}

impl StreamPosition {
    fn is_unread(&self) -> bool {
        self.words == 0
    }

    fn read<T>(&mut self, key: Secret, stream: u64, sample: impl FnOnce(&mut Stream) -> T) -> T {
        let open =
            self.open.get_or_insert_with(|| Stream::resume(key.0, stream, self.words).into());
        let sampled = sample(open);
        self.words = open.words_read();
        sampled
    }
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
        let unread = StreamPosition::default;
        SecretChance {
            key,
            dice: unread(),
            deck: unread(),
            steals: unread(),
            events: unread(),
            mist: unread(),
            battles: unread(),
        }
    }

    /// Puts players into their seats.
    pub fn shuffle_seats<T>(&self, players: &mut [T]) {
        Stream::new(self.key.0, ORDER_STREAM).shuffle(players);
    }

    /// Seats players by a founding roll, the highest first. Gives each with all that they rolled.
    pub fn roll_for_seats<T>(&self, players: Vec<T>) -> Vec<(T, Vec<Dice>)> {
        let mut stream = Stream::new(self.key.0, ORDER_STREAM);
        let mut ranked: Vec<_> = players.into_iter().map(|player| (player, Vec::new())).collect();
        let totals = |rolls: &[Dice]| rolls.iter().map(|dice| dice.total()).collect::<Vec<_>>();
        loop {
            let groups = ranked.chunk_by_mut(|(_, one), (_, other)| totals(one) == totals(other));
            let mut tied = groups.filter(|group| group.len() > 1).flatten().peekable();
            if tied.peek().is_none() {
                return ranked;
            }
            tied.for_each(|(_, rolls)| rolls.push(throw(&mut stream)));
            ranked.sort_by_key(|(_, rolls)| Reverse(totals(rolls)));
        }
    }
}

fn throw(stream: &mut Stream) -> Dice {
    Dice(stream.below(6) as u8 + 1, stream.below(6) as u8 + 1)
}

impl Chance for SecretChance {
    fn roll(&mut self, rolls: Rolls) -> Dice {
        self.dice.read(self.key, DICE_STREAM, |stream| {
            repeat_with(|| throw(stream))
                .find(|&dice| rolls.contains(dice))
                .expect("throws never end")
        })
    }

    fn draw(&mut self, deck: Cards) -> Card {
        let place =
            self.deck.read(self.key, DECK_STREAM, |stream| stream.below(deck.total().into()));
        deck.cards().nth(place as usize).expect("a place within the deck")
    }

    fn steal(&mut self, hand: Supplies) -> Supply {
        let place =
            self.steals.read(self.key, STEAL_STREAM, |stream| stream.below(hand.total().into()));
        hand.cards().nth(place as usize).expect("a place within the hand")
    }

    fn roll_event(&mut self) -> EventFace {
        EventFace::DIE[self.events.read(self.key, EVENT_STREAM, |stream| stream.below(6)) as usize]
    }

    fn draw_boon(&mut self, deck: &[Boon]) -> Boon {
        deck[self.deck.read(self.key, DECK_STREAM, |stream| stream.below(deck.len() as u32))
            as usize]
    }

    fn reveal(&mut self, terrain: &[Terrain], numbers: &[u8]) -> (Terrain, Option<u8>) {
        self.mist.read(self.key, MIST_STREAM, |stream| {
            let mut place = |count: usize| stream.below(count as u32) as usize;
            let found = terrain[place(terrain.len())];
            (found, found.yields().then(|| numbers[place(numbers.len())]))
        })
    }

    fn roll_battle(&mut self) -> u8 {
        self.battles.read(self.key, BATTLE_STREAM, |stream| stream.below(6) as u8 + 1)
    }
}
