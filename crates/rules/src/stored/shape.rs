//! A match as it is stored, secrets included: never for sending.
//!
//! Format 1 is flat, and spells its prompts as a phase and some counts. Format 2 adds `awards` and
//! `prompts` to [`StoredMatch`], which hold any award and any prompt, and the state of later modules.

use arrayvec::ArrayVec;
use hexmoot_board::{EdgeId, Hex, HexId};
use serde::{Deserialize, Serialize};

use crate::{
    modules::{scenarios::ScenarioState, siege::Siege},
    position::{Agenda, Pieces, Tracked},
    ruleset::Options,
    values::{
        Award, Cards, Dice, Guard, Offer, OfferId, Outcome, Phase, Prompt, Rolls, SEATS_MAX, Seat,
        Supplies, TurnKind,
    },
};

/// A stored field that is nothing, no or empty is left out.
pub fn is_default<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMatch {
    pub(super) options: Options,
    pub(super) players: Vec<StoredPlayer>,
    pub(super) phase: Phase,
    pub(super) turn: StoredTurn,
    /// Counts through the seats, there and back.
    pub(super) setup_step: u8,
    pub(super) dice: Option<Dice>,
    pub(super) rolls: Rolls,
    pub(super) forced_dice: Option<Dice>,
    pub(super) bank: Supplies,
    pub(super) deck: Cards,
    pub(super) warden: Option<HexId>,
    pub(super) pirate: Option<Hex>,
    pub(super) longest_trail: Option<Seat>,
    pub(super) largest_army: Option<Seat>,
    pub(super) offers: Vec<Offer>,
    pub(super) next_offer: OfferId,
    pub(super) outcome: Option<Outcome>,
    pub(super) awards: Option<Vec<(Award, Seat)>>,
    pub(super) prompts: Option<Vec<Prompt>>,
    /// The seat that may take back the last move, and the match before that move.
    pub(super) undo: Option<(Seat, Box<StoredMatch>)>,
    pub(super) agenda: Option<Agenda>,
    pub(super) guards: Option<Vec<Guard>>,
    pub(super) siege: Option<Box<Siege>>,
    pub(super) scenario: Option<Box<ScenarioState>>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredPlayer {
    pub(super) supplies: Supplies,
    pub(super) cards: Cards,
    pub(super) played: Cards,
    pub(super) pieces: Pieces,
    pub(super) trail_length: u8,
    pub(super) discard_owed: u8,
    pub(super) gold_owed: u8,
    pub(super) flag: bool,
    pub(super) tracked: Tracked,
    pub(super) shuts_out: ArrayVec<Seat, SEATS_MAX>,
    pub(super) times_relented: u8,
    pub(super) forfeited: bool,
    pub(super) points_granted: i8,
    pub(super) undos: u8,
}

#[serde_with::apply(
    bool => #[serde(default, skip_serializing_if = "is_default")],
    u8 => #[serde(default, skip_serializing_if = "is_default")],
    Supplies => #[serde(default, skip_serializing_if = "is_default")],
    Cards => #[serde(default, skip_serializing_if = "is_default")],
    Vec => #[serde(default, skip_serializing_if = "is_default")],
    ArrayVec => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredTurn {
    pub(super) number: u16,
    pub(super) seat: Seat,
    pub(super) kind: TurnKind,
    pub(super) roller: Seat,
    pub(super) rolled: bool,
    pub(super) card_played: bool,
    pub(super) cards_bought: Cards,
    pub(super) free_trails: u8,
    pub(super) offers_made: u8,
    pub(super) withdrawn: Vec<(Supplies, Supplies)>,
    pub(super) proposed_by: Vec<Seat>,
    pub(super) ships_built: Vec<EdgeId>,
    pub(super) ship_moved: bool,
    pub(super) rates: Supplies,
    pub(super) shares: u8,
    pub(super) flags_lowered: ArrayVec<Seat, SEATS_MAX>,
}
