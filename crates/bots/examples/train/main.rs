//! Trains the network of `master` from nothing, and rewrites `weights/master.f32`.
//!
//! `cargo run --release -p hexmoot-bots --example train`
//!
//! Each round plays one set of matches, and then learns from the latest rounds' positions. The first
//! rounds are played by `normal` bots, and the rest by `master` with the network as it then is.

mod descent;
mod episodes;
mod tables;

use std::{collections::VecDeque, error::Error, fs, sync::Arc};

use fastrand::Rng;
use hexmoot_bots::{Bot, Learner, network::Network};
use hexmoot_protocol::BotLevel;
use rayon::prelude::*;

use crate::{
    descent::{Descent, Stretch},
    episodes::Episode,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/weights/master.f32");
const ROUNDS: usize = 220;
const ROUNDS_OF_NORMAL: usize = 100;
const NOISE: f32 = 0.05;
/// The positions of this many rounds are kept, and each is learned from about `USES` times.
const ROUNDS_KEPT: usize = 70;
const USES: usize = 6;
/// A step of learning takes this many stretches of so many positions.
const BATCH: usize = 48;
const STRETCH: usize = 16;
/// The rate of learning falls evenly from the first to the last.
const RATES: [f32; 2] = [2e-3, 2e-5];

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(1);
    let (mut descent, mut kept) = (Descent::new(&mut rng), VecDeque::new());
    for round in 1..=ROUNDS {
        let learner = Some(Learner { network: Arc::new(descent.network.clone()), noise: NOISE });
        let level = if round <= ROUNDS_OF_NORMAL { BotLevel::Normal } else { BotLevel::Master };
        let fresh =
            play(&Bot { learner, is_hurried: true, ..level.into() }, &descent.network, &mut rng);
        let positions: usize = fresh.iter().map(|each| each.samples.len()).sum();
        kept.push_front(fresh);
        kept.truncate(ROUNDS_KEPT);

        let rate = RATES[0] + (RATES[1] - RATES[0]) * round as f32 / ROUNDS as f32;
        let all: Vec<&Episode> = kept.iter().flatten().collect();
        let steps = positions * USES / (BATCH * STRETCH);
        let errors = (0..steps).map(|_| {
            let batch = (0..BATCH).map(|_| stretch(all[rng.usize(..all.len())], &mut rng));
            descent.step(&batch.collect::<Vec<_>>(), rate)
        });
        let error = errors.sum::<f32>() / steps as f32;
        println!("Round {round} of {ROUNDS}: {positions} positions, squared error {error:.4}");
        fs::write(FILE, descent.network.to_bytes())?;
    }
    Ok(())
}

fn play(bot: &Bot, network: &Network, rng: &mut Rng) -> Vec<Episode> {
    let matches: Vec<_> =
        tables::all_series(bot, rng).into_iter().map(|each| (each, rng.u64(..1 << 40))).collect();
    let samples = matches.into_par_iter().with_max_len(1).filter_map(|(series, number)| {
        let played = series.play(number).expect("the tables can be played");
        let record = played.record.filter(|_| played.winner.is_some());
        record.map(|record| episodes::episode(&record, network).expect("it has just been played"))
    });
    samples.collect()
}

/// It may be cut short at either end, so that every position is as likely to be in it.
fn stretch<'a>(episode: &'a Episode, rng: &mut Rng) -> Stretch<'a> {
    let end = rng.usize(1..episode.samples.len() + STRETCH);
    (episode, end.saturating_sub(STRETCH)..end.min(episode.samples.len()))
}
