//! Neither a bot nor a review goes by what a seat cannot see.

use std::collections::BTreeSet;

use fastrand::Rng;
use hexmoot_board::{Map, MapName, ScenarioName};
use hexmoot_bots::{Bot, arena::Series, review::judge};
use hexmoot_protocol::BotLevel::{Easy, Master, Normal, Random, Strong};
use hexmoot_rules::{Deck, Match, Module, PromptKind, Viewer};
use serde_json::json;

use crate::fixture::{each_position_in, series};

/// Besides the first of each kind of move, one position in this many gets the slow checks.
const SLOW_ONE_IN: u32 = 25;

fn tables() -> Vec<Series> {
    use {MapName::*, ScenarioName::*};
    let with = |modules: &[&str]| json!({"modules": modules});
    let built_in = [
        (Classic, 4, json!({})),
        (Classic, 2, with(&["duel"])),
        (Classic, 3, with(&["siege"])),
        (Classic, 3, json!({"own_deck": Deck::built_in()[1]})),
        (Large, 5, with(&["hidden_bank", "busiest_harbors"])),
        (Huge, 7, json!({"extra_turns": "paired", "points_to_win": 6})),
        (Scenario(Mist), 4, with(&["teams"])),
        (Scenario(Archipelago), 3, json!({})),
        (Scenario(Dunes), 3, json!({})),
        (Scenario(Gifts), 3, json!({})),
        (Scenario(Weavers), 3, json!({})),
        (Scenario(GreatWorks), 3, json!({})),
        (Scenario(SeaForts), 3, json!({})),
    ];
    let mut tables =
        built_in.map(|(map, seats, options)| series(&[Normal; 7][..seats], map, options)).to_vec();
    let mut own_islands = Shores3.map().unwrap().file().clone();
    (own_islands.island_points, own_islands.format) = (Some(3), Some(2));
    let map = Map::new(own_islands).unwrap().into();
    tables.push(Series { map, ..series(&[Normal; 3], Shores3, json!({})) });
    tables
}

#[test]
fn no_choice_or_judgement_changes_with_secrets_that_the_seat_cannot_see() {
    let (mut shuffler, mut modules) = (Rng::with_seed(1), Vec::new());
    for table in tables() {
        let map = table.map.title();
        let (mut kinds, mut judged) = (BTreeSet::new(), 0);
        each_position_in(&table, 1, |game, seat, chosen| {
            let view = game.view(Viewer::Seat(seat));
            let twin = view.determinize(&mut |count| shuffler.usize(..count));
            // These prompts show a rival's hand, which the twin has guessed.
            let shows_a_hand = view.prompt().is_some_and(|prompt| {
                matches!(prompt.kind, PromptKind::Take | PromptKind::StealBoon)
            });
            if shows_a_hand || twin.snapshot() == game.snapshot() {
                return;
            }
            let own = |game: &Match| {
                (game.view(Viewer::Seat(seat)).hand(seat), game.view(Viewer::Public).bank())
            };
            assert_eq!(own(&twin), own(game));
            let is_slow =
                kinds.insert(json!(chosen)["type"].to_string()) || shuffler.u32(..SLOW_ONE_IN) == 0;
            for level in [Random, Easy, Normal, Strong].into_iter().chain(is_slow.then_some(Master))
            {
                let choice = |game: &Match| {
                    Bot::from(level).choose(game.view(Viewer::Seat(seat)), &mut Rng::with_seed(7))
                };
                assert_eq!(choice(game), choice(&twin), "{level:?} on {map:?}");
            }
            if is_slow {
                let [real, guessed] =
                    [game, &twin].map(|game| judge(game.view(Viewer::Seat(seat)), 7, chosen));
                judged += u32::from(real.is_some());
                assert_eq!(real, guessed, "{map:?}");
                modules.extend(game.ruleset().modules.clone());
            }
        });
        assert!(judged >= 3, "{judged} on {map:?}");
    }
    for module in Module::ALL {
        assert!(modules.contains(module), "no table has {module:?}");
    }
}
