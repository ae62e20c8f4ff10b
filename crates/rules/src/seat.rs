use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub const SEATS_MAX: usize = 6;

/// A place in the turn order, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// Whose knowledge a view or an event is cut down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Public,
    Seat(Seat),
    /// Knows every hand, as all do once a match is over.
    AllHands,
}

impl Viewer {
    pub fn knows_hand_of(self, seat: Seat) -> bool {
        self == Viewer::Seat(seat) || self == Viewer::AllHands
    }
}
