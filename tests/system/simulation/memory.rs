//! What the simulated store holds. It can be copied, so that it can go back in time.

use std::collections::BTreeMap;

use hexmoot_cluster::*;
use hexmoot_protocol::{Millis, RoomCode};

#[derive(Clone)]
pub(super) struct Row {
    pub(super) owner: Option<NodeId>,
    pub(super) stored: Stored,
    pub(super) logs: BTreeMap<Log, Vec<Vec<u8>>>,
    pub(super) listing: Option<Vec<u8>>,
    pub(super) due: Millis,
}

#[derive(Clone, Default)]
pub(super) struct Memory {
    pub(super) rooms: BTreeMap<RoomCode, Row>,
    pub(super) skips_compare: bool,
}

impl Memory {
    fn owned(&mut self, ownership: Ownership) -> Option<&mut Row> {
        let is_owned = |row: &&mut Row| {
            row.owner == Some(ownership.owner) && row.stored.head == ownership.head
        };
        self.rooms.get_mut(&ownership.room).filter(|row| self.skips_compare || is_owned(row))
    }

    pub(super) fn commit(&mut self, commit: Commit) -> bool {
        let Ownership { room, owner, head } = commit.ownership;
        let row = match (commit.parent, self.rooms.get(&room)) {
            (_, Some(row)) if row.owner == Some(owner) && row.stored.head == head => return true,
            (None, Some(_)) => return false,
            (None, None) => {
                let stored = Stored { head, setup: vec![], state: vec![] };
                self.rooms.entry(room).or_insert(Row {
                    owner: None,
                    stored,
                    logs: BTreeMap::new(),
                    listing: None,
                    due: 0,
                })
            }
            (Some(head), _) => match self.owned(Ownership { head, ..commit.ownership }) {
                Some(row) => row,
                None => return false,
            },
        };
        let setup = commit.setup.unwrap_or(row.stored.setup.clone());
        (row.owner, row.due, row.stored) = (
            Some(owner),
            commit.due.unwrap_or(row.due),
            Stored { head, setup, state: commit.state },
        );
        match commit.listing {
            Listing::Unchanged => {}
            Listing::Listed(listing) => row.listing = Some(listing),
            Listing::Unlisted => row.listing = None,
        }
        row.logs.retain(|log, _| !commit.cleared.contains(log));
        for Append { log, entry } in commit.appends {
            let entries = row.logs.entry(log).or_default();
            entries.push(entry);
            entries.drain(..entries.len().saturating_sub(log.kept().unwrap_or(u32::MAX) as usize));
        }
        true
    }

    pub(super) fn hand_to(
        &mut self,
        ownership: Ownership,
        owner: Option<NodeId>,
        due: Millis,
    ) -> bool {
        self.owned(ownership).map(|row| (row.owner, row.due) = (owner, due)).is_some()
    }

    pub(super) fn delete(&mut self, ownership: Ownership) -> bool {
        if self.owned(ownership).is_some() {
            self.rooms.remove(&ownership.room);
        }
        !self.rooms.contains_key(&ownership.room)
    }

    pub(super) fn claim(
        &mut self,
        room: RoomCode,
        from: Option<NodeId>,
        to: NodeId,
    ) -> Option<Stored> {
        let row =
            self.rooms.get_mut(&room).filter(|row| row.owner == from || row.owner == Some(to))?;
        row.owner = Some(to);
        Some(row.stored.clone())
    }

    pub(super) fn log(&self, room: RoomCode, log: Log) -> &[Vec<u8>] {
        self.rooms.get(&room).and_then(|row| row.logs.get(&log)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn rows_of(
        &mut self,
        partition: Partition,
    ) -> impl Iterator<Item = (&RoomCode, &mut Row)> {
        self.rooms.iter_mut().filter(move |(room, _)| Partition::of(**room) == partition)
    }

    pub(super) fn take_due(
        &mut self,
        partition: Partition,
        by: Millis,
        again: Millis,
        count: u32,
    ) -> Vec<RoomCode> {
        let mut due: Vec<_> = self.rows_of(partition).filter(|(_, row)| row.due <= by).collect();
        due.sort_by_key(|(_, row)| row.due);
        due.truncate(count as usize);
        due.iter_mut().for_each(|(_, row)| row.due = again);
        due.into_iter().map(|(&room, _)| room).collect()
    }
}
