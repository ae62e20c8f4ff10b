//! Sets the chances that reviews give against how the matches ended.
//!
//! `cargo run --release -p hexmoot-bots --example calibrate -- RECORDS`
//!
//! The file has one record on each line, as `hexmoot arena --records` writes them.

use std::{env, error::Error, fs};

use hexmoot_bots::{network::Network, review::Calibration};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let records = fs::read_to_string(env::args().nth(1).ok_or("give a file of records")?)?;
    let each = records.par_lines().map(|line| -> Result<_, Box<dyn Error + Send + Sync>> {
        Ok(Calibration::of(&serde_json::from_str(line)?, Network::trained())?)
    });
    let all = each.try_reduce(Calibration::default, |one, other| Ok(one.merged(other)))?;
    println!("  Given    Won  Positions");
    for tenth in all.0.into_iter().filter(|tenth| tenth.count > 0) {
        let [given, won] = tenth.percents();
        println!("{given:6.1}% {won:5.1}% {:10}", tenth.count);
    }
    Ok(())
}
