//! A card is data: when it may be played, and what it does.

use hexmoot_board::Supply;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::values::{Card, Supplies};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct CardRule {
    pub card: Card,
    /// How many the deck has.
    pub count: u8,
    pub timing: CardTiming,
    /// In the order that they happen.
    pub effects: Vec<Effect>,
    /// This and the next are for a card of a host's own deck.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<CardPicture>,
}

/// Those that a host's own card can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardPicture {
    Anvil,
    Banner,
    Bridge,
    Coins,
    Crown,
    Feast,
    Gate,
    Horn,
    Lantern,
    Mask,
    Scales,
    Scroll,
    Sheaf,
    Storm,
    Tower,
    Wagon,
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
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// The player picks this many supplies, or all that the bank has.
    TakeFromBank { count: u8 },
    /// The player names a supply, and each rival hands over up to `most` of it, or all.
    Levy { most: Option<u8> },
    /// Trails or Ships, as far as they fit.
    FreeLinks { count: u8 },
    /// As after a 7, with its steal. In Sea Forts it makes a Warship instead.
    MoveWarden,
    /// They are hidden while the card is held, and public once it is played.
    Points { points: u8 },
    /// The player names a rival, and takes this many of their cards at random.
    Steal { count: u8 },
    /// Each of these rivals discards this many cards of their choice, or else half, rounded down.
    MakeDiscard { rivals: Rivals, count: Option<u8> },
    /// Each of these rivals gives the player this many cards of their choice.
    Tribute { rivals: Rivals, count: u8 },
    /// This many from the bank for each hex of the supply that the player's buildings touch.
    Harvest { supply: Supply, count: u8 },
    /// The player names a kind of card, which the bank takes at this rate for the rest of the turn.
    Rate { rate: u8 },
    /// The player upgrades a Camp at this price.
    Upgrade { price: Supplies },
    /// Once played, the card counts as this many Knights for the Largest Army.
    Army { knights: u8 },
}

/// By their public points, against the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rivals {
    All,
    LevelOrAhead,
    Ahead,
}

impl CardRule {
    pub fn points(&self) -> u8 {
        let points =
            |effect: &Effect| if let Effect::Points { points } = *effect { points } else { 0 };
        self.effects.iter().map(points).sum()
    }

    /// How many Knights it counts as, once played.
    pub fn knights(&self) -> u8 {
        let knights =
            |effect: &Effect| if let Effect::Army { knights } = *effect { knights } else { 0 };
        u8::from(self.card == Card::Knight) + self.effects.iter().map(knights).sum::<u8>()
    }
}
