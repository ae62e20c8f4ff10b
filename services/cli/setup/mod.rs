mod marks;
mod svg;
mod text;

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use hexmoot_board::{Arrangement, HarborOrder, MapName, StartRule};
use hexmoot_protocol::{RoomOptions, SetupQuery};
use hexmoot_room::plan;

use crate::choices::{self, MAP_HELP, word};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(long, default_value = "classic", help = MAP_HELP)]
    map: String,
    /// How many play [default: as many as the map is meant for, or 4 in a scenario]
    #[arg(long, value_name = "N")]
    seats: Option<u8>,
    /// Any text; the same seed and flags give the same setup [default: a random one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// How many setups to print. After the first, their seeds are SEED-2, SEED-3 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// A board for a draft, with no starts
    #[arg(long)]
    board_only: bool,
    /// Put no starting Camp on a harbor
    #[arg(long)]
    no_harbor_starts: bool,
    /// frame or shuffled [default: frame, on a map that has one]
    #[arg(long, value_name = "ORDER", value_parser = word::<HarborOrder>)]
    harbors: Option<HarborOrder>,
    /// balanced, or shuffled with only 6s and 8s kept apart
    #[arg(long, default_value = "balanced", value_parser = word::<Arrangement>)]
    layout: Arrangement,
    /// JSON has one setup to a line
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

pub(crate) fn run(flags: Flags) -> Result<()> {
    ensure!(
        flags.format != Format::Svg || flags.count == 1,
        "a picture holds one setup: leave out --count"
    );
    let (name, map) = choices::map(&flags.map, flags.seats.unwrap_or(RoomOptions::DEFAULT_SEATS))?;
    let mut query = SetupQuery {
        map: Some(name),
        seats: flags.seats,
        seed: flags.seed,
        start: flags.board_only.then_some(StartRule::Draft),
        harbor_starts: Some(!flags.no_harbor_starts),
        harbors: flags.harbors,
        layout: Some(flags.layout),
    };
    let own = (name == MapName::Custom).then_some(&*map);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut first_seed = None;
    for nth in 1..=flags.count {
        let setup = plan(&query, own, fastrand::u32(..))?;
        match flags.format {
            Format::Text => text::write(&mut out, map.title(), &setup)?,
            Format::Json => writeln!(out, "{}", serde_json::to_string(&setup)?)?,
            Format::Svg => svg::write(&mut out, map.title(), &setup)?,
        }
        query.seed =
            Some(format!("{}-{}", first_seed.get_or_insert(setup.seed), u64::from(nth) + 1));
    }
    Ok(out.flush()?)
}
