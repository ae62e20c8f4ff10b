use hexmoot_protocol::{PlayerId, SeenStep, Seq, Stage};
use hexmoot_rules::{Event, Move, Seat, Viewer};
use serde::{Deserialize, Serialize};

use crate::Room;

/// A move as the history stores it, secrets included.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub(crate) match_number: u32,
    pub(crate) number: u32,
    pub(crate) seat: Seat,
    #[serde(rename = "move")]
    pub(crate) played: Move,
    pub(crate) events: Vec<Event>,
    pub(crate) mover: Mover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mover {
    Person(Seq),
    /// A bot, or the room itself for somebody who has left.
    Server,
    Clock,
}

impl Step {
    /// Whether it is one of the moves that led to this room.
    pub fn is_within(&self, room: &Room) -> bool {
        self.match_number == room.match_number() && self.number < room.step_count()
    }

    pub(crate) fn seen_by(&self, viewer: Viewer) -> SeenStep {
        let seen = SeenStep::new(self.number, self.seat, &self.played, &self.events, viewer);
        SeenStep { timed_out: self.mover == Mover::Clock, ..seen }
    }
}

impl Room {
    pub fn step_count(&self) -> u32 {
        self.table.as_ref().map_or(0, |table| table.progress.step_count)
    }

    pub(crate) fn viewer_of(&self, player: PlayerId) -> Viewer {
        self.seat_of(player).map_or(Viewer::Public, Viewer::Seat)
    }

    /// With all that their partners know, and with everything once the match is over.
    pub(crate) fn for_history(&self, viewer: Viewer) -> Viewer {
        match &self.table {
            _ if self.stage() == Stage::PostGame => Viewer::AllHands,
            Some(table) => viewer.under(table.game.ruleset()),
            None => viewer,
        }
    }

    /// The step as `player` may know it now.
    pub fn step_seen_by(&self, step: &Step, player: PlayerId) -> SeenStep {
        let viewer = self.viewer_of(player);
        let seq = match step.mover {
            Mover::Person(seq) if viewer == Viewer::Seat(step.seat) => Some(seq),
            _ => None,
        };
        SeenStep { seq, ..step.seen_by(self.for_history(viewer)) }
    }
}
