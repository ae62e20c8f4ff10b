//! Which modules a match has, and how records name them.

use hexmoot_board::{MapName, Recipe};
use serde_json::{Value, json};

use crate::{
    record::{Proof, Record, Recorder, Unreadable},
    *,
};

fn optional() -> Vec<Module> {
    Module::ALL.iter().copied().filter(|module| module.is_optional()).collect()
}

fn start(map: MapName, seats: u8, modules: Vec<Module>) -> Result<Match, Unplayable> {
    let board = map.map().unwrap().deal(Recipe::for_seats(seats), "seed").unwrap().board;
    Match::new(board, seats.into(), Options { modules, ..Options::default() })
}

fn record_of(modules: Vec<Module>) -> Value {
    let seats = if modules.contains(&Module::Duel) { 2 } else { 4 };
    let game = start(MapName::Classic, seats, modules).unwrap();
    json!(Recorder::default().finish("id", "classic", &game, Proof::new(Secret([0; 32]), vec![])))
}

fn replay(record: &Value) -> Result<(), Unreadable> {
    serde_json::from_str::<Record>(&record.to_string()).unwrap().replay().map(drop)
}

#[test]
fn the_rules_page_has_the_table_of_modules() {
    let page = include_str!("../../../../docs/players/rules.md");
    for &module in Module::ALL {
        let start = format!("| {module} | `{}` |", module.name());
        let row = page.lines().find(|line| line.starts_with(&start)).expect(&start);
        let refused = Module::ALL.iter().filter(|&&other| !module.combines_with(other));
        let (scenarios, others): (Vec<Module>, Vec<Module>) =
            refused.partition(|other| other.is_scenario());
        let all = Module::ALL.iter().filter(|&&other| other.is_scenario() && other != module);
        let mut refused: Vec<String> = others.iter().map(Module::to_string).collect();
        match scenarios.len() == all.count() {
            true if module.is_scenario() => refused.push("the other scenarios".into()),
            true => refused.push("the scenarios".into()),
            false => refused.extend(scenarios.iter().map(Module::to_string)),
        }
        let combines = match refused.is_empty() {
            true => "all".into(),
            false => format!("all but {}", refused.join(", ")),
        };
        assert!(row.ends_with(&format!("| {combines} |")), "{row}");
        assert_eq!(row.contains("the host"), module.is_optional(), "{row}");
    }
}

#[test]
fn the_map_and_the_seats_bring_their_modules_and_a_host_cannot_ask_for_those() {
    use Module::*;
    let modules = |map, seats| start(map, seats, vec![]).unwrap().ruleset().modules.clone();
    assert_eq!(modules(MapName::Classic, 4), [Base, DevelopmentCards]);
    assert_eq!(modules(MapName::Shores56, 5), [Base, DevelopmentCards, Sea, ExtraTurns]);
    assert_eq!(
        start(MapName::Classic, 4, vec![Sea]).err(),
        Some(Unplayable::NotOptional { module: Sea })
    );
}

#[test]
fn a_record_names_its_rules_in_the_lowest_format_that_holds_them() {
    let classic = record_of(vec![]);
    assert_eq!(classic["rules"], json!({"revision": 1, "modules": ["base", "development_cards"]}));
    assert_eq!((&classic["format"], classic["options"].get("modules")), (&json!(1), None));
    for module in optional() {
        let record = record_of(vec![module]);
        assert!(record["format"].as_u64() > Some(1));
        assert!(record["rules"]["modules"].as_array().unwrap().contains(&json!(module)));
        replay(&record).unwrap();
    }
}

#[test]
fn a_record_of_other_rules_is_refused_and_one_that_names_none_is_of_the_first() {
    let with_rules = |rules| {
        let mut record = record_of(vec![]);
        record["rules"] = rules;
        replay(&record)
    };
    let later = json!({"revision": REVISION + 1, "modules": ["base", "development_cards"]});
    assert!(matches!(with_rules(later), Err(Unreadable::NewerRules(_))));
    let fewer = json!({"revision": REVISION, "modules": ["base"]});
    assert!(matches!(with_rules(fewer), Err(Unreadable::WrongModules)));
    with_rules(Value::Null).unwrap();
}
