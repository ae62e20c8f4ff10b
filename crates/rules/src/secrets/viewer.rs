use crate::values::Seat;

/// Whose knowledge a view, a move or an event is cut down to.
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
