//! Deals a board, and perhaps its starts, from a map and a seed.
//!
//! A shared seed keeps its board for good. So all of this counts work, never time, uses only whole
//! numbers and total orders, and is pinned by golden tests.

mod arrange;
mod draft;
mod fair;
mod land;
mod marks;
mod sites;
mod start;
mod trails;
mod unmet;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;
use utoipa::ToSchema;

pub use draft::Draft;
pub use start::Start;
pub use unmet::Unmet;

use crate::{Board, Map, Scenario, Stream};

/// In steps of a few nanoseconds. Once it is spent, the best so far is taken.
const WORK_MAX: u64 = 12_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Arrangement {
    #[default]
    Balanced,
    /// Only the 6s and 8s are kept apart.
    Shuffled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HarborOrder {
    #[default]
    Shuffled,
    /// As on the map's printed frame.
    Frame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StartRule {
    /// The players place their first pieces.
    #[default]
    Draft,
    /// Each seat is given a start of the same value.
    Fair,
}

/// All that decides a deal, but for the map and the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub seats: u8,
    pub layout: Arrangement,
    pub harbors: HarborOrder,
    pub start: StartRule,
    /// Whether a fair start may have a Camp on a harbor.
    pub harbor_starts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(Serialize, TS)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Undealable {
    #[error("A match has at least 2 seats.")]
    TooFewSeats,
    #[error("This map has sites for up to {most} seats.")]
    TooManySeats { most: u8 },
    #[error("This map has no printed frame, so its harbors are shuffled.")]
    NoFrame,
    #[error("This scenario has no fair start: its players place their own first pieces.")]
    NoFairStart,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    pub board: Arc<Board>,
    pub preview: Preview,
}

/// How a match on a board would begin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Preview {
    /// In turn order, the weakest first. Empty for a draft.
    pub starts: Vec<Start>,
    pub draft: Option<Draft>,
    /// The constraints that could not be met.
    pub unmet: Vec<Unmet>,
}

impl Recipe {
    /// A balanced board for a draft.
    pub fn for_seats(seats: u8) -> Recipe {
        Recipe {
            seats,
            layout: Arrangement::Balanced,
            harbors: HarborOrder::Shuffled,
            start: StartRule::Draft,
            harbor_starts: true,
        }
    }
}

impl Map {
    pub fn check(&self, recipe: Recipe) -> Result<(), Undealable> {
        match recipe {
            Recipe { seats: ..2, .. } => Err(Undealable::TooFewSeats),
            Recipe { seats, .. } if seats > self.seats() => {
                Err(Undealable::TooManySeats { most: self.seats() })
            }
            Recipe { harbors: HarborOrder::Frame, .. } if !self.has_printed_frame() => {
                Err(Undealable::NoFrame)
            }
            Recipe { start: StartRule::Fair, .. } if !self.allows_fair_start() => {
                Err(Undealable::NoFairStart)
            }
            _ => Ok(()),
        }
    }

    /// It takes milliseconds, and for an impossible map tenths of a second: keep it off async threads.
    pub fn deal(&self, recipe: Recipe, seed: &str) -> Result<Deal, Undealable> {
        self.check(recipe)?;
        let key = Sha256::new().chain_update("hexmoot/board/1:").chain_update(seed).finalize();
        let stream = Stream::new(key.into(), recipe.seats.into());
        let mut dealer = Dealer { map: self, recipe, stream, work: 0 };
        let (land, starts, draft) = match recipe.start {
            StartRule::Draft => {
                let (land, draft) = dealer.deal_for_draft();
                (land, Vec::new(), Some(draft))
            }
            StartRule::Fair => {
                let (land, starts) = dealer.deal_with_starts();
                (land, starts, None)
            }
        };
        let board = match land.scenario {
            // The lanes that no seat has are open ground again.
            Some(Scenario::SeaForts { .. }) => Board::new(land.layout(self)),
            _ => Board::on(self.geography.clone(), land.layout(self)),
        };
        let board = board.expect("a map's checks cover all that is dealt from it");
        let unmet = unmet::list(self, recipe, &land, &starts);
        Ok(Deal { board: Arc::new(board), preview: Preview { starts, draft, unmet } })
    }
}

struct Dealer<'a> {
    map: &'a Map,
    recipe: Recipe,
    stream: Stream,
    work: u64,
}

impl Dealer<'_> {
    /// Whether another deal is worth a try.
    fn may_deal_again(&self) -> bool {
        let regions = &self.map.regions;
        let has_choices = self.map.harbor_pool.len() > 1
            || regions.iter().any(|region| region.terrain.len().max(region.numbers.len()) > 1);
        has_choices && self.work < WORK_MAX
    }
}
