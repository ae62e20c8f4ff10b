//! Siege: Goods, tracks and Capitals, Guards, Palisades, the Horde, and Boons.

mod boon_decks;
mod forced_trade;
pub(crate) mod guards;
mod horde;
mod numbers;
pub(crate) mod palisades;
pub(crate) mod reach;
mod rules;
mod state;
mod tracks;
pub(crate) mod yields;

pub use self::horde::Forecast;
pub(super) use self::rules::{POINTS_TO_WIN_MIN, amend};
pub(crate) use self::{
    boon_decks::BoonDeck,
    forced_trade::ForcedTrade,
    numbers::swappable,
    rules::rules_of,
    state::{Siege, Underway},
};
