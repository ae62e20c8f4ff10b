//! The gateway's flags.

use std::{net::IpAddr, num::NonZeroU32, time::Duration};

use anyhow::{Result, ensure};
use axum::http::HeaderValue;
use clap::{Args, ValueEnum, builder::BoolishValueParser, value_parser};
use hexmoot_archive::Archive;
use hexmoot_board::MAP_BYTES_MAX;
use hexmoot_gateway::{RateLimits, SiteCache};
use hexmoot_protocol::{SignUp, time::DAY};
use ipnet::IpNet;

use super::{Common, WAIT_MS_MIN, count_from, mail::Mail, millis_from, oidc::Oidc};

/// Less would not hold a request for a room, or a small map.
const BODY_BYTES_MIN: u64 = 1_024;
/// What a frame needs around a chat line.
const ENVELOPE_BYTES: usize = 128;
const HELLO_MS_MAX: u64 = 3_600_000;
const UNOWNED_MATCH_MS_MAX: u64 = 100 * 365 * DAY;

#[derive(Args)]
#[command(next_help_heading = "Clients")]
pub(crate) struct Clients {
    /// Where to serve the game [default: 127.0.0.1:8080, or with --domain, port 443 on all addresses]
    #[arg(long, env = "HEXMOOT_LISTEN", value_name = "ADDR")]
    pub(crate) listen: Option<String>,
    /// The address that visitors use, such as https://hexmoot.example.org, for links in e-mail, link previews and the sitemap
    #[arg(long, env = "HEXMOOT_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub(crate) public_url: Option<PublicUrl>,
    /// Who may make an account
    #[arg(
        long,
        env = "HEXMOOT_SIGN_UP",
        value_name = "WHO",
        default_value = "open",
        ignore_case = true
    )]
    sign_up: SignUpFlag,
    /// Let only accounts play and write
    #[arg(long, env = "HEXMOOT_NO_GUESTS", value_parser = BoolishValueParser::new())]
    no_guests: bool,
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
    #[arg(long, env = "HEXMOOT_DRAIN_DELAY_MS", value_name = "MS", default_value_t = 0, value_parser = millis_from(0))]
    drain_delay_ms: u64,
    /// How long a new socket has to say hello
    #[arg(long, env = "HEXMOOT_HELLO_MS", value_name = "MS", default_value_t = 10_000,
          value_parser = value_parser!(u64).range(WAIT_MS_MIN..=HELLO_MS_MAX))]
    hello_ms: u64,
    /// The largest frame or request body
    #[arg(long, env = "HEXMOOT_MAX_FRAME_BYTES", value_name = "N", default_value_t = 64 * 1024,
          value_parser = count_from(BODY_BYTES_MIN))]
    max_frame_bytes: usize,
    /// The largest map file
    #[arg(long, env = "HEXMOOT_MAX_MAP_BYTES", value_name = "N", default_value_t = MAP_BYTES_MAX,
          value_parser = count_from(BODY_BYTES_MIN))]
    max_map_bytes: usize,
    /// How deep lists and maps may nest
    #[arg(long, env = "HEXMOOT_MAX_NESTING", value_name = "N", default_value_t = hexmoot_protocol::NESTING_MAX,
          value_parser = value_parser!(u8).range(8..=100))]
    max_nesting: u8,
    /// The most sockets on one gateway
    #[arg(long, env = "HEXMOOT_MAX_SOCKETS", value_name = "N", default_value_t = 20_000, value_parser = count_from(1))]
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
    /// The most messages, friend requests, published maps and reports from one address
    #[arg(long, env = "HEXMOOT_POSTS_PER_MINUTE", value_name = "N", default_value = "120")]
    posts_per_minute: NonZeroU32,
    /// How long an access token is good
    #[arg(long, env = "HEXMOOT_ACCESS_TOKEN_MS", value_name = "MS", default_value_t = 900_000,
          value_parser = millis_from(WAIT_MS_MIN))]
    access_token_ms: u64,
    /// How long a match with no account among its players is kept [default: 30 days]
    #[arg(long, env = "HEXMOOT_UNOWNED_MATCH_MS", value_name = "MS", default_value_t = 30 * DAY,
          hide_default_value = true, value_parser = value_parser!(u64).range(WAIT_MS_MIN..=UNOWNED_MATCH_MS_MAX))]
    unowned_match_ms: u64,
    #[command(flatten)]
    mail: Mail,
    #[command(flatten)]
    oidc: Oidc,
}

#[derive(Clone, Copy, ValueEnum)]
enum SignUpFlag {
    /// Anybody
    Open,
    /// Those with a link from `hexmoot invite` or the operator's page
    Invitation,
    /// Nobody
    Closed,
}

impl Clients {
    /// Refuses flags that contradict each other.
    pub(crate) fn check(&self, common: &Common) -> Result<()> {
        let (frame, message) = (self.max_frame_bytes, common.max_message_bytes.unwrap_or(0));
        let needed = message.saturating_add(ENVELOPE_BYTES);
        ensure!(
            needed <= frame,
            "--max-message-bytes {message} does not fit in --max-frame-bytes {frame}: raise that to {needed} or more"
        );
        Ok(())
    }

    pub(crate) fn config(
        &self,
        common: &Common,
        public_url: PublicUrl,
        archive: Option<Archive>,
        site: SiteCache,
        open_files_max: usize,
    ) -> anyhow::Result<hexmoot_gateway::Config> {
        ensure!(
            !self.no_guests || archive.is_some(),
            "--no-guests needs --database, or nobody could play"
        );
        let rate_limits = RateLimits {
            commands_per_second: self.commands_per_second,
            chat_per_minute: common.chat_per_minute,
            requests_per_second: self.requests_per_second,
            rooms_per_minute: self.rooms_per_minute,
            passwords_per_minute: self.passwords_per_minute,
            posts_per_minute: self.posts_per_minute,
            sockets_per_address: self.sockets_per_address,
        };
        Ok(hexmoot_gateway::Config {
            frame_bytes_max: self.max_frame_bytes,
            map_bytes_max: self.max_map_bytes,
            map_hexes_max: common.max_map_hexes.into(),
            nesting_max: self.max_nesting,
            name_chars_max: common.max_name_chars.into(),
            message_bytes_max: common.message_bytes_max(),
            turn: common.turn_ms,
            archive,
            unowned_match_life: Duration::from_millis(self.unowned_match_ms),
            mailer: self.mail.mailer(public_url.clone(), &site)?,
            site,
            oidc: self.oidc.provider(public_url)?,
            sign_up: match self.sign_up {
                SignUpFlag::Open => SignUp::Open,
                SignUpFlag::Invitation => SignUp::Invitation,
                SignUpFlag::Closed => SignUp::Closed,
            },
            allows_guests: !self.no_guests,
            access_life: Duration::from_millis(self.access_token_ms),
            hello_timeout: Duration::from_millis(self.hello_ms),
            sockets_max: self.max_sockets,
            open_files_max,
            rate_limits: (!common.no_rate_limit).then_some(rate_limits),
            trusted_proxies: self.trusted_proxies.clone(),
            allowed_origins: self.allowed_origins.clone(),
            hsts: self.hsts_seconds.map(Duration::from_secs),
            drain_delay: Duration::from_millis(self.drain_delay_ms),
        })
    }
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
pub(crate) type PublicUrl = Option<String>;

pub(crate) fn public_url(text: &str) -> Result<PublicUrl, &'static str> {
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
