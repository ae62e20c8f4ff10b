use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use cpu_time::ProcessTime;
use hexmoot_bots::arena::{BotResult, Deeds, Played, Series};
use hexmoot_protocol::{BotLevel, RoomOptions};
use hexmoot_rules::Deck;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::choices::{self, MAP_HELP, word};

/// Played side by side, then counted in order. It bounds the records held in memory.
const BATCH: usize = 256;

#[derive(Args)]
pub(crate) struct Flags {
    /// A level for each seat, such as easy,random,random,random
    #[arg(long, required = true, value_name = "LEVELS", value_delimiter = ',', value_parser = word::<BotLevel>)]
    bots: Vec<BotLevel>,
    /// How many matches to play; the bots move on by one seat for each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[arg(long, default_value = "classic", help = MAP_HELP)]
    map: String,
    /// A room's options, such as '{"start":"fair","dice":"balanced"}'
    #[arg(long, value_name = "JSON", default_value = "{}", value_parser = options)]
    options: RoomOptions,
    /// Play with this deck of one's own
    #[arg(long, value_name = "FILE")]
    deck: Option<PathBuf>,
    /// Give each match another deck, made at random
    #[arg(long, conflicts_with = "deck")]
    random_decks: bool,
    /// Any text; the same seed gives the same matches [default: a random one]
    #[arg(long)]
    seed: Option<String>,
    /// Check every invariant after each move
    #[arg(long)]
    check: bool,
    /// Count and time each bot's decisions
    #[arg(long)]
    timing: bool,
    /// Write the matches' records to this file
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn options(json: &str) -> Result<RoomOptions> {
    let fields: serde_json::Map<_, _> = hexmoot_json::from_slice(json.as_bytes())?;
    anyhow::ensure!(!fields.contains_key("map"), "give the map with --map");
    anyhow::ensure!(!fields.contains_key("seats"), "the seats are those of --bots");
    Ok(hexmoot_json::from_value(&fields.into())?)
}

fn read_deck(path: &Path) -> Result<Arc<Deck>> {
    let read = || -> Result<Deck> {
        let mut bytes = Vec::new();
        File::open(path)?.take(Deck::FILE_BYTES_MAX as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Deck::read(&bytes)?)
    };
    read().map(Arc::new).with_context(|| format!("cannot use {}", path.display()))
}

#[derive(Default, Serialize)]
struct Tally {
    seed: String,
    games: u64,
    /// In the order of `--bots`, as are the intervals.
    wins: Vec<u64>,
    /// 95% confidence intervals of the shares of wins.
    intervals: Vec<[f64; 2]>,
    wins_by_position: Vec<u64>,
    offers_per_turn: Vec<f64>,
    /// What each bot did with the modules that are not classic, in all matches together.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    deeds: Vec<Deeds>,
    /// With `--timing`: all of a bot's CPU time, over the moves in which it had a choice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ms_per_decision: Vec<f64>,
    /// Those that reached the turn limit.
    undecided: u64,
    moves: u64,
    cpu_seconds: f64,
}

pub(crate) fn run(flags: Flags) -> Result<()> {
    let (name, map) = choices::map(&flags.map, flags.bots.len().try_into().unwrap_or(u8::MAX))?;
    let own_deck =
        flags.deck.as_deref().map(read_deck).transpose()?.or(flags.options.own_deck.clone());
    let series = Series {
        bots: flags.bots.into_iter().map(Into::into).collect(),
        map,
        options: RoomOptions { map: name, own_deck, ..flags.options }.settled(),
        seed: flags.seed.unwrap_or_else(|| format!("{:08x}", fastrand::u32(..))),
        audits: flags.check,
        times: flags.timing,
        random_decks: flags.random_decks,
        records: flags.records.is_some(),
    };
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let records = flags.records.as_ref().map(create).transpose()?;
    let tally = play(&series, flags.games, records.map(BufWriter::new))?;
    if flags.json {
        return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&tally)?)?);
    }
    Ok(print(&series, &tally)?)
}

fn play(series: &Series, games: u64, mut records: Option<BufWriter<File>>) -> Result<Tally> {
    let zeros = vec![0; series.bots.len()];
    let (seed, wins) = (series.seed.clone(), zeros.clone());
    let mut tally = Tally { seed, games, wins, wins_by_position: zeros, ..Tally::default() };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left")?;
    let progress = ProgressBar::new(games).with_style(style);
    let mut totals = vec![BotResult::default(); series.bots.len()];
    let started = ProcessTime::try_now()?;
    for first in (0..games).step_by(BATCH) {
        let numbers = (first..games.min(first.saturating_add(BATCH as u64))).into_par_iter();
        let batch = numbers.map(|number| series.play(number)).inspect(|_| progress.inc(1));
        for Played { winner, moves, record, bots } in batch.collect::<Result<Vec<_>, _>>()? {
            tally.moves += moves;
            for (total, result) in totals.iter_mut().zip(bots) {
                total.turns += result.turns;
                total.offers += result.offers;
                total.decisions += result.decisions;
                total.cpu += result.cpu;
                result
                    .deeds
                    .into_iter()
                    .for_each(|(deed, count)| *total.deeds.entry(deed).or_default() += count);
            }
            match winner {
                Some(winner) => {
                    tally.wins[winner.bot] += 1;
                    tally.wins_by_position[winner.seat.index()] += 1;
                }
                None => tally.undecided += 1,
            }
            if let Some((file, record)) = records.as_mut().zip(record) {
                writeln!(file, "{}", serde_json::to_string(&record)?)?;
            }
        }
    }
    progress.finish_and_clear();
    records.as_mut().map(BufWriter::flush).transpose()?;
    tally.cpu_seconds = started.try_elapsed()?.as_secs_f64();
    tally.intervals = tally.wins.iter().map(|&wins| wilson_interval(wins, games)).collect();
    tally.offers_per_turn = totals
        .iter()
        .map(|total| f64::from(total.offers) / f64::from(total.turns.max(1)))
        .collect();
    let timed = totals.iter().filter(|_| series.times);
    tally.ms_per_decision = timed
        .map(|total| 1e3 * total.cpu.as_secs_f64() / f64::from(total.decisions.max(1)))
        .collect();
    if totals.iter().any(|total| !total.deeds.is_empty()) {
        tally.deeds = totals.into_iter().map(|total| total.deeds).collect();
    }
    Ok(tally)
}

fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((wins + Z * Z / 2.0 + reach) / (games + Z * Z)).clamp(0.0, 1.0))
}

fn print(series: &Series, tally: &Tally) -> io::Result<()> {
    let Tally { seed, games, undecided, moves, cpu_seconds, .. } = tally;
    let percent = |wins: u64| 100.0 * wins as f64 / *games as f64;
    let mut out = io::stdout().lock();
    for (nth, (bot, &wins)) in series.bots.iter().zip(&tally.wins).enumerate() {
        let timing = tally
            .ms_per_decision
            .get(nth)
            .map(|ms| format!(", {ms:.3} ms a decision"))
            .unwrap_or_default();
        let (level, [low, high]) = (
            format!("{:?}", bot.level).to_lowercase(),
            tally.intervals[nth].map(|end| 100.0 * end),
        );
        writeln!(
            out,
            "{level:<8} {wins:>7} wins {:>6.1}%  (95%: {low:.1} to {high:.1}){timing}",
            percent(wins)
        )?;
    }
    for deed in tally.deeds.iter().flat_map(Deeds::keys).collect::<BTreeSet<_>>() {
        let counts =
            tally.deeds.iter().map(|deeds| format!("{:>8}", deeds.get(deed).unwrap_or(&0)));
        writeln!(out, "{deed:<24}{}", counts.collect::<String>())?;
    }
    let shares = tally.wins_by_position.iter().map(|&wins| format!("{:.1}%", percent(wins)));
    writeln!(
        out,
        "by turn position: {}; undecided: {undecided}",
        shares.collect::<Vec<_>>().join(", ")
    )?;
    writeln!(out, "{games} matches from seed {seed}: {moves} moves in {cpu_seconds:.2} CPU-seconds")
}
