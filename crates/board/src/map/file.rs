//! A map as it is written down: unchecked until [`Map::new`](crate::Map::new) accepts it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;
use ts_rs::TS;
use utoipa::ToSchema;

use super::MapError;
use crate::{Edge, HarborKind, Hex, Terrain};

/// The default for the size of a map file.
pub const MAP_BYTES_MAX: usize = 256 * 1024;
pub(super) const FORMAT: u32 = 1;
/// With these left aside, a printed setup is a map too.
const SETUP_FIELDS: [&str; 5] = ["map", "seed", "starts", "draft", "unmet"];
/// The decoder's complaint can quote its input, which is not echoed at length.
const COMPLAINT_CHARS_MAX: usize = 300;

/// Whatever it leaves out, the generator fills in.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MapFile {
    pub format: Option<u32>,
    pub name: Option<String>,
    /// The most that it is meant for. Without it, as many as fit.
    pub seats: Option<u8>,
    /// Without it, 10, or 14 with sea.
    pub points_to_win: Option<u8>,
    pub hexes: Vec<MapHex>,
    /// What each region is dealt from. Without it, the classic map's proportions.
    pub regions: Option<BTreeMap<String, Pools>>,
    /// Without it, three to every ten edges of the main island's coast.
    pub harbors: Option<Vec<MapHarbor>>,
    /// One for each harbor, those of a fixed kind included.
    pub harbor_kinds: Option<Vec<HarborKind>>,
    /// Whether `harbor_kinds` is in the order of a printed frame.
    pub printed_frame: Option<bool>,
    /// Without it, on the first desert, or else off the board.
    pub warden: Option<WardenStart>,
    /// Without it, off the board.
    pub pirate: Option<Hex>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MapHex {
    pub q: i16,
    pub r: i16,
    /// Without it, some land.
    pub terrain: Option<Terrain>,
    pub number: Option<u8>,
    /// Without it, `main`.
    pub region: Option<String>,
}

/// Each covers the whole region, fixed hexes included.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Pools {
    pub terrain: Option<BTreeMap<Terrain, u16>>,
    pub numbers: Option<Vec<u8>>,
}

#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MapHarbor {
    pub edge: Option<Edge>,
    pub kind: Option<HarborKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(
    untagged,
    expecting = "the Warden starts on a hex, such as [0, 1], or a number, such as 12"
)]
pub enum WardenStart {
    Hex(Hex),
    /// The first hex that is dealt this number.
    Number(u8),
}

impl MapHex {
    pub(super) fn hex(&self) -> Hex {
        Hex(self.q, self.r)
    }
}

impl MapFile {
    /// Reads JSON as people save it: UTF-8 or, with a byte order mark, UTF-16, in any letter case.
    pub fn read(bytes: &[u8]) -> Result<MapFile, MapError> {
        let unreadable = |why: &dyn ToString| {
            MapError::Unreadable(why.to_string().chars().take(COMPLAINT_CHARS_MAX).collect())
        };
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        if is_damaged {
            return Err(unreadable(&"it is not text in UTF-8 or UTF-16"));
        }
        let written = serde_json::from_str(&text).map_err(|error| unreadable(&error))?;
        let Value::Object(mut fields) = in_lower_case(written) else {
            return Err(unreadable(&"a map is a JSON object with a list of \"hexes\""));
        };
        // First, because a newer format may have fields that this one refuses.
        let format = fields.get("format").and_then(Value::as_u64);
        if let Some(format) = format.filter(|&format| format > FORMAT.into()) {
            return Err(MapError::NewerFormat(format));
        }
        fields.retain(|field, _| !SETUP_FIELDS.contains(&field.as_str()));
        serde_path_to_error::deserialize(Value::Object(fields)).map_err(|error| unreadable(&error))
    }
}

/// All words but the map's name.
fn in_lower_case(written: Value) -> Value {
    let word = |word: String| word.trim().to_lowercase();
    match written {
        Value::String(text) => word(text).into(),
        Value::Array(items) => items.into_iter().map(in_lower_case).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(field, value)| match word(field) {
                field if field == "name" => (field, value),
                field => (field, in_lower_case(value)),
            })
            .collect(),
        other => other,
    }
}
