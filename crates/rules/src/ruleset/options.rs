//! What a host may choose for a match, and why some choices cannot be played.

use std::{ops::RangeInclusive, sync::Arc};

use arrayvec::ArrayVec;
use hexmoot_board::{Board, Geography, Map, MapFile, SEATS, Scenario, ScenarioName, Supply};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::deck::{BadDeck, Deck};
use crate::values::{Cards, DiceRule, Module, SEATS_MAX, Supplies};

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
    /// Only for five seats and more.
    pub extra_turns: ExtraTurns,
    /// The optional ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub modules: Vec<Module>,
    /// It takes the place of `deck`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_deck: Option<Arc<Deck>>,
}

/// What keeps a large table busy between a seat's turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExtraTurns {
    /// After each turn, the others who have raised their flag may build and buy.
    #[default]
    SpecialBuild,
    /// After each turn, the seat three further on, or four among seven or eight, has one with no roll and no offers.
    Paired,
    None,
}

/// What the rules need to know of a map before its board is dealt.
#[derive(Clone, Copy)]
pub struct MapShape<'a> {
    pub(crate) geography: &'a Geography,
    pub(crate) harbors: usize,
    pub(crate) scenario: Option<&'a Scenario>,
    pub(crate) island_points: Option<u8>,
    pub(crate) module: Option<Module>,
}

impl Module {
    /// The one that a map brings besides the sea, if it brings any.
    pub fn of_map(file: &MapFile) -> Option<Module> {
        module_of(file.scenario.as_ref(), file.is_classic())
    }
}

fn module_of(scenario: Option<&Scenario>, is_classic: bool) -> Option<Module> {
    let own = (!is_classic).then_some(Module::OwnIslands);
    scenario.map(|scenario| ScenarioName::from(scenario).into()).or(own)
}

impl<'a> From<&'a Map> for MapShape<'a> {
    fn from(map: &'a Map) -> MapShape<'a> {
        MapShape {
            geography: map.geography(),
            harbors: map.harbor_count(),
            scenario: map.file().scenario.as_ref(),
            island_points: map.file().island_points,
            module: Module::of_map(map.file()),
        }
    }
}

impl<'a> From<&'a Board> for MapShape<'a> {
    fn from(board: &'a Board) -> MapShape<'a> {
        let layout = board.layout();
        MapShape {
            geography: board.geography(),
            harbors: layout.harbors.len(),
            scenario: layout.scenario.as_ref(),
            island_points: layout.island_points,
            module: module_of(layout.scenario.as_ref(), layout.is_classic()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(Serialize, TS)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Unplayable {
    #[error("A match has {} to {} seats.", SEATS.start(), SEATS.end())]
    Seats,
    #[error("The board has too few sites for {seats} seats.")]
    TooFewSites { seats: usize },
    #[error("The points to win must be {} to {}.", Options::POINTS_TO_WIN.start(), Options::POINTS_TO_WIN.end())]
    PointsToWin,
    #[error("With this map, these seats and this deck, nobody can score more than {most} points.")]
    OutOfReach { most: usize },
    #[error("The discard limit must be {} to {}.", Options::DISCARD_ABOVE.start(), Options::DISCARD_ABOVE.end())]
    DiscardAbove,
    #[error("The deck can have up to {} of each card.", Options::CARDS_OF_A_KIND_MAX)]
    Deck,
    #[error("The starting supplies take more {supply} than the bank's {bank}.")]
    StartingSupplies { supply: Supply, bank: u8 },
    #[error("\"{}\" is not a module that a host turns on: it comes with the map, the seats or the deck.", .module.name())]
    NotOptional { module: Module },
    #[error("{module} cannot be played together with {other}.")]
    Clash { module: Module, other: Module },
    #[error("{module} needs a map with {least} harbors or more.")]
    TooFewHarbors { module: Module, least: usize },
    #[error("With {module}, the points to win must be at least {least}.")]
    LowTarget { module: Module, least: u8 },
    #[error("{bad}")]
    OwnDeck { bad: BadDeck },
    #[error("Teams need 4, 6 or 8 players.")]
    UnevenTeams,
    #[error("The Duel is for 2 players.")]
    DuelSeats,
    #[error("The card tracker cannot be used with the hidden bank.")]
    TrackerWithHiddenBank,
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
            modules: Vec::new(),
            own_deck: None,
        }
    }
}

impl Options {
    pub const POINTS_TO_WIN: RangeInclusive<u8> = 3..=20;
    pub const DISCARD_ABOVE: RangeInclusive<u8> = 5..=20;
    pub const CARDS_OF_A_KIND_MAX: u8 = 30;
}
