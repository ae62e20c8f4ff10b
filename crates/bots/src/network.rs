//! The learned value function: a small neural network that scores each seat's position. The higher
//! a side's score is against the others', the likelier it is to win.

use std::sync::LazyLock;

use hexmoot_rules::{SEATS_MAX, Seat};

pub use crate::planning::master::{FEATURE_COUNT, Features};

/// The units of the two hidden layers.
pub const FIRST_WIDTH: usize = 96;
pub const SECOND_WIDTH: usize = 32;

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../weights/master.f32")));

/// By seat. Partners each have their team's, and a seat that does not play has 0.
pub type WinProbabilities = [f32; SEATS_MAX];

#[derive(Clone, Debug)]
pub struct Network {
    pub first: Layer<FIRST_WIDTH>,
    pub second: Layer<SECOND_WIDTH>,
    pub last: Layer<1>,
}

/// A row of weights for each input, and then one of biases.
#[derive(Clone, Debug)]
pub struct Layer<const WIDTH: usize>(pub Vec<[f32; WIDTH]>);

/// What each layer made of a seat's features.
pub struct Activations {
    pub first: [f32; FIRST_WIDTH],
    pub second: [f32; SECOND_WIDTH],
    pub score: f32,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    fn zeroed(inputs: usize) -> Layer<WIDTH> {
        Layer(vec![[0.0; WIDTH]; inputs + 1])
    }

    fn apply(&self, inputs: &[f32]) -> [f32; WIDTH] {
        let mut sums = self.0[inputs.len()];
        // Most features and half of the units are 0.
        for (row, &input) in self.0.iter().zip(inputs).filter(|&(_, &input)| input != 0.0) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

impl Network {
    /// The one that the `train` example has made.
    pub fn trained() -> &'static Network {
        &TRAINED
    }

    pub fn zeroed() -> Network {
        Network {
            first: Layer::zeroed(FEATURE_COUNT),
            second: Layer::zeroed(FIRST_WIDTH),
            last: Layer::zeroed(SECOND_WIDTH),
        }
    }

    /// The file holds the weights in their order here, as little-endian floats.
    ///
    /// # Panics
    /// If it is of a network of another shape.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let (mut network, (words, _)) = (Network::zeroed(), bytes.as_chunks());
        assert_eq!(words.len(), network.weights().count(), "the network must be trained again");
        network
            .weights_mut()
            .zip(words)
            .for_each(|(weight, &word)| *weight = f32::from_le_bytes(word));
        network
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights().flat_map(f32::to_le_bytes).collect()
    }

    pub fn weights(&self) -> impl Iterator<Item = f32> {
        let Network { first, second, last } = self;
        [first.0.as_flattened(), second.0.as_flattened(), last.0.as_flattened()]
            .into_iter()
            .flatten()
            .copied()
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let Network { first, second, last } = self;
        [first.0.as_flattened_mut(), second.0.as_flattened_mut(), last.0.as_flattened_mut()]
            .into_iter()
            .flatten()
    }

    pub fn activate(&self, features: &Features) -> Activations {
        let first = self.first.apply(&features.0).map(|sum| sum.max(0.0));
        let second = self.second.apply(&first).map(|sum| sum.max(0.0));
        let [score] = self.last.apply(&second);
        Activations { first, second, score }
    }
}

/// The softmax of the sides' scores. A team's score is the sum of its members'.
pub fn chances(
    scores: impl Iterator<Item = (Seat, f32)> + Clone,
    has_teams: bool,
) -> WinProbabilities {
    let side_of = |seat: Seat| if has_teams { seat.team().into() } else { seat.index() };
    let mut sides = [None::<f32>; SEATS_MAX];
    for (seat, score) in scores.clone() {
        *sides[side_of(seat)].get_or_insert(0.0) += score;
    }
    let top = sides.iter().flatten().copied().fold(f32::MIN, f32::max);
    let odds = sides.map(|score| score.map_or(0.0, |score| (score - top).exp()));
    let (total, mut chances) = (odds.iter().sum::<f32>(), WinProbabilities::default());
    scores.for_each(|(seat, _)| chances[seat.index()] = odds[side_of(seat)] / total);
    chances
}
