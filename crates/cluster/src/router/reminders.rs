//! Tells rooms which commit each socket has, which heals whatever the bus has dropped.

use std::{collections::BTreeMap, sync::Weak, time::Duration};

use hexmoot_protocol::RoomCode;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::{RoomRouter, Shared};
use crate::{Message, NodeId, Partition, Request, RoomMessage, Timing};

/// A beat's reminders go in up to this many slices, so that no move waits behind them all.
const SLICES_MAX: usize = 8;
const SLICE_ROOMS_MIN: usize = 16;

pub(super) async fn run(shared: Weak<Shared>, beat: Duration) {
    let mut beats = interval(beat);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    for turn in (0..Timing::BEATS_PER_REMINDER).cycle() {
        beats.tick().await;
        let Some(router) = shared.upgrade().map(RoomRouter) else { return };
        if router.node().healthy_since().is_none() {
            continue;
        }
        let due = router.attach_or_find_due(turn);
        let rooms = Vec::from_iter(due.chunk_by(|(one, _), (other, _)| one == other));
        for slice in rooms.chunks(rooms.len().div_ceil(SLICES_MAX).max(SLICE_ROOMS_MIN)) {
            slice.iter().for_each(|sockets| router.remind(sockets));
            sleep(beat / (SLICES_MAX as u32 + 1)).await;
        }
    }
}

impl RoomRouter {
    /// Attaches the sockets that cannot wait, and gives the others whose turn it is, in order of room.
    fn attach_or_find_due(&self, turn: u32) -> Vec<(RoomCode, u64)> {
        let (roster, mut due) = (self.node().roster(), Vec::new());
        for (&number, route) in &mut self.table().routes {
            if route.cannot_wait(&roster) {
                route.attach(self.node());
            } else if u32::from(Partition::of(route.room()).0) % Timing::BEATS_PER_REMINDER == turn
            {
                due.push((route.room(), number));
            }
        }
        due.sort_unstable();
        due
    }

    /// The sockets are those of one room. They share a message, so that its actor wakes once.
    fn remind(&self, sockets: &[(RoomCode, u64)]) {
        let (node, mut table) = (self.node(), self.table());
        let (roster, mut by_owner) = (node.roster(), BTreeMap::<NodeId, Vec<_>>::new());
        for &(_, number) in sockets {
            let Some(route) = table.routes.get_mut(&number) else { continue };
            match route.reminder(&roster) {
                Some((owner, known)) => by_owner.entry(owner).or_default().push((number, known)),
                None => route.attach(node),
            }
        }
        for (owner, known) in by_owner {
            let request = Request::Remind { gateway: node.id(), sockets: known };
            node.post(owner, Message::ToRoom(RoomMessage::new(sockets[0].0, request)));
        }
    }
}
