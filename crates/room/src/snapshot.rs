//! How a room is stored: MessagePack with named fields, in the lowest format that can hold it.

use std::sync::Arc;

use hexmoot_protocol::{ChatLine, Encoding, GalleryLine, formats};
use hexmoot_rules::{Corrupt, Match, StoredMatch};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Authored, Room, Step,
    current_match::{CurrentMatch, MatchProgress},
    room::Membership,
    setup::Setup,
};

const CHAT_HISTORY_BYTES_MAX: usize = 128 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum Unloadable {
    #[error("the room is unreadable: {0}")]
    Unreadable(#[from] formats::Unreadable),
    #[error(transparent)]
    Corrupt(#[from] Corrupt),
}

#[derive(Serialize, Deserialize)]
struct StoredState<C, G, S> {
    #[serde(rename = "company")]
    membership: C,
    table: Option<StoredTable<G, S>>,
}

#[derive(Serialize, Deserialize)]
struct StoredTable<G, S> {
    game: G,
    #[serde(rename = "sitting")]
    progress: S,
}

fn save(format: u32, data: &impl Serialize) -> Vec<u8> {
    formats::encode_in_envelope(Encoding::MessagePack, format, data)
}

fn load<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unloadable> {
    Ok(formats::decode(Encoding::MessagePack, bytes)?)
}

impl Room {
    /// The lowest that can store it.
    pub fn format(&self) -> u32 {
        self.setup.format()
    }

    /// The settings and the board.
    pub fn save_setup(&self) -> Vec<u8> {
        save(self.format(), &self.setup)
    }

    /// All else.
    pub fn save_state(&self) -> Vec<u8> {
        let table = self.table.as_ref();
        let table = table
            .map(|table| StoredTable { game: table.game.snapshot(), progress: &table.progress });
        save(self.format(), &StoredState { membership: &self.membership, table })
    }

    pub fn load(setup: &[u8], state: &[u8]) -> Result<Room, Unloadable> {
        Room::load_state(load(setup)?, state)
    }

    /// Much cheaper than [`Room::load`], for a state that was stored with this room's setup.
    pub fn with_state(&self, state: &[u8]) -> Result<Room, Unloadable> {
        Room::load_state(self.setup.clone(), state)
    }

    pub(crate) fn load_state(setup: Arc<Setup>, state: &[u8]) -> Result<Room, Unloadable> {
        let StoredState::<Membership, StoredMatch, MatchProgress> { membership, table } =
            load(state)?;
        let restore = |StoredTable { game, progress }| {
            Match::restore(setup.deal.board.clone(), game)
                .map(|game| CurrentMatch { game, progress })
        };
        let table = table.map(restore).transpose()?;
        Ok(Room { setup, membership, table })
    }
}

/// An entry of one of a room's histories. Only a node that can read the room reads them.
pub trait Entry: Serialize + DeserializeOwned {
    fn save(&self) -> Vec<u8> {
        save(formats::FIRST, self)
    }

    fn load(bytes: &[u8]) -> Result<Self, Unloadable> {
        load(bytes)
    }

    fn load_all(entries: &[Vec<u8>]) -> Result<Vec<Self>, Unloadable> {
        entries.iter().map(|entry| Self::load(entry)).collect()
    }
}

impl Entry for Step {}

impl Entry for ChatLine {
    /// Only the latest that fit the budget: a hundred of the longest would be too much for one frame.
    fn load_all(entries: &[Vec<u8>]) -> Result<Vec<ChatLine>, Unloadable> {
        let mut bytes = 0;
        let too_old = entries.iter().rposition(|entry| {
            bytes += entry.len();
            bytes > CHAT_HISTORY_BYTES_MAX
        });
        entries[too_old.map_or(0, |place| place + 1)..].iter().map(|entry| load(entry)).collect()
    }
}

impl Entry for GalleryLine {}

impl<Line: Entry> Entry for Authored<Line> {}
