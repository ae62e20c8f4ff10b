use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use cpu_time::ProcessTime;
use hexmoot_bots::arena;
use hexmoot_protocol::BotLevel;
use serde::{Deserialize, Serialize, de::IntoDeserializer};

#[derive(Args)]
pub(crate) struct Flags {
    /// A level for each seat, such as easy,random,random,random
    #[arg(long, required = true, value_name = "LEVELS", value_delimiter = ',', value_parser = level)]
    bots: Vec<BotLevel>,
    /// How many matches to play; the bots move on by one seat for each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The map to play on
    #[arg(long, default_value = "classic", ignore_case = true)]
    map: Map,
    /// Any text; the same seed gives the same matches [default: a random one]
    #[arg(long)]
    seed: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Map {
    Classic,
}

fn level(text: &str) -> Result<BotLevel, serde::de::value::Error> {
    BotLevel::deserialize(text.trim().to_lowercase().into_deserializer())
}

#[derive(Serialize)]
struct Tally {
    seed: String,
    games: u64,
    /// In the order of `--bots`.
    wins: Vec<u64>,
    moves: u64,
    cpu_seconds: f64,
}

pub(crate) fn run(Flags { bots, games, map: Map::Classic, seed, json }: Flags) -> Result<()> {
    ensure!((2..=4).contains(&bots.len()), "the classic map seats 2 to 4 bots, not {}", bots.len());
    let seed = seed.unwrap_or_else(|| format!("{:08x}", fastrand::u32(..)));
    let mut tally = Tally { seed, games, wins: vec![0; bots.len()], moves: 0, cpu_seconds: 0.0 };
    let started = ProcessTime::try_now()?;
    for number in 0..games {
        let played = arena::play(&bots, &tally.seed, number)?;
        tally.moves += played.moves;
        if let Some(winner) = played.winner {
            tally.wins[winner] += 1;
        }
    }
    tally.cpu_seconds = started.try_elapsed()?.as_secs_f64();

    let mut out = io::stdout().lock();
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&tally)?)?);
    }
    for (level, wins) in bots.iter().zip(&tally.wins) {
        let level = format!("{level:?}").to_lowercase();
        writeln!(out, "{level:<8} {wins:>7} wins {:>6.1}%", 100.0 * *wins as f64 / games as f64)?;
    }
    let Tally { seed, moves, cpu_seconds, .. } = tally;
    Ok(writeln!(
        out,
        "{games} matches from seed {seed}: {moves} moves in {cpu_seconds:.2} CPU-seconds"
    )?)
}
