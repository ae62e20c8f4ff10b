//! One task asks a matchmaker on behalf of all the sockets that want the same frames. They share its
//! bytes, and a slow one simply finds the newest when it is ready.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bytes::Bytes;
use hexmoot_cluster::{Answer, Ask, Brief, Channel, Spectate};
use hexmoot_protocol::{Encoding, Fault, Refusal, RoomCode, RoomQuery, ServerFrame};
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until},
};

use crate::App;

const LIST_POLL: Duration = Duration::from_millis(700);
const STAGGER_PER_SOCKET: Duration = Duration::from_micros(500);
/// A write costs far more than its bytes, so a fast match's moves reach each socket several at a time.
const REST_AFTER_FRAME: Duration = Duration::from_millis(160);
const RETRY_PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    List(RoomQuery, Encoding),
    Room(RoomCode, Channel),
}

/// `None` until the first frame. An error is the last item.
type Latest = Option<Result<(Bytes, Option<Brief>), Refusal>>;

#[derive(Default)]
pub(crate) struct Feeds(Mutex<BTreeMap<Topic, watch::Sender<Latest>>>);

pub(crate) struct Feed {
    latest: watch::Receiver<Latest>,
    /// How long to hold back the first frame after a lull. Thousands of writes at once would keep
    /// players' frames waiting.
    stagger: Duration,
    /// No frame is taken before this.
    ready_at: Instant,
    /// That of the last frame taken.
    backdrop: Option<u64>,
}

impl Feeds {
    fn by_topic(&self) -> MutexGuard<'_, BTreeMap<Topic, watch::Sender<Latest>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Feed {
    pub(crate) fn subscribe(app: &App, topic: Topic) -> Feed {
        let mut by_topic = app.feeds.by_topic();
        let latest = by_topic.entry(topic.clone()).or_insert_with(|| {
            let latest = watch::Sender::new(None);
            tokio::spawn(keep_current(app.clone(), topic, latest.clone()));
            latest
        });
        let mut feed = latest.subscribe();
        // A late joiner starts with the frame that the others already have.
        feed.mark_changed();
        let spread = (STAGGER_PER_SOCKET * latest.receiver_count() as u32).min(REST_AFTER_FRAME);
        Feed {
            latest: feed,
            stagger: spread.mul_f32(fastrand::f32()),
            ready_at: Instant::now(),
            backdrop: None,
        }
    }

    /// The newest frame. Safe to cancel.
    pub(crate) async fn next(&mut self) -> Result<Bytes, Refusal> {
        loop {
            if self.ready_at > Instant::now() {
                sleep_until(self.ready_at).await;
            }
            if !self.latest.borrow().has_changed() {
                self.latest.changed().await.map_err(|_| Fault::Reconnect)?;
                self.latest.mark_changed();
                self.ready_at = Instant::now() + self.stagger;
                continue;
            }
            let Some(latest) = self.latest.borrow_and_update().clone() else { continue };
            let (whole, brief) = latest?;
            self.ready_at = Instant::now() + REST_AFTER_FRAME;
            let had =
                std::mem::replace(&mut self.backdrop, brief.as_ref().map(|brief| brief.backdrop));
            return Ok(brief.filter(|_| had == self.backdrop).map_or(whole, |brief| brief.frame));
        }
    }
}

async fn keep_current(app: App, topic: Topic, latest: watch::Sender<Latest>) {
    let mut known = None;
    let mut refusal = None;
    loop {
        // Under the lock, so that nobody subscribes to a feed that is ending.
        let watchers = {
            let mut by_topic = app.feeds.by_topic();
            if refusal.is_some() || latest.receiver_count() == 0 {
                by_topic.remove(&topic);
                latest.send_replace(refusal.map(Err));
                return;
            }
            latest.receiver_count() as u32
        };
        let ask = match topic {
            Topic::List(ref query, _) => Ask::List(query.clone()),
            Topic::Room(room, channel) => {
                Ask::Spectate(room, Spectate::Follow { channel, watchers, known })
            }
        };
        match (app.switchboard.ask_matchmaker(ask).await, &topic) {
            (Ok(Answer::Frame { stamp, frame, brief }), _) => {
                known = Some(stamp);
                latest.send_replace(Some(Ok((frame, brief))));
            }
            (Ok(Answer::Rooms(list)), Topic::List(_, encoding)) => {
                let frame = Some(Ok((encoding.encode(&ServerFrame::Rooms(list)).into(), None)));
                if *latest.borrow() != frame {
                    latest.send_replace(frame);
                }
                sleep(LIST_POLL).await;
            }
            (Ok(_), _) => {}
            // Sockets stay open while another matchmaker takes over.
            (Err(passing), _) if passing.retryable && !passing.is(&Fault::Reconnect) => {
                sleep(RETRY_PAUSE).await
            }
            (Err(last), _) => refusal = Some(last),
        }
    }
}
