//! A local search: what is in the wrong place is swapped until nothing is.

use super::Dealer;

const PASSES_MAX: usize = 400;
/// The last passes only go downhill, so that an impossible puzzle ends on a good arrangement.
const PASSES_UPHILL: usize = 300;
const UPHILL_ODDS: u32 = 60;
/// Counted for each try at a swap.
const SWAP_WORK: u64 = 16;

pub(super) trait Puzzle {
    type Place: Copy;

    /// How much is wrong with what is in this place.
    fn violations(&self, place: Self::Place) -> u32;

    fn swap(&mut self, one: Self::Place, other: Self::Place);
}

impl Dealer<'_> {
    /// Swaps only within each group. Gives the blame that is left.
    pub(super) fn arrange<P: Puzzle>(&mut self, puzzle: &mut P, groups: &[Vec<P::Place>]) -> u32 {
        for pass in 0..PASSES_MAX {
            let mut is_solved = true;
            for group in groups {
                self.work += 2 * group.len() as u64;
                for &place in group {
                    let violations = puzzle.violations(place);
                    if violations == 0 {
                        continue;
                    }
                    is_solved = false;
                    self.work += SWAP_WORK;
                    let other = group[self.stream.below(group.len() as u32) as usize];
                    let before = violations + puzzle.violations(other);
                    puzzle.swap(place, other);
                    let is_worse = puzzle.violations(place) + puzzle.violations(other) > before;
                    // A rare step uphill gets the search out of a dead end.
                    if is_worse && (pass >= PASSES_UPHILL || self.stream.below(UPHILL_ODDS) > 0) {
                        puzzle.swap(place, other);
                    }
                }
            }
            if is_solved {
                return 0;
            }
        }
        groups.iter().flatten().map(|&place| puzzle.violations(place)).sum()
    }
}
