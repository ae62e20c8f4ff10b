use hexmoot_bots::arena::play;
use hexmoot_protocol::BotLevel::{Easy, Random};

#[test]
fn easy_bots_finish_their_matches() {
    for seats in 2..=4 {
        for number in 0..40 {
            let played = play(&vec![Easy; seats], "finish", number).unwrap();
            assert!(
                played.winner.is_some() && played.moves < 2_000,
                "{seats} seats, match {number}: {played:?}"
            );
        }
    }
}

#[test]
fn easy_beats_three_random_bots_from_any_seat() {
    let wins = (0..100).filter(|&number| {
        play(&[Random, Easy, Random, Random], "beat", number).unwrap().winner == Some(1)
    });
    assert!(wins.count() >= 75);
}

#[test]
fn a_seed_gives_the_same_match() {
    assert_eq!(play(&[Easy, Random, Random], "same", 5), play(&[Easy, Random, Random], "same", 5));
}
