//! Pairs a round of two seats: each meets the nearest in rank whom they have not met.

use crate::seating::History;

/// Past this many pairs tried, a rematch is accepted.
const TRIES_MAX: usize = 100_000;

/// Takes the players by rank. Of an odd number, the lowest who has had fewest byes gets one, as a table of one.
pub fn pair(mut ranked: Vec<usize>, history: &History) -> Vec<Vec<usize>> {
    let resting = (0..ranked.len()).rev().min_by_key(|&place| history.small_tables(ranked[place]));
    let bye = resting.filter(|_| ranked.len() % 2 == 1).map(|place| vec![ranked.remove(place)]);
    // Rising, so that a third meeting is the last resort.
    let mut allowed = 0;
    while !arrange(&mut ranked, history, allowed, &mut { TRIES_MAX }) {
        allowed += 1;
    }
    let in_turn_order = |pair: &[usize]| {
        let mut pair = vec![pair[1], pair[0]];
        pair.sort_by_key(|&player| history.times_in_position(player, 0));
        pair
    };
    ranked.chunks(2).map(in_turn_order).chain(bye).collect()
}

/// Puts each pair side by side, if that can be done with nobody who has met more than `allowed` times.
fn arrange(players: &mut [usize], history: &History, allowed: u8, tries: &mut usize) -> bool {
    for rival in 1..players.len() {
        if *tries == 0 || history.meetings(players[0], players[rival]) > allowed {
            continue;
        }
        *tries -= 1;
        players[1..=rival].rotate_right(1);
        if arrange(&mut players[2..], history, allowed, tries) {
            return true;
        }
        players[1..=rival].rotate_left(1);
    }
    players.is_empty()
}
