//! What the server makes of a finished match. Every chance is one of winning, in tenths of a
//! percent.

use hexmoot_rules::{Move, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum ReviewState {
    Queued {
        /// How many reviews come before it.
        ahead: u32,
    },
    Working {
        percent: u8,
    },
    Done {
        review: MatchReview,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct MatchReview {
    /// At the start, as each turn begins, and at the end.
    pub chances: Vec<WinChances>,
    /// The few turns that changed the chances most, in the order of play.
    pub turning_points: Vec<TurningPoint>,
    /// By seat.
    pub seats: Vec<SeatReview>,
}

/// They are judged with all hands open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct WinChances {
    /// How many moves have been made.
    pub moves: u32,
    /// The turn that has just ended, which is 0 at the start and after the setup.
    pub turn: u16,
    /// By seat, from 0 to 1,000. Partners each have their team's.
    pub seats: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct TurningPoint {
    pub turn: u16,
    /// The move of that turn that did most to it.
    pub number: u32,
    /// The seat whose chance changed most, and that chance before and after the turn.
    pub seat: Seat,
    pub before: u16,
    pub after: u16,
    pub cause: SwingCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SwingCause {
    Dice,
    Steal,
    /// A card, a Boon or a hex in the mist.
    Draw,
    Play,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatReview {
    pub luck: Luck,
    /// How many of its moves were judged: those for which it had a choice, apart from offers.
    pub decisions: u32,
    /// The chance that they gave away against the best moves that the bot found. Losses too small to be sure of are left out.
    pub given_away: u16,
    /// The worst of them, in the order of play.
    pub costly: Vec<CostlyDecision>,
}

/// How much more chance each kind of outcome brought the seat than it does on average.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Luck {
    pub dice: i16,
    pub steals: i16,
    pub draws: i16,
}

/// It is judged only by what its player could see, so its chances can differ from [`WinChances`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct CostlyDecision {
    /// The number of the move.
    pub number: u32,
    pub turn: u16,
    pub played: Move,
    /// One move, after any trades with the bank that pay for it.
    pub better: Vec<Move>,
    pub chance_played: u16,
    pub chance_better: u16,
    pub reason: WhyBetter,
}

/// What counts most for the better move, once the turn is played out after each of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WhyBetter {
    /// It wins the match in this turn.
    Wins,
    /// It scores this many points more in this turn.
    Points { more: u8 },
    /// It leaves the seat's buildings with this many pips more that the Warden does not stop.
    Yield { more: u8 },
    /// Its mix of supplies and harbors pays for things sooner.
    Mix,
    /// It leaves better sites within reach.
    Room,
    /// It does more in the race for the Longest Trail.
    LongestTrail,
    /// It leaves better Development Cards or Boons, or does more for the Largest Army.
    Cards,
    /// It leaves a hand that is nearer to the next purchase.
    Hand,
    /// It leaves no more cards than a 7 spares.
    HandLimit,
    /// It is better prepared for the Horde.
    Defence,
    /// It goes further on the tracks.
    Tracks,
    /// It comes nearer to what the scenario rewards.
    Scenario,
    /// It holds this rival back more, or helps them less.
    Rival { seat: Seat },
    /// It helps this partner more.
    Partner { seat: Seat },
}
