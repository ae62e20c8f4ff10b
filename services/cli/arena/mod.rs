mod program;
mod ratings;
mod statistics;
mod tally;

use std::{
    collections::BTreeMap,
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
    arena::{OutsidePlayer, Series},
};
use hexmoot_protocol::{BotLevel, RoomOptions};
use hexmoot_rules::Deck;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use self::{
    program::{NamedCommand, Program, named_command},
    tally::{Counter, Tally},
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
    tally.print(&names, share)?;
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
    let mut counter = Counter::new(series, names, share);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left")?;
    let progress = ProgressBar::new(games).with_style(style);
    let started = ProcessTime::try_now()?;
    let batch_size = share.map_or(BATCH, |_| BATCH_FOR_EACH_CORE * rayon::current_num_threads());
    'series: for first in (0..games).step_by(batch_size) {
        let numbers = (first..games.min(first.saturating_add(batch_size as u64))).into_par_iter();
        let batch = numbers.map(|number| series.play(number)).inspect(|_| progress.inc(1));
        for mut played in batch.collect::<Result<Vec<_>, _>>()? {
            if let Some((file, record)) = records.as_mut().zip(played.record.take()) {
                writeln!(file, "{}", serde_json::to_string(&record)?)?;
            }
            counter.count(played);
            if counter.is_decided() {
                break 'series;
            }
        }
    }
    progress.finish_and_clear();
    records.as_mut().map(BufWriter::flush).transpose()?;
    Ok(counter.finish(started.try_elapsed()?))
}
