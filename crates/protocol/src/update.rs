//! What a player is sent after each change.

use hexmoot_board::Layout;
use hexmoot_rules::{Hand, Seat, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ChatLine, GalleryLine, Legal, Millis, PlayerId, RoomInfo, RoomState, SeenStep, Seq};

/// All of the viewer's view that changes. It replaces the one before, whatever their versions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Update {
    pub version: u64,
    /// The server's time, by which to read deadlines.
    #[schema(value_type = u64)]
    pub now: Millis,
    /// Sent at first, after any missed update, and when it changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub room: Option<RoomInfo>,
    /// The same. It never comes without `room`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub board: Option<Layout>,
    /// The same for every player, so it shows no hand until the match is over.
    pub state: RoomState,
    /// The lines that were written in this version.
    pub chat: Vec<ChatLine>,
    /// The same for the spectators' chat, once the match is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<GalleryLine>>", optional)]
    pub gallery: Vec<GalleryLine>,
    pub you: PlayerId,
    /// The `seq` of this client's latest command to be stored, or 0.
    #[schema(value_type = u32)]
    pub acked: Seq,
    /// The viewer's own, in a match.
    pub hand: Option<Hand>,
    /// In a team match.
    #[serde(default)]
    #[ts(as = "Option<Vec<PartnersHand>>", optional)]
    pub partners: Vec<PartnersHand>,
    /// In a match.
    pub legal: Option<Legal>,
    /// Whether the viewer may ask for hints: in an unrated match whose other players are all bots.
    pub hints: bool,
    /// The moves that led to this version.
    pub steps: Vec<SeenStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PartnersHand {
    pub seat: Seat,
    pub hand: Hand,
}

impl PartnersHand {
    /// Those of the viewer's partners.
    pub fn all(view: View<'_>) -> Vec<PartnersHand> {
        view.seats()
            .filter(|&seat| view.is_viewers_partner(seat))
            .filter_map(|seat| Some(PartnersHand { seat, hand: view.hand(seat)? }))
            .collect()
    }
}
