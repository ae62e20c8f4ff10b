mod program;
mod ratings;
mod statistics;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use cpu_time::ProcessTime;
use hexmoot_bots::{
    Bot,
    arena::{BotResult, Deeds, OutsidePlayer, Played, Series},
};
use hexmoot_protocol::{BotLevel, RoomOptions};
use hexmoot_rules::{Deck, Module};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use self::{
    program::{NamedCommand, Program, named_command},
    ratings::Places,
    statistics::{Comparison, Verdict, wilson_interval},
};
use crate::choices::{self, MAP_HELP, word};

/// Played side by side, then counted in order. It bounds the records held in memory.
const BATCH: usize = 256;
/// The same where the series may stop early, and the rest of a batch is then wasted.
const BATCH_FOR_EACH_CORE: usize = 8;

#[derive(Args)]
pub(crate) struct Flags {
    /// A level, or the name of a program, for each seat, such as easy,random,random,random
    #[arg(long, required = true, value_name = "LEVELS", value_delimiter = ',')]
    bots: Vec<String>,
    /// A program of your own that plays over its standard input and output, such as 'mine=python3 bot.py'
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = named_command)]
    programs: Vec<NamedCommand>,
    /// How long a program may take to answer
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    patience: u32,
    /// Stop as soon as it is 95% certain that the first bot wins more, or less, than this share [default: an even one]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..100))]
    until_decided: Option<Option<u8>>,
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
    /// Keep the built-in bots from making offers
    #[arg(long)]
    no_offers: bool,
    /// Have the first bot also try lopsided and repeated trades, to see whether the others can be milked
    #[arg(long, conflicts_with = "no_offers")]
    exploit: bool,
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
    /// With `--until-decided`: on which side of the share the first bot is, if the matches were enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    /// In the order of `--bots`, as are the intervals.
    wins: Vec<u64>,
    /// 95% confidence intervals of the shares of wins.
    intervals: Vec<[f64; 2]>,
    /// What their places imply, on a server's scale. It needs a built-in level among them, and no teams.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ratings: Vec<i32>,
    wins_by_position: Vec<u64>,
    offers_per_turn: Vec<f64>,
    /// How many more cards each got in deals than it gave, in a match.
    cards_by_trade: Vec<f64>,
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
    let names = Vec::from_iter(flags.bots.iter().map(|name| name.trim().to_lowercase()));
    let (mut bots, mut outsiders) = (Vec::new(), BTreeMap::<_, Arc<dyn OutsidePlayer>>::new());
    for (place, name) in names.iter().enumerate() {
        let level = match flags.programs.iter().find(|program| program.name == *name) {
            Some(command) => {
                let patience = Duration::from_secs(flags.patience.into());
                outsiders.insert(place, Arc::new(Program::new(command.clone(), patience)));
                BotLevel::Normal
            }
            None => word(name).map_err(|why| {
                anyhow::anyhow!("--bots has \"{name}\", which no --program names: {why}")
            })?,
        };
        bots.push(Bot { makes_offers: !flags.no_offers, ..level.into() });
    }
    let share = flags.until_decided.map(|percent| {
        percent.map_or(1.0 / names.len() as f64, |percent| f64::from(percent) / 100.0)
    });
    let series = Series {
        bots,
        outsiders,
        map,
        options: RoomOptions { map: name, own_deck, ..flags.options }.settled(),
        seed: flags.seed.unwrap_or_else(|| format!("{:08x}", fastrand::u32(..))),
        audits: flags.check,
        times: flags.timing,
        random_decks: flags.random_decks,
        has_exploiter: flags.exploit,
        records: flags.records.is_some(),
    };
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let records = flags.records.as_ref().map(create).transpose()?;
    let tally = play(&series, &names, flags.games, share, records.map(BufWriter::new))?;
    if flags.json {
        return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&tally)?)?);
    }
    print(&names, share, &tally)?;
    if flags.exploit {
        let cards = tally.cards_by_trade[0];
        writeln!(io::stdout(), "the exploiter's deals brought it {cards:+.2} cards a match")?;
    }
    Ok(())
}

/// With a `share`, it stops once the first bot is known to be on one side of that.
fn play(
    series: &Series,
    names: &[String],
    games: u64,
    share: Option<f64>,
    mut records: Option<BufWriter<File>>,
) -> Result<Tally> {
    let zeros = vec![0; series.bots.len()];
    let (seed, wins) = (series.seed.clone(), zeros.clone());
    let mut tally = Tally { seed, wins, wins_by_position: zeros, ..Tally::default() };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left")?;
    let progress = ProgressBar::new(games).with_style(style);
    let mut totals = vec![BotResult::default(); series.bots.len()];
    let mut places = Places::of(names);
    let started = ProcessTime::try_now()?;
    let mut comparison = share.map(Comparison::with);
    let batch_size = share.map_or(BATCH, |_| BATCH_FOR_EACH_CORE * rayon::current_num_threads());
    'series: for first in (0..games).step_by(batch_size) {
        let numbers = (first..games.min(first.saturating_add(batch_size as u64))).into_par_iter();
        let batch = numbers.map(|number| series.play(number)).inspect(|_| progress.inc(1));
        for played in batch.collect::<Result<Vec<_>, _>>()? {
            places.count(&played);
            let Played { winner, moves, record, bots } = played;
            (tally.games, tally.moves) = (tally.games + 1, tally.moves + moves);
            for (total, result) in totals.iter_mut().zip(bots) {
                total.turns += result.turns;
                total.offers += result.offers;
                total.cards_by_trade += result.cards_by_trade;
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
            if let Some(comparison) = &mut comparison {
                comparison.count(winner.is_some_and(|winner| winner.bot == 0));
                // Only once every bot has had every seat as often.
                tally.verdict = comparison
                    .verdict()
                    .filter(|_| tally.games.is_multiple_of(totals.len() as u64));
            }
            if tally.verdict.is_some() {
                break 'series;
            }
        }
    }
    progress.finish_and_clear();
    records.as_mut().map(BufWriter::flush).transpose()?;
    tally.cpu_seconds = started.try_elapsed()?.as_secs_f64();
    tally.intervals = tally.wins.iter().map(|&wins| wilson_interval(wins, tally.games)).collect();
    tally.ratings = anchor(series).map_or_else(Vec::new, |(at, level)| places.ratings(at, level));
    tally.offers_per_turn = totals
        .iter()
        .map(|total| f64::from(total.offers) / f64::from(total.turns.max(1)))
        .collect();
    tally.cards_by_trade =
        totals.iter().map(|total| f64::from(total.cards_by_trade) / tally.games as f64).collect();
    let timed = totals.iter().filter(|_| series.times);
    tally.ms_per_decision = timed
        .map(|total| 1e3 * total.cpu.as_secs_f64() / f64::from(total.decisions.max(1)))
        .collect();
    if totals.iter().any(|total| !total.deeds.is_empty()) {
        tally.deeds = totals.into_iter().map(|total| total.deeds).collect();
    }
    Ok(tally)
}

/// The place of the level that ratings are counted from: `normal`, or else the nearest to it.
fn anchor(series: &Series) -> Option<(usize, BotLevel)> {
    let is_rated = !series.options.modules.contains(&Module::Teams);
    let levels = series.bots.iter().map(|bot| bot.level).enumerate();
    let built_in = levels.filter(|(place, _)| is_rated && !series.outsiders.contains_key(place));
    built_in.min_by_key(|(_, level)| level.rating().abs_diff(BotLevel::Normal.rating()))
}

fn print(names: &[String], share: Option<f64>, tally: &Tally) -> io::Result<()> {
    let Tally { seed, games, undecided, moves, cpu_seconds, .. } = tally;
    let percent = |wins: u64| 100.0 * wins as f64 / *games as f64;
    let mut out = io::stdout().lock();
    for (nth, (name, &wins)) in names.iter().zip(&tally.wins).enumerate() {
        let timing = tally
            .ms_per_decision
            .get(nth)
            .filter(|&&ms| ms > 0.0)
            .map(|ms| format!(", {ms:.3} ms a decision"))
            .unwrap_or_default();
        let rating =
            tally.ratings.get(nth).map(|rating| format!(", rating {rating}")).unwrap_or_default();
        let [low, high] = tally.intervals[nth].map(|end| 100.0 * end);
        writeln!(
            out,
            "{name:<8} {wins:>7} wins {:>6.1}%  (95%: {low:.1} to {high:.1}){rating}{timing}",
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
    if let Some(share) = share.map(|share| format!("{:.0}%", 100.0 * share)) {
        let first = &names[0];
        match tally.verdict {
            Some(Verdict::Above) => writeln!(out, "decided: {first} wins more than {share}")?,
            Some(Verdict::Below) => writeln!(out, "decided: {first} wins less than {share}")?,
            None => writeln!(out, "not decided: {first} may win more or less than {share}")?,
        }
    }
    writeln!(out, "{games} matches from seed {seed}: {moves} moves in {cpu_seconds:.2} CPU-seconds")
}
