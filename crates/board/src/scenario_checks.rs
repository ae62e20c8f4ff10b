//! Whether a scenario's marks fit its board.

use std::collections::BTreeSet;

use crate::{
    BoardError, Corner, Geography, Gift, Hex, Lane, Layout, Scenario, Terrain, Tile, Village,
    layout::is_token,
};

/// Of gifts, villages, marked corners, or hexes in the fleet's loop. It bounds points and bolts.
pub(crate) const MARKS_MAX: usize = 40;
/// A seat has no more Ships.
const LANE_EDGES_MAX: usize = 15;
/// A battle takes up to two Ships, and must not take the one at the landing.
const EDGES_PAST_LANDING: usize = 3;

type Checked = Result<(), BoardError>;

fn require(holds: bool, otherwise: BoardError) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// It comes first, since it bounds the work of all that follows.
pub(crate) fn check_size(scenario: &Scenario) -> Checked {
    let marks = match scenario {
        Scenario::Mist { .. } | Scenario::Archipelago | Scenario::Dunes => 0,
        Scenario::Gifts { gifts } => gifts.len(),
        Scenario::Weavers { villages } => villages.len(),
        Scenario::GreatWorks { desert_corners, strait_corners } => {
            desert_corners.len() + strait_corners.len()
        }
        Scenario::SeaForts { lanes, fleet } => {
            let longest = lanes.iter().map(|lane| lane.edges.len()).max();
            fleet.len().max(lanes.len()).max(longest.unwrap_or(0))
        }
    };
    require(marks <= MARKS_MAX, BoardError::TooManyMarks { most: MARKS_MAX })
}

pub(crate) fn check(layout: &Layout, geography: &Geography) -> Checked {
    check_mist(layout, geography)?;
    let Some(scenario) = &layout.scenario else { return Ok(()) };
    require(geography.has_sea(), BoardError::ScenarioWithoutSea)?;
    match scenario {
        Scenario::Mist { .. } | Scenario::Archipelago | Scenario::Dunes => Ok(()),
        Scenario::Gifts { gifts } => check_gifts(gifts, geography),
        Scenario::Weavers { villages } => check_villages(villages, geography),
        Scenario::GreatWorks { desert_corners, strait_corners } => {
            let is_site =
                |at| geography.topology().corner_id(at).is_some_and(|id| geography.is_site(id));
            let mut marked = desert_corners.iter().chain(strait_corners);
            marked.try_for_each(|&corner| {
                require(is_site(corner), BoardError::MarkOffLand { corner })
            })
        }
        Scenario::SeaForts { lanes, fleet } => {
            check_lanes(lanes, geography).and(check_fleet(fleet, geography))
        }
    }
}

fn check_mist(layout: &Layout, geography: &Geography) -> Checked {
    let mist = layout.hexes.iter().filter(|tile| tile.terrain == Terrain::Mist).map(Tile::hex);
    let (terrain, numbers) = layout.scenario.as_ref().map(Scenario::mist_pool).unwrap_or_default();
    let fits = terrain.len() == mist.clone().count()
        && !terrain.iter().any(|kind| matches!(kind, Terrain::Mist | Terrain::Barren))
        && numbers.len() == terrain.iter().filter(|kind| kind.yields()).count()
        && numbers.into_iter().all(is_token);
    require(fits, BoardError::MistPool)?;
    let topology = geography.topology();
    mist.into_iter().try_for_each(|hex| {
        let mut around = hex.neighbours().into_iter().filter_map(|next| topology.hex_id(next));
        require(!around.any(|next| geography.starts_on(next)), BoardError::MistAtHome { hex })
    })
}

fn check_gifts(gifts: &[Gift], geography: &Geography) -> Checked {
    let mut seen = BTreeSet::new();
    gifts.iter().try_for_each(|&Gift { edge, .. }| {
        let id = geography.topology().edge_id(edge);
        let is_at_sea = id.is_some_and(|id| geography.takes_ship(id) && !geography.takes_trail(id));
        require(is_at_sea && seen.insert(edge), BoardError::BadGift { edge })
    })
}

fn check_villages(villages: &[Village], geography: &Geography) -> Checked {
    let (least, mut seen) = (Scenario::VILLAGES_MIN, BTreeSet::new());
    require(villages.len() >= least.into(), BoardError::TooFewVillages { least })?;
    villages.iter().try_for_each(|&Village { at, number }| {
        let id = geography.topology().corner_id(at);
        let is_on_islet = id.is_some_and(|id| geography.is_ashore(id) && !geography.is_site(id));
        require(
            is_on_islet && is_token(number) && seen.insert(at),
            BoardError::BadVillage { corner: at },
        )
    })
}

fn check_lanes(lanes: &[Lane], geography: &Geography) -> Checked {
    let topology = geography.topology();
    let (mut passed, mut built_on) = (BTreeSet::new(), BTreeSet::new());
    for (number, lane) in (1..).zip(lanes) {
        let corners: Vec<Corner> = lane.corners().collect();
        let is_a_line = corners.len() == lane.edges.len() + 1
            && lane.edges.len() <= LANE_EDGES_MAX
            && corners.last() == Some(&lane.fort)
            && corners.iter().all(|&corner| passed.insert(corner))
            && lane
                .edges
                .iter()
                .all(|&at| topology.edge_id(at).is_some_and(|id| geography.takes_ship(id)));
        let has_landing =
            corners.iter().skip(1).rev().skip(EDGES_PAST_LANDING).any(|&at| at == lane.landing);
        let has_room = |at| {
            topology.corner_id(at).is_some_and(|id| {
                let is_clear =
                    topology.links_from(id).iter().all(|(_, next)| !built_on.contains(next));
                geography.is_ashore(id) && is_clear && built_on.insert(id)
            })
        };
        let has_sites = [lane.camp, lane.landing, lane.fort].into_iter().all(has_room);
        // At home, a rival could reach the landing by Trail and build there.
        let is_abroad =
            topology.corner_id(lane.landing).is_some_and(|id| !geography.is_at_home(id));
        require(
            is_a_line && has_landing && is_abroad && has_sites,
            BoardError::BadLane { number },
        )?;
    }
    Ok(())
}

fn check_fleet(fleet: &[Hex], geography: &Geography) -> Checked {
    let mut legs = fleet.iter().zip(fleet.iter().cycle().skip(1));
    let is_a_loop =
        legs.all(|(from, to)| geography.waters().contains(from) && from.neighbours().contains(to));
    require(is_a_loop && !fleet.is_empty(), BoardError::BadFleet)
}
