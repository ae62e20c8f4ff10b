use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use hexmoot_rules::record::Replay;
use serde_json::json;

use crate::records::Records;

#[derive(Args)]
pub(crate) struct Flags {
    /// One match per line of JSON, plain or gzip; - for standard input
    file: PathBuf,
    /// Print what the rules make of each record, as a line of JSON, and go on after a refusal
    #[arg(long)]
    trace: bool,
}

pub(crate) fn run(Flags { file, trace }: Flags) -> Result<()> {
    let mut out = io::stdout().lock();
    let (mut records, mut steps, mut faulty) = (0, 0, 0);
    for (line, record) in Records::open(&file)? {
        let replay = record.and_then(|record| Ok(record.replay()?));
        if trace {
            writeln!(out, "{}", trace_line(&replay)?)?;
        }
        records += 1;
        steps += replay.as_ref().map_or(0, |replay| replay.steps.len());
        if let Some(fault) = fault_in(&replay) {
            let id = replay.ok().and_then(|replay| replay.id).map(|id| format!(" ({id})"));
            let complaint =
                format!("{}, line {line}{}: {fault}", file.display(), id.unwrap_or_default());
            if !trace {
                bail!(complaint);
            }
            eprintln!("hexmoot: {complaint}");
            faulty += 1;
        }
    }
    ensure!(records > 0, "{} holds no records", file.display());
    ensure!(faulty == 0, "{faulty} of {records} records did not replay");
    if !trace {
        writeln!(out, "{records} records, {steps} steps: no refusal and no difference")?;
    }
    Ok(())
}

/// A record that cannot be set up still gets its line, so that lines and records stay in step.
fn trace_line(replay: &Result<Replay>) -> serde_json::Result<String> {
    match replay {
        Ok(replay) => serde_json::to_string(replay),
        Err(_) => {
            let refused = json!({"step": 0, "code": "unreadable_record"});
            Ok(json!({"id": null, "steps": [], "winner": null, "refused": refused}).to_string())
        }
    }
}

fn fault_in(replay: &Result<Replay>) -> Option<String> {
    match replay {
        Err(error) => Some(format!("{error:#}")),
        Ok(Replay { difference: Some(difference), .. }) => Some(difference.to_string()),
        Ok(Replay { refused, .. }) => refused.as_ref().map(ToString::to_string),
    }
}
