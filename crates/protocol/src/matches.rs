//! Finished matches.

use std::{fmt, str::FromStr};

use hexmoot_board::Layout;
use hexmoot_rules::{Award, Ending, Module, Move, Ruleset, Seat, is_default};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::{
    BotLevel, Colour, Excuse, Fault, MatchView, Millis, PlayedOn, Proof, RoomOptions, SeenStep,
    TableId, UserId, formats,
};

/// 24 hex digits that cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String")]
pub struct MatchId(String);

impl From<[u8; 12]> for MatchId {
    fn from(bytes: [u8; 12]) -> MatchId {
        MatchId(hex::encode(bytes))
    }
}

impl FromStr for MatchId {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<MatchId, Fault> {
        <[u8; 12] as hex::FromHex>::from_hex(typed.trim())
            .map(MatchId::from)
            .map_err(|_| Fault::NotFound)
    }
}

impl TryFrom<String> for MatchId {
    type Error = Fault;

    fn try_from(typed: String) -> Result<MatchId, Fault> {
        typed.parse()
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct MatchSummary {
    pub id: MatchId,
    #[schema(value_type = u64)]
    pub ended_at: Millis,
    /// Whether its room was public. If not, only its players may see it, unless it is `shared`.
    pub public: bool,
    /// Whether one of its players has opened it to anybody who has its id.
    #[serde(default)]
    pub shared: bool,
    pub rated: bool,
    /// The match of a tournament's table is open to anybody who has its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tournament: Option<TableId>,
    /// A match that was played on from another's replay counts for nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub played_on: Option<PlayedOn>,
    pub map_title: String,
    /// The scenario of its map, or `own_islands`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub map_module: Option<Module>,
    pub options: RoomOptions,
    pub board_seed: String,
    pub ending: Ending,
    pub turns: u16,
    pub step_count: u32,
    pub proof: Proof,
    /// By seat.
    pub players: Vec<Finisher>,
}

impl MatchSummary {
    /// The lowest that can store it.
    pub fn format(&self) -> u32 {
        let bots =
            self.players.iter().filter_map(|player| Some(player.result.bot?.format(self.rated)));
        let played_on = self.played_on.as_ref().map(|_| formats::SECOND);
        let rules = Module::format_for(self.map_module.as_slice()).max(self.options.format());
        bots.chain(played_on).fold(rules, u32::max)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Finisher {
    /// As it was in the match, unless the account has been deleted.
    pub name: String,
    pub user: Option<UserId>,
    /// In a rated match.
    pub rating_change: Option<i32>,
    pub result: SeatResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatResult {
    pub colour: Colour,
    pub bot: Option<BotLevel>,
    /// From 1. Equals share a place, as partners do, and those who left share the last.
    pub place: u8,
    /// Never true of one who has `left`, even if the bot that stood in for them won.
    pub won: bool,
    /// It forfeited, or at the end had a bot standing in or had been away too long.
    pub left: bool,
    /// Why having `left` does not count towards the account's `finish_rate`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub excuse: Option<Excuse>,
    pub points: u8,
    pub strongholds: u8,
    pub island_points: u8,
    pub awards: Vec<Award>,
    /// This and the next are for Siege.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<u8>", optional)]
    pub laurels: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<u8>", optional)]
    pub capitals: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, TS, IntoParams)]
#[into_params(parameter_in = Query)]
#[ts(optional_fields)]
pub struct ReplayQuery {
    /// Shows only what this seat knew at the time. Without it, all hands.
    #[param(value_type = Option<u8>)]
    pub seat: Option<Seat>,
    /// The number of the first move wanted.
    pub from: Option<u32>,
}

/// Up to 250 moves of a finished match, each with the view after it. The views list no legal moves.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ReplayPage {
    pub board: Layout,
    #[serde(default)]
    #[ts(optional)]
    pub ruleset: Option<Ruleset>,
    /// Before the first of these moves.
    pub start: MatchView,
    pub frames: Vec<ReplayFrame>,
    /// The `from` of the next page, if there is one.
    pub next: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ReplayFrame {
    pub step: SeenStep,
    pub view: MatchView,
}

/// What a bot would do, knowing only what the seat knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Advice {
    pub seat: Seat,
    #[serde(rename = "move")]
    pub chosen: Move,
}
