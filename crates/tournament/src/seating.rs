//! Seats a preliminary round: first for new opponents, then for new places in the turn order.
//!
//! It swaps players between seats at random, and keeps the swaps that help. Players are numbered from 0.

use std::ops::Range;

use fastrand::Rng;
use hexmoot_rules::SEATS_MAX;

/// Sixteen players, the hardest case in which nobody need meet twice, take a few thousand.
const SWAPS_FOR_OPPONENTS: usize = 400_000;
const SWAPS_FOR_PLACES_EACH: usize = 400;
/// A swap that adds one repeated meeting is kept this seldom, which leads out of dead ends.
const SETBACK_ODDS: u32 = 150;
/// A place that a player has had before weighs this much more than one more small table.
const PLACE_WEIGHT: i32 = 4;

/// What the rounds so far have given each player.
pub struct History {
    players: usize,
    seats: usize,
    /// How often each two have met.
    meetings: Vec<u8>,
    places: Vec<[u8; SEATS_MAX]>,
    /// Byes count too.
    small_tables: Vec<u8>,
}

impl History {
    pub fn new(players: usize, seats: usize) -> History {
        History {
            players,
            seats,
            meetings: vec![0; players * players],
            places: vec![[0; SEATS_MAX]; players],
            small_tables: vec![0; players],
        }
    }

    /// Takes a table's players in their turn order.
    pub fn add(&mut self, table: &[usize]) {
        for (place, &player) in table.iter().enumerate() {
            self.places[player][place] += u8::from(table.len() > 1);
            self.small_tables[player] += u8::from(table.len() < self.seats);
            for &other in table.iter().filter(|&&other| other != player) {
                self.meetings[player * self.players + other] += 1;
            }
        }
    }

    pub fn meetings(&self, one: usize, other: usize) -> u8 {
        self.meetings[one * self.players + other]
    }

    pub fn times_in_position(&self, player: usize, place: usize) -> u8 {
        self.places[player][place]
    }

    pub(crate) fn small_tables(&self, player: usize) -> u8 {
        self.small_tables[player]
    }
}

/// As few tables as can be, as even as can be, the larger first.
fn table_sizes(players: usize, seats: usize) -> impl Iterator<Item = usize> {
    let count = players.div_ceil(seats);
    (0..count).map(move |table| players / count + usize::from(table < players % count))
}

pub fn seat(mut players: Vec<usize>, history: &History, rng: &mut Rng) -> Vec<Vec<usize>> {
    rng.shuffle(&mut players);
    let (mut tables, mut table_at) = (Vec::new(), Vec::new());
    for size in table_sizes(players.len(), history.seats) {
        let table = table_at.len()..table_at.len() + size;
        table_at.extend(std::iter::repeat_n(table.clone(), size));
        tables.push(table);
    }
    let mut seating = Seating { players, table_at, history };
    seating.find_new_opponents(rng);
    seating.find_new_places(rng);
    tables.into_iter().map(|table| seating.players[table].to_vec()).collect()
}

struct Seating<'a> {
    /// By seat, table after table.
    players: Vec<usize>,
    /// For each seat, those of its table.
    table_at: Vec<Range<usize>>,
    history: &'a History,
}

impl Seating<'_> {
    fn repeats_at(&self, seat: usize) -> i32 {
        let table = &self.players[self.table_at[seat].clone()];
        table.iter().map(|&other| i32::from(self.history.meetings(self.players[seat], other))).sum()
    }

    fn staleness_at(&self, seat: usize) -> i32 {
        let (player, table) = (self.players[seat], &self.table_at[seat]);
        let small =
            if table.len() < self.history.seats { self.history.small_tables(player) } else { 0 };
        PLACE_WEIGHT * i32::from(self.history.times_in_position(player, seat - table.start))
            + i32::from(small)
    }

    /// Gives by how much that raises the repeated meetings, and the repeated places.
    fn swap(&mut self, one: usize, other: usize) -> (i32, i32) {
        let cost = |seating: &Seating| {
            let both = |at: fn(&Seating, usize) -> i32| at(seating, one) + at(seating, other);
            (
                both(|seating, seat| seating.repeats_at(seat)),
                both(|seating, seat| seating.staleness_at(seat)),
            )
        };
        let before = cost(self);
        self.players.swap(one, other);
        let after = cost(self);
        (after.0 - before.0, after.1 - before.1)
    }

    fn find_new_opponents(&mut self, rng: &mut Rng) {
        let seats = self.players.len();
        let mut repeats = (0..seats).map(|seat| self.repeats_at(seat)).sum::<i32>() / 2;
        let mut best = (repeats, self.players.clone());
        for _ in 0..SWAPS_FOR_OPPONENTS {
            if repeats == 0 {
                return;
            }
            let (one, other) = (rng.usize(..seats), rng.usize(..seats));
            if self.repeats_at(one) == 0 {
                continue;
            }
            let (added, _) = self.swap(one, other);
            if (0..added).all(|_| rng.u32(..SETBACK_ODDS) == 0) {
                repeats += added;
            } else {
                self.players.swap(one, other);
            }
            if repeats < best.0 {
                best = (repeats, self.players.clone());
            }
        }
        self.players = best.1;
    }

    fn find_new_places(&mut self, rng: &mut Rng) {
        let seats = self.players.len();
        for _ in 0..seats * SWAPS_FOR_PLACES_EACH {
            let one = rng.usize(..seats);
            let among = if rng.bool() { self.table_at[one].clone() } else { 0..seats };
            let other = rng.usize(among);
            if self.swap(one, other) > (0, 0) {
                self.players.swap(one, other);
            }
        }
    }
}
