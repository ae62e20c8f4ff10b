//! A card is data: when it may be played, and what it does.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::values::Card;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct CardRule {
    pub card: Card,
    /// How many the deck has.
    pub count: u8,
    pub timing: CardTiming,
    /// In the order that they happen.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardTiming {
    /// Before or after the roll.
    OwnTurn,
    AfterRoll,
    /// It is never played, and counts while it is held.
    Held,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Effect {
    /// The move names this many supplies, or all that the bank has.
    TakeFromBank { count: u8 },
    /// The move names a supply, and each rival hands over up to `most` of it, or all.
    Levy { most: Option<u8> },
    /// Trails or Ships, as far as they fit.
    FreeLinks { count: u8 },
    /// As after a 7, with its steal.
    MoveWarden,
    /// They are hidden while the card is held, and public once it is played.
    Points { points: u8 },
}

impl CardRule {
    pub(crate) fn points(&self) -> u8 {
        let points =
            |effect: &Effect| if let Effect::Points { points } = *effect { points } else { 0 };
        self.effects.iter().map(points).sum()
    }
}
