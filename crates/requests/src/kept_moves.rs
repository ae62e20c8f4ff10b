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
    /// By seat.
    pub colours: Vec<Colour>,
    pub board_seed: String,
}
