//! The last moves of a match, which late audiences are still shown after its rematch.

use hexmoot_protocol::Millis;
use hexmoot_room::{FeedTail, Room, Step, Unloadable};

pub(crate) struct Tail {
    rooms: Vec<Room>,
    /// How many of them are old enough to show.
    reached: usize,
    pub(crate) steps: Vec<Step>,
    pub(crate) shown_until: Millis,
}

impl Tail {
    pub(crate) fn new(stored: FeedTail, now: Millis) -> Result<Tail, Unloadable> {
        let (rooms, shown_until) = (stored.rooms()?, stored.shown_until);
        let mut tail = Tail { rooms, reached: 0, steps: stored.steps, shown_until };
        tail.advance(now);
        Ok(tail)
    }

    /// Says whether it moved.
    pub(crate) fn advance(&mut self, now: Millis) -> bool {
        let reached =
            self.rooms.partition_point(|room| room.changed_at() + room.hands_delay() <= now);
        std::mem::replace(&mut self.reached, reached) != reached
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        self.rooms[..self.reached].last()
    }
}
