//! One watched room: who follows it, and when they are sent its scenes.

use std::{collections::BTreeMap, time::Duration};

use hexmoot_cluster::{
    Answer, Call, Caller, Channel, Message, Node, NodeId, Request, Role, RoomMessage, Spectate,
};
use hexmoot_protocol::{Audience, Fault, Refusal, RoomCode, ServerFrame};
use hexmoot_room::{Gate, Policy, Remark};
use hexmoot_telemetry::METRICS;
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior, interval, sleep_until},
};

use crate::{reel::Reel, scenes::recollection, screen::Screen};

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
const REMARK_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) enum Cue {
    Ask(Caller, Spectate),
    Changed,
}

struct Show {
    node: Node,
    code: RoomCode,
    reel: Option<Reel>,
    is_stale: bool,
    read_at: Instant,
    screens: BTreeMap<Audience, Screen>,
    followers: BTreeMap<(NodeId, Channel), Follower>,
    asked_at: Instant,
    reminded_at: Instant,
    remarks_rested_at: Instant,
}

/// One gateway's watchers of one channel.
struct Follower {
    watchers: u32,
    asked_at: Instant,
    /// A call that waits for the next scene.
    waiting: Option<Caller>,
}

pub(crate) async fn run(node: Node, code: RoomCode, mut cues: mpsc::Receiver<Cue>) {
    let now = Instant::now();
    let mut show = Show {
        node,
        code,
        reel: None,
        is_stale: true,
        read_at: now,
        screens: BTreeMap::new(),
        followers: BTreeMap::new(),
        asked_at: now,
        reminded_at: now,
        remarks_rested_at: now,
    };
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    METRICS.watched_rooms.inc();
    // The room is read before anybody is answered, so that one that is gone is said to be.
    let mut outcome = show.follow_room().await;
    let fault = loop {
        if let Err(fault) = outcome {
            break fault;
        }
        tokio::select! {
            biased;
            _ = ticks.tick() => outcome = show.tick().await,
            () = sleep_until(show.read_at + SCENE_PERIOD), if show.is_stale => outcome = show.follow_room().await,
            cue = cues.recv() => match cue {
                Some(Cue::Ask(caller, wanted)) => show.ask(caller, wanted).await,
                Some(Cue::Changed) => show.is_stale = true,
                None => break Fault::Unavailable,
            },
        }
    };

    METRICS.watched_rooms.dec();
    cues.close();
    let queued = std::iter::from_fn(|| cues.try_recv().ok()).filter_map(|cue| match cue {
        Cue::Ask(caller, _) => Some(caller),
        Cue::Changed => None,
    });
    for caller in show.followers.values().filter_map(|follower| follower.waiting).chain(queued) {
        show.node.reply(caller, Err(fault.clone().into()));
    }
}

impl Show {
    /// Fails when the show is over, for good or for now.
    async fn tick(&mut self) -> Result<(), Fault> {
        self.followers.retain(|_, follower| follower.asked_at.elapsed() < FOLLOWER_SILENCE);
        if self.asked_at.elapsed() > FOLLOWER_SILENCE + REMINDER_PERIOD * 2 {
            return Err(Fault::Unavailable);
        }
        if self.reminded_at.elapsed() >= REMINDER_PERIOD {
            self.remind_room();
            self.is_stale = true;
        }
        self.screens.retain(|&audience, _| {
            self.followers.keys().any(|(_, channel)| channel.audience == audience)
        });
        if let Some(reel) = &mut self.reel
            && self.screens.keys().any(|&audience| audience != Audience::Public)
            && reel.advance_delayed(&self.node).await?
        {
            self.send_scenes();
        }
        for ((_, channel), follower) in &mut self.followers {
            let is_due = follower.asked_at.elapsed() >= FOLLOW_WAIT
                || self.reel.as_ref().is_some_and(|reel| reel.live.gate() != channel.gate);
            if let Some(caller) = follower.waiting.take_if(|_| is_due) {
                self.node.reply(caller, Ok(Answer::Nothing));
            }
        }
        Ok(())
    }

    async fn follow_room(&mut self) -> Result<(), Fault> {
        self.is_stale = false;
        if Reel::refresh(&mut self.reel, &self.node, self.code).await? {
            self.send_scenes();
        }
        // Afterwards, so that the cues that came during a slow read are merged too.
        self.read_at = Instant::now();
        Ok(())
    }

    fn send_scenes(&mut self) {
        let Some(reel) = &self.reel else { return };
        for (&audience, screen) in &mut self.screens {
            // A late audience is sent nothing for a live move: its timing would tell on the present.
            if !screen.refresh(reel, audience, self.node.clock().now()) {
                continue;
            }
            let followers = self.followers.iter_mut().filter(|((_, channel), _)| {
                channel.audience == audience && channel.gate == reel.live.gate()
            });
            for ((_, channel), follower) in followers {
                if let Some(caller) = follower.waiting.take() {
                    self.node.reply(caller, Ok(screen.answer(channel.encoding)));
                }
            }
        }
    }

    fn remind_room(&mut self) {
        self.reminded_at = Instant::now();
        let count = self.followers.values().map(|follower| follower.watchers).sum();
        let Some(room) = self.reel.as_ref().map(|reel| &reel.live) else { return };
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
                .reel()
                .and_then(|reel| reel.live.admit_spectator(password, audience))
                .map(|gate| Some(Answer::Admitted(gate))),
            Spectate::Follow { channel, watchers, known } => {
                self.follow(caller, channel, watchers, known).await
            }
            Spectate::Recall { channel, from } => self.reel_behind(channel.gate).map(|reel| {
                let frame = ServerFrame::Recalled(recollection(reel, channel.audience, from));
                Some(Answer::Frame {
                    stamp: 0,
                    frame: channel.encoding.encode(&frame).into(),
                    brief: None,
                })
            }),
            Spectate::Say { gate, remark } => self.say(caller, gate, remark).map(|()| None),
        };
        if let Some(answer) = answer.map_err(Refusal::from).transpose() {
            self.node.reply(caller, answer);
        }
    }

    fn reel(&self) -> Result<&Reel, Fault> {
        self.reel.as_ref().ok_or(Fault::Unavailable)
    }

    /// Only for spectators who were let in under the room's present settings.
    fn reel_behind(&self, gate: Gate) -> Result<&Reel, Fault> {
        Some(self.reel()?).filter(|reel| reel.live.gate() == gate).ok_or(Fault::Reconnect)
    }

    /// `None` leaves the call waiting.
    async fn follow(
        &mut self,
        caller: Caller,
        channel: Channel,
        watchers: u32,
        known: Option<u64>,
    ) -> Result<Option<Answer>, Fault> {
        self.reel_behind(channel.gate)?;
        if !self.screens.contains_key(&channel.audience) {
            if let Some(reel) = self.reel.as_mut().filter(|_| channel.audience != Audience::Public)
                && reel.advance_delayed(&self.node).await?
            {
                self.send_scenes();
            }
            let first = Screen::new(self.reel()?, channel.audience, self.node.clock().now());
            self.screens.insert(channel.audience, first);
        }
        let screen =
            self.screens.get_mut(&channel.audience).filter(|screen| Some(screen.stamp) != known);
        let answer = screen.map(|screen| screen.answer(channel.encoding));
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
    fn say(&mut self, caller: Caller, gate: Gate, remark: Remark) -> Result<(), Fault> {
        self.reel_behind(gate)?;
        let rested_at = self.remarks_rested_at.max(Instant::now()) + REMARK_INTERVAL;
        if rested_at > Instant::now() + REMARK_INTERVAL * Policy::CHAT_BURST * 2 {
            return Err(Fault::ChatTooFast);
        }
        self.remarks_rested_at = rested_at;
        self.tell_room(Request::Call { caller, call: Call::Remark(remark) });
        Ok(())
    }
}
