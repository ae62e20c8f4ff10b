//! An [`Update`](crate::Update) is written as two maps, whose entries are joined into one.

use std::sync::LazyLock;

use hexmoot_board::Layout;
use hexmoot_rules::Hand;
use serde::Serialize;

use crate::{
    ChatLine, Encoding, GalleryLine, Legal, Millis, PartnersHand, PlayerId, RoomInfo, RoomState,
    SeenStep, Seq,
};

/// The first half, which is encoded once for all of a room's players.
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

/// The second half. Its bytes, after those of the first, make one player's frame. It must leave
/// out no field, since the first half says how many follow.
#[derive(Default, Serialize)]
pub struct OwnHalf {
    pub you: PlayerId,
    pub acked: Seq,
    pub hand: Option<Hand>,
    pub partners: Vec<PartnersHand>,
    pub legal: Option<Legal>,
    pub hints: bool,
    pub steps: Vec<SeenStep>,
}

static OWN_ENTRIES: LazyLock<u32> =
    LazyLock::new(|| map_header(&Encoding::MessagePack.encode(&OwnHalf::default())).0);

/// How many entries a MessagePack map has, and how many bytes come before them.
fn map_header(map: &[u8]) -> (u32, usize) {
    let mut entries = map;
    let count = rmp::decode::read_map_len(&mut entries).expect("a struct is written as a map");
    (count, map.len() - entries.len())
}

impl SharedHalf<'_> {
    /// A map that is left open.
    pub fn encode(&self, encoding: Encoding) -> Vec<u8> {
        let mut bytes = encoding.encode(self);
        match encoding {
            Encoding::Json => {
                bytes.pop_if(|last| *last == b'}').expect("a struct is written as an object");
                bytes.push(b',');
            }
            Encoding::MessagePack => {
                let ((count, header_bytes), mut header) = (map_header(&bytes), Vec::new());
                rmp::encode::write_map_len(&mut header, count + *OWN_ENTRIES).expect("into memory");
                bytes.splice(..header_bytes, header);
            }
        }
        bytes
    }
}

impl OwnHalf {
    /// A map without its beginning.
    pub fn encode(&self, encoding: Encoding) -> Vec<u8> {
        let mut bytes = encoding.encode(self);
        let header_bytes = match encoding {
            Encoding::Json => "{".len(),
            Encoding::MessagePack => map_header(&bytes).1,
        };
        bytes.drain(..header_bytes);
        bytes
    }
}
