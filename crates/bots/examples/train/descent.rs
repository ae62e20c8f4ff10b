//! Gradient descent on the cross-entropy between the network's chances and the targets, by Adam.

use std::{array::from_fn, ops::Range};

use fastrand::Rng;
use hexmoot_bots::network::{self, Layer, Network, WinProbabilities};
use rayon::prelude::*;

use crate::episodes::{Episode, Sample};

/// Some positions that follow each other.
pub(crate) type Stretch<'a> = (&'a Episode, Range<usize>);

/// The λ of TD(λ): how much of a target comes from further on than the next position.
const LAMBDA: f32 = 0.8;
/// Adam's β₁, β₂ and ε.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.999;
const EPSILON: f32 = 1e-7;
const WEIGHT_DECAY: f32 = 0.02;
/// A batch is always split alike, so that the sums do not depend on the number of cores.
const PARTS: usize = 4;

pub(crate) struct Descent {
    pub(crate) network: Network,
    /// For each weight: the running means of its gradient, and of the square of that.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

fn randomise<const WIDTH: usize>(layer: &mut Layer<WIDTH>, size: f32, rng: &mut Rng) {
    layer.0.as_flattened_mut().fill_with(|| size * (2.0 * rng.f32() - 1.0));
}

/// Adds to a layer's gradient, given its inputs and the loss's slope in each of its sums.
fn add_slopes<const WIDTH: usize>(
    gradient: &mut Layer<WIDTH>,
    inputs: &[f32],
    slopes: &[f32; WIDTH],
) {
    let rows = gradient.0.iter_mut().zip(inputs.iter().chain(&[1.0]));
    for (row, input) in rows.filter(|&(_, &input)| input != 0.0) {
        row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
    }
}

/// The slopes in the sums of the layer below, whose units are the inputs of this one.
fn slopes_below<const INPUTS: usize, const WIDTH: usize>(
    layer: &Layer<WIDTH>,
    inputs: &[f32; INPUTS],
    slopes: &[f32; WIDTH],
) -> [f32; INPUTS] {
    from_fn(|input| match inputs[input] > 0.0 {
        true => layer.0[input].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum(),
        false => 0.0,
    })
}

/// With the sum of the squared errors.
///
/// A position's target is how the match went on from there, less the luck on the way. Luck is 0 on
/// average, so taking it out leaves the mean as it is, and removes most of the noise.
fn gradient(network: &Network, stretches: &[Stretch<'_>]) -> (Network, f32) {
    let (mut gradient, mut error) = (Network::zeroed(), 0.0);
    for &(episode, ref places) in stretches {
        let activate = |sample: &Sample| {
            let units: Vec<_> = sample
                .features
                .iter()
                .map(|(seat, each)| (*seat, network.activate(each)))
                .collect();
            let scores = units.iter().map(|(seat, units)| (*seat, units.score));
            (network::chances(scores, episode.has_teams), units)
        };
        let mut later =
            episode.samples.get(places.end).map_or(episode.result, |next| activate(next).0);
        for sample in episode.samples[places.clone()].iter().rev() {
            let (chances, units) = activate(sample);
            let misses: WinProbabilities =
                from_fn(|seat| chances[seat] - (later[seat] - sample.luck[seat]));
            later = from_fn(|seat| chances[seat] - LAMBDA * misses[seat]);
            for ((seat, units), (_, features)) in units.iter().zip(&sample.features) {
                let last = [misses[seat.index()]];
                let second = slopes_below(&network.last, &units.second, &last);
                let first = slopes_below(&network.second, &units.first, &second);
                add_slopes(&mut gradient.last, &units.second, &last);
                add_slopes(&mut gradient.second, &units.first, &second);
                add_slopes(&mut gradient.first, &features.0, &first);
                error += last[0] * last[0];
            }
        }
    }
    (gradient, error)
}

impl Descent {
    pub(crate) fn new(rng: &mut Rng) -> Descent {
        let mut network = Network::zeroed();
        randomise(&mut network.first, 0.2, rng);
        randomise(&mut network.second, 0.2, rng);
        randomise(&mut network.last, 0.05, rng);
        Descent { moments: vec![[0.0; 2]; network.weights().count()], network, steps: 0 }
    }

    /// Gives the mean squared error of a sample before the step.
    pub(crate) fn step(&mut self, batch: &[Stretch<'_>], rate: f32) -> f32 {
        let parts = batch.par_chunks(batch.len().div_ceil(PARTS));
        let parts: Vec<_> = parts.map(|part| gradient(&self.network, part)).collect();
        let mut sums = vec![0.0; self.moments.len()];
        for (part, _) in &parts {
            part.weights().enumerate().for_each(|(place, slope)| sums[place] += slope);
        }
        self.steps += 1;
        let count = batch.iter().map(|(_, places)| places.len()).sum::<usize>() as f32;
        let [mean_share, square_share] =
            [MEAN_KEPT, SQUARE_KEPT].map(|kept| 1.0 - kept.powi(self.steps));
        self.network.weights_mut().enumerate().for_each(|(place, weight)| {
            let (slope, [mean, square]) = (sums[place] / count, &mut self.moments[place]);
            // The floors keep the floats of unused weights from becoming subnormal, which is slow.
            *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * slope + 1e-20;
            *square = SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * slope * slope + 1e-20;
            let change = *mean / mean_share / ((*square / square_share).sqrt() + EPSILON);
            *weight -= rate * (change + WEIGHT_DECAY * *weight);
        });
        parts.iter().map(|(_, error)| error).sum::<f32>() / count
    }
}
