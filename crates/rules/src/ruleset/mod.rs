//! All the numbers of a match, as one value. The modules make it once, from the options and the map.

mod cards;
mod deck;
mod deck_file;
mod options;
mod scenario;
mod siege;

use std::ops::Index;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::{
    cards::{CardPicture, CardRule, CardTiming, Effect, Rivals},
    deck::{BadDeck, CardInDeck, Deck, DeckFault, DeckLimits, EffectAmounts, OwnCard, Span},
    deck_file::UnreadableDeck,
    options::{ExtraTurns, MapShape, Options, Unplayable},
    scenario::{
        GiftsRules, GreatWorksRules, ScenarioRules, SeaFortsRules, WeaversRules, WorkNeed, WorkRule,
    },
    siege::{BoonRule, LevelRule, SiegeRules, TrackRule},
};
use crate::values::{Award, Card, Cards, DiceRule, Module, Piece, Seat, Supplies};

/// Raise it when a rule is corrected, and keep the old rule for earlier revisions. Playback and `StoredMatch` must
/// then pass their revision to the ruleset, which they need not while there is only one.
pub const REVISION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Ruleset {
    pub revision: u32,
    pub modules: Vec<Module>,
    pub seats: u8,
    /// In a team match, for the points of a team together.
    pub points_to_win: u8,
    /// After this many turns, the match ends with no winner.
    pub turns_max: u16,
    /// Each comes with a Trail or a Ship, and the last one yields.
    pub starting_camps: u8,
    /// All the supplies that there are.
    pub bank: Supplies,
    /// How many of a supply the bank takes for one other, without a harbor.
    pub bank_rate: u8,
    pub dice: DiceRule,
    pub discard_above: u8,
    /// The Warden and the Pirate spare rivals with fewer public points, if they can.
    pub spared_below: u8,
    /// With 0 there is no trade between players.
    pub offers_per_turn: u8,
    pub card_tracker: bool,
    pub pieces: PieceRules,
    pub card_cost: Supplies,
    /// In the order of the counts of cards.
    pub cards: Vec<CardRule>,
    pub awards: Vec<AwardRule>,
    /// For a seat's first Camp on each small island.
    pub island_points: u8,
    pub extra_turns: ExtraTurns,
    /// With it, the last starting Camp becomes a Stronghold at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub siege: Option<Box<SiegeRules>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub scenario: Option<ScenarioRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub teams: Option<TeamRules>,
    /// Until the end, a view's bank has 1 of each kind that has not run out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub hidden_bank: bool,
    /// Balanced dice begin afresh after this many rolls. Without it, after all 36.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rolls_per_cycle: Option<u8>,
}

/// The even seats are one team, and the odd seats the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TeamRules {
    /// How many supplies a seat may give its partners in a turn.
    pub shares_per_turn: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PieceRules {
    pub trail: PieceRule,
    /// Built only with the sea.
    pub ship: PieceRule,
    pub camp: PieceRule,
    pub stronghold: PieceRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PieceRule {
    pub cost: Supplies,
    /// How many each seat has.
    pub stock: u8,
    pub points: u8,
    /// How many cards it brings from each hex.
    pub yields: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct AwardRule {
    pub award: Award,
    pub points: u8,
    /// The lowest score that can hold it.
    pub least: u8,
}

impl<P: Into<Piece>> Index<P> for PieceRules {
    type Output = PieceRule;

    fn index(&self, piece: P) -> &PieceRule {
        match piece.into() {
            Piece::Trail => &self.trail,
            Piece::Ship => &self.ship,
            Piece::Camp => &self.camp,
            Piece::Stronghold => &self.stronghold,
        }
    }
}

impl Ruleset {
    pub fn cost(&self, piece: impl Into<Piece>) -> Supplies {
        self.pieces[piece].cost
    }

    pub fn card(&self, card: Card) -> Option<&CardRule> {
        self.cards.get(card as usize)
    }

    pub fn award(&self, award: Award) -> Option<&AwardRule> {
        self.awards.iter().find(|rule| rule.award == award)
    }

    /// A seat is not its own partner.
    pub fn are_partners(&self, one: Seat, other: Seat) -> bool {
        self.teams.is_some() && one != other && one.team() == other.team()
    }

    /// Before any card is drawn.
    pub fn deck(&self) -> Cards {
        self.cards.iter().fold(Cards::NONE, |deck, rule| deck + Cards::of(rule.card, rule.count))
    }

    /// Five seats or more, which have a larger bank and deck, and may have extra turns.
    pub(crate) fn is_large_table(seats: u8) -> bool {
        seats >= 5
    }

    /// 0 for up to four seats, 1 for up to six, and 2 for more.
    pub(crate) fn table_size(seats: u8) -> usize {
        usize::from(seats.clamp(4, 8) - 3) / 2
    }
}
