//! What passes between a tournament and the room of one of its tables.
//!
//! The room admits the table's players in their order, so a player's id is their place in the table's list.

use hexmoot_protocol::{Millis, PlayerId, RoundKind, TableId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TournamentTable {
    pub id: TableId,
    pub kind: RoundKind,
    /// How long the room waits for its players.
    pub wait: Millis,
    /// From the start of the match.
    pub time_limit: Option<Millis>,
}

/// A tournament repeats them until the table has a result.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableOrders {
    pub id: TableId,
    /// The table does not wait for them. Once it has started, they may play on.
    pub withdrawn: Vec<PlayerId>,
    pub removed: Vec<PlayerId>,
    /// Its players have been told of the room. Only then does the wait for them begin.
    pub is_called: bool,
    /// The table needs no match any more.
    pub is_over: bool,
}

impl TableOrders {
    /// Those that only ask for the score.
    pub fn none(id: TableId) -> TableOrders {
        TableOrders {
            id,
            withdrawn: Vec::new(),
            removed: Vec::new(),
            is_called: false,
            is_over: false,
        }
    }
}

/// What everybody can see of a table's match.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LiveScore {
    /// This and the next are empty until the match starts.
    pub turn: Option<u16>,
    /// By player.
    pub points: Vec<u8>,
}

/// Who had a seat of a table's finished match.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TableSeat {
    pub player: PlayerId,
    pub is_connected: bool,
}
