//! Match records, as `docs/records.md` describes them, and their replay.

mod recorded_chance;
mod replay;

use std::sync::Arc;

use hexmoot_board::Board;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use replay::{Difference, Refused, Replay, TracedStep, Unreadable};

use crate::{Card, Options, Seat, Supplies};

const FORMAT: u32 = 1;

#[derive(Debug, Deserialize)]
pub struct Record {
    #[serde(default)]
    format: u32,
    #[serde(default)]
    id: Option<Value>,
    seats: usize,
    #[serde(default)]
    options: Options,
    board: Arc<Board>,
    deck: Vec<Card>,
    steps: Vec<Step>,
    /// The outer `None` means that the record does not say.
    #[serde(default, deserialize_with = "stated")]
    winner: Option<Option<Seat>>,
}

fn stated<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Option<Seat>>, D::Error> {
    Option::deserialize(from).map(Some)
}

/// Read loosely, so that a malformed move is refused at its step like any other illegal one.
#[derive(Debug, Deserialize)]
struct Step {
    seat: Value,
    #[serde(rename = "move")]
    played: Value,
    legal: Option<Sites>,
    after: Option<Map<String, Value>>,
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
