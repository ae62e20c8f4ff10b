//! A setup for the terminal.

use std::io::{self, Write};

use hexmoot_board::{HarborKind, Scenario, Start, Terrain, Tile};
use hexmoot_protocol::Setup;

use super::marks::{self, Mark, Place};

/// Even, because each row is set off by half a hex.
const HEX_WIDTH: usize = 10;

pub(super) fn write(out: &mut impl Write, title: &str, setup: &Setup) -> io::Result<()> {
    writeln!(out, "{title}, {} seats, seed {}\n", setup.seats, setup.seed)?;
    write_board(out, &setup.board.hexes)?;
    let harbors =
        setup.board.harbors.iter().map(|at| format!("{} at {}", harbor_name(at.kind), at.edge));
    for row in harbors.collect::<Vec<_>>().chunks(3) {
        writeln!(out, "Harbors  {}", row.join("; "))?;
    }
    for (piece, hex) in [("Warden", setup.board.warden), ("Pirate", setup.board.pirate)] {
        hex.map(|hex| writeln!(out, "{piece}   at {hex}")).transpose()?;
    }
    setup.board.scenario.iter().try_for_each(|scenario| write_scenario(out, scenario))?;
    for (turn, start) in (1..).zip(setup.starts.iter().flatten()) {
        write_start(out, turn, start)?;
    }
    if let Some(draft) = &setup.draft {
        let values: Vec<String> = draft.values.iter().map(f32::to_string).collect();
        writeln!(
            out,
            "\nA greedy draft gives {}: a spread of {}",
            values.join(", "),
            draft.spread
        )?;
    }
    setup.unmet.iter().try_for_each(|unmet| writeln!(out, "Not met: {}", unmet.message))?;
    writeln!(out)
}

fn write_board(out: &mut impl Write, hexes: &[Tile]) -> io::Result<()> {
    let column = |tile: &Tile| 2 * i32::from(tile.q) + i32::from(tile.r);
    let mut land: Vec<&Tile> = hexes.iter().filter(|tile| tile.terrain != Terrain::Sea).collect();
    let leftmost = land.iter().map(|tile| column(tile)).min().unwrap_or(0);
    land.sort_by_key(|tile| (tile.r, tile.q));
    for row in land.chunk_by(|one, other| one.r == other.r) {
        for label in [tile_name, |tile: &Tile| format!("({})", tile.hex())] {
            let mut line = String::new();
            for tile in row {
                let indent = column(tile).abs_diff(leftmost) as usize * HEX_WIDTH / 2;
                line = format!("{line:indent$}{:^HEX_WIDTH$}", label(tile));
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_scenario(out: &mut impl Write, scenario: &Scenario) -> io::Result<()> {
    let placed = marks::of(scenario).into_iter().map(|Mark { place, name, .. }| match place {
        Place::Corner(at) => format!("{name} at {at}"),
        Place::Edge(at) => format!("{name} at {at}"),
        Place::Hex(at) => format!("{name} at {at}"),
    });
    for row in placed.collect::<Vec<_>>().chunks(3) {
        writeln!(out, "Marks    {}", row.join("; "))?;
    }
    for (turn, lane) in (1..).zip(scenario.lanes()) {
        let edges: Vec<String> = lane.edges.iter().map(ToString::to_string).collect();
        writeln!(out, "Lane {turn}   {}", edges.join("; "))?;
    }
    mist_pool(scenario).iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// What to shuffle and lay face down on a real table.
pub(super) fn mist_pool(scenario: &Scenario) -> Vec<String> {
    let Scenario::Mist { terrain, numbers } = scenario else { return Vec::new() };
    let terrain: Vec<String> =
        terrain.iter().map(|(kind, count)| format!("{count} {kind:?}")).collect();
    let numbers: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    vec![
        format!("Under the mist: {}", terrain.join(", ")),
        format!("Its numbers: {}", numbers.join(", ")),
    ]
}

fn write_start(out: &mut impl Write, turn: u8, start: &Start) -> io::Result<()> {
    let Start { value, pips, harbor_bonus, .. } = start;
    writeln!(out, "\nStart {turn}  value {value} ({pips} pips + {harbor_bonus} for harbors)")?;
    for ((camp, trail), target) in start.camps.iter().zip(start.trails).zip(start.targets) {
        let towards = target.map(|site| format!(" towards {site}")).unwrap_or_default();
        writeln!(out, "  Camp at {camp}, Trail at {trail}{towards}")?;
    }
    writeln!(out, "  Hexes: {}", start.hexes.iter().map(tile_name).collect::<Vec<_>>().join(", "))?;
    let supplies: Vec<String> = start.supplies.iter().map(ToString::to_string).collect();
    writeln!(out, "  Begins with: {}", supplies.join(", "))
}

fn tile_name(tile: &Tile) -> String {
    let number = tile.number.map(|number| format!(" {number}")).unwrap_or_default();
    format!("{:?}{number}", tile.terrain)
}

pub(super) fn harbor_name(kind: HarborKind) -> String {
    kind.supply().map_or("3:1".into(), |supply| format!("{supply} 2:1"))
}
