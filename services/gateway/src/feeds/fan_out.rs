//! The sockets that want the same frames. One task writes the newest to each in turn, so a slow
//! socket skips ahead, and thousands take no more turns from the players than one does.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use bytes::Bytes;
use hexmoot_cluster::PartialScene;
use parking_lot::Mutex;
use tokio::{
    sync::Notify,
    task::yield_now,
    time::{Instant, sleep_until},
};

use crate::{
    feeds::latest_scene::{LastSent, LatestScene},
    socket::writer::SocketWriter,
};

/// A write costs far more than its bytes, so a fast match's moves reach each socket several at a time.
const ROUNDS_APART: Duration = Duration::from_millis(160);
/// A round is spread over its time in up to this many slices, so that it never keeps a core for long.
const SLICES_MAX: usize = 128;
const SLICE_INTERVAL: Duration = Duration::from_millis(1);
/// Within a slice, players' moves get through after this many writes.
const WRITES_AT_ONCE: usize = 8;

#[derive(Default)]
pub(crate) struct FanOut {
    watchers: Mutex<Watchers>,
    has_pending: Notify,
}

#[derive(Default)]
struct Watchers {
    members: BTreeMap<u64, Member>,
    next_number: u64,
    latest: Option<LatestScene>,
}

struct Member {
    writer: Arc<SocketWriter>,
    held: LastSent,
}

impl FanOut {
    pub(crate) fn size(&self) -> usize {
        self.watchers.lock().members.len()
    }

    /// A late joiner starts with the frame that the others already have. Gives its number.
    pub(crate) fn admit(&self, writer: Arc<SocketWriter>, takes_patches: bool) -> u64 {
        let mut member = Member { writer, held: LastSent::nothing(takes_patches) };
        let watchers = &mut *self.watchers.lock();
        self.bring_up_to_date(&mut member, &mut watchers.latest);
        watchers.next_number += 1;
        watchers.members.insert(watchers.next_number, member);
        watchers.next_number
    }

    pub(crate) fn dismiss(&self, number: u64) {
        self.watchers.lock().members.remove(&number);
    }

    pub(crate) fn show(&self, whole: Bytes, partial: Option<PartialScene>) {
        let latest = &mut self.watchers.lock().latest;
        if latest.as_ref().is_none_or(|latest| latest.whole != whole) {
            let version = latest.as_ref().map_or(0, |latest| latest.version) + 1;
            *latest = Some(LatestScene::new(version, whole, partial));
            self.has_pending.notify_one();
        }
    }

    pub(crate) async fn serve(&self) -> ! {
        loop {
            self.has_pending.notified().await;
            let (began, size) = (Instant::now(), self.size());
            let batches_in_slice = size.div_ceil(SLICES_MAX * WRITES_AT_ONCE).max(1) as u32;
            let (mut from, mut batches) = (0, 0);
            while let Some(last) = self.serve_some(from) {
                (from, batches) = (last + 1, batches + 1);
                match began + SLICE_INTERVAL * (batches / batches_in_slice) {
                    due if due > Instant::now() => sleep_until(due).await,
                    _ => yield_now().await,
                }
            }
            sleep_until(began + ROUNDS_APART).await;
        }
    }

    /// Gives the number of the last one served.
    fn serve_some(&self, from: u64) -> Option<u64> {
        let Watchers { members, latest, .. } = &mut *self.watchers.lock();
        let mut last = None;
        for (&number, member) in members.range_mut(from..).take(WRITES_AT_ONCE) {
            self.bring_up_to_date(member, latest);
            last = Some(number);
        }
        last
    }

    fn bring_up_to_date(&self, member: &mut Member, latest: &mut Option<LatestScene>) {
        let Some(latest) = latest.as_mut().filter(|latest| latest.is_news_to(&member.held)) else {
            return;
        };
        if member.writer.backlog_bytes() > 0 {
            return self.has_pending.notify_one();
        }
        member.writer.send([latest.message_for(&mut member.held), &[]]);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::StreamExt;

    use super::*;
    use crate::socket::writer::tests::connected;

    #[tokio::test]
    async fn a_member_that_is_behind_skips_to_the_newest_frame_once_it_reads() {
        let (fan_out, (writer, mut client)) = (FanOut::default(), connected().await);
        let show = |name: &str, static_id| {
            let frame = format!("{name}, partial").into();
            fan_out.show(name.to_owned().into(), Some(PartialScene { static_id, frame }));
        };
        let mut next = async || loop {
            let frame = client.next().await.unwrap().unwrap().into_data();
            if frame[0] != 0 {
                break frame;
            }
        };
        let scenario = async {
            show("first", 1);
            fan_out.admit(writer.clone(), false);
            assert_eq!(next().await, "first");
            show("second", 1);
            assert_eq!(next().await, "second, partial");

            while writer.backlog_bytes() == 0 {
                writer.send([&[0; 100_000], &[]]);
            }
            show("skipped", 2);
            fan_out.serve_some(0);
            show("newest", 2);
            assert_eq!(tokio::join!(writer.drain(), next()).1, "newest");
        };
        tokio::select! {
            () = scenario => {}
            never = fan_out.serve() => never,
        }
    }
}
