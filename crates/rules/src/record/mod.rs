//! Match records, as `docs/bot-authors/records.md` describes them, and their replay.

mod playback;
mod read;
mod recorded_chance;
mod replay;
mod verify;
mod write;

use std::sync::Arc;

use hexmoot_board::Board;
use hexmoot_json::RawValue;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

pub use playback::{Playback, Played, Refused, Unreadable};
pub use replay::{Difference, Replay, Trace, TracedStep};
pub use verify::{Unverified, Verified};
pub use write::Recorder;

use crate::{
    Card, Module, Options, Ruleset, Seat, SeatOrder, Secret, SecretChance, Supplies, is_default,
};

/// Deserialized as this program writes it. For a file of anybody's, use [`Record::read`].
#[skip_serializing_none]
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    #[serde(default)]
    format: u32,
    #[serde(default)]
    rules: Option<NamedRules>,
    #[serde(default)]
    id: Option<Value>,
    /// For people: the board is what counts.
    #[serde(default)]
    map: Option<Value>,
    seats: usize,
    #[serde(default)]
    options: Options,
    board: Arc<Board>,
    deck: Vec<Card>,
    #[serde(default)]
    proof: Option<Proof>,
    /// Kept as text, which takes far less memory, until each is played.
    steps: Vec<Box<RawValue>>,
    /// The outer `None` means that the record does not say.
    #[serde(default, deserialize_with = "stated")]
    winner: Option<Option<Seat>>,
}

impl Record {
    /// As it was dealt.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    fn proven_from(&self) -> usize {
        self.proof.as_ref().map_or(0, |proof| proof.from as usize)
    }
}

/// The rules that a record was played by. Without them, it was played by the first revision.
#[derive(Debug, Serialize, Deserialize)]
struct NamedRules {
    revision: u32,
    modules: Vec<Module>,
}

/// With it, every chance outcome of the record can be worked out again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Proof {
    #[serde(with = "hex")]
    commitment: [u8; 32],
    secret: Secret,
    nonces: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seating: Option<Seating>,
    /// The first move that it proves. The secret's streams begin there.
    #[serde(default, skip_serializing_if = "is_default")]
    from: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Seating {
    order: SeatOrder,
    /// By seat: its player's place in the order of joining, from 0.
    joined: Vec<u8>,
}

impl Seating {
    fn follows_from(&self, chance: &SecretChance, ruleset: &Ruleset) -> bool {
        let seat_of = |player: &u8| self.joined.iter().position(|joined| joined == player);
        let team_of =
            |player: &u8| ruleset.teams.and(seat_of(player)).map(|seat| Seat(seat as u8).team());
        let seated = chance.seat((0..ruleset.seats).collect(), self.order, team_of);
        seated.iter().map(|(player, _)| player).eq(&self.joined)
    }
}

impl Proof {
    pub fn new(secret: Secret, nonces: Vec<String>) -> Proof {
        Proof { commitment: secret.commitment(), secret, nonces, seating: None, from: 0 }
    }

    /// For a match whose earlier moves were kept from another.
    pub fn starting_at(self, from: u32) -> Proof {
        Proof { from, ..self }
    }

    /// A reader of the first format would hold the kept moves to the secret too.
    fn format(&self) -> u32 {
        if self.from > 0 { 2 } else { 1 }
    }

    /// `joined` is by seat: its player's place in the order of joining, from 0.
    pub fn with_seating(self, order: SeatOrder, joined: Vec<u8>) -> Proof {
        Proof { seating: Some(Seating { order, joined }), ..self }
    }
}

fn stated<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Option<Seat>>, D::Error> {
    Option::deserialize(from).map(Some)
}

/// Where a seat may build, each list sorted as strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Sites {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trail: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    camp: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ship: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stronghold: Vec<String>,
}

/// The state after a move.
#[derive(Clone, Debug, Serialize)]
struct After {
    supplies: Vec<Supplies>,
    bank: Supplies,
    public_points: Vec<u8>,
    total_points: Vec<u8>,
    trail_lengths: Vec<u8>,
    longest_trail: Option<Seat>,
    largest_army: Option<Seat>,
}
