//! Who is in the cluster. Leases decide only who may try to own a room.

use std::{fmt, num::ParseIntError, str::FromStr};

use arrayvec::ArrayString;
use hexmoot_protocol::{Activity, Millis, Role, formats};
use serde::{Deserialize, Serialize};

/// Random for each start of a service, so that a restarted process is never taken for the old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(pub u64);

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for NodeId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<NodeId, ParseIntError> {
        u64::from_str_radix(text, 16).map(NodeId)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Capacity {
    Open,
    /// Takes no new rooms, but still adopts when nobody else can.
    Full,
    Draining,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeInfo {
    pub id: NodeId,
    pub role: Role,
    pub capacity: Capacity,
    /// A room node's rooms, or a gateway's sockets.
    pub load: u32,
    /// The highest that it reads.
    #[serde(default = "first_format")]
    pub format: u32,
    /// A gateway's share.
    #[serde(default)]
    pub activity: Activity,
    /// When its subscription began. What it was sent before then may be lost.
    #[serde(default)]
    pub listening_since: Millis,
    /// The name of its machine or pod, for operators.
    #[serde(default)]
    pub host: ArrayString<64>,
}

fn first_format() -> u32 {
    formats::FIRST
}

/// The nodes that held a lease when it was read.
#[derive(Clone, Debug, Default)]
pub struct Roster(Vec<NodeInfo>);

impl Roster {
    pub(crate) fn new(mut nodes: Vec<NodeInfo>) -> Roster {
        nodes.sort_unstable_by_key(|node| node.id);
        Roster(nodes)
    }

    pub(crate) fn nodes(&self) -> &[NodeInfo] {
        &self.0
    }

    pub fn contains(&self, id: NodeId) -> bool {
        self.get(id).is_some()
    }

    pub(crate) fn get(&self, id: NodeId) -> Option<&NodeInfo> {
        self.0.binary_search_by_key(&id, |node| node.id).ok().map(|place| &self.0[place])
    }

    /// Those that take work, and can read the format.
    pub(crate) fn available(&self, role: Role, format: u32) -> impl Iterator<Item = &NodeInfo> {
        self.with_role(role)
            .filter(move |node| node.format >= format && node.capacity != Capacity::Draining)
    }

    /// The highest that any working node of the role reads.
    pub(crate) fn newest_format(&self, role: Role) -> Option<u32> {
        self.available(role, formats::FIRST).map(|node| node.format).max()
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = &NodeInfo> {
        self.0.iter().filter(move |node| node.role == role)
    }

    /// All others, in a ring that begins after this one.
    pub(crate) fn after(&self, id: NodeId) -> impl Iterator<Item = &NodeInfo> {
        let (before, after) = self.0.split_at(self.0.partition_point(|node| node.id <= id));
        after.iter().chain(before).filter(move |node| node.id != id)
    }

    /// Those that are gone from a later roster, or have had to subscribe again.
    pub(crate) fn interrupted_by(&self, later: &Roster) -> impl Iterator<Item = &NodeInfo> {
        self.0.iter().filter(|node| {
            later.get(node.id).is_none_or(|now| now.listening_since != node.listening_since)
        })
    }

    pub fn has_other(&self, role: Role, than: NodeId) -> bool {
        self.with_role(role).any(|node| node.id != than)
    }

    /// On all gateways together.
    pub fn activity(&self) -> Activity {
        self.with_role(Role::Gateway).fold(Activity::default(), |sum, node| Activity {
            online: sum.online.saturating_add(node.activity.online),
            playing: sum.playing.saturating_add(node.activity.playing),
        })
    }

    /// The less loaded of two at random. Always the least loaded would flood it between beats.
    pub(crate) fn pick(&self, role: Role, capacity: Capacity, format: u32) -> Option<NodeId> {
        let available: Vec<_> =
            self.available(role, format).filter(|node| node.capacity == capacity).collect();
        let two = [fastrand::choice(&available)?, fastrand::choice(&available)?];
        two.into_iter().min_by_key(|node| node.load).map(|node| node.id)
    }

    /// The one node that all agree on for a topic. When a node comes or goes, only its share moves.
    pub fn assign(&self, role: Role, topic: &[u8], format: u32) -> Option<NodeId> {
        // FNV-1a and a final mix: the standard library's hash may differ between builds.
        let weight = |node: &NodeId| {
            let hash = topic
                .iter()
                .fold(node.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
            (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.available(role, format).map(|node| node.id).max_by_key(weight)
    }

    /// A node to take work of this format that cannot be turned away.
    pub fn pick_for(&self, role: Role, format: u32) -> Option<NodeId> {
        self.pick(role, Capacity::Open, format).or_else(|| self.pick(role, Capacity::Full, format))
    }

    /// The same for work of an unknown format, which the newest nodes are surest to read.
    pub fn pick_any(&self, role: Role) -> Option<NodeId> {
        self.pick_for(role, self.newest_format(role)?)
    }
}
