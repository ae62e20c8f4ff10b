//! The scenarios, of which a match has at most one. All their state is public, so it is stored and sent
//! as it is.

mod archipelago;
mod gifts;
mod great_works;
mod mist;
mod sea_forts;
mod weavers;

pub(crate) mod states {
    pub use super::{
        ScenarioState,
        archipelago::ArchipelagoState,
        gifts::{GiftsSeat, GiftsState},
        great_works::{ClaimedWork, GreatWorksState},
        mist::MistState,
        sea_forts::{FortSeat, SeaFortsState},
        weavers::{VillageState, WeaversSeat, WeaversState},
    };
}

use hexmoot_board::{BoardError, Corner, Scenario};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub(crate) use self::great_works::needs_met;
use self::{
    archipelago::ArchipelagoState, gifts::GiftsState, great_works::GreatWorksState,
    mist::MistState, sea_forts::SeaFortsState, weavers::WeaversState,
};
use crate::{
    modules::sea::islands::Starts,
    position::Position,
    ruleset::Ruleset,
    values::{Module, Seat},
};

/// Dunes has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum ScenarioState {
    Mist(MistState),
    Archipelago(ArchipelagoState),
    Gifts(GiftsState),
    Weavers(WeaversState),
    GreatWorks(GreatWorksState),
    SeaForts(SeaFortsState),
}

pub(super) fn amend(ruleset: &mut Ruleset, module: Module, scenario: Option<&Scenario>) {
    ruleset.starting_camps = scenario.map_or(ruleset.starting_camps, Scenario::starting_camps);
    match module {
        Module::Gifts => gifts::amend(ruleset),
        Module::Weavers => weavers::amend(ruleset),
        Module::GreatWorks => great_works::amend(ruleset),
        Module::SeaForts => sea_forts::amend(ruleset),
        _ => {}
    }
}

/// For a match whose ruleset has a scenario.
fn scenario_of(position: &Position) -> &Scenario {
    position.board.layout().scenario.as_ref().expect("the match has a scenario")
}

impl ScenarioState {
    pub(crate) fn new(position: &Position) -> Option<ScenarioState> {
        let seats = position.players.len();
        Some(match position.board.layout().scenario.as_ref()? {
            Scenario::Dunes => return None,
            Scenario::Mist { .. } => ScenarioState::Mist(MistState { revealed: Vec::new() }),
            Scenario::Archipelago => {
                ScenarioState::Archipelago(ArchipelagoState { starts: vec![Vec::new(); seats] })
            }
            Scenario::Gifts { gifts } => ScenarioState::Gifts(GiftsState::new(gifts, seats)),
            Scenario::Weavers { villages } => {
                ScenarioState::Weavers(WeaversState::new(position, villages))
            }
            Scenario::GreatWorks { .. } => {
                ScenarioState::GreatWorks(GreatWorksState { seats: vec![None; seats] })
            }
            Scenario::SeaForts { fleet, .. } => {
                ScenarioState::SeaForts(SeaFortsState::new(position, fleet))
            }
        })
    }

    /// Whether it could have come from the state that a match begins with.
    pub(crate) fn could_follow(&self, first: &ScenarioState) -> bool {
        use ScenarioState::*;
        match (self, first) {
            (Mist(_), Mist(_)) => true,
            (Archipelago(now), Archipelago(first)) => now.starts.len() == first.starts.len(),
            (Gifts(now), Gifts(first)) => {
                now.seats.len() == first.seats.len() && now.count() == first.count()
            }
            (Weavers(now), Weavers(first)) => {
                now.seats.len() == first.seats.len() && now.count() == first.count()
            }
            (GreatWorks(now), GreatWorks(first)) => now.seats.len() == first.seats.len(),
            (SeaForts(now), SeaForts(first)) => now.seats.len() == first.seats.len(),
            _ => false,
        }
    }

    /// Makes a board that is as it was dealt show what play has changed.
    pub(crate) fn restore_board(&self, position: &mut Position) -> Result<(), BoardError> {
        let board = match self {
            ScenarioState::Mist(mist) => position.board.revealed(&mist.revealed)?,
            ScenarioState::Gifts(gifts) => position.board.with_harbors(&gifts.harbors)?,
            _ => return Ok(()),
        };
        position.change_board(board);
        Ok(())
    }

    /// Besides those for islands.
    pub(crate) fn points(&self, position: &Position, seat: Seat) -> u8 {
        match self {
            ScenarioState::Gifts(gifts) => gifts.points(position, seat),
            ScenarioState::Weavers(weavers) => weavers.points(position, seat),
            _ => 0,
        }
    }

    pub(crate) fn lets_win(&self, position: &Position, seat: Seat, has_points: bool) -> bool {
        match self {
            ScenarioState::GreatWorks(works) => works.lets_win(position, seat, has_points),
            ScenarioState::SeaForts(forts) => has_points && forts.seats[seat.index()].strength == 0,
            _ => has_points,
        }
    }

    pub(crate) fn starts(&self, seat: Seat) -> Starts<'_> {
        let ScenarioState::Archipelago(archipelago) = self else { return None };
        Some(&archipelago.starts[seat.index()])
    }

    /// Those that the seat is linked to.
    pub(crate) fn villages(&self, seat: Seat) -> &[Corner] {
        let ScenarioState::Weavers(weavers) = self else { return &[] };
        &weavers.seats[seat.index()].villages
    }
}
