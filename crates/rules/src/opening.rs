//! Fair starts are played as the moves of an ordinary setup, so histories and records need nothing more.

use hexmoot_board::Start;

use crate::{Move, Seat};

/// The moves that place a start for each seat.
pub fn opening(starts: &[Start]) -> impl Iterator<Item = (Seat, Move)> {
    let seated = || starts.iter().enumerate().map(|(seat, start)| (Seat(seat as u8), start));
    let snake = seated().map(|start| (start, 0)).chain(seated().rev().map(|start| (start, 1)));
    snake.flat_map(|((seat, start), nth)| {
        let camp = Move::Camp { at: start.camps[nth], free: true };
        [(seat, camp), (seat, Move::Trail { at: start.trails[nth], free: true })]
    })
}
