//! Points for a seat's first Camp on each small island. A building is never taken away, so they last.

use arrayvec::ArrayVec;
use hexmoot_board::{CornerId, Island};

use crate::{
    position::{BUILDINGS_MAX, Position},
    values::{Event, Seat},
};

/// That of each of the seat's buildings.
fn small_islands(position: &Position, seat: Seat) -> impl Iterator<Item = Island> {
    let islands = position.player(seat).pieces.buildings();
    let islands = islands.filter_map(|at| position.board.geography().island_at(at));
    islands.filter(|&island| island != Island::MAIN)
}

pub(crate) fn points(position: &Position, seat: Seat) -> u8 {
    let mut settled: ArrayVec<Island, BUILDINGS_MAX> = ArrayVec::new();
    for island in small_islands(position, seat) {
        settled.extend((!settled.contains(&island)).then_some(island));
    }
    position.ruleset.island_points * settled.len() as u8
}

/// For a Camp that has just been placed.
pub(crate) fn settled(position: &Position, seat: Seat, corner: CornerId) -> Option<Event> {
    let island = position.board.geography().island_at(corner)?;
    let is_first = small_islands(position, seat).filter(|&own| own == island).count() == 1;
    is_first.then_some(Event::IslandSettled { seat, points: position.ruleset.island_points })
}
