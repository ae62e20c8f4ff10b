use hexmoot_board::Supply;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::BotPace;

/// How somebody likes to play. Clients act on these; the server only keeps them for the account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Preferences {
    pub auto_roll: bool,
    pub one_click_build: bool,
    pub decline: DeclinedOffers,
    /// Offers that ask for any of these are declined too.
    #[schema(max_items = 8)]
    pub keep: Vec<Supply>,
    pub animation: AnimationPace,
    pub bot_pace: BotPace,
    /// In percent.
    #[schema(maximum = 100)]
    pub volume: u8,
}

/// The offers that a client declines without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeclinedOffers {
    None,
    Unpayable,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AnimationPace {
    Normal,
    Fast,
    Off,
}

impl Preferences {
    pub const VOLUME_MAX: u8 = 100;
}
