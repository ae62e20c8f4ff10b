//! What a back end must do. `tests/system/contract.rs` holds both to it.

use std::{
    fmt,
    num::{NonZeroU32, ParseIntError},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use async_trait::async_trait;
use bytes::Bytes;
use futures_util::stream::BoxStream;
use hexmoot_protocol::{Millis, RoomCode};
use serde::{Deserialize, Serialize};

use crate::{NodeId, NodeInfo, QueueKey, Reservation};

/// Part of the stored layout: changing it would lose every room.
const PARTITIONS: u8 = 64;
/// How many messages may wait for a subscriber. More are dropped.
pub(crate) const SUBSCRIPTION_BACKLOG: usize = 4_096;

#[derive(Clone)]
pub struct Backend {
    pub store: Arc<dyn Store>,
    pub bus: Arc<dyn Bus>,
    /// `None` where rooms are spread over several servers, since one that hung would hold up the rest.
    pub groups: Option<Arc<dyn GroupCommit>>,
    /// `None` where there is only one gateway, whose own counts are all that there is.
    pub rates: Option<Arc<dyn Rates>>,
}

/// After an error, a write may or may not have landed. Every write is safe to repeat.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

/// A group of rooms whose keys live together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partition(pub(crate) u8);

impl Partition {
    pub fn all() -> impl Iterator<Item = Partition> {
        (0..PARTITIONS).map(Partition)
    }

    pub fn of(room: RoomCode) -> Partition {
        let hash = room.as_str().bytes().fold(0_u64, |hash, byte| hash * 31 + u64::from(byte));
        Partition((hash % u64::from(PARTITIONS)) as u8)
    }
}

/// The tag tells apart two commits that got the same version because the store went back in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommitId {
    pub version: u64,
    tag: u64,
}

impl CommitId {
    pub fn after(parent: Option<CommitId>) -> CommitId {
        CommitId { version: parent.map_or(1, |parent| parent.version + 1), tag: fastrand::u64(..) }
    }
}

impl fmt::Display for CommitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:x}", self.version, self.tag)
    }
}

impl FromStr for CommitId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<CommitId, ParseIntError> {
        let (version, tag) = text.split_once('-').unwrap_or((text, ""));
        Ok(CommitId { version: version.parse()?, tag: u64::from_str_radix(tag, 16)? })
    }
}

impl From<ParseIntError> for Error {
    fn from(error: ParseIntError) -> Error {
        Error(format!("a stored id cannot be read: {error}"))
    }
}

/// What a node believes of a room. A write happens only if the store agrees on both counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ownership {
    pub room: RoomCode,
    pub owner: NodeId,
    pub head: CommitId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Log {
    Steps,
    /// The states of a match with open hands, for showing late.
    Feed,
    /// What was left to show of the feeds of earlier matches.
    FeedTails,
    Chat,
    Gallery,
    /// Since when the room has kept crashing.
    Broken,
}

impl Log {
    pub(crate) const ALL: [Log; 6] =
        [Log::Steps, Log::Feed, Log::FeedTails, Log::Chat, Log::Gallery, Log::Broken];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Log::Steps => "steps",
            Log::Feed => "feed",
            Log::FeedTails => "tails",
            Log::Chat => "chat",
            Log::Gallery => "gallery",
            Log::Broken => "broken",
        }
    }

    /// How many of the latest entries are kept, if not all.
    pub fn kept(self) -> Option<u32> {
        match self {
            Log::Steps => None,
            // Outlasts a delay of two minutes at 17 moves a second.
            Log::Feed => Some(2_048),
            Log::FeedTails => Some(4),
            Log::Chat | Log::Gallery => Some(100),
            Log::Broken => Some(1),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Append {
    pub log: Log,
    pub entry: Vec<u8>,
}

#[derive(Clone, Debug)]
pub enum Listing {
    Unchanged,
    Listed(Vec<u8>),
    Unlisted,
}

/// Stored whole or not at all.
#[derive(Clone, Debug)]
pub struct Commit {
    /// How the room is held once this is stored.
    pub ownership: Ownership,
    /// `None` makes a new room.
    pub parent: Option<CommitId>,
    /// `None` if it has not changed.
    pub setup: Option<Vec<u8>>,
    pub state: Vec<u8>,
    /// These are emptied before the appends.
    pub cleared: Vec<Log>,
    pub appends: Vec<Append>,
    pub listing: Listing,
    /// When somebody must next look at the room. `None`, never for a new room, keeps the stored time.
    pub due: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub head: CommitId,
    pub setup: Vec<u8>,
    pub state: Vec<u8>,
}

impl Stored {
    pub(crate) fn from_fields(
        fields: Option<(String, Vec<u8>, Vec<u8>)>,
    ) -> Result<Option<Stored>, Error> {
        let Some((head, setup, state)) = fields else { return Ok(None) };
        Ok(Some(Stored { head: head.parse()?, setup, state }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Normal,
    /// The rooms that exist go on, and no new one should be made.
    NearlyFull,
    /// Writes fail, as on a full disk.
    Unwritable,
}

/// A write that answers `false` has lost its compare-and-swap, and has changed nothing. Where the store
/// has replicas, a commit or a snapshot is given only once one of them has it.
#[async_trait]
pub trait Store: Send + Sync {
    /// Also `true` if this very commit is already the head.
    async fn commit(&self, commit: &Commit) -> Result<bool, Error>;

    /// Sets when the room is next due, which also confirms the ownership.
    async fn reschedule(&self, ownership: Ownership, due: Millis) -> Result<bool, Error>;

    /// Leaves the room with no owner.
    async fn release(&self, ownership: Ownership, due: Millis) -> Result<bool, Error>;

    /// Removes all trace of the room. Also `true` if it is already gone.
    async fn delete(&self, ownership: Ownership) -> Result<bool, Error>;

    /// `None` if there is no such room; `Some(None)` if it has no owner.
    async fn owner(&self, room: RoomCode) -> Result<Option<Option<NodeId>>, Error>;

    /// Makes `to` the owner if the owner is `from`, or `to` already, and gives the snapshot.
    async fn claim(
        &self,
        room: RoomCode,
        from: Option<NodeId>,
        to: NodeId,
    ) -> Result<Option<Stored>, Error>;

    /// The snapshot, for a reader that will not write.
    async fn peek(&self, room: RoomCode) -> Result<Option<Stored>, Error>;

    /// Up to `count` entries, from place `from` among those kept.
    async fn read_log(
        &self,
        room: RoomCode,
        log: Log,
        from: u32,
        count: u32,
    ) -> Result<Vec<Vec<u8>>, Error>;

    /// Up to `count` rooms that were due by `by`, the earliest first. They are kept from other
    /// callers until `again`, so that a stuck room does not hide the rest.
    async fn take_due(
        &self,
        partition: Partition,
        by: Millis,
        again: Millis,
        count: u32,
    ) -> Result<Vec<RoomCode>, Error>;

    async fn listings(&self, partition: Partition) -> Result<Vec<Vec<u8>>, Error>;

    /// Makes all of the reservations, or none if any of their keys is taken.
    async fn reserve(&self, reservations: &[Reservation]) -> Result<bool, Error>;

    /// What each key holds, all as of one moment.
    async fn reserved(&self, keys: &[QueueKey]) -> Result<Vec<Option<Vec<u8>>>, Error>;

    /// Frees the key if it still holds this value.
    async fn unreserve(&self, key: QueueKey, value: &[u8]) -> Result<(), Error>;

    /// Starts or renews a node's lease, by the store's clock, and gives all nodes that hold one.
    async fn beat(&self, node: NodeInfo, lease: Duration) -> Result<Vec<NodeInfo>, Error>;

    /// All nodes that hold a lease.
    async fn roster(&self) -> Result<Vec<NodeInfo>, Error>;

    async fn end_lease(&self, node: NodeId) -> Result<(), Error>;

    /// The wall time that all nodes go by.
    async fn time(&self) -> Result<Millis, Error>;

    async fn condition(&self) -> Result<Condition, Error>;
}

/// Stores the commits of many rooms for about the cost of one.
#[async_trait]
pub trait GroupCommit: Send + Sync {
    /// Does with each what [`Store::commit`] would. If none has lost, it may then publish the batches
    /// too, which saves a round trip.
    async fn commit_all(
        &self,
        commits: &[&Commit],
        batches: &[(NodeId, Bytes)],
    ) -> Result<GroupOutcome, Error>;
}

#[derive(Debug, PartialEq, Eq)]
pub enum GroupOutcome {
    Published,
    /// Nothing is published. The commits at these places, if any, have lost their compare-and-swap.
    Stored {
        lost: Vec<usize>,
    },
}

/// Limits that all gateways count together.
#[async_trait]
pub trait Rates: Send + Sync {
    /// Counts one, and says so, unless the counter's allowance is used up. That refills evenly.
    async fn take(&self, counter: &str, per_minute: NonZeroU32) -> Result<bool, Error>;
}

/// Ends when the connection is lost. Dropping it unsubscribes.
pub type Subscription = BoxStream<'static, Bytes>;

/// One channel for each node. It may drop anything.
#[async_trait]
pub trait Bus: Send + Sync {
    /// Says whether the node is subscribed, which it is not once its process has died.
    async fn publish(&self, to: NodeId, payload: Bytes) -> Result<bool, Error>;

    async fn subscribe(&self, node: NodeId) -> Result<Subscription, Error>;
}
