//! Tunes a level's weights by self-play, and rewrites its file in `weights/`.
//!
//! `cargo run --release -p hexmoot-bots --example tune -- NAME MATCHES [SEED]`
//!
//! The name is that of a file, such as `normal` or `strong-siege`.
//!
//! It is SPSA: each match seats one copy with every weight nudged at random, and one nudged the
//! opposite way, and the weights move towards whichever did better.

use std::{collections::BTreeMap, env, error::Error, fs};

use fastrand::Rng;
use hexmoot_board::MapName;
use hexmoot_bots::{Bot, Weights, arena::Series};
use hexmoot_protocol::{BotLevel, Mode, RoomOptions};
use rayon::prelude::*;
use serde_json::json;

/// These two are factors on a weight, as logarithms.
const NUDGE: f64 = 0.25;
const FIRST_STEP: f64 = 0.000_3;
const BATCH: u64 = 64;
/// A win counts for this many points more.
const WIN_POINTS: f64 = 4.0;

type Named = BTreeMap<String, f64>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [name, matches, seed @ ..] = &arguments[..] else {
        return Err("give the name of a file of weights and a number of matches".into());
    };
    let (level, mode) = name.split_once('-').unwrap_or((name, "classic"));
    let (level, mode, matches): (BotLevel, Mode, u64) =
        (serde_json::from_value(json!(level))?, mode.parse()?, matches.parse()?);
    let file = format!("{}/weights/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let mut weights: Named = serde_json::from_str(&fs::read_to_string(&file)?)?;
    let seed = format!("tuning {}", seed.concat());
    // Fewer matches must each move further, or a short run would change nothing.
    let first_step = FIRST_STEP * (100_000.0 / matches as f64).sqrt();
    for first in (0..matches).step_by(BATCH as usize) {
        let trials: Vec<_> = (first..first + BATCH)
            .into_par_iter()
            .map(|number| trial((level, mode), &weights, &seed, number))
            .collect();
        let step = first_step * (1.0 - 0.8 * first as f64 / matches as f64);
        for (signs, margin) in trials {
            weights
                .values_mut()
                .zip(signs)
                .for_each(|(weight, sign)| *weight *= (step * sign * margin).exp());
        }
    }
    weights.values_mut().for_each(|weight| *weight = (*weight * 1e4).round().max(1.0) / 1e4);
    Ok(fs::write(file, serde_json::to_string_pretty(&weights)? + "\n")?)
}

/// Gives the way that each weight was nudged, and by how much that way did better.
fn trial(
    (level, mode): (BotLevel, Mode),
    weights: &Named,
    seed: &str,
    number: u64,
) -> (Vec<f64>, f64) {
    let mut rng = Rng::with_seed(number);
    let signs: Vec<f64> = weights.values().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect();
    let nudged = |way: f64| {
        let nudged = weights
            .iter()
            .zip(&signs)
            .map(|((name, weight), sign)| (name, weight * (way * sign * NUDGE).exp()));
        let weights: Weights = serde_json::from_value(json!(nudged.collect::<BTreeMap<_, _>>()))
            .expect("all are named");
        Bot { weights: Some(weights), ..level.into() }
    };
    // `strong` has to beat `normal`, which is also far quicker to play against.
    let others = match level {
        BotLevel::Strong => [BotLevel::Normal; 2].map(Bot::from),
        _ => [nudged(1.0), nudged(-1.0)],
    };
    let name = if number % 8 == 7 { MapName::Shores4 } else { MapName::Classic };
    let map = name.map().expect("it is built in").clone();
    let series = Series {
        bots: [[nudged(1.0), nudged(-1.0)], others].concat(),
        map,
        options: RoomOptions { modules: mode.modules(), ..RoomOptions::default() },
        ..Series::new(&[], seed)
    };
    let played = series.play(rng.u64(..1 << 40)).expect("the options are the usual ones");
    let score = |bot: usize| {
        let won = played.winner.is_some_and(|winner| winner.bot == bot);
        f64::from(played.bots[bot].points) + if won { WIN_POINTS } else { 0.0 }
    };
    let second_pair = if level == BotLevel::Strong { 0.0 } else { score(2) - score(3) };
    (signs, score(0) - score(1) + second_pair)
}
