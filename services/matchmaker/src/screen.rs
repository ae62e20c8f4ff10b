//! What one audience is being shown. Its frames are encoded once, however many sockets get them.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use bytes::Bytes;
use hexmoot_cluster::{Answer, Brief};
use hexmoot_protocol::{Audience, Encoding, Millis, Scene, ServerFrame};
use hexmoot_room::Room;
use tokio::time::Instant;

use crate::{
    reel::Reel,
    scenes::{Mark, scene},
};

/// Gateways pass on only some of a fast match's scenes. Each repeats the moves and lines of this
/// long before it, so that those who skip some miss nothing.
const OVERLAP: Duration = Duration::from_millis(300);

pub(crate) struct Screen {
    pub(crate) stamp: u64,
    /// It changes with the parts that a brief scene leaves out.
    backdrop: u64,
    frame: ServerFrame,
    /// The whole frame, and the brief one.
    encoded: BTreeMap<Encoding, (Bytes, Option<Bytes>)>,
    /// Of the scenes that were replaced within the overlap, and when.
    recent: VecDeque<(Instant, Mark)>,
}

fn frame(reel: &Reel, audience: Audience, since: Option<Mark>, now: Millis) -> ServerFrame {
    let delayed = ServerFrame::Delayed { hands_delay_ms: reel.live.hands_delay() };
    scene(reel, audience, since, now).map_or(delayed, |scene| ServerFrame::Scene(scene.into()))
}

fn scene_in(frame: &ServerFrame) -> Option<&Scene> {
    if let ServerFrame::Scene(scene) = frame { Some(scene) } else { None }
}

impl Screen {
    pub(crate) fn new(reel: &Reel, audience: Audience, now: Millis) -> Screen {
        Screen {
            stamp: fastrand::u64(..),
            backdrop: fastrand::u64(..),
            frame: frame(reel, audience, None, now),
            encoded: BTreeMap::new(),
            recent: VecDeque::new(),
        }
    }

    /// Says whether there is anything new to show.
    pub(crate) fn refresh(&mut self, reel: &Reel, audience: Audience, now: Millis) -> bool {
        let shown = scene_in(&self.frame);
        let shown_match = shown.and_then(|scene| Some(scene.room.as_ref()?.match_number));
        let is_same_match = shown_match == reel.room_for(audience).map(Room::match_number);
        self.recent.retain(|(replaced_at, _)| is_same_match && replaced_at.elapsed() < OVERLAP);
        let mark = shown.filter(|_| is_same_match).map(|scene| Mark::of(&scene.state));
        let next = frame(reel, audience, self.recent.front().map(|&(_, mark)| mark).or(mark), now);

        match (shown, scene_in(&next)) {
            (None, None) => return false,
            (Some(old), Some(new)) if (&old.room, &old.board) == (&new.room, &new.board) => {
                if old.state == new.state {
                    return false;
                }
            }
            _ => self.backdrop = fastrand::u64(..),
        }
        self.recent.extend(mark.map(|mark| (Instant::now(), mark)));
        (self.stamp, self.frame) = (fastrand::u64(..), next);
        self.encoded.clear();
        true
    }

    pub(crate) fn answer(&mut self, encoding: Encoding) -> Answer {
        let encode = |frame: &ServerFrame| Bytes::from(encoding.encode(frame));
        let shorten = |scene: &Scene| Scene { room: None, board: None, ..scene.clone() };
        let (frame, brief) = self.encoded.entry(encoding).or_insert_with(|| {
            let brief =
                scene_in(&self.frame).map(|scene| ServerFrame::Scene(shorten(scene).into()));
            (encode(&self.frame), brief.as_ref().map(encode))
        });
        let brief = brief.clone().map(|frame| Brief { backdrop: self.backdrop, frame });
        Answer::Frame { stamp: self.stamp, frame: frame.clone(), brief }
    }
}
