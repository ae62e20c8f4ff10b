//! A room's histories in the store: reading them, and what each change does to them.

use hexmoot_cluster::{Append, Log, note_failure};
use hexmoot_protocol::{ChatLine, Fault};
use hexmoot_room::{
    Authored, Change, DeletedAccount, Entry, FeedTail, Unloadable, Visitor, erase_from_line,
};

use crate::loaded_room::LoadedRoom;

#[derive(Default)]
pub(crate) struct LogEdits {
    pub(crate) cleared: Vec<Log>,
    pub(crate) appends: Vec<Append>,
}

impl LogEdits {
    fn append(&mut self, log: Log, entries: impl IntoIterator<Item = Vec<u8>>) {
        self.appends.extend(entries.into_iter().map(|entry| Append { log, entry }));
    }

    /// Adds what the change itself holds. `state` is its room's.
    pub(crate) fn with(mut self, change: &Change, state: &[u8]) -> LogEdits {
        if change.steps_cleared {
            self.cleared.extend([Log::Steps, Log::Feed]);
        }
        self.append(Log::Steps, change.steps.iter().map(Entry::save));
        self.append(Log::Chat, authored(&change.chat, change.author));
        self.append(Log::Gallery, authored(&change.gallery, change.author));
        self.append(Log::Feed, change.feeds_state.then(|| state.to_vec()));
        self
    }
}

fn authored(lines: &[impl Entry + Clone], visitor: Visitor) -> impl Iterator<Item = Vec<u8>> {
    lines.iter().map(move |line| Authored { line: line.clone(), visitor }.save())
}

impl LoadedRoom {
    pub(crate) async fn read_stored(
        &self,
        log: Log,
        from: u32,
        count: u32,
    ) -> Result<Vec<Vec<u8>>, Fault> {
        let entries =
            self.context.node.store().read_log(self.ownership.room, log, from, count).await;
        note_failure("read a history", entries).ok_or(Fault::Unavailable)
    }

    pub(crate) async fn read<T: Entry>(
        &self,
        log: Log,
        from: u32,
        count: u32,
    ) -> Result<Vec<T>, Fault> {
        T::load_all(&self.read_stored(log, from, count).await?).map_err(|error| self.broken(error))
    }

    fn broken(&self, error: Unloadable) -> Fault {
        tracing::error!(room = %self.ownership.room, %error, "a history cannot be read");
        Fault::RoomBroken
    }

    /// For a rematch: keeps what late audiences have yet to see.
    pub(crate) async fn keep_feed_tail(&self) -> Result<LogEdits, Fault> {
        let feed = self.read_stored(Log::Feed, 0, u32::MAX).await?;
        let steps = self.read(Log::Steps, 0, u32::MAX).await?;
        let tail = FeedTail::of(&self.room, feed, steps, self.context.now());
        let tail = tail.map_err(|error| self.broken(error))?;
        let mut edits = LogEdits::default();
        edits.append(Log::FeedTails, tail.as_ref().map(Entry::save));
        Ok(edits)
    }

    /// Writes the histories that hold names again, without this one.
    pub(crate) async fn erase_from_logs(
        &self,
        deleted: &DeletedAccount,
    ) -> Result<LogEdits, Fault> {
        let erase = |log, entry: &[u8]| match log {
            Log::Feed => self.room.erase_from_state(deleted, entry),
            _ => Authored::<ChatLine>::load(entry).map(|mut line| {
                erase_from_line(deleted, &mut line);
                line.save()
            }),
        };
        let mut edits = LogEdits { cleared: vec![Log::FeedTails], appends: Vec::new() };
        for log in [Log::Chat, Log::Feed] {
            let entries = self.read_stored(log, 0, u32::MAX).await?;
            let erased: Result<Vec<_>, _> = entries.iter().map(|entry| erase(log, entry)).collect();
            edits.cleared.push(log);
            edits.append(log, erased.map_err(|error| self.broken(error))?);
        }
        Ok(edits)
    }
}
