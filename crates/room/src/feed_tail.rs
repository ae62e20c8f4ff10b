//! A rematch empties the delayed feed. What late audiences have yet to see of it is kept apart.

use std::sync::Arc;

use hexmoot_protocol::{Encoding, Millis, formats};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::{Entry, Room, Step, Unloadable, setup::Setup};

/// How long the last state stays in view, however soon the rematch came.
const END_SHOWN_FOR: Millis = 5_000;

#[derive(Serialize, Deserialize)]
pub struct FeedTail {
    setup: Arc<Setup>,
    states: Vec<ByteBuf>,
    /// All of the match's.
    pub steps: Vec<Step>,
    /// When late audiences move on to what followed.
    pub shown_until: Millis,
}

/// It outlasts its match, so the room may by then have a lower format.
impl Entry for FeedTail {
    fn save(&self) -> Vec<u8> {
        formats::encode_in_envelope(Encoding::MessagePack, self.setup.format(), self)
    }
}

impl FeedTail {
    /// Takes the room as it was before the rematch. `None` if its whole feed has been shown.
    pub fn of(
        room: &Room,
        mut feed: Vec<Vec<u8>>,
        steps: Vec<Step>,
        now: Millis,
    ) -> Result<Option<FeedTail>, Unloadable> {
        let delay = room.hands_delay();
        let (mut states, mut ended_at) = (Vec::new(), None);
        // The newest state that is old enough is the one in view.
        while let Some(state) = feed.pop() {
            let changed_at = room.with_state(&state)?.changed_at();
            ended_at.get_or_insert(changed_at);
            states.push(ByteBuf::from(state));
            if changed_at + delay <= now {
                break;
            }
        }
        states.reverse();
        let end_seen_at = ended_at.map_or(0, |at| at + delay + END_SHOWN_FOR.min(delay));
        Ok((end_seen_at > now).then(|| FeedTail {
            setup: Arc::new(Setup { unarchived: Vec::new(), ..Setup::clone(&room.setup) }),
            states,
            steps,
            shown_until: end_seen_at.max(now + delay),
        }))
    }

    /// The oldest first.
    pub fn rooms(&self) -> Result<Vec<Room>, Unloadable> {
        self.states.iter().map(|state| Room::load_state(self.setup.clone(), state)).collect()
    }
}
