use std::time::Duration;

use hexmoot_protocol::Millis;

/// What an operator may tune about rooms.
#[derive(Clone, Debug)]
pub struct Policy {
    /// How long a person may be away before the host may act, or loses the host's role.
    pub grace: Duration,
    /// How long a room lasts with nobody connected.
    pub empty_room_life: Duration,
    /// The same, once its match is over.
    pub ended_room_life: Duration,
    /// A bot's pause before each move, so that people can follow.
    pub bot_pace: Duration,
    pub name_chars_max: usize,
    pub message_bytes_max: usize,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy {
            grace: Duration::from_secs(120),
            empty_room_life: Duration::from_secs(15 * 60),
            ended_room_life: Duration::from_secs(45),
            bot_pace: Duration::from_millis(700),
            name_chars_max: 32,
            message_bytes_max: 16 * 1024,
        }
    }
}

pub(crate) fn after(start: Millis, wait: Duration) -> Millis {
    start.saturating_add(wait.as_millis().try_into().unwrap_or(u64::MAX))
}
