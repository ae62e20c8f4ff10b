use hexmoot_board::MapName;
use hexmoot_bots::arena::Series;
use hexmoot_protocol::BotLevel::{self, Easy, Normal, Random, Strong};
use hexmoot_rules::record::Record;
use serde_json::{Value, json};

fn series(bots: &[BotLevel], map: MapName, options: Value) -> Series {
    let (map, options) = (map.map().unwrap().clone(), serde_json::from_value(options).unwrap());
    Series { map, options, audits: true, records: true, ..Series::new(bots, "test") }
}

/// Checks every invariant at each move, and replays each record from its text.
fn finish(series: &Series, matches: u64) {
    for number in 0..matches {
        let played = series.play(number).unwrap();
        let record: Record = serde_json::from_str(&json!(played.record).to_string()).unwrap();
        let replay = record.replay().unwrap();
        assert!(replay.refused.is_none() && replay.difference.is_none(), "{:?}", replay.refused);
        assert_eq!(replay.winner, Some(played.winner.expect("a winner").seat));
    }
}

#[test]
fn bots_finish_on_every_map() {
    for name in MapName::built_in().filter(|name| !matches!(name, MapName::Island(4..=9))) {
        let seats: usize = name.map().unwrap().seats().into();
        let target = json!({"points_to_win": (name == MapName::Island(1)).then_some(5)});
        finish(
            &series(&[Strong, Normal, Easy, Normal, Strong, Easy][..seats], name, target.clone()),
            3,
        );
        finish(&series(&[Random, Easy], name, target), 2);
    }
}

#[test]
fn bots_finish_under_every_option() {
    let each: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/variety/options.json")).unwrap();
    for options in each {
        finish(
            &series(&[Easy, Random, Normal, Strong, Random], MapName::Large, options.clone()),
            1,
        );
        if options.get("harbors").is_none() {
            finish(
                &series(&[Normal, Easy, Strong, Normal, Easy, Normal], MapName::Shores56, options),
                1,
            );
        }
    }
}

#[test]
fn a_record_with_one_die_changed_fails_its_proof() {
    let mut record = json!(series(&[Easy; 4], MapName::Classic, json!({})).play(0).unwrap().record);
    let steps = record["steps"].as_array_mut().unwrap();
    let roll = steps.iter().position(|step| step["move"]["type"] == "roll").unwrap();
    let die = &mut steps[roll]["move"]["dice"][0];
    *die = json!(die.as_u64().unwrap() % 6 + 1);
    let refused =
        serde_json::from_value::<Record>(record).unwrap().replay().unwrap().refused.unwrap();
    assert_eq!((refused.step, refused.code), (roll, "unproven_outcome"));
}

/// The manual's figures are from many more matches. These bounds leave room for chance.
#[test]
fn each_level_beats_three_of_the_one_below() {
    for (better, worse, least) in
        [(Easy, Random, 75), (Normal, Random, 85), (Normal, Easy, 45), (Strong, Normal, 35)]
    {
        let series = Series::new(&[worse, better, worse, worse], "beat");
        let winners = (0..100).filter_map(|number| series.play(number).unwrap().winner);
        let wins = winners.filter(|winner| winner.bot == 1).count();
        assert!(wins >= least, "{better:?} won {wins} against {worse:?}");
    }
}

#[test]
fn a_seed_gives_the_same_match() {
    let record = || {
        json!(
            series(&[Strong, Normal, Random], MapName::Shores3, json!({})).play(5).unwrap().record
        )
    };
    assert_eq!(record(), record());
}
