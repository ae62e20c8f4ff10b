use std::sync::Arc;

use hexmoot_board::{CLASSIC_SEATS_MAX, Preview};
use hexmoot_rules::{Dice, Ruleset, SEATS_MAX, Seat, is_default};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    BotLevel, DevView, FinishRate, MapInfo, MatchId, MatchView, Millis, PlayedOn, Refusal,
    RoomCode, RoomOptions, TournamentRoom, UserId,
};

/// Names a person or a bot within one room, from match to match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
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
    /// This and the next are only for rooms of seven and eight.
    Pink,
    Black,
}

impl Colour {
    pub const ALL: [Colour; SEATS_MAX] = [
        Colour::Red,
        Colour::Blue,
        Colour::Orange,
        Colour::White,
        Colour::Green,
        Colour::Purple,
        Colour::Pink,
        Colour::Black,
    ];

    /// Those of a room with this many seats.
    pub fn for_seats(seats: u8) -> &'static [Colour] {
        let count = if seats > CLASSIC_SEATS_MAX { SEATS_MAX } else { CLASSIC_SEATS_MAX.into() };
        &Colour::ALL[..count]
    }
}

/// How long bots pause between their moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotPace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

/// What the host sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Settings {
    pub name: String,
    pub public: bool,
    /// Whether a private room may be watched. A public one always may.
    #[serde(default)]
    pub spectators: bool,
    pub options: RoomOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Waiting,
    Playing,
    PostGame,
}

/// The part of a room that seldom changes. All viewers see the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomInfo {
    pub code: RoomCode,
    pub settings: Settings,
    pub has_password: bool,
    pub stage: Stage,
    pub host: PlayerId,
    /// In the order that they joined.
    pub players: Vec<PlayerView>,
    /// Those whom the host has removed, and who cannot join until they are readmitted.
    #[serde(default)]
    pub removed: Vec<RemovedPlayer>,
    /// From 1; a rematch adds one.
    pub match_number: u32,
    /// The seed of the board in use, whether chosen or random.
    pub board_seed: String,
    /// Once the match is over, on a server that keeps matches. It may take a moment to be there.
    pub match_id: Option<MatchId>,
    pub rated: bool,
    /// Whether the server allows developer tools, and a room of one seat.
    pub dev_tools: bool,
    pub map: MapInfo,
    /// Costs, stock, targets and limits. While waiting, those for a full room.
    #[serde(default)]
    #[ts(optional)]
    #[schema(value_type = Option<Ruleset>)]
    pub ruleset: Option<Arc<Ruleset>>,
    /// While waiting.
    pub preview: Option<Preview>,
    /// By seat, if the order was rolled for: each seat's roll, and those that broke its ties.
    pub founding_rolls: Vec<Vec<Dice>>,
    pub proof: Proof,
    /// While waiting, why the host cannot start yet.
    pub start_closed: Option<Refusal>,
    /// In a room that the queue or a tournament has formed: when it stops waiting for all to be ready. An
    /// unrated match then starts, and a rated one is called off. Until then its host has no powers.
    #[schema(value_type = Option<u64>)]
    pub starts_at: Option<Millis>,
    /// How late spectators see hands, where the room has them open.
    #[schema(value_type = u64)]
    pub hands_delay_ms: Millis,
    /// While a match is in play whose only person may set it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bot_pace: Option<BotPace>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tournament: Option<TournamentRoom>,
    /// Whether its match is one that `put_aside` can keep, as it is kept when all its players go.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub may_put_aside: bool,
    /// Until a rematch, in a room that plays on from a replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub played_on: Option<PlayedOn>,
}

/// The part of a room that changes from move to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomState {
    pub pause: Option<Pause>,
    /// From when somebody asks for a pause until the match goes on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub agreed_pause: Option<AgreedPause>,
    /// The seats that are putting a trade together.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Seat>>", optional)]
    pub drafting: Vec<Seat>,
    /// While a match with a clock is in play, one for each seat.
    pub clocks: Vec<SeatClock>,
    #[serde(rename = "match")]
    pub game: Option<MatchView>,
    /// How many moves the match has had.
    pub step_count: u32,
    /// How many chat lines the room has had.
    pub chat_count: u32,
    /// The same for the spectators' chat. Until the match is over, each side sees 0 for the other.
    pub gallery_count: u32,
    pub spectator_count: u32,
    /// The mark of a match that developer tools have touched, or that has one seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub dev: Option<Box<DevView>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerView {
    pub id: PlayerId,
    pub name: String,
    pub user: Option<UserId>,
    /// The account's, as it was when they joined.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub finish_rate: Option<FinishRate>,
    pub colour: Colour,
    /// From the start of a match until the rematch.
    pub seat: Option<Seat>,
    /// 0 or 1, in a room with teams. Once there are seats, it is 0 for the even ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub team: Option<u8>,
    pub bot: Option<BotLevel>,
    /// The bot that plays for this person until they return, or for good if they have left a team.
    pub stand_in: Option<BotLevel>,
    pub ready: bool,
    /// Always true of a bot.
    pub connected: bool,
    /// Gone for good, and listed only because of their seat.
    pub left: bool,
    /// Their grace period is over, so the host may settle their absence.
    pub overdue: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RemovedPlayer {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatClock {
    /// While the match waits for the seat: when its time ends and it starts on its reserve.
    #[schema(value_type = Option<u64>)]
    pub ends_at: Option<Millis>,
    /// When this is spent too, a move is made for the seat.
    #[schema(value_type = u64)]
    pub reserve_ms: Millis,
    /// With a time bank, which is the reserve: when a move is made for an awaited seat that has made none for
    /// too long, if that comes before its bank is spent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<u64>)]
    pub idle_ends_at: Option<Millis>,
}

/// A match with no clock waits for people who must act and are away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Pause {
    pub waiting_for: Vec<PlayerId>,
    /// When the first of their grace periods ends, or ended.
    #[schema(value_type = u64)]
    pub grace_ends_at: Millis,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct AgreedPause {
    /// The one who asked comes first.
    pub agreed: Vec<PlayerId>,
    /// Whether all have agreed, so that clocks and bots stand still.
    pub is_on: bool,
    /// Until it is on: the match is to be put aside once all agree. After that: the match has been taken
    /// up again, and goes on by itself once all its players are back.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub aside: bool,
}

/// Shows that the server did not choose the dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Proof {
    /// The SHA-256 of the secret, in hex.
    pub commitment: String,
    /// In hex, once the match is over.
    pub secret: Option<String>,
    /// The players' nonces, once the match is over.
    pub nonces: Option<Vec<String>>,
}
