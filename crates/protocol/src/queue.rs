//! "Play now".

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{MatchKind, Token, Wish};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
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
    /// For friends who want the same table, and the same team. Their wishes must be unrated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub friends: Option<FriendGroup>,
}

/// Those who send the same are matched together, once all of them wait, in a match that all accept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct FriendGroup {
    /// Random text of at least 16 bytes, which the friends share.
    pub code: Token,
    /// From 2 to the seats of a table, or of one team.
    pub size: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct QueueStatus {
    /// Of the kinds that the wish accepts, the one that most people wait for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub likeliest: Option<MatchKind>,
    /// How many wait for that, this client included.
    pub waiting: u32,
    pub bots_offered: bool,
    /// Once somebody has asked for bots, while the others may still join them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub filling: Option<BotFill>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub proposal: Option<Proposal>,
    /// With `friends`: the names of those who wait so far, this client included.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub friends: Vec<String>,
}

/// The match nearest to a wish that those who wait now could fill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Proposal {
    pub kind: MatchKind,
    /// How many others have yet to accept it. With none, it starts as soon as this client does.
    pub undecided: u8,
    /// To accept, send the request again with this wish. It is left out if the present one will do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub wish: Option<Wish>,
}

/// Those who wait with one wish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Wait {
    pub wish: Wish,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct BotFill {
    /// How many of those who wait have agreed to bots.
    pub agreed: u32,
    /// Until they start without the others.
    pub seconds_left: u32,
}
