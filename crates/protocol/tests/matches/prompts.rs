//! A client that knows only the shapes can answer every prompt.

use std::collections::BTreeSet;

use hexmoot_protocol::{Legal, MatchView};
use hexmoot_rules::{Move, Viewer};
use serde_json::{Value, json};

use crate::table::Table;

/// As `docs/bot-authors/protocol.md` tells a client to make them.
fn answers(prompt: &Value) -> Vec<Value> {
    let shape = prompt["shape"].as_str().unwrap();
    if shape != "cards" {
        let choices = prompt["choices"].as_array().unwrap();
        let declines = |choice: &Value| choice["move"] == json!({"type": "choose"});
        assert!(
            choices
                .iter()
                .all(|choice| shape == "list" || !choice[shape].is_null() || declines(choice))
        );
        return choices.iter().map(|choice| choice["move"].clone()).collect();
    }
    let mut left = prompt["count"].as_u64().unwrap();
    let take = |held: &Value| {
        let count = held.as_u64().unwrap().min(left);
        left -= count;
        count
    };
    let supplies: Vec<u64> = prompt["from"].as_array().unwrap().iter().map(take).collect();
    vec![json!({"type": prompt["kind"], "supplies": supplies})]
}

#[test]
fn every_answer_that_a_prompt_describes_is_accepted() {
    let mut seen = BTreeSet::new();
    for seed in 0..90 {
        let mut table = Table::new(seed, 3 + seed as usize % 4);
        while table.advance() {
            let public = MatchView::from(table.game.view(Viewer::Public));
            for seat in table.game.view(Viewer::Public).seats() {
                let own = Legal::from(table.game.view(Viewer::Seat(seat))).prompt;
                assert_eq!(own.is_some(), public.prompts.iter().any(|each| each.seat == seat));
                let Some(prompt) = own.map(|own| json!(own)) else { continue };
                seen.insert(format!("{} {}", prompt["kind"], prompt["shape"]).replace('"', ""));
                let answers = answers(&prompt);
                assert!(!answers.is_empty(), "{prompt}");
                for answer in answers {
                    let chosen: Move = serde_json::from_value(answer).unwrap();
                    table.game.clone().play(seat, &chosen, &mut table.chance.clone()).unwrap();
                }
            }
        }
    }
    let all = "boon_limit list, deck list, desert corner, discard cards, effect corner, effect list, \
               effect rival, free_link edge, give cards, give_good cards, gold cards, rebuild edge, \
               recruit corner, retreat corner, sack corner, starting_camp corner, starting_link edge, \
               steal_boon list, swap hex, take cards, warden hex";
    assert_eq!(Vec::from_iter(seen).join(", "), all);
}
