use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::Args;
use fastrand::Rng;
use hexmoot_bots::Bot;
use hexmoot_json::LineBreaks;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Move, Viewer, record::Record};

use crate::{choices::word, records::Records};

#[derive(Args)]
pub(crate) struct Flags {
    /// Matches so far, one to a line of JSON; - answers each line of standard input as it arrives
    file: PathBuf,
    /// random, easy, normal, strong or master
    #[arg(long, value_name = "LEVEL", default_value = "strong", value_parser = word::<BotLevel>)]
    bot: BotLevel,
    /// Let it make offers to other players, which not every engine has
    #[arg(long)]
    offers: bool,
}

/// A record with no next move gets `null`, so that lines and records stay in step.
pub(crate) fn run(Flags { file, bot, offers }: Flags) -> Result<()> {
    let bot = Bot { makes_offers: offers, ..bot.into() };
    let (mut records, mut faulty) = (0, 0);
    // A program at the other end of a pipe waits for each line's answer.
    let line_breaks =
        if *file == *"-" { LineBreaks::EndAtOnce } else { LineBreaks::EndBeforeNextObject };
    for (line, record) in Records::open(&file, line_breaks)? {
        let advice = record.and_then(|record| advise(&bot, &record)).unwrap_or_else(|fault| {
            eprintln!("hexmoot: {}, line {line}: {fault:#}", file.display());
            faulty += 1;
            None
        });
        records += 1;
        // Standard output is flushed at each line's end.
        writeln!(io::stdout(), "{}", serde_json::to_string(&advice)?)?;
    }
    ensure!(records > 0, "{} holds no records", file.display());
    ensure!(faulty == 0, "{faulty} of {records} records did not replay");
    Ok(())
}

fn advise(bot: &Bot, record: &Record) -> Result<Option<Move>> {
    let mut playback = record.playback()?;
    let steps = playback.by_ref().try_fold(0, |steps, played| played.map(|_| steps + 1))?;
    let game = playback.game();
    Ok(game
        .to_act()
        .next()
        .and_then(|seat| bot.choose(game.view(Viewer::Seat(seat)), &mut Rng::with_seed(steps))))
}
