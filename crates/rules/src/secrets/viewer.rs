use crate::{ruleset::Ruleset, values::Seat};

/// Whose knowledge a view, a move or an event is cut down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Public,
    Seat(Seat),
    /// A seat of a team match, which sees all that its partners see.
    Teammate(Seat),
    /// Knows every hand, as all do once a match is over.
    AllHands,
}

impl Viewer {
    pub fn knows_hand_of(self, seat: Seat) -> bool {
        match self {
            Viewer::Public => false,
            Viewer::Seat(own) => own == seat,
            Viewer::Teammate(own) => own.team() == seat.team(),
            Viewer::AllHands => true,
        }
    }

    /// Makes a seat a teammate, where the match has teams.
    pub fn under(self, ruleset: &Ruleset) -> Viewer {
        match self {
            Viewer::Seat(seat) if ruleset.teams.is_some() && seat.0 < ruleset.seats => {
                Viewer::Teammate(seat)
            }
            _ => self,
        }
    }
}
