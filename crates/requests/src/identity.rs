//! How a room knows a person.

use std::fmt;

use hexmoot_protocol::{Encoding, PlayerId, Token, UserId};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// Stands for a token or a password, neither of which a room ever sees.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "serde_bytes")] pub [u8; 32]);

impl Digest {
    pub fn of(token: &Token) -> Digest {
        Digest::of_text(&token.0)
    }

    /// For random text only: a password needs a slow hash.
    pub fn of_text(text: &str) -> Digest {
        Digest(Sha256::digest(text).into())
    }

    pub fn to_vec(self) -> Vec<u8> {
        self.0.to_vec()
    }

    /// For an [`Origin`].
    pub fn short(self) -> u32 {
        let Digest([a, b, c, d, ..]) = self;
        u32::from_le_bytes([a, b, c, d])
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Digest(..)")
    }
}

/// Where a person's updates go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Socket {
    pub gateway: u64,
    pub number: u64,
    pub encoding: Encoding,
}

/// Short hashes by which a guest is known again.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// `None` where the caps on an address are lifted.
    pub address: Option<u32>,
    pub device: Option<u32>,
}

/// All by which a sanction can know a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    pub account: Option<UserId>,
    pub origin: Origin,
}

impl From<UserId> for Visitor {
    fn from(account: UserId) -> Visitor {
        Visitor { account: Some(account), origin: Origin::default() }
    }
}

/// Who holds a socket's place. Its room tells its gateway, which has seen only a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub player: PlayerId,
    pub visitor: Visitor,
}
