use hexmoot_protocol::{Colour, PlayedOn};
use serde::{Deserialize, Serialize};

/// The beginning of a finished match, from which a new room plays on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptMoves {
    pub played_on: PlayedOn,
    /// That of the whole match, as JSON.
    pub record: String,
    /// The host's.
    pub seat: u8,
    pub seats: Vec<KeptSeat>,
    pub board_seed: String,
}

/// What lets a player know a seat again. No person's name is taken into the new room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptSeat {
    pub colour: Colour,
    pub bot_name: Option<String>,
}
