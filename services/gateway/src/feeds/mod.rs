//! One task asks a matchmaker on behalf of all the sockets that want the same frames.

pub(crate) mod fan_out;
pub(crate) mod latest_scene;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use hexmoot_cluster::{Answer, Ask, Channel, Spectate};
use hexmoot_protocol::{Encoding, FaultCode, Refusal, RoomCode, RoomQuery, ServerFrame};
use parking_lot::{Mutex, MutexGuard};
use tokio::{sync::SetOnce, time::sleep};

use crate::{App, feeds::fan_out::FanOut, socket::Socket};

const LIST_POLL: Duration = Duration::from_millis(700);
const RETRY_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    List(RoomQuery, Encoding),
    Waits(Encoding),
    Room(RoomCode, Channel),
}

#[derive(Default)]
pub(crate) struct Feeds(Mutex<BTreeMap<Topic, Arc<Feed>>>);

#[derive(Default)]
struct Feed {
    fan_out: FanOut,
    ending: SetOnce<Refusal>,
}

/// The topic's frames are written to the socket until this is dropped.
pub(crate) struct Subscription {
    feed: Arc<Feed>,
    number: u64,
}

impl Feeds {
    fn by_topic(&self) -> MutexGuard<'_, BTreeMap<Topic, Arc<Feed>>> {
        self.0.lock()
    }
}

impl Subscription {
    pub(crate) fn new(socket: &Socket, topic: Topic, patches: bool) -> Subscription {
        let mut by_topic = socket.app.feeds.by_topic();
        let feed = by_topic.entry(topic.clone()).or_insert_with(|| {
            let feed = Arc::<Feed>::default();
            tokio::spawn(run(socket.app.clone(), topic, feed.clone()));
            feed
        });
        Subscription { number: feed.fan_out.admit(socket.writer(), patches), feed: feed.clone() }
    }

    /// Why there will be no more frames. Safe to cancel.
    pub(crate) async fn ended(&self) -> Refusal {
        self.feed.ending.wait().await.clone()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.feed.fan_out.dismiss(self.number);
    }
}

async fn run(app: App, topic: Topic, feed: Arc<Feed>) {
    tokio::select! {
        () = keep_current(&app, &topic, &feed) => {}
        never = feed.fan_out.serve() => never,
    }
}

async fn keep_current(app: &App, topic: &Topic, Feed { fan_out, ending }: &Feed) {
    let mut known = None;
    loop {
        // Under the lock, so that nobody subscribes to a feed that is ending.
        let watchers = {
            let mut by_topic = app.feeds.by_topic();
            if ending.initialized() || fan_out.size() == 0 {
                by_topic.remove(topic);
                return;
            }
            fan_out.size() as u32
        };
        let ask = match *topic {
            Topic::List(ref query, _) => Ask::List(query.clone()),
            Topic::Waits(_) => Ask::Waits,
            Topic::Room(room, channel) => {
                Ask::Spectate(room, Spectate::Follow { channel, watchers, known })
            }
        };
        match (app.router.ask_matchmaker(ask).await, topic) {
            (Ok(Answer::Frame { stamp, frame, partial }), _) => {
                known = Some(stamp);
                fan_out.show(frame, partial);
            }
            (Ok(Answer::Rooms(list)), Topic::List(_, encoding)) => {
                fan_out.show(encoding.encode(&ServerFrame::Rooms(list)).into(), None);
                sleep(LIST_POLL).await;
            }
            (Ok(Answer::Waits(waits)), Topic::Waits(encoding)) => {
                fan_out.show(encoding.encode(&ServerFrame::Waits { waits }).into(), None);
                sleep(LIST_POLL).await;
            }
            (Ok(_), _) => {}
            // Sockets stay open while another matchmaker takes over.
            (Err(passing), _) if passing.retryable && !passing.is(FaultCode::Reconnect) => {
                sleep(RETRY_PAUSE).await
            }
            (Err(last), _) => drop(ending.set(last)),
        }
    }
}
