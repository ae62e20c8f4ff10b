use std::{
    fmt,
    num::NonZero,
    ops::{Index, IndexMut},
};

use hexmoot_board::SEATS_MAX;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A place in the turn order, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// 0 or 1, in a team match.
    pub fn team(self) -> u8 {
        self.0 % 2
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// A set of seats. It gives them lowest first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seats(u8);

const _: () = assert!(SEATS_MAX <= u8::BITS as usize);

impl Seats {
    pub(crate) fn among(self, others: Seats) -> Seats {
        Seats(self.0 & others.0)
    }

    pub(crate) fn add(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub(crate) fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat.0))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        Seats(seats.into_iter().fold(0, |set, seat| set | 1 << seat.0))
    }
}

impl Iterator for Seats {
    type Item = Seat;

    fn next(&mut self) -> Option<Seat> {
        let seat = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Seat(seat as u8))
    }
}

/// One for each seat that a match can have.
#[derive(Clone, Debug, Default)]
pub(crate) struct BySeat<T>([T; SEATS_MAX]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
