use hexmoot_board::{MapName, ScenarioName};
use hexmoot_bots::{
    arena::Series,
    network::Network,
    review::{Calibration, ReviewPlayback, judge, review},
};
use hexmoot_protocol::{
    BotLevel::{self, Easy, Master, Normal, Random, Strong},
    MatchReview, WhyBetter,
};
use hexmoot_rules::{Move, Viewer, record::Record};
use serde_json::{Value, json};

use crate::fixture::{any_chance, each_position, series};

fn record(bots: &[BotLevel], map: MapName, options: Value) -> Record {
    series(bots, map, options).play(0).unwrap().record.unwrap()
}

fn short_record() -> Value {
    json!(record(&[Easy; 3], MapName::Classic, json!({"points_to_win": 4})))
}

fn review_of(record: Value) -> MatchReview {
    review(&serde_json::from_value(record).unwrap(), &mut |_| ()).unwrap()
}

#[test]
fn a_review_follows_its_match_in_every_kind_of_mode() {
    for (map, options, sides) in [
        (MapName::Classic, json!({"points_to_win": 6}), 1),
        (MapName::Classic, json!({"modules": ["siege"], "points_to_win": 10}), 1),
        (
            MapName::Scenario(ScenarioName::Mist),
            json!({"modules": ["teams"], "points_to_win": 10}),
            2,
        ),
    ] {
        let record = record(&[Easy, Normal, Easy, Normal], map, options);
        let mut percents = Vec::new();
        let review = review(&record, &mut |percent| percents.push(percent)).unwrap();
        assert!(percents.is_sorted() && percents.last() == Some(&100));
        for (nth, point) in review.chances[1..].iter().enumerate() {
            assert_eq!(usize::from(point.turn), nth);
            assert!(point.seats.iter().sum::<u16>().abs_diff(1_000 * sides) <= 4, "{point:?}");
        }
        let (end, winner) =
            (review.chances.last().unwrap(), record.replay().unwrap().winner.unwrap());
        assert_eq!((end.moves as usize, end.seats[winner.index()]), (record.move_count(), 1_000));
        assert!(!review.turning_points.is_empty());
        for point in &review.turning_points {
            let [before, after] = [0, 1].map(|nth| &review.chances[usize::from(point.turn) + nth]);
            assert!((before.moves..after.moves).contains(&point.number));
            assert_eq!(
                [before, after].map(|each| each.seats[point.seat.index()]),
                [point.before, point.after]
            );
        }

        let (mut course, mut lessons) =
            (ReviewPlayback::new(&record, Network::trained()).unwrap(), 0);
        while let Some(mut step) = course.step().unwrap() {
            let (seat, number) = (step.played.seat, step.played.number as u32);
            for costly in
                review.seats[seat.index()].costly.iter().filter(|each| each.number == number)
            {
                assert!(costly.played == step.played.chosen && costly.better[0] != costly.played);
                assert!(costly.chance_better >= costly.chance_played + 9);
                for better in &costly.better {
                    step.before.play(seat, better, &mut any_chance()).unwrap();
                }
                lessons += 1;
            }
        }
        assert!(lessons > 0);
        assert_eq!(lessons, review.seats.iter().map(|seat| seat.costly.len()).sum::<usize>());
    }
}

#[test]
fn the_same_record_gets_the_same_review() {
    assert_eq!(review_of(short_record()), review_of(short_record()));
}

#[test]
fn worse_play_gives_more_away() {
    let mut series = series(&[Master, Random], MapName::Classic, json!({"points_to_win": 6}));
    series.bots[0].is_hurried = false;
    let [master, random] = &review_of(json!(series.play(0).unwrap().record)).seats[..] else {
        panic!()
    };
    assert!(random.given_away > 200 && master.given_away < 50, "{random:?} {master:?}");
}

#[test]
fn a_win_that_is_passed_over_is_named() {
    let mut named = 0;
    for seed in 0..6 {
        each_position(MapName::Classic, seed, |game, seat, chosen| {
            let mut after = game.clone();
            after.play(seat, chosen, &mut any_chance()).unwrap();
            if after.outcome().is_some()
                && matches!(chosen, Move::Camp { .. } | Move::Stronghold { .. })
            {
                let view = game.view(Viewer::Seat(seat));
                assert_eq!(judge(view, 0, chosen).unwrap().loss, 0.0);
                for costly in judge(view, 0, &Move::EndTurn).unwrap().costly.iter() {
                    assert_eq!((costly.reason, costly.chance_better), (WhyBetter::Wins, 1_000));
                    named += 1;
                }
            }
        });
    }
    assert!(named >= 2, "{named}");
}

#[test]
fn a_move_that_is_taken_back_is_not_judged() {
    let mut record = short_record();
    let plain = review_of(record.clone());
    let poorest =
        json!(self::record(&[Random; 3], MapName::Classic, json!({})))["steps"][0].clone();
    let undo = json!({"seat": 0, "move": {"type": "undo"}});
    record["steps"].as_array_mut().unwrap().splice(..0, [poorest, undo]);
    let with_undo = review_of(record);
    assert_eq!(with_undo.seats[0].decisions, plain.seats[0].decisions);
    assert!(with_undo.seats[0].costly.iter().all(|costly| costly.number >= 2));
}

#[test]
fn a_match_that_was_broken_off_has_a_review_too() {
    for moves in [0, 5, 40] {
        let mut record = short_record();
        record["steps"].as_array_mut().unwrap().truncate(moves);
        record["winner"] = Value::Null;
        let end = review_of(record).chances.pop().unwrap();
        assert!(end.moves == moves as u32 && end.seats.iter().all(|&chance| chance < 1_000));
    }
}

#[test]
fn luck_is_nothing_on_average_and_favours_winners() {
    let series = Series { audits: false, ..series(&[Normal; 4], MapName::Classic, json!({})) };
    let (mut of_first_seat, mut of_winners) = (0.0, 0.0);
    for number in 0..100 {
        let played = series.play(number).unwrap();
        let (record, winner) = (played.record.unwrap(), played.winner.unwrap().seat);
        let mut course = ReviewPlayback::new(&record, Network::trained()).unwrap();
        while let Some(step) = course.step().unwrap() {
            let luck = course.luck(&step).map(|(_, luck)| luck);
            assert!(luck.is_some() || step.played.chosen != Move::Roll);
            of_first_seat += luck.map_or(0.0, |luck| luck[0]) / 100.0;
            of_winners += luck.map_or(0.0, |luck| luck[winner.index()]) / 100.0;
        }
    }
    assert!(f32::abs(of_first_seat) < 0.1 && of_winners > 0.25, "{of_first_seat} {of_winners}");
}

/// The small version of the `calibrate` example.
#[test]
fn the_chances_are_borne_out() {
    let series =
        Series { audits: false, ..series(&[Strong, Normal, Normal], MapName::Classic, json!({})) };
    let each = (0..200).map(|number| {
        Calibration::of(&series.play(number).unwrap().record.unwrap(), Network::trained()).unwrap()
    });
    for tenth in each.reduce(Calibration::merged).unwrap().0 {
        let [given, won] = tenth.percents();
        assert!((given - won).abs() < 12.0, "{tenth:?}");
    }
}
