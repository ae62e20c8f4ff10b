//! The sockets that want the same frames. One task writes the newest to each in turn, so a slow
//! socket skips ahead, and thousands take no more turns from the players than one does.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bytes::Bytes;
use hexmoot_cluster::Brief;
use tokio::{
    sync::Notify,
    task::yield_now,
    time::{Instant, sleep_until},
};

use crate::outlet::Outlet;

/// A write costs far more than its bytes, so a fast match's moves reach each socket several at a time.
const ROUNDS_APART: Duration = Duration::from_millis(160);
/// Other tasks run between this many writes.
const WRITES_AT_ONCE: usize = 32;

#[derive(Default)]
pub(crate) struct Audience {
    hall: Mutex<Hall>,
    is_owed: Notify,
}

#[derive(Default)]
struct Hall {
    members: BTreeMap<u64, Member>,
    next_number: u64,
    latest: Option<Showing>,
}

struct Showing {
    /// From 1.
    edition: u64,
    whole: Bytes,
    brief: Option<Brief>,
}

struct Member {
    outlet: Arc<Outlet>,
    /// Those of the last frame that it was sent.
    edition: u64,
    backdrop: Option<u64>,
}

impl Audience {
    fn hall(&self) -> MutexGuard<'_, Hall> {
        self.hall.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn size(&self) -> usize {
        self.hall().members.len()
    }

    /// A late joiner starts with the frame that the others already have. Gives its number.
    pub(crate) fn admit(&self, outlet: Arc<Outlet>) -> u64 {
        let mut member = Member { outlet, edition: 0, backdrop: None };
        let hall = &mut *self.hall();
        self.bring_up_to_date(&mut member, hall.latest.as_ref());
        hall.next_number += 1;
        hall.members.insert(hall.next_number, member);
        hall.next_number
    }

    pub(crate) fn dismiss(&self, number: u64) {
        self.hall().members.remove(&number);
    }

    pub(crate) fn show(&self, whole: Bytes, brief: Option<Brief>) {
        let latest = &mut self.hall().latest;
        if latest.as_ref().is_none_or(|latest| latest.whole != whole) {
            let edition = latest.as_ref().map_or(0, |latest| latest.edition) + 1;
            *latest = Some(Showing { edition, whole, brief });
            self.is_owed.notify_one();
        }
    }

    pub(crate) async fn serve(&self) -> ! {
        loop {
            self.is_owed.notified().await;
            let (began, mut from) = (Instant::now(), 0);
            while let Some(last) = self.serve_some(from) {
                from = last + 1;
                yield_now().await;
            }
            sleep_until(began + ROUNDS_APART).await;
        }
    }

    /// Gives the number of the last one served.
    fn serve_some(&self, from: u64) -> Option<u64> {
        let Hall { members, latest, .. } = &mut *self.hall();
        let mut last = None;
        for (&number, member) in members.range_mut(from..).take(WRITES_AT_ONCE) {
            self.bring_up_to_date(member, latest.as_ref());
            last = Some(number);
        }
        last
    }

    fn bring_up_to_date(&self, member: &mut Member, latest: Option<&Showing>) {
        let Some(latest) = latest.filter(|latest| latest.edition != member.edition) else { return };
        if member.outlet.backlog_bytes() > 0 {
            return self.is_owed.notify_one();
        }
        let brief = latest.brief.as_ref();
        let fitting = brief.filter(|brief| member.backdrop == Some(brief.backdrop));
        member.outlet.send([fitting.map_or(&latest.whole, |brief| &brief.frame), &[]]);
        (member.edition, member.backdrop) = (latest.edition, brief.map(|brief| brief.backdrop));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::StreamExt;

    use super::*;
    use crate::outlet::tests::connected;

    #[tokio::test]
    async fn a_member_that_is_behind_skips_to_the_newest_frame_once_it_reads() {
        let (audience, (outlet, mut client)) = (Audience::default(), connected().await);
        let show = |name: &str, backdrop| {
            let frame = format!("{name}, brief").into();
            audience.show(name.to_owned().into(), Some(Brief { backdrop, frame }));
        };
        let mut next = async || loop {
            let frame = client.next().await.unwrap().unwrap().into_data();
            if frame[0] != 0 {
                break frame;
            }
        };
        let scenario = async {
            show("first", 1);
            audience.admit(outlet.clone());
            assert_eq!(next().await, "first");
            show("second", 1);
            assert_eq!(next().await, "second, brief");

            while outlet.backlog_bytes() == 0 {
                outlet.send([&[0; 100_000], &[]]);
            }
            show("skipped", 2);
            audience.serve_some(0);
            show("newest", 2);
            assert_eq!(tokio::join!(outlet.drain(), next()).1, "newest");
        };
        tokio::select! {
            () = scenario => {}
            never = audience.serve() => never,
        }
    }
}
