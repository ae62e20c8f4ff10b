use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use hexmoot_json::LineBreaks;
use hexmoot_rules::record::{Record, Replay};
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
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut records, mut steps, mut faulty) = (0, 0, 0);
    for (line, record) in Records::open(&file, LineBreaks::EndBeforeNextObject)? {
        let replay = match trace {
            true => write_trace(&mut out, record)?,
            false => record.and_then(|record| Ok(record.replay()?)),
        };
        out.flush()?;
        records += 1;
        steps += replay.as_ref().map_or(0, |replay| replay.steps);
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
    Ok(out.flush()?)
}

/// Writes each step as it is played, since a trace can be far larger than its record.
fn write_trace(out: &mut impl Write, record: Result<Record>) -> io::Result<Result<Replay>> {
    let record = match record {
        Ok(record) => record,
        Err(error) => return write_unreadable(out, error),
    };
    let mut trace = match record.trace() {
        Ok(trace) => trace,
        Err(error) => return write_unreadable(out, error.into()),
    };
    write!(out, r#"{{"id":{},"steps":["#, json!(trace.id()))?;
    for (number, step) in trace.by_ref().enumerate() {
        out.write_all(if number > 0 { b"," } else { b"" })?;
        serde_json::to_writer(&mut *out, &step)?;
    }
    let replay = trace.finish();
    let refused = serde_json::to_string(&replay.refused)?;
    writeln!(out, r#"],"winner":{},"refused":{refused}}}"#, json!(replay.winner))?;
    Ok(Ok(replay))
}

/// A record that cannot be set up still gets its line, so that lines and records stay in step.
fn write_unreadable(out: &mut impl Write, error: anyhow::Error) -> io::Result<Result<Replay>> {
    let refused = json!({"step": 0, "code": "unreadable_record"});
    writeln!(out, "{}", json!({"id": null, "steps": [], "winner": null, "refused": refused}))?;
    Ok(Err(error))
}

fn fault_in(replay: &Result<Replay>) -> Option<String> {
    match replay {
        Err(error) => Some(format!("{error:#}")),
        Ok(Replay { difference: Some(difference), .. }) => Some(difference.to_string()),
        Ok(Replay { refused, .. }) => refused.as_ref().map(ToString::to_string),
    }
}
