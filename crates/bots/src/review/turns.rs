//! The chances from turn to turn, and the turns that changed them most.

use std::cmp::Reverse;

use hexmoot_protocol::{SwingCause, TurningPoint, WinChances};
use hexmoot_rules::Seat;

use super::permille;
use crate::{best, network::WinProbabilities};

const TURNING_POINTS_MAX: usize = 5;
const TURNS_APART: u16 = 6;
/// The least change in a seat's chance that makes a turning point, in tenths of a percent.
const SWING_MIN: u16 = 60;

/// A part of a change in the chances.
struct Swing {
    number: u32,
    cause: SwingCause,
    change: WinProbabilities,
}

pub(super) struct Turns {
    seats: usize,
    chances: Vec<WinChances>,
    turning_points: Vec<TurningPoint>,
    latest: WinProbabilities,
    /// Those of the turn that is being played.
    swings: Vec<Swing>,
}

impl Turns {
    pub(super) fn new(seats: usize, first: WinProbabilities) -> Turns {
        let mut turns = Turns {
            seats,
            chances: Vec::new(),
            turning_points: Vec::new(),
            latest: first,
            swings: Vec::new(),
        };
        turns.end_turn(0, 0);
        turns
    }

    /// What luck does not explain of the change is put down to play.
    pub(super) fn note(
        &mut self,
        number: u32,
        after: WinProbabilities,
        luck: Option<(SwingCause, WinProbabilities)>,
    ) {
        let by_luck = luck.map_or_else(WinProbabilities::default, |(_, change)| change);
        let change = std::array::from_fn(|seat| after[seat] - self.latest[seat] - by_luck[seat]);
        self.swings.push(Swing { number, cause: SwingCause::Play, change });
        self.swings.extend(luck.map(|(cause, change)| Swing { number, cause, change }));
        self.latest = after;
    }

    pub(super) fn end_turn(&mut self, turn: u16, moves: u32) {
        let seats =
            self.latest[..self.seats].iter().map(|&chance| permille(chance) as u16).collect();
        let now = WinChances { moves, turn, seats };
        self.turning_points
            .extend(self.chances.last().and_then(|last| self.turning_point(last, &now)));
        self.chances.push(now);
        self.swings.clear();
    }

    fn turning_point(&self, last: &WinChances, now: &WinChances) -> Option<TurningPoint> {
        let seat = best(0..self.seats, |&seat| last.seats[seat].abs_diff(now.seats[seat]).into())?;
        let (before, after) = (last.seats[seat], now.seats[seat]);
        let share =
            |swing: &&Swing| if after > before { swing.change[seat] } else { -swing.change[seat] };
        let of = |cause| self.swings.iter().filter(move |swing| swing.cause == cause);
        let causes = self.swings.iter().map(|swing| swing.cause);
        let cause = best(causes, |&cause| of(cause).map(|swing| share(&swing)).sum())?;
        let number = best(of(cause), share)?.number;
        let seat = Seat(seat as u8);
        (before.abs_diff(after) >= SWING_MIN).then_some(TurningPoint {
            turn: now.turn,
            number,
            seat,
            before,
            after,
            cause,
        })
    }

    /// The turning points are the largest, but none within a round or two of a larger one.
    pub(super) fn finish(mut self) -> (Vec<WinChances>, Vec<TurningPoint>) {
        // That the favourite won tells nothing.
        self.turning_points.retain(|point| point.after < 1_000 || point.before < 500);
        self.turning_points.sort_by_key(|point| Reverse(point.before.abs_diff(point.after)));
        let mut kept: Vec<TurningPoint> = Vec::new();
        for point in self.turning_points {
            let is_apart = kept.iter().all(|other| other.turn.abs_diff(point.turn) >= TURNS_APART);
            kept.extend((is_apart && kept.len() < TURNING_POINTS_MAX).then_some(point));
        }
        kept.sort_by_key(|point| point.turn);
        (self.chances, kept)
    }
}
