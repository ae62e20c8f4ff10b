use std::time::Duration;

/// What an operator may tune about rooms.
#[derive(Clone, Debug)]
pub struct Policy {
    /// How long a person may be away before the host may act, or loses the host's role.
    pub grace: Duration,
    /// How long a room lasts with nobody connected.
    pub empty_room_life: Duration,
    /// The same, once its match is over.
    pub ended_room_life: Duration,
    /// A bot's pause after a move that people need to see. After any other it is shorter.
    pub bot_pace: Duration,
    /// For a fast, a normal and a slow clock.
    pub turn: [Duration; 3],
    /// Added to the turn after a build or a trade.
    pub bonus: Duration,
    /// How late spectators see hands.
    pub hands_delay: Duration,
    /// How long a room that the queue has formed waits for all to be ready.
    pub gathering: Duration,
    /// After a short burst, a person may write one chat line in this time.
    pub chat_interval: Duration,
    pub name_chars_max: usize,
    pub message_bytes_max: usize,
    pub map_hexes_max: usize,
    /// Whether finished matches are kept for an archive.
    pub archives: bool,
    /// Whether developer tools, and rooms of one seat, are allowed.
    pub dev_tools: bool,
}

impl Policy {
    /// How many chat lines may come at once.
    pub const CHAT_BURST: u32 = 5;
}

impl Default for Policy {
    fn default() -> Policy {
        Policy {
            grace: Duration::from_mins(2),
            empty_room_life: Duration::from_mins(15),
            ended_room_life: Duration::from_secs(45),
            bot_pace: Duration::from_millis(500),
            turn: [30, 60, 120].map(Duration::from_secs),
            bonus: Duration::from_secs(10),
            hands_delay: Duration::from_mins(2),
            gathering: Duration::from_secs(10),
            chat_interval: Duration::from_secs(2),
            name_chars_max: 32,
            message_bytes_max: 16 * 1024,
            map_hexes_max: hexmoot_board::HEXES_MAX,
            archives: false,
            dev_tools: false,
        }
    }
}
