//! What one audience is being shown. Its frames are encoded once, however many sockets get them.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use bytes::Bytes;
use hexmoot_cluster::{Answer, PartialScene};
use hexmoot_protocol::{Audience, Encoding, Millis, Scene, ServerFrame};
use hexmoot_room::Room;
use tokio::time::Instant;

use crate::{
    scenes::{HistoryCounts, scene},
    watched_room::WatchedRoom,
};

/// Gateways pass on only some of a fast match's scenes. Each repeats the moves and lines of this
/// long before it, so that those who skip some miss nothing.
const OVERLAP: Duration = Duration::from_millis(300);

pub(crate) struct AudienceFrames {
    pub(crate) stamp: u64,
    /// It changes with the parts that a partial scene leaves out.
    static_id: u64,
    frame: ServerFrame,
    /// The whole frame, and the partial one.
    encoded: BTreeMap<Encoding, (Bytes, Option<Bytes>)>,
    /// Of the scenes that were replaced within the overlap, and when.
    recent: VecDeque<(Instant, HistoryCounts)>,
}

fn frame(
    watched: &WatchedRoom,
    audience: Audience,
    since: Option<HistoryCounts>,
    now: Millis,
) -> ServerFrame {
    let delayed = ServerFrame::Delayed { hands_delay_ms: watched.live.hands_delay() };
    scene(watched, audience, since, now).map_or(delayed, |scene| ServerFrame::Scene(scene.into()))
}

fn scene_in(frame: &ServerFrame) -> Option<&Scene> {
    if let ServerFrame::Scene(scene) = frame { Some(scene) } else { None }
}

impl AudienceFrames {
    pub(crate) fn new(watched: &WatchedRoom, audience: Audience, now: Millis) -> AudienceFrames {
        AudienceFrames {
            stamp: fastrand::u64(..),
            static_id: fastrand::u64(..),
            frame: frame(watched, audience, None, now),
            encoded: BTreeMap::new(),
            recent: VecDeque::new(),
        }
    }

    /// Says whether there is anything new to show.
    pub(crate) fn refresh(
        &mut self,
        watched: &WatchedRoom,
        audience: Audience,
        now: Millis,
    ) -> bool {
        let shown = scene_in(&self.frame);
        let shown_match = shown.and_then(|scene| Some(scene.room.as_ref()?.match_number));
        let is_same_match = shown_match == watched.room_for(audience).map(Room::match_number);
        self.recent.retain(|(replaced_at, _)| is_same_match && replaced_at.elapsed() < OVERLAP);
        let counts = shown.filter(|_| is_same_match).map(|scene| HistoryCounts::of(&scene.state));
        let next = frame(
            watched,
            audience,
            self.recent.front().map(|&(_, counts)| counts).or(counts),
            now,
        );

        match (shown, scene_in(&next)) {
            (None, None) => return false,
            (Some(old), Some(new)) if (&old.room, &old.board) == (&new.room, &new.board) => {
                if old.state == new.state {
                    return false;
                }
            }
            _ => self.static_id = fastrand::u64(..),
        }
        self.recent.extend(counts.map(|counts| (Instant::now(), counts)));
        (self.stamp, self.frame) = (fastrand::u64(..), next);
        self.encoded.clear();
        true
    }

    pub(crate) fn answer(&mut self, encoding: Encoding) -> Answer {
        let encode = |frame: &ServerFrame| Bytes::from(encoding.encode(frame));
        let shorten = |scene: &Scene| Scene { room: None, board: None, ..scene.clone() };
        let (frame, partial) = self.encoded.entry(encoding).or_insert_with(|| {
            let partial =
                scene_in(&self.frame).map(|scene| ServerFrame::Scene(shorten(scene).into()));
            (encode(&self.frame), partial.as_ref().map(encode))
        });
        let partial =
            partial.clone().map(|frame| PartialScene { static_id: self.static_id, frame });
        Answer::Frame { stamp: self.stamp, frame: frame.clone(), partial }
    }
}
