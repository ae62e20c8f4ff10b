use hexmoot_rules::{Options, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{MatchView, Millis, Refusal, RoomCode};

/// Names a person or a bot within one room, from match to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Blue,
    Orange,
    White,
    Green,
    Purple,
}

impl Colour {
    pub const ALL: [Colour; 6] =
        [Colour::Red, Colour::Blue, Colour::Orange, Colour::White, Colour::Green, Colour::Purple];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Random,
    Easy,
}

/// What the host sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Settings {
    pub name: String,
    pub public: bool,
    pub options: RoomOptions,
}

/// A field that is left out takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RoomOptions {
    /// 2 (a duel) to 4. A room of 4 may start with 3.
    pub seats: u8,
    /// Any text up to 64 characters. Without it, each match gets a new board.
    pub board_seed: Option<String>,
    /// 3 to 20.
    pub points_to_win: u8,
    /// 5 to 20.
    pub discard_above: u8,
}

impl Default for RoomOptions {
    fn default() -> RoomOptions {
        let Options { points_to_win, discard_above } = Options::default();
        RoomOptions { seats: 4, board_seed: None, points_to_win, discard_above }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Waiting,
    Playing,
    PostGame,
}

/// All that one player may know of a room, but for the board and the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RoomView {
    pub code: RoomCode,
    pub settings: Settings,
    pub has_password: bool,
    pub stage: Stage,
    pub host: PlayerId,
    /// In the order that they joined.
    pub players: Vec<PlayerView>,
    /// From 1; a rematch adds one.
    pub match_number: u32,
    /// The seed of the board in use, whether chosen or random.
    pub board_seed: String,
    pub proof: Proof,
    /// While waiting, why the host cannot start yet.
    pub start_closed: Option<Refusal>,
    pub pause: Option<Pause>,
    #[serde(rename = "match")]
    pub game: Option<MatchView>,
    /// How many moves the match has had.
    pub step_count: u32,
    /// How many chat lines the room has had.
    pub chat_count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PlayerView {
    pub id: PlayerId,
    pub name: String,
    pub colour: Colour,
    /// From the start of a match until the rematch.
    pub seat: Option<Seat>,
    pub bot: Option<BotLevel>,
    /// The bot that plays for this person while they are away.
    pub stand_in: Option<BotLevel>,
    pub ready: bool,
    /// Always true of a bot.
    pub connected: bool,
    /// Gone for good, and listed only because of their seat.
    pub left: bool,
    /// Their grace period is over, so the host may settle their absence.
    pub overdue: bool,
}

/// The match waits for people who must act and are away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Pause {
    pub waiting_for: Vec<PlayerId>,
    /// When the first of their grace periods ends, or ended.
    pub grace_ends_at: Millis,
}

/// Shows that the server did not choose the dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Proof {
    /// The SHA-256 of the secret, in hex.
    pub commitment: String,
    /// In hex, once the match is over.
    pub secret: Option<String>,
    /// The players' nonces, once the match is over.
    pub nonces: Option<Vec<String>>,
}
