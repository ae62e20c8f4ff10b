//! The rooms in this node's memory, for an operator's search, which must not wake their actors.

use std::{collections::BTreeMap, sync::Arc};

use hexmoot_protocol::{FoundRooms, RoomInfo};
use parking_lot::{Mutex, MutexGuard};

#[derive(Clone, Default)]
pub(crate) struct Directory(Arc<Mutex<BTreeMap<u64, Arc<RoomInfo>>>>);

/// What a room's sockets were last told of it. It is in the directory until this is dropped.
pub(crate) struct ListedInfo {
    directory: Directory,
    /// Not the code, which a room that is loaded again shares with its old self for a moment.
    key: u64,
    info: Arc<RoomInfo>,
}

impl Directory {
    fn rooms(&self) -> MutexGuard<'_, BTreeMap<u64, Arc<RoomInfo>>> {
        self.0.lock()
    }

    pub(crate) fn list(&self, info: RoomInfo) -> ListedInfo {
        let (mut rooms, info) = (self.rooms(), Arc::new(info));
        let key = rooms.last_key_value().map_or(0, |(last, _)| last + 1);
        rooms.insert(key, info.clone());
        ListedInfo { directory: self.clone(), key, info }
    }

    /// A room that all have left, or that has been closed, is only waiting to be deleted.
    pub(crate) fn find(&self, search: &str) -> FoundRooms {
        let search = search.to_lowercase();
        let mut rooms: Vec<Arc<RoomInfo>> = self.rooms().values().cloned().collect();
        rooms.retain(|room| room.players.iter().any(|player| player.bot.is_none() && !player.left));
        rooms.retain(|room| {
            let players = room.players.iter().map(|player| player.name.as_str());
            let mut names = players.chain([room.code.as_str(), &room.settings.name]);
            names.any(|name| name.to_lowercase().contains(&search))
        });
        rooms.sort_by_key(|room| room.code);
        let shown = rooms.iter().take(FoundRooms::SHOWN_MAX).map(|room| (&**room).into());
        FoundRooms { rooms: shown.collect(), total: rooms.len() as u32, silent_nodes: 0 }
    }
}

impl ListedInfo {
    pub(crate) fn get(&self) -> &RoomInfo {
        &self.info
    }

    /// Says whether it differs.
    pub(crate) fn replace(&mut self, info: RoomInfo) -> bool {
        let is_new = *self.info != info;
        if is_new {
            self.info = Arc::new(info);
            self.directory.rooms().insert(self.key, self.info.clone());
        }
        is_new
    }
}

impl Drop for ListedInfo {
    fn drop(&mut self) {
        self.directory.rooms().remove(&self.key);
    }
}
