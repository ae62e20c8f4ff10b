//! One watched room: who follows it, and when they are sent its scenes.

use std::{collections::BTreeMap, time::Duration};

use hexmoot_cluster::{
    Answer, Call, Caller, Channel, Message, Node, NodeId, Request, Role, RoomMessage, Spectate,
};
use hexmoot_protocol::{Audience, Fault, Refusal, RoomCode, ServerFrame};
use hexmoot_room::{Policy, SpectatorAccess, SpectatorLine};
use hexmoot_telemetry::METRICS;
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior, interval, sleep_until},
};

use crate::{audience_frames::AudienceFrames, scenes::recollection, watched_room::WatchedRoom};

/// Changes within this time go out as one scene.
const SCENE_PERIOD: Duration = Duration::from_millis(20);
/// Late audiences move on by this clock alone, which live moves do not disturb.
const TICK: Duration = Duration::from_millis(150);
/// The room is told of its watchers, and read in case its word was lost, this often.
const REMINDER_PERIOD: Duration = Duration::from_secs(1);
/// Well within the time after which a gateway gives a call up.
const FOLLOW_WAIT: Duration = Duration::from_secs(1);
/// A gateway that has not asked for this long has no watchers left.
const FOLLOWER_SILENCE: Duration = Duration::from_millis(2_500);
/// All spectators together may write this often, after a burst, so that they cannot slow the room.
const LINE_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) enum BroadcastJob {
    Ask(Caller, Spectate),
    Changed,
}

struct Broadcast {
    node: Node,
    code: RoomCode,
    watched: Option<WatchedRoom>,
    is_stale: bool,
    read_at: Instant,
    by_audience: BTreeMap<Audience, AudienceFrames>,
    followers: BTreeMap<(NodeId, Channel), Follower>,
    asked_at: Instant,
    reminded_at: Instant,
    lines_rested_at: Instant,
}

/// One gateway's watchers of one channel.
struct Follower {
    watchers: u32,
    asked_at: Instant,
    /// A call that waits for the next scene.
    waiting: Option<Caller>,
}

pub(crate) async fn run(node: Node, code: RoomCode, mut jobs: mpsc::Receiver<BroadcastJob>) {
    let now = Instant::now();
    let mut broadcast = Broadcast {
        node,
        code,
        watched: None,
        is_stale: true,
        read_at: now,
        by_audience: BTreeMap::new(),
        followers: BTreeMap::new(),
        asked_at: now,
        reminded_at: now,
        lines_rested_at: now,
    };
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    METRICS.watched_rooms.inc();
    // The room is read before anybody is answered, so that one that is gone is said to be.
    let mut outcome = broadcast.follow_room().await;
    let fault = loop {
        if let Err(fault) = outcome {
            break fault;
        }
        tokio::select! {
            biased;
            _ = ticks.tick() => outcome = broadcast.tick().await,
            () = sleep_until(broadcast.read_at + SCENE_PERIOD), if broadcast.is_stale => outcome = broadcast.follow_room().await,
            job = jobs.recv() => match job {
                Some(BroadcastJob::Ask(caller, wanted)) => broadcast.ask(caller, wanted).await,
                Some(BroadcastJob::Changed) => broadcast.is_stale = true,
                None => break Fault::Unavailable,
            },
        }
    };

    METRICS.watched_rooms.dec();
    jobs.close();
    let queued = std::iter::from_fn(|| jobs.try_recv().ok()).filter_map(|job| match job {
        BroadcastJob::Ask(caller, _) => Some(caller),
        BroadcastJob::Changed => None,
    });
    for caller in broadcast.followers.values().filter_map(|follower| follower.waiting).chain(queued)
    {
        broadcast.node.reply(caller, Err(fault.clone().into()));
    }
}

impl Broadcast {
    /// Fails when the broadcast is over, for good or for now.
    async fn tick(&mut self) -> Result<(), Fault> {
        self.followers.retain(|_, follower| follower.asked_at.elapsed() < FOLLOWER_SILENCE);
        if self.asked_at.elapsed() > FOLLOWER_SILENCE + REMINDER_PERIOD * 2 {
            return Err(Fault::Unavailable);
        }
        if self.reminded_at.elapsed() >= REMINDER_PERIOD {
            self.remind_room();
            self.is_stale = true;
        }
        self.by_audience.retain(|&audience, _| {
            self.followers.keys().any(|(_, channel)| channel.audience == audience)
        });
        if let Some(watched) = &mut self.watched
            && self.by_audience.keys().any(|&audience| audience != Audience::Public)
            && watched.advance_delayed(&self.node).await?
        {
            self.send_scenes();
        }
        for ((_, channel), follower) in &mut self.followers {
            let is_due = follower.asked_at.elapsed() >= FOLLOW_WAIT
                || self
                    .watched
                    .as_ref()
                    .is_some_and(|watched| watched.live.access() != channel.access);
            if let Some(caller) = follower.waiting.take_if(|_| is_due) {
                self.node.reply(caller, Ok(Answer::Nothing));
            }
        }
        Ok(())
    }

    async fn follow_room(&mut self) -> Result<(), Fault> {
        self.is_stale = false;
        if WatchedRoom::refresh(&mut self.watched, &self.node, self.code).await? {
            self.send_scenes();
        }
        // Afterwards, so that the changes that came during a slow read are merged too.
        self.read_at = Instant::now();
        Ok(())
    }

    fn send_scenes(&mut self) {
        let Some(watched) = &self.watched else { return };
        for (&audience, frames) in &mut self.by_audience {
            // A late audience is sent nothing for a live move: its timing would tell on the present.
            if !frames.refresh(watched, audience, self.node.clock().now()) {
                continue;
            }
            let followers = self.followers.iter_mut().filter(|((_, channel), _)| {
                channel.audience == audience && channel.access == watched.live.access()
            });
            for ((_, channel), follower) in followers {
                if let Some(caller) = follower.waiting.take() {
                    self.node.reply(caller, Ok(frames.answer(channel.encoding)));
                }
            }
        }
    }

    fn remind_room(&mut self) {
        self.reminded_at = Instant::now();
        let count = self.followers.values().map(|follower| follower.watchers).sum();
        let Some(room) = self.watched.as_ref().map(|watched| &watched.live) else { return };
        let topic = self.code.as_str().as_bytes();
        let assigned = self.node.roster().assign(Role::Matchmaker, topic, room.format());
        if assigned == Some(self.node.id()) && (count > 0 || room.watchers() > 0) {
            self.tell_room(Request::Watched { by: self.node.id(), count });
        }
    }

    fn tell_room(&self, request: Request) {
        if let Some(to) = self.node.roster().pick_any(Role::RoomNode) {
            self.node.post(to, Message::ToRoom(RoomMessage::new(self.code, request)));
        }
    }

    async fn ask(&mut self, caller: Caller, wanted: Spectate) {
        self.asked_at = Instant::now();
        let answer = match wanted {
            Spectate::Admit { password, audience } => self
                .watched()
                .and_then(|watched| watched.live.admit_spectator(password, audience))
                .map(|access| Some(Answer::Admitted(access))),
            Spectate::Follow { channel, watchers, known } => {
                self.follow(caller, channel, watchers, known).await
            }
            Spectate::Recall { channel, from } => {
                self.watched_under(channel.access).map(|watched| {
                    let frame =
                        ServerFrame::Recalled(recollection(watched, channel.audience, from));
                    Some(Answer::Frame {
                        stamp: 0,
                        frame: channel.encoding.encode(&frame).into(),
                        partial: None,
                    })
                })
            }
            Spectate::Say { access, spectator_line } => {
                self.say(caller, access, spectator_line).map(|()| None)
            }
        };
        if let Some(answer) = answer.map_err(Refusal::from).transpose() {
            self.node.reply(caller, answer);
        }
    }

    fn watched(&self) -> Result<&WatchedRoom, Fault> {
        self.watched.as_ref().ok_or(Fault::Unavailable)
    }

    /// Only for spectators who were let in under the room's present settings.
    fn watched_under(&self, access: SpectatorAccess) -> Result<&WatchedRoom, Fault> {
        Some(self.watched()?)
            .filter(|watched| watched.live.access() == access)
            .ok_or(Fault::Reconnect)
    }

    /// `None` leaves the call waiting.
    async fn follow(
        &mut self,
        caller: Caller,
        channel: Channel,
        watchers: u32,
        known: Option<u64>,
    ) -> Result<Option<Answer>, Fault> {
        self.watched_under(channel.access)?;
        if !self.by_audience.contains_key(&channel.audience) {
            if let Some(watched) =
                self.watched.as_mut().filter(|_| channel.audience != Audience::Public)
                && watched.advance_delayed(&self.node).await?
            {
                self.send_scenes();
            }
            let first =
                AudienceFrames::new(self.watched()?, channel.audience, self.node.clock().now());
            self.by_audience.insert(channel.audience, first);
        }
        let frames = self
            .by_audience
            .get_mut(&channel.audience)
            .filter(|frames| Some(frames.stamp) != known);
        let answer = frames.map(|frames| frames.answer(channel.encoding));
        let follower = Follower {
            watchers,
            asked_at: Instant::now(),
            waiting: answer.is_none().then_some(caller),
        };
        let is_first = self.followers.is_empty();
        self.followers.insert((caller.node, channel), follower);
        if is_first {
            self.remind_room();
        }
        Ok(answer)
    }

    /// The room answers the gateway itself.
    fn say(
        &mut self,
        caller: Caller,
        access: SpectatorAccess,
        spectator_line: SpectatorLine,
    ) -> Result<(), Fault> {
        self.watched_under(access)?;
        let rested_at = self.lines_rested_at.max(Instant::now()) + LINE_INTERVAL;
        if rested_at > Instant::now() + LINE_INTERVAL * Policy::CHAT_BURST * 2 {
            return Err(Fault::ChatTooFast);
        }
        self.lines_rested_at = rested_at;
        self.tell_room(Request::Call { caller, call: Call::SpectatorLine(spectator_line) });
        Ok(())
    }
}
