use hexmoot_board::{MapName, ScenarioName};
use hexmoot_bots::arena::{ActionCounts, Series};
use hexmoot_protocol::{
    BotLevel::{Easy, Master, Normal, Random, Strong},
    Mode,
};
use hexmoot_rules::{Boon, CardTiming, Deck, Track, record::Record};
use serde_json::{Value, json};

use crate::fixture::series;

/// Checks every invariant at each move, and replays each record from its text.
fn finish(series: &Series, matches: u64) {
    for number in 0..matches {
        let played = series.play(number).unwrap();
        let record: Record = serde_json::from_str(&json!(played.record).to_string()).unwrap();
        let replay = record.replay().unwrap();
        assert!(replay.refused.is_none() && replay.difference.is_none(), "{:?}", replay.refused);
        assert_eq!(replay.winner, played.winner.map(|winner| winner.seat));
        // With poor sites and sacked Strongholds, random bots can be slow enough to reach the turn limit.
        let is_long = series.options.mode() == Mode::Siege || series.map.file().scenario.is_some();
        let may_be_slow = is_long && series.bots.iter().all(|bot| bot.level == Random);
        assert!(played.winner.is_some() || may_be_slow);
    }
}

#[test]
fn bots_finish_on_every_map() {
    for name in MapName::built_in().filter(|name| !matches!(name, MapName::Island(4..=9))) {
        let seats: usize = name.map().unwrap().seats().into();
        let target = json!({"points_to_win": (name == MapName::Island(1)).then_some(5)});
        finish(
            &series(
                &[Strong, Master, Easy, Normal, Strong, Easy, Normal, Easy][..seats],
                name,
                target.clone(),
            ),
            3,
        );
        finish(&series(&[Random, Easy], name, target), 2);
    }
}

#[test]
fn bots_finish_under_every_option() {
    let each: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/variety/options.json")).unwrap();
    for options in each {
        finish(
            &series(&[Easy, Master, Normal, Strong, Random], MapName::Large, options.clone()),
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

fn siege() -> Value {
    json!({"modules": ["siege"]})
}

/// The small version of `tests/variety/siege`.
#[test]
fn random_bots_finish_siege_and_random_decks_over_seats_and_maps() {
    use MapName::{Classic, Large, Shores3, Shores56};
    for (map, seats) in [(Classic, 2), (Classic, 4), (Large, 6), (Shores3, 3), (Shores56, 5)] {
        finish(&series(&[Random; 6][..seats], map, siege()), 4);
        let mixed = [Random, Master, Normal, Strong, Easy, Random];
        finish(&Series { random_decks: true, ..series(&mixed[..seats], map, json!({})) }, 4);
    }
}

/// Summed over the first bot's matches.
fn actions(series: &Series, matches: u64) -> ActionCounts {
    let all =
        (0..matches).flat_map(|number| series.play(number).unwrap().bots.swap_remove(0).actions);
    all.fold(ActionCounts::new(), |mut sum, (action, count)| {
        *sum.entry(action).or_default() += count;
        sum
    })
}

#[test]
fn every_level_really_plays_siege() {
    for level in [Easy, Normal, Strong, Master] {
        let series =
            Series { audits: false, ..series(&[level, Easy, Easy], MapName::Classic, siege()) };
        let actions = actions(&series, 12);
        for action in
            ["guards_built", "guards_activated", "levels_bought", "capitals_taken", "laurels_won"]
        {
            assert!(actions.contains_key(action), "{level:?} has no {action}");
        }
        let boons = actions.keys().filter(|action| action.starts_with("boon.")).count();
        assert!(boons >= 18, "{level:?} played {boons} kinds of Boon");
    }
}

/// The small version of `tests/variety/scenarios`.
#[test]
fn every_level_pursues_what_each_scenario_offers() {
    use ScenarioName::*;
    let offers = [
        (Mist, "mist_revealed"),
        (Archipelago, "islands_settled"),
        (Dunes, "islands_settled"),
        (Gifts, "gifts_taken"),
        (Weavers, "villages_linked"),
        (GreatWorks, "stages_built"),
        (SeaForts, "forts_taken"),
    ];
    for (name, action) in offers {
        let map = MapName::Scenario(name);
        finish(
            &series(&[Random; 3], map, json!({"modules": ["busiest_harbors", "hidden_bank"]})),
            1,
        );
        for level in [Easy, Normal, Strong, Master] {
            let series =
                Series { audits: false, ..series(&[level, Easy, Easy, Easy], map, json!({})) };
            let mut count = 0;
            let does_five = (0..40).any(|number| {
                count += series.play(number).unwrap().bots[0].actions.get(action).unwrap_or(&0);
                count >= 5
            });
            assert!(does_five, "{level:?} has {count} {action} in {name:?}");
        }
    }
}

#[test]
fn bots_finish_whatever_combines() {
    use ScenarioName::*;
    let (mixed, teams) = (
        [Strong, Master, Easy, Random, Normal, Easy, Random, Normal],
        json!({"modules": ["teams"]}),
    );
    for name in [Mist, Archipelago, Dunes, GreatWorks] {
        finish(&series(&mixed[..5], MapName::Scenario(name), siege()), 1);
    }
    for name in [Mist, Gifts] {
        finish(&series(&mixed[..4], MapName::Scenario(name), teams.clone()), 1);
    }
    for name in [Gifts, Weavers, SeaForts] {
        finish(
            &series(&mixed[..4], MapName::Scenario(name), json!({"own_deck": Deck::built_in()[1]})),
            1,
        );
    }
    finish(
        &series(&mixed[..6], MapName::Large, json!({"modules": ["teams", "siege", "hidden_bank"]})),
        2,
    );
    finish(&series(&mixed, MapName::Huge, teams.clone()), 1);
    finish(&series(&mixed[..2], MapName::Classic, json!({"modules": ["duel"]})), 2);
    assert!(
        actions(&series(&[Normal; 4], MapName::Classic, teams), 3).contains_key("supplies_shared")
    );
}

#[test]
fn a_scenario_record_with_any_outcome_changed_fails_its_proof() {
    type Change<'a> = &'a dyn Fn(&Value) -> Value;
    let other_die = |die: &Value| json!(die.as_u64().unwrap() % 6 + 1);
    let other_hand = |_: &Value| json!([[19, 19, 19, 19, 19]]);
    let other_tile = |found: &Value| match found[0]["terrain"].as_str() {
        Some("sea") => json!([{"terrain": "gold", "number": 5}]),
        _ => json!([{"terrain": "sea"}]),
    };
    let cases: [(ScenarioName, &str, Change, &str); 3] = [
        (ScenarioName::SeaForts, "die", &other_die, "unproven_outcome"),
        (ScenarioName::SeaForts, "stolen_from", &other_hand, "impossible_outcome"),
        (ScenarioName::Mist, "revealed", &other_tile, "unproven_outcome"),
    ];
    for (name, field, change, code) in cases {
        let mut record =
            json!(series(&[Normal; 3], MapName::Scenario(name), json!({})).play(0).unwrap().record);
        let steps = record["steps"].as_array_mut().unwrap();
        let place = steps.iter().position(|step| !step["move"][field].is_null()).unwrap();
        steps[place]["move"][field] = change(&steps[place]["move"][field]);
        let refused =
            serde_json::from_value::<Record>(record).unwrap().replay().unwrap().refused.unwrap();
        assert_eq!((refused.step, refused.code), (place, code));
    }
}

#[test]
fn bots_play_every_card_of_the_built_in_decks() {
    for deck in Deck::built_in() {
        let played = deck.cards.iter().filter(|card| card.timing != CardTiming::Held).count();
        let series = series(&[Normal, Easy, Easy], MapName::Classic, json!({"own_deck": deck}));
        assert_eq!(actions(&series, 20).len(), played, "{}", deck.name);
    }
}

#[test]
fn a_siege_record_with_another_event_or_boon_fails_its_proof() {
    let record = json!(series(&[Easy; 3], MapName::Classic, siege()).play(0).unwrap().record);
    let other_boon = |drawn: &Value| {
        let boon: Boon = serde_json::from_value(drawn[0].clone()).unwrap();
        let others = [
            Boon::CheapLevel,
            Boon::FreeTrails,
            Boon::TwoForOne,
            Boon::PickTwo,
            Boon::Tribute,
            Boon::Turncoat,
        ];
        json!([others
            .into_iter()
            .find(|&other| other != boon && Track::of(other) == Track::of(boon))])
    };
    let other_face = |face: &Value| json!(if face == "horde" { "arms" } else { "horde" });
    for (field, other) in
        [("event", &other_face as &dyn Fn(&Value) -> Value), ("drawn", &other_boon)]
    {
        let mut record = record.clone();
        let steps = record["steps"].as_array_mut().unwrap();
        let place = steps.iter().position(|step| !step["move"][field].is_null()).unwrap();
        steps[place]["move"][field] = other(&steps[place]["move"][field]);
        let refused =
            serde_json::from_value::<Record>(record).unwrap().replay().unwrap().refused.unwrap();
        assert_eq!((refused.step, refused.code), (place, "unproven_outcome"));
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
    for (better, worse, least) in [
        (Easy, Random, 75),
        (Normal, Random, 85),
        (Normal, Easy, 45),
        (Strong, Normal, 35),
        (Master, Strong, 33),
    ] {
        let mut series = Series::new(&[worse, better, worse, worse], "beat");
        series.bots[1].is_hurried = true;
        let winners = (0..100).filter_map(|number| series.play(number).unwrap().winner);
        let wins = winners.filter(|winner| winner.bot == 1).count();
        assert!(wins >= least, "{better:?} won {wins} against {worse:?}");
    }
}

#[test]
fn a_seed_gives_the_same_match() {
    let record = || {
        json!(
            series(&[Strong, Normal, Master], MapName::Shores3, json!({})).play(5).unwrap().record
        )
    };
    assert_eq!(record(), record());
}
