//! What may differ from match to match, and whether it can be played.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use hexmoot_board::{Geography, Supply};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Award, Card, Cards, SEATS_MAX, Supplies, ships::ISLAND_POINTS};

const SEATS: RangeInclusive<usize> = 2..=SEATS_MAX;
const POINTS_TO_WIN: RangeInclusive<u8> = 3..=20;
const DISCARD_ABOVE: RangeInclusive<u8> = 5..=20;
const CARDS_OF_A_KIND_MAX: u8 = 30;
/// From this many seats on, there is more in the box, and there may be extra turns.
const LARGE_TABLE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub points_to_win: u8,
    pub discard_above: u8,
    pub dice: DiceRule,
    pub friendly_warden: bool,
    /// By seat, given before setup. Seats past its end get none.
    pub starting_supplies: ArrayVec<Supplies, SEATS_MAX>,
    /// Without it, the standard one for the seats.
    pub deck: Option<Cards>,
    pub card_tracker: bool,
    /// Only for five and six seats.
    pub extra_turns: ExtraTurns,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DiceRule {
    #[default]
    True,
    /// Each of the 36 outcomes comes once before any comes again.
    Balanced,
    NoSevens,
}

/// What keeps a large table busy between a seat's turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExtraTurns {
    /// After each turn, the others who have raised their flag may build and buy.
    #[default]
    SpecialBuild,
    /// After each turn, the seat three further on has one with no roll and no offers.
    Paired,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("A match has {} to {} seats.", SEATS.start(), SEATS.end())]
    Seats,
    #[error("The board has too few sites for {0} seats.")]
    TooFewSites(usize),
    #[error("The points to win must be {} to {}.", POINTS_TO_WIN.start(), POINTS_TO_WIN.end())]
    PointsToWin,
    #[error("With this map, these seats and this deck, nobody can score more than {0} points.")]
    OutOfReach(usize),
    #[error("The discard limit must be {} to {}.", DISCARD_ABOVE.start(), DISCARD_ABOVE.end())]
    DiscardAbove,
    #[error("The deck can have up to {CARDS_OF_A_KIND_MAX} of each card.")]
    Deck,
    #[error("The starting supplies take more {0} than the bank's {1}.")]
    StartingSupplies(Supply, u8),
}

impl Default for Options {
    fn default() -> Options {
        Options {
            points_to_win: 10,
            discard_above: 7,
            dice: DiceRule::default(),
            friendly_warden: false,
            starting_supplies: ArrayVec::new(),
            deck: None,
            card_tracker: false,
            extra_turns: ExtraTurns::default(),
        }
    }
}

/// How many of each supply there are.
pub(crate) fn per_supply(seats: usize) -> u8 {
    if seats < LARGE_TABLE { 19 } else { 24 }
}

impl Options {
    pub fn check(&self, geography: &Geography, seats: usize) -> Result<(), Unplayable> {
        let require = |holds, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        require(SEATS.contains(&seats), Unplayable::Seats)?;
        require(seats <= geography.seats_max().into(), Unplayable::TooFewSites(seats))?;
        require(POINTS_TO_WIN.contains(&self.points_to_win), Unplayable::PointsToWin)?;
        require(DISCARD_ABOVE.contains(&self.discard_above), Unplayable::DiscardAbove)?;
        let deck = self.whole_deck(seats);
        require(deck.0.iter().all(|&count| count <= CARDS_OF_A_KIND_MAX), Unplayable::Deck)?;
        for supply in Supply::ALL {
            let bundles = self.starting_supplies.iter().take(seats);
            let given: u16 = bundles.map(|bundle| u16::from(bundle[supply])).sum();
            let bank = per_supply(seats);
            require(given <= bank.into(), Unplayable::StartingSupplies(supply, bank))?;
        }
        let most = points_max(geography, seats, deck);
        require(most >= self.points_to_win.into(), Unplayable::OutOfReach(most))
    }

    pub(crate) fn whole_deck(&self, seats: usize) -> Cards {
        let standard = if seats < LARGE_TABLE { [14, 2, 2, 2, 5] } else { [20, 3, 3, 3, 5] };
        self.deck.unwrap_or(Cards(standard))
    }

    pub(crate) fn extra_turns_for(&self, seats: usize) -> ExtraTurns {
        if seats < LARGE_TABLE { ExtraTurns::None } else { self.extra_turns }
    }
}

/// What one seat scores if all goes its way and its rivals never build.
fn points_max(geography: &Geography, seats: usize, deck: Cards) -> usize {
    let buildings = geography.buildings_max().saturating_sub(2 * (seats - 1)).clamp(2, 9);
    let strongholds = buildings.min(4);
    let islands = geography.small_islands().min(buildings - 2);
    let awards = 1 + usize::from(deck[Card::Knight] >= Award::LargestArmy.least_score());
    let cards = usize::from(deck[Card::VictoryPoint]);
    buildings + strongholds + islands * usize::from(ISLAND_POINTS) + 2 * awards + cards
}
