use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use hexmoot_json::LineBreaks;
use hexmoot_rules::record::Verified;

use crate::records::Records;

#[derive(Args)]
pub(crate) struct Flags {
    /// One match per line of JSON, plain or gzip; - for standard input
    file: PathBuf,
}

pub(crate) fn run(Flags { file }: Flags) -> Result<()> {
    let (mut out, mut records) = (io::stdout().lock(), 0);
    for (line, record) in Records::open(&file, LineBreaks::EndBeforeNextObject)? {
        let verified = record.and_then(|record| Ok(record.verify()?));
        let verified = verified.with_context(|| format!("{}, line {line}", file.display()))?;
        writeln!(out, "line {line}: the secret gives {}", summary(verified))?;
        records += 1;
    }
    ensure!(records > 0, "{} holds no records", file.display());
    Ok(())
}

fn summary(
    Verified { unproven_moves, seats, rolls, event_dice, steals, draws, mist, battles }: Verified,
) -> String {
    let counts = [
        ("seats", seats),
        ("rolls", rolls),
        ("event dice", event_dice),
        ("steals", steals),
        ("draws", draws),
        ("mist hexes", mist),
        ("battles", battles),
    ];
    let parts = counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(what, count)| format!("{what}: {count}"));
    let parts = Vec::from_iter(parts);
    let counts = if parts.is_empty() { "there are none".into() } else { parts.join(", ") };
    if unproven_moves > 0 {
        return format!(
            "only the outcomes from move {unproven_moves} on ({counts}); the moves before that are not proven"
        );
    }
    let unsaid = if seats == 0 { "; the record does not say how the seats were drawn" } else { "" };
    format!("every outcome ({counts}){unsaid}")
}
