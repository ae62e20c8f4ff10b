//! How long the largest tournament takes to seat a round.

use criterion::{Criterion, criterion_group, criterion_main};
use fastrand::Rng;
use hexmoot_tournament::{
    seating::{History, seat},
    swiss,
};

const ENTRANTS: usize = 1_024;
/// The last round has most to avoid.
const EARLIER_ROUNDS: usize = 5;

fn last_round(criterion: &mut Criterion) {
    for seats in [2, 4, 6] {
        let (mut history, mut rng) = (History::new(ENTRANTS, seats), Rng::with_seed(1));
        let mut next = |history: &History| match seats {
            2 => swiss::pair((0..ENTRANTS).collect(), history),
            _ => seat((0..ENTRANTS).collect(), history, &mut rng),
        };
        for _ in 0..EARLIER_ROUNDS {
            next(&history).iter().for_each(|table| history.add(table));
        }
        criterion.bench_function(&format!("seat {ENTRANTS} at tables of {seats}"), |bencher| {
            bencher.iter(|| next(&history));
        });
    }
}

criterion_group!(benches, last_round);
criterion_main!(benches);
