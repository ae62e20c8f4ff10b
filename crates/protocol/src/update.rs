//! What a player is sent after each change, and the two halves in which a server writes it.

use hexmoot_board::Layout;
use hexmoot_rules::Hand;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    ChatLine, Encoding, GalleryLine, Legal, Millis, PlayerId, RoomInfo, RoomState, SeenStep, Seq,
};

/// All of the viewer's view that changes. It replaces the one before, whatever their versions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Update {
    pub version: u64,
    /// The server's time, by which to read deadlines.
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
    pub acked: Seq,
    /// The viewer's own, in a match.
    pub hand: Option<Hand>,
    /// In a match.
    pub legal: Option<Legal>,
    /// Whether the viewer may ask for hints: in an unrated match whose other players are all bots.
    pub hints: bool,
    /// The moves that led to this version.
    pub steps: Vec<SeenStep>,
}

/// The first half of an [`Update`], which is encoded once for all of a room's players.
#[derive(Serialize)]
#[serde(tag = "type", rename = "update")]
pub struct SharedHalf<'a> {
    pub version: u64,
    pub now: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<&'a RoomInfo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<&'a Layout>,
    pub state: RoomState,
    pub chat: &'a [ChatLine],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub gallery: &'a [GalleryLine],
}

/// The second half. Its bytes, after those of the first, make one player's frame.
#[derive(Serialize)]
pub struct OwnHalf {
    pub you: PlayerId,
    pub acked: Seq,
    pub hand: Option<Hand>,
    pub legal: Option<Legal>,
    pub hints: bool,
    pub steps: Vec<SeenStep>,
}

const OWN_FIELDS: u8 = 6;
/// MessagePack begins a map of up to 15 entries with one byte, which counts them.
const FULLEST_SHORT_MAP: u8 = 0x8f;

impl SharedHalf<'_> {
    /// A map that is left open.
    pub fn encode(&self, encoding: Encoding) -> Vec<u8> {
        let mut bytes = encoding.encode(self);
        match encoding {
            Encoding::Json => drop(bytes.splice(bytes.len() - 1.., *b",")),
            Encoding::MessagePack => {
                bytes[0] += OWN_FIELDS;
                assert!(bytes[0] <= FULLEST_SHORT_MAP, "an update has outgrown its first byte");
            }
        }
        bytes
    }
}

impl OwnHalf {
    /// A map without its beginning, which is one byte in either encoding.
    pub fn encode(&self, encoding: Encoding) -> Vec<u8> {
        let mut bytes = encoding.encode(self);
        bytes.remove(0);
        bytes
    }
}
