use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use crate::Fault;

/// No 0, O, 1, I or L.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH: usize = 6;
/// Room for any invite link.
const TYPED_BYTES_MAX: usize = 2_048;

/// Six characters. Read in any letter case, with spaces or dashes, or from a whole invite link.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, TS, ToSchema)]
#[serde(try_from = "String")]
#[ts(type = "string")]
#[schema(value_type = String, example = "K7QM2X")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    pub fn from_random(mut random: u64) -> RoomCode {
        RoomCode([(); LENGTH].map(|()| {
            let letter = ALPHABET[(random % ALPHABET.len() as u64) as usize];
            random /= ALPHABET.len() as u64;
            letter
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }

    fn exactly(letters: &[u8]) -> Option<RoomCode> {
        let letters: [u8; LENGTH] = letters.try_into().ok()?;
        letters.iter().all(|letter| ALPHABET.contains(letter)).then_some(RoomCode(letters))
    }
}

impl FromStr for RoomCode {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<RoomCode, Fault> {
        if let Some(code) = RoomCode::exactly(typed.as_bytes()) {
            return Ok(code);
        }
        if typed.len() > TYPED_BYTES_MAX {
            return Err(Fault::BadCode);
        }
        // Compatibility forms turn full-width letters into plain ones.
        let typed: String = typed.nfkc().collect();
        let path = typed.split(['?', '#']).next().unwrap_or_default();
        let last_part = path.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let letters: String = last_part.chars().filter(|letter| letter.is_alphanumeric()).collect();
        RoomCode::exactly(letters.to_ascii_uppercase().as_bytes()).ok_or(Fault::BadCode)
    }
}

impl TryFrom<String> for RoomCode {
    type Error = Fault;

    fn try_from(typed: String) -> Result<RoomCode, Fault> {
        typed.parse()
    }
}

impl Serialize for RoomCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
