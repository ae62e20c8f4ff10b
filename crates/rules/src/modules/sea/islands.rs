//! Points for a seat's first Camp on each other island. A building is never taken away, so they last.

use arrayvec::ArrayVec;
use hexmoot_board::{Corner, CornerId, Island};

use crate::{
    position::{BUILDINGS_MAX, Position},
    values::{Event, Seat},
};

/// In Archipelago, a seat's starting Camps. Their islands then take the place of home.
pub(crate) type Starts<'a> = Option<&'a [Corner]>;

/// The island of each of the seat's buildings that is away from home. An island may repeat.
fn other_islands(
    position: &Position,
    seat: Seat,
    starts: Starts<'_>,
) -> impl Iterator<Item = Island> {
    let geography = position.board.geography();
    let islands = position.player(seat).pieces.buildings().filter_map(|at| geography.island_at(at));
    let island_of = |&at: &Corner| geography.island_at(geography.topology().corner_id(at)?);
    islands.filter(move |&island| match starts {
        Some(starts) => starts.iter().all(|start| island_of(start) != Some(island)),
        None => !island.is_home,
    })
}

pub(crate) fn points(position: &Position, seat: Seat, starts: Starts<'_>) -> u8 {
    let mut settled: ArrayVec<Island, BUILDINGS_MAX> = ArrayVec::new();
    for island in other_islands(position, seat, starts) {
        settled.extend((!settled.contains(&island)).then_some(island));
    }
    position.ruleset.island_points * settled.len() as u8
}

/// What a Camp there would earn the seat.
pub(crate) fn points_at(
    position: &Position,
    seat: Seat,
    starts: Starts<'_>,
    corner: CornerId,
) -> u8 {
    let geography = position.board.geography();
    let earns = geography.island_at(corner).is_some_and(|island| {
        let mut own = position.player(seat).pieces.buildings().filter(|&at| at != corner);
        (starts.is_some() || !island.is_home)
            && own.all(|at| geography.island_at(at) != Some(island))
    });
    let is_a_start = starts.is_some() && position.turn.number == 0;
    if earns && !is_a_start { position.ruleset.island_points } else { 0 }
}

/// For a Camp that has just been placed.
pub(crate) fn settled(
    position: &Position,
    seat: Seat,
    starts: Starts<'_>,
    corner: CornerId,
) -> Option<Event> {
    let points = points_at(position, seat, starts, corner);
    (points > 0).then_some(Event::IslandSettled { seat, points })
}
