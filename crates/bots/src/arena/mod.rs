//! Plays bots against each other.

mod action_counts;
mod exploiter;
mod outside;
mod random_deck;
mod referee;

use std::{collections::BTreeMap, ops::AddAssign, sync::Arc, time::Duration};

use hexmoot_board::{Map, Undealable};
use hexmoot_protocol::{BotLevel, RoomOptions};
use hexmoot_rules::{Seat, Unplayable, record::Record};

use self::referee::Referee;
pub use self::{
    action_counts::ActionCounts,
    outside::{OutsidePlayer, OutsideSeat, OutsideView},
    random_deck::random_deck,
};
use crate::Bot;

/// Matches between the same bots. From one to the next, the bots move on by one seat.
#[derive(Clone, Debug)]
pub struct Series {
    pub bots: Vec<Bot>,
    /// By place in `bots`. The bot in such a place only decides when the seat asks for a special build.
    pub outsiders: BTreeMap<usize, Arc<dyn OutsidePlayer>>,
    pub map: Arc<Map>,
    /// Its seats are those of `bots`.
    pub options: RoomOptions,
    pub seed: String,
    /// Whether every invariant is checked after each move.
    pub audits: bool,
    pub records: bool,
    /// Whether each [`BotResult`] has its decisions counted and timed.
    pub times: bool,
    /// Whether each match gets a deck of its own, made at random.
    pub random_decks: bool,
    /// Whether the first bot also tries lopsided and repeated trades.
    pub has_exploiter: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SeriesError {
    #[error(transparent)]
    Undealable(#[from] Undealable),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error("in match {name}, the program in seat {} {why}", seat.0)]
    Outsider { name: String, seat: Seat, why: String },
}

#[derive(Debug)]
pub struct MatchResult {
    /// A match that reaches the turn limit has none.
    pub winner: Option<Winner>,
    pub moves: u64,
    pub record: Option<Record>,
    /// In the order of the list of bots.
    pub bots: Vec<BotResult>,
}

/// How one bot did in a match.
#[derive(Clone, Debug, Default)]
pub struct BotResult {
    pub points: u8,
    pub turns: u32,
    pub offers: u32,
    /// How many more cards it got in deals than it gave.
    pub cards_by_trade: i32,
    /// Those in which it had more than one move to choose from.
    pub decisions: u32,
    /// For all of its moves.
    pub cpu: Duration,
    pub actions: ActionCounts,
}

impl AddAssign for BotResult {
    /// Points are not summed.
    fn add_assign(&mut self, more: BotResult) {
        self.turns += more.turns;
        self.offers += more.offers;
        self.cards_by_trade += more.cards_by_trade;
        self.decisions += more.decisions;
        self.cpu += more.cpu;
        for (action, count) in more.actions {
            *self.actions.entry(action).or_default() += count;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winner {
    /// Its place in the list of bots.
    pub bot: usize,
    pub seat: Seat,
}

impl Series {
    /// On the classic map, under the default options.
    pub fn new(bots: &[BotLevel], seed: &str) -> Series {
        let options = RoomOptions::default();
        let map = options.map.map().expect("the default map is built in").clone();
        Series {
            bots: bots.iter().map(|&level| level.into()).collect(),
            outsiders: BTreeMap::new(),
            map,
            options,
            seed: seed.into(),
            audits: false,
            records: false,
            times: false,
            random_decks: false,
            has_exploiter: false,
        }
    }

    /// # Panics
    /// If one of our bots stalls or makes an illegal move, or an audit fails.
    pub fn play(&self, number: u64) -> Result<MatchResult, SeriesError> {
        let mut referee = Referee::start(self, number)?;
        while let Some(seat) = referee.next_to_act() {
            referee.take_move(seat)?;
        }
        Ok(referee.finish())
    }
}
