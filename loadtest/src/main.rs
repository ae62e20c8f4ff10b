mod progress;

use std::{process::ExitCode, sync::Arc, time::Duration};

use clap::{Args, Parser, value_parser};
use hexmoot_loadtest::{Counters, Plan, Workload, run};
use hexmoot_protocol::BotLevel;

/// Plays real matches against a Hexmoot server of your own. Start it with --no-rate-limit.
#[derive(Parser)]
#[command(name = "hexmoot-loadtest", version)]
enum Cli {
    /// Play whole four-seat matches at once, and check that no acknowledged move is lost
    Play {
        #[command(flatten)]
        common: Common,
        /// How many matches to play
        #[arg(long, value_name = "N")]
        rooms: usize,
        /// How many watch, shared out among the rooms
        #[arg(long, value_name = "N", default_value_t = 0)]
        spectators: usize,
    },
    /// Ask the queue for four-seat matches, and play them
    Queue {
        #[command(flatten)]
        common: Common,
        /// How many ask; any who are left over take bots when those are offered
        #[arg(long, value_name = "N")]
        players: usize,
    },
    /// Play a whole tournament, and check its standings against the records of its matches
    Tournament {
        #[command(flatten)]
        common: Common,
        /// How many enter, from 4 to 1024
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(4..=1_024))]
        entrants: u16,
    },
    /// Start matches between three bots, and leave the server to play them
    Bots {
        #[command(flatten)]
        common: Common,
        /// How many matches to start
        #[arg(long, value_name = "N")]
        rooms: usize,
        /// random, easy, normal, strong or master
        #[arg(long, default_value = "strong", value_parser = level)]
        level: BotLevel,
    },
}

#[derive(Args)]
struct Common {
    /// The gateways, over which each room's clients are spread
    #[arg(long, required = true, num_args = 1.., value_delimiter = ',', value_parser = base_url)]
    url: Vec<String>,
    /// A room's pause between moves
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u32,
    /// How long anything may take before it counts as an error
    #[arg(long, value_name = "SECONDS", default_value_t = 90)]
    patience: u32,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

/// Takes `host:port`, an `http://` address, or the `ws://` address of the socket.
fn base_url(typed: &str) -> Result<String, &'static str> {
    let typed = typed.trim().to_ascii_lowercase();
    let (scheme, rest) = typed.split_once("://").unwrap_or(("http", &typed));
    let host = rest.split('/').next().unwrap_or_default();
    let url = format!("http://{host}");
    match scheme {
        "http" | "ws" if reqwest::Url::parse(&url).is_ok() => Ok(url),
        _ => Err("give a gateway's plain HTTP address, such as http://127.0.0.1:8080"),
    }
}

fn level(typed: &str) -> Result<BotLevel, serde_json::Error> {
    serde_json::from_value(typed.trim().to_lowercase().into())
}

#[tokio::main]
async fn main() -> anyhow::Result<ExitCode> {
    let (common, workload) = match Cli::parse() {
        Cli::Play { common, rooms, spectators } => (common, Workload::Rooms { rooms, spectators }),
        Cli::Queue { common, players } => (common, Workload::Queue { players }),
        Cli::Tournament { common, entrants } => {
            (common, Workload::Tournament { entrants: entrants.into() })
        }
        Cli::Bots { common, rooms, level } => (common, Workload::Bots { rooms, level }),
    };
    // Each client has a socket.
    rlimit::increase_nofile_limit(u64::MAX)?;
    let pace = Duration::from_millis(common.pace.into());
    let patience = Duration::from_secs(common.patience.into());
    let counters = Arc::new(Counters::default());
    let report = tokio::select! {
        report = run(Plan { urls: common.url, workload, pace, patience }, counters.clone()) => report,
        never = progress::show(&counters, workload.matches()) => never,
    };
    match common.json {
        true => println!("{}", serde_json::to_string(&report)?),
        false => println!("{report}"),
    }
    Ok(if report.is_clean() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
