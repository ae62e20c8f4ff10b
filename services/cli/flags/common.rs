//! The flags that every role takes.

use std::{num::NonZeroU32, time::Duration};

use axum::http::Uri;
use clap::{Args, ValueEnum, builder::BoolishValueParser, value_parser};
use hexmoot_board::HEXES_MAX;
use hexmoot_cluster::Timing;
use hexmoot_protocol::time::millis;
use hexmoot_room::Policy;
use tracing::level_filters::LevelFilter;

use super::{WAIT_MS_MIN, count_from};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Operation")]
pub(crate) struct Common {
    /// Where to serve /healthz, /readyz and /metrics [default: for a role with no --listen, a free port on loopback]
    #[arg(long, env = "HEXMOOT_OPS_LISTEN", value_name = "ADDR")]
    pub(crate) ops_listen: Option<String>,
    /// For accounts, finished matches, published maps and messages: postgres://… or sqlite://PATH [default: for serve, a file in --data; else none, and only guests]
    #[arg(long, env = "HEXMOOT_DATABASE", value_name = "URL", hide_env_values = true)]
    pub(crate) database: Option<String>,
    /// A turn's time on a fast, a normal and a slow clock
    #[arg(long, env = "HEXMOOT_TURN_MS", value_name = "MS,MS,MS", default_value = "30000,60000,120000", value_parser = three_durations)]
    pub(crate) turn_ms: [Duration; 3],
    /// Lift every cap per address and per socket, and sanctions by address, for load tests
    #[arg(long, env = "HEXMOOT_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    pub(super) no_rate_limit: bool,
    /// The longest name of a player or a room
    #[arg(long, env = "HEXMOOT_MAX_NAME_CHARS", value_name = "N", default_value_t = Policy::default().name_chars_max as u16,
          value_parser = value_parser!(u16).range(1..=256))]
    pub(super) max_name_chars: u16,
    /// The most hexes of a user's map
    #[arg(long, env = "HEXMOOT_MAX_MAP_HEXES", value_name = "N", default_value_t = HEXES_MAX as u16,
          value_parser = value_parser!(u16).range(..=HEXES_MAX as i64))]
    pub(super) max_map_hexes: u16,
    /// The longest message, in a room or between accounts [default: 16384, or what a smaller frame holds]
    #[arg(long, env = "HEXMOOT_MAX_MESSAGE_BYTES", value_name = "N", value_parser = count_from(1))]
    pub(super) max_message_bytes: Option<usize>,
    /// The most chat lines from one person, after a burst of five
    #[arg(long, env = "HEXMOOT_CHAT_PER_MINUTE", value_name = "N", default_value = "30")]
    pub(super) chat_per_minute: NonZeroU32,
    /// How long a silent node keeps its rooms; the same on every node
    #[arg(long, env = "HEXMOOT_LEASE_MS", value_name = "MS", default_value_t = millis(Timing::default().lease),
          value_parser = value_parser!(u64).range(240..=600_000))]
    lease_ms: u64,
    /// How many threads serve sockets and rooms; bots and passwords have their own [default: half the cores]
    #[arg(long, env = "HEXMOOT_THREADS", value_name = "N", value_parser = value_parser!(u16).range(1..=1_024))]
    pub(crate) threads: Option<u16>,
    /// Which log lines to write, such as debug or hexmoot_cluster=debug,info
    #[arg(long, env = "HEXMOOT_LOG", value_name = "FILTER", default_value = "info", value_parser = log_filter)]
    log: String,
    /// How to write log lines
    #[arg(
        long,
        env = "HEXMOOT_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: LogFormat,
    /// Export traces to this collector, by OTLP, such as http://localhost:4318. The standard OTEL_ variables work too, and export metrics as well
    #[arg(long, env = "HEXMOOT_OTLP_ENDPOINT", value_name = "URL", value_parser = collector_url)]
    otlp_endpoint: Option<String>,
    /// The share of commands that a gateway traces, from 0 to 1 [default: as OTEL_TRACES_SAMPLER says, or 0.01]
    #[arg(long, env = "HEXMOOT_TRACE_RATIO", value_name = "SHARE", value_parser = share)]
    trace_ratio: Option<f64>,
}

impl Common {
    pub(super) fn message_bytes_max(&self) -> usize {
        self.max_message_bytes.unwrap_or(Policy::default().message_bytes_max)
    }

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

/// The library takes any word for the name of a module, so `--log warning` would log nothing at all.
fn log_filter(text: &str) -> Result<String, String> {
    let parts: Vec<&str> = text.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    let is_module = |part: &str| part.starts_with("hexmoot") || part.contains(['=', '_', ':', '[']);
    match parts.iter().find(|part| !is_module(part) && part.parse::<LevelFilter>().is_err()) {
        Some(word) => Err(format!(
            "{word} is not one of off, error, warn, info, debug and trace; for a module, write {word}=debug"
        )),
        // A manifest may leave the variable blank.
        None if parts.is_empty() => Ok("info".into()),
        None => Ok(parts.join(",")),
    }
}

/// The exporter would fail only when it sends.
fn collector_url(text: &str) -> Result<String, &'static str> {
    let url = text.trim();
    let is_http = |url: Uri| matches!(url.scheme_str(), Some("http" | "https"));
    match url.is_empty() || url.parse().is_ok_and(is_http) {
        true => Ok(url.into()),
        false => Err("give an HTTP or HTTPS address, such as http://localhost:4318"),
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("give a number from 0 to 1")
}

fn three_durations(text: &str) -> Result<[Duration; 3], String> {
    let duration = |ms: &str| {
        let ms = ms.trim().parse::<u32>().ok().map(u64::from);
        ms.filter(|&ms| ms >= WAIT_MS_MIN).map(Duration::from_millis)
    };
    let durations: Option<Vec<_>> = text.split(',').map(duration).collect();
    durations.and_then(|durations| durations.try_into().ok()).ok_or_else(|| {
        format!("give three numbers of {WAIT_MS_MIN} or more, such as 30000,60000,120000")
    })
}
