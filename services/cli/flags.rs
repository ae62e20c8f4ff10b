//! The servers' flags. Each has a variable of its name.

use std::{net::IpAddr, num::NonZeroU32, path::PathBuf, time::Duration};

use axum::http::HeaderValue;
use clap::{Args, ValueEnum, builder::BoolishValueParser, value_parser};
use hexmoot_archive::Archive;
use hexmoot_board::{HEXES_MAX, MAP_BYTES_MAX};
use hexmoot_cluster::Timing;
use hexmoot_gateway::RateLimits;
use hexmoot_room::Policy;
use ipnet::IpNet;

#[derive(Args)]
pub(crate) struct Serve {
    /// The folder that rooms, and by default all else, are stored in
    #[arg(long, env = "HEXMOOT_DATA", value_name = "DIR", default_value = "hexmoot-data")]
    pub(crate) data: PathBuf,
    #[command(flatten)]
    pub(crate) clients: Clients,
    #[command(flatten)]
    pub(crate) rooms: Rooms,
    #[command(flatten)]
    pub(crate) queue: Queue,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct Gateway {
    #[command(flatten)]
    pub(crate) cluster: Cluster,
    #[command(flatten)]
    pub(crate) clients: Clients,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct RoomNode {
    #[command(flatten)]
    pub(crate) cluster: Cluster,
    #[command(flatten)]
    pub(crate) rooms: Rooms,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct Matchmaker {
    #[command(flatten)]
    pub(crate) cluster: Cluster,
    #[command(flatten)]
    pub(crate) queue: Queue,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Args)]
pub(crate) struct Cluster {
    /// Redis 7+ or Valkey (redis:// or rediss://). For a Redis Cluster, some of its servers, with commas between
    #[arg(long, env = "HEXMOOT_REDIS", value_name = "URL", hide_env_values = true)]
    pub(crate) redis: String,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Operation")]
pub(crate) struct Common {
    /// Where to serve /healthz, /readyz and /metrics [default: for a role with no --listen, a free port on loopback]
    #[arg(long, env = "HEXMOOT_OPS_LISTEN", value_name = "ADDR")]
    pub(crate) ops_listen: Option<String>,
    /// For accounts, finished matches, shared maps and messages: postgres://… or sqlite://PATH [default: for serve, a file in --data; else none, and only guests]
    #[arg(long, env = "HEXMOOT_DATABASE", value_name = "URL", hide_env_values = true)]
    pub(crate) database: Option<String>,
    /// Lift every cap per address and per socket, for load tests
    #[arg(long, env = "HEXMOOT_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
    /// The longest name of a player or a room
    #[arg(long, env = "HEXMOOT_MAX_NAME_CHARS", value_name = "N", default_value_t = Policy::default().name_chars_max as u16,
          value_parser = value_parser!(u16).range(1..=256))]
    max_name_chars: u16,
    /// The most hexes of a user's map
    #[arg(long, env = "HEXMOOT_MAX_MAP_HEXES", value_name = "N", default_value_t = HEXES_MAX as u16,
          value_parser = value_parser!(u16).range(..=HEXES_MAX as i64))]
    max_map_hexes: u16,
    /// The longest message, in a room or between accounts
    #[arg(long, env = "HEXMOOT_MAX_MESSAGE_BYTES", value_name = "N", default_value_t = Policy::default().message_bytes_max)]
    max_message_bytes: usize,
    /// The most chat lines from one person, after a burst of five
    #[arg(long, env = "HEXMOOT_CHAT_PER_MINUTE", value_name = "N", default_value = "30")]
    chat_per_minute: NonZeroU32,
    /// How long a silent node keeps its rooms; the same on every node
    #[arg(long, env = "HEXMOOT_LEASE_MS", value_name = "MS", default_value_t = millis(Timing::default().lease),
          value_parser = value_parser!(u64).range(240..=600_000))]
    lease_ms: u64,
    /// How many threads serve sockets and rooms; bots and passwords have their own [default: half the cores]
    #[arg(long, env = "HEXMOOT_THREADS", value_name = "N", value_parser = value_parser!(u16).range(1..=1_024))]
    pub(crate) threads: Option<u16>,
    /// Which log lines to write, such as debug or hexmoot_cluster=debug,info
    #[arg(long, env = "HEXMOOT_LOG", value_name = "FILTER", default_value = "info")]
    log: String,
    #[arg(
        long,
        env = "HEXMOOT_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    /// How to write log lines
    log_format: LogFormat,
    /// Export traces to this collector, by OTLP over HTTP, such as http://localhost:4318
    #[arg(long, env = "HEXMOOT_OTLP_ENDPOINT", value_name = "URL")]
    otlp_endpoint: Option<String>,
    /// The share of commands that a gateway traces, from 0 to 1
    #[arg(long, env = "HEXMOOT_TRACE_RATIO", value_name = "SHARE", default_value_t = 0.01, value_parser = share)]
    trace_ratio: f64,
}

#[derive(Args)]
#[command(next_help_heading = "Clients")]
pub(crate) struct Clients {
    /// Where to serve the game
    #[arg(long, env = "HEXMOOT_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub(crate) listen: String,
    /// The address that visitors use, such as https://hexmoot.example.org, for link previews and the sitemap
    #[arg(long, env = "HEXMOOT_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub(crate) public_url: Option<PublicUrl>,
    /// Other sites whose pages may use the API, such as https://example.org, or *
    #[arg(long, env = "HEXMOOT_ALLOWED_ORIGINS", value_name = "ORIGINS", value_delimiter = ',', value_parser = origin)]
    allowed_origins: Vec<HeaderValue>,
    /// Addresses or networks whose X-Forwarded-For is believed
    #[arg(long, env = "HEXMOOT_TRUSTED_PROXIES", value_name = "NETWORKS", value_delimiter = ',', value_parser = network)]
    trusted_proxies: Vec<IpNet>,
    /// Tell browsers to use only HTTPS for this long
    #[arg(long, env = "HEXMOOT_HSTS_SECONDS", value_name = "SECONDS")]
    hsts_seconds: Option<u64>,
    /// On SIGTERM, how long to go on serving after turning unready
    #[arg(long, env = "HEXMOOT_DRAIN_DELAY_MS", value_name = "MS", default_value_t = 0)]
    drain_delay_ms: u64,
    /// How long a new socket has to say hello
    #[arg(long, env = "HEXMOOT_HELLO_MS", value_name = "MS", default_value_t = 10_000)]
    hello_ms: u64,
    /// The largest frame or request body
    #[arg(long, env = "HEXMOOT_MAX_FRAME_BYTES", value_name = "N", default_value_t = 64 * 1024)]
    max_frame_bytes: usize,
    /// The largest map file
    #[arg(long, env = "HEXMOOT_MAX_MAP_BYTES", value_name = "N", default_value_t = MAP_BYTES_MAX)]
    max_map_bytes: usize,
    /// How deep lists and maps may nest
    #[arg(long, env = "HEXMOOT_MAX_NESTING", value_name = "N", default_value_t = hexmoot_protocol::NESTING_MAX,
          value_parser = value_parser!(u8).range(8..=100))]
    max_nesting: u8,
    /// The most sockets on one gateway
    #[arg(long, env = "HEXMOOT_MAX_SOCKETS", value_name = "N", default_value_t = 20_000)]
    max_sockets: usize,
    /// The most sockets from one address
    #[arg(long, env = "HEXMOOT_SOCKETS_PER_ADDRESS", value_name = "N", default_value = "100")]
    sockets_per_address: NonZeroU32,
    /// The most frames from one socket
    #[arg(long, env = "HEXMOOT_COMMANDS_PER_SECOND", value_name = "N", default_value = "30")]
    commands_per_second: NonZeroU32,
    /// The most API requests from one address
    #[arg(long, env = "HEXMOOT_REQUESTS_PER_SECOND", value_name = "N", default_value = "50")]
    requests_per_second: NonZeroU32,
    /// The most new rooms from one address
    #[arg(long, env = "HEXMOOT_ROOMS_PER_MINUTE", value_name = "N", default_value = "20")]
    rooms_per_minute: NonZeroU32,
    /// The most passwords tried from one address
    #[arg(long, env = "HEXMOOT_PASSWORDS_PER_MINUTE", value_name = "N", default_value = "20")]
    passwords_per_minute: NonZeroU32,
    /// The most messages, friend requests, shared maps and reports from one address
    #[arg(long, env = "HEXMOOT_POSTS_PER_MINUTE", value_name = "N", default_value = "120")]
    posts_per_minute: NonZeroU32,
    /// How long an access token is good
    #[arg(long, env = "HEXMOOT_ACCESS_TOKEN_MS", value_name = "MS", default_value_t = 900_000)]
    access_token_ms: u32,
}

#[derive(Args)]
#[command(next_help_heading = "Rooms")]
pub(crate) struct Rooms {
    /// Allow developer tools (add ?debug=true to a room's address) and rooms of one seat. Any player can then cheat
    #[arg(long, env = "HEXMOOT_DEV", value_parser = BoolishValueParser::new())]
    pub(crate) dev: bool,
    /// With this many rooms in memory, a node makes no new ones
    #[arg(long, env = "HEXMOOT_MAX_ROOMS", value_name = "N", default_value_t = hexmoot_room_node::Config::default().rooms_max)]
    max_rooms: usize,
    /// How long a person may be away before the host may act
    #[arg(long, env = "HEXMOOT_GRACE_MS", value_name = "MS", default_value_t = millis(Policy::default().grace))]
    grace_ms: u64,
    /// How long a room lasts with nobody connected
    #[arg(long, env = "HEXMOOT_EMPTY_ROOM_MS", value_name = "MS", default_value_t = millis(Policy::default().empty_room_life))]
    empty_room_ms: u64,
    /// The same, once its match is over
    #[arg(long, env = "HEXMOOT_ENDED_ROOM_MS", value_name = "MS", default_value_t = millis(Policy::default().ended_room_life))]
    ended_room_ms: u64,
    /// A bot's pause before each move
    #[arg(long, env = "HEXMOOT_BOT_PACE_MS", value_name = "MS", default_value_t = millis(Policy::default().bot_pace))]
    bot_pace_ms: u64,
    /// A turn's time on a fast, a normal and a slow clock
    #[arg(long, env = "HEXMOOT_TURN_MS", value_name = "MS,MS,MS", default_value = "30000,60000,120000", value_parser = three_durations)]
    turn_ms: [Duration; 3],
    /// Added to a turn after a build or a trade
    #[arg(long, env = "HEXMOOT_BONUS_MS", value_name = "MS", default_value_t = millis(Policy::default().bonus))]
    bonus_ms: u64,
    /// How late spectators see hands, in rooms that have them open
    #[arg(long, env = "HEXMOOT_HANDS_DELAY_MS", value_name = "MS", default_value_t = millis(Policy::default().hands_delay))]
    hands_delay_ms: u64,
    /// How long a room that the queue has formed waits for all to be ready
    #[arg(long, env = "HEXMOOT_GATHERING_MS", value_name = "MS", default_value_t = millis(Policy::default().gathering))]
    gathering_ms: u64,
}

#[derive(Args)]
#[command(next_help_heading = "Queue")]
pub(crate) struct Queue {
    /// How long somebody waits before bots are offered
    #[arg(long, env = "HEXMOOT_BOTS_OFFERED_MS", value_name = "MS",
          default_value_t = millis(hexmoot_matchmaker::Config::default().bots_offered_after))]
    bots_offered_ms: u64,
}

fn three_durations(text: &str) -> Result<[Duration; 3], &'static str> {
    let durations: Option<Vec<_>> =
        text.split(',').map(|ms| ms.trim().parse().ok().map(Duration::from_millis)).collect();
    durations
        .and_then(|durations| durations.try_into().ok())
        .ok_or("give three numbers, such as 30000,60000,120000")
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis() as u64
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("give a number from 0 to 1")
}

/// As a browser would send it: in lower case, with no slash at the end.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin =
        origin.split_once("://").is_some_and(|(_, host)| !host.is_empty() && !host.contains('/'));
    let header = HeaderValue::try_from(&origin).ok().filter(|_| is_origin || origin == "*");
    header.ok_or("an origin looks like https://example.org, with no path")
}

/// A manifest that leaves the variable blank gives none.
type PublicUrl = Option<String>;

fn public_url(text: &str) -> Result<PublicUrl, &'static str> {
    let url = origin(text).ok().and_then(|url| Some(url.to_str().ok()?.to_owned()));
    match url.filter(|url| url.starts_with("https://") || url.starts_with("http://")) {
        None if !text.trim().is_empty() => {
            Err("give an address like https://example.org, with no path")
        }
        url => Ok(url),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "give an address or a network, such as 192.0.2.0/24")
}

impl Common {
    pub(crate) fn timing(&self) -> Timing {
        Timing { lease: Duration::from_millis(self.lease_ms) }
    }

    pub(crate) fn telemetry(&self, service: &'static str) -> hexmoot_telemetry::Config {
        hexmoot_telemetry::Config {
            service,
            log_filter: self.log.clone(),
            json_logs: self.log_format == LogFormat::Json,
            otlp_endpoint: self.otlp_endpoint.clone().filter(|endpoint| !endpoint.is_empty()),
            trace_ratio: self.trace_ratio,
        }
    }
}

impl Clients {
    pub(crate) fn config(
        &self,
        common: &Common,
        archive: Option<Archive>,
    ) -> hexmoot_gateway::Config {
        let rate_limits = RateLimits {
            commands_per_second: self.commands_per_second,
            chat_per_minute: common.chat_per_minute,
            requests_per_second: self.requests_per_second,
            rooms_per_minute: self.rooms_per_minute,
            passwords_per_minute: self.passwords_per_minute,
            posts_per_minute: self.posts_per_minute,
            sockets_per_address: self.sockets_per_address,
        };
        hexmoot_gateway::Config {
            frame_bytes_max: self.max_frame_bytes,
            map_bytes_max: self.max_map_bytes,
            map_hexes_max: common.max_map_hexes.into(),
            nesting_max: self.max_nesting,
            name_chars_max: common.max_name_chars.into(),
            message_bytes_max: common.max_message_bytes,
            archive,
            access_life: Duration::from_millis(self.access_token_ms.into()),
            hello_timeout: Duration::from_millis(self.hello_ms),
            sockets_max: self.max_sockets,
            rate_limits: (!common.no_rate_limit).then_some(rate_limits),
            trusted_proxies: self.trusted_proxies.clone(),
            allowed_origins: self.allowed_origins.clone(),
            hsts: self.hsts_seconds.map(Duration::from_secs),
            drain_delay: Duration::from_millis(self.drain_delay_ms),
        }
    }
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
            turn: self.turn_ms,
            bonus: Duration::from_millis(self.bonus_ms),
            hands_delay: Duration::from_millis(self.hands_delay_ms),
            gathering: Duration::from_millis(self.gathering_ms),
            chat_interval: if common.no_rate_limit { Duration::ZERO } else { chat_interval },
            name_chars_max: common.max_name_chars.into(),
            message_bytes_max: common.max_message_bytes,
            archives: archive.is_some(),
            dev_tools: self.dev,
            map_hexes_max: common.max_map_hexes.into(),
        };
        hexmoot_room_node::Config {
            policy,
            archive,
            rooms_max: self.max_rooms,
            ..Default::default()
        }
    }
}

impl Queue {
    pub(crate) fn config(&self) -> hexmoot_matchmaker::Config {
        hexmoot_matchmaker::Config {
            bots_offered_after: Duration::from_millis(self.bots_offered_ms),
        }
    }
}
