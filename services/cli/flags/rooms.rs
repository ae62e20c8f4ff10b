//! The room node's flags.

use std::{sync::Arc, time::Duration};

use clap::{Args, builder::BoolishValueParser};
use hexmoot_archive::Archive;
use hexmoot_protocol::time::millis;
use hexmoot_room::Policy;

use super::{Common, WAIT_MS_MIN, count_from, millis_from};

#[derive(Args)]
#[command(next_help_heading = "Rooms")]
pub(crate) struct Rooms {
    /// Allow developer tools (add ?debug=true to a room's address) and rooms of one seat. Any player can then cheat
    #[arg(long, env = "HEXMOOT_DEV", value_parser = BoolishValueParser::new())]
    pub(crate) dev: bool,
    /// With this many rooms in memory, a node makes no new ones
    #[arg(long, env = "HEXMOOT_MAX_ROOMS", value_name = "N", default_value_t = hexmoot_room_node::Config::default().rooms_max,
          value_parser = count_from(1))]
    max_rooms: usize,
    /// How long a person may be away before the host may act
    #[arg(long, env = "HEXMOOT_GRACE_MS", value_name = "MS", default_value_t = millis(Policy::default().grace),
          value_parser = millis_from(0))]
    grace_ms: u64,
    /// How long a room lasts with nobody connected
    #[arg(long, env = "HEXMOOT_EMPTY_ROOM_MS", value_name = "MS", default_value_t = millis(Policy::default().empty_room_life),
          value_parser = millis_from(WAIT_MS_MIN))]
    empty_room_ms: u64,
    /// The same, once its match is over
    #[arg(long, env = "HEXMOOT_ENDED_ROOM_MS", value_name = "MS", default_value_t = millis(Policy::default().ended_room_life),
          value_parser = millis_from(0))]
    ended_room_ms: u64,
    /// How long a room that is corrupt, or keeps crashing, is kept
    #[arg(long, env = "HEXMOOT_BROKEN_ROOM_MS", value_name = "MS", default_value_t = millis(hexmoot_room_node::Config::default().broken_room_life),
          value_parser = millis_from(0))]
    broken_room_ms: u64,
    /// A bot's pause before each move
    #[arg(long, env = "HEXMOOT_BOT_PACE_MS", value_name = "MS", default_value_t = millis(Policy::default().bot_pace),
          value_parser = millis_from(0))]
    bot_pace_ms: u64,
    /// Added to a turn after a build or a trade
    #[arg(long, env = "HEXMOOT_BONUS_MS", value_name = "MS", default_value_t = millis(Policy::default().bonus),
          value_parser = millis_from(0))]
    bonus_ms: u64,
    /// How late spectators see hands, in rooms that have them open
    #[arg(long, env = "HEXMOOT_HANDS_DELAY_MS", value_name = "MS", default_value_t = millis(Policy::default().hands_delay),
          value_parser = millis_from(0))]
    hands_delay_ms: u64,
    /// How long a room that the queue has formed waits for all to be ready; a rated one waits twice as long
    #[arg(long, env = "HEXMOOT_GATHERING_MS", value_name = "MS", default_value_t = millis(Policy::default().gathering),
          value_parser = millis_from(WAIT_MS_MIN))]
    gathering_ms: u64,
}

impl Rooms {
    pub(crate) fn config(
        &self,
        common: &Common,
        archive: Option<Archive>,
    ) -> hexmoot_room_node::Config {
        let chat_interval = Duration::from_secs(60) / common.chat_per_minute.get();
        let policy = Policy {
            grace: Duration::from_millis(self.grace_ms),
            empty_room_life: Duration::from_millis(self.empty_room_ms),
            ended_room_life: Duration::from_millis(self.ended_room_ms),
            bot_pace: Duration::from_millis(self.bot_pace_ms),
            turn: common.turn_ms,
            bonus: Duration::from_millis(self.bonus_ms),
            hands_delay: Duration::from_millis(self.hands_delay_ms),
            gathering: Duration::from_millis(self.gathering_ms),
            chat_interval: if common.no_rate_limit { Duration::ZERO } else { chat_interval },
            name_chars_max: common.max_name_chars.into(),
            message_bytes_max: common.message_bytes_max(),
            archives: archive.is_some(),
            dev_tools: self.dev,
            map_hexes_max: common.max_map_hexes.into(),
        };
        hexmoot_room_node::Config {
            policy,
            archive: archive.map(|archive| Arc::new(archive) as _),
            rooms_max: self.max_rooms,
            broken_room_life: Duration::from_millis(self.broken_room_ms),
            ..Default::default()
        }
    }
}
