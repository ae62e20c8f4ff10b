//! "Play now".

use hexmoot_board::MapName;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Speed, Token};

/// People are matched only with others who wish for the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Wish {
    /// From 2 to as many as the map has.
    pub seats: u8,
    /// A built-in one.
    pub map: MapName,
    pub speed: Speed,
    /// For accounts alone. They are matched by rating, and never with the server's bots.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub rated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct QueueRequest {
    /// Random text of at least 32 bytes, kept secret. One ticket gives one place, however often and
    /// on however many sockets it is sent, and becomes the token of that place. Send it again
    /// after `called_off`, to wait at the head of the queue.
    pub ticket: Token,
    /// With it, the player is that account, under its name.
    #[ts(optional)]
    pub access_token: Option<Token>,
    #[serde(default)]
    pub player_name: String,
    pub wish: Wish,
    /// Whether bots may take the seats that are still empty, once that is offered.
    #[serde(default)]
    pub fill_with_bots: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct QueueStatus {
    /// How many wait with the same wish, this client included.
    pub waiting: u32,
    pub bots_offered: bool,
    /// Once somebody has asked for bots, while the others may still join them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub filling: Option<BotFill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BotFill {
    /// How many of those who wait have agreed to bots.
    pub agreed: u32,
    /// Until they start without the others.
    pub seconds_left: u32,
}
