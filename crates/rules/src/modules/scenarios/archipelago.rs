//! Archipelago: a seat may start on any island, and each of the others earns it points.

use hexmoot_board::Corner;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ArchipelagoState {
    /// By seat: its starting Camps.
    pub starts: Vec<Vec<Corner>>,
}
