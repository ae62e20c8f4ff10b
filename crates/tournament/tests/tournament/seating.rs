use std::collections::BTreeSet;

use fastrand::Rng;
use hexmoot_tournament::{
    seating::{History, seat},
    swiss,
};

/// Each round's tables.
fn rounds(players: usize, count: usize, seed: u64) -> Vec<Vec<Vec<usize>>> {
    let (mut history, mut rng) = (History::new(players, 4), Rng::with_seed(seed));
    let round = |_| {
        let tables = seat((0..players).collect(), &history, &mut rng);
        tables.iter().for_each(|table| history.add(table));
        assert_eq!(BTreeSet::from_iter(tables.concat()).len(), players);
        tables
    };
    (0..count).map(round).collect()
}

fn repeated_meetings(rounds: &[Vec<Vec<usize>>]) -> usize {
    let pairs = rounds.iter().flatten().flat_map(|table| {
        table.iter().flat_map(move |one| {
            table.iter().filter(move |&other| other < one).map(move |other| (one, other))
        })
    });
    pairs.clone().count() - BTreeSet::from_iter(pairs).len()
}

fn repeated_places(rounds: &[Vec<Vec<usize>>]) -> usize {
    let places = rounds.iter().flatten().flat_map(|table| table.iter().enumerate());
    places.clone().count() - BTreeSet::from_iter(places).len()
}

#[test]
fn tables_of_three_come_where_the_number_needs_them() {
    let sizes = |players| Vec::from_iter(rounds(players, 1, 0)[0].iter().map(Vec::len));
    assert_eq!(
        [4, 5, 6, 7, 9, 13].map(sizes),
        [&[4][..], &[3, 2], &[3, 3], &[4, 3], &[3, 3, 3], &[4, 3, 3, 3]]
    );
}

#[test]
fn from_sixteen_on_nobody_meets_twice_in_three_rounds() {
    let hardest = (16..=20).flat_map(|players| (0..40).map(move |seed| (players, seed)));
    for (players, seed) in
        hardest.chain((21..=130).chain([255, 256, 1_023, 1_024]).map(|players| (players, 0)))
    {
        assert_eq!(
            repeated_meetings(&rounds(players, 3, seed)),
            0,
            "{players} players, seed {seed}"
        );
    }
}

#[test]
fn nobody_has_a_place_twice_in_three_rounds_once_there_is_room_to_choose() {
    for players in [4, 32, 64, 256, 1_024] {
        assert_eq!(repeated_places(&rounds(players, 3, 1)), 0, "{players} players");
    }
}

#[test]
fn nobody_sits_at_a_table_of_three_twice_while_others_have_not() {
    let small = rounds(63, 3, 2).into_iter().flatten().filter(|table| table.len() == 3);
    assert_eq!(BTreeSet::from_iter(small.flatten()).len(), 9);
}

#[test]
fn eight_meet_again_as_seldom_as_can_be() {
    // Each new table takes two from each old one.
    assert_eq!(repeated_meetings(&rounds(8, 2, 3)), 4);
}

#[test]
fn swiss_pairs_neighbours_who_have_not_met_and_passes_the_bye_around() {
    let mut history = History::new(5, 2);
    let round = |_| {
        let tables = swiss::pair((0..5).collect(), &history);
        tables.iter().for_each(|table| history.add(table));
        tables
    };
    let rounds = Vec::from_iter((0..3).map(round));
    assert_eq!(rounds[0], [&[1, 0][..], &[3, 2], &[4]]);
    assert_eq!(Vec::from_iter(rounds.iter().map(|tables| tables[2][0])), [4, 3, 2]);
    assert_eq!(repeated_meetings(&rounds), 0);
}

#[test]
fn swiss_goes_on_when_all_have_met() {
    let mut history = History::new(4, 2);
    for _ in 0..6 {
        swiss::pair((0..4).collect(), &history).iter().for_each(|table| history.add(table));
    }
    assert_eq!([1, 2, 3].map(|other| history.meetings(0, other)), [2; 3]);
}
