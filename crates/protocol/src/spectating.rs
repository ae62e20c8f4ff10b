//! Watching a room.

use hexmoot_board::Layout;
use hexmoot_rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ChatLine, GalleryLine, Millis, RoomCode, RoomView, SeenStep, StepPage};

/// What a spectator is shown. All but `public` are late, and only for rooms with open hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Audience {
    #[default]
    Public,
    AllHands,
    Seat {
        seat: Seat,
    },
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WatchRequest {
    pub room: RoomCode,
    #[serde(default)]
    pub audience: Audience,
    /// Only a private room asks for it.
    #[ts(optional)]
    pub password: Option<String>,
}

impl std::fmt::Debug for WatchRequest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut shown = f.debug_struct("WatchRequest");
        shown.field("room", &self.room).field("audience", &self.audience).finish_non_exhaustive()
    }
}

/// A spectator's whole view. One scene may stand for several changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Scene {
    /// The server's time at which the room was so, by which to read its deadlines.
    pub now: Millis,
    pub room: RoomView,
    pub board: Layout,
    /// What is new since the audience's last scene, which a slow client may not have been sent.
    pub steps: Vec<SeenStep>,
    pub gallery: Vec<GalleryLine>,
    /// The players' lines, once the match is over.
    pub chat: Vec<ChatLine>,
}

/// A spectator's history, as far as its audience may know it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Recollection {
    pub moves: StepPage,
    /// The latest lines, the oldest first.
    pub gallery: Vec<GalleryLine>,
    /// The players' lines, once the match is over.
    pub chat: Vec<ChatLine>,
}
