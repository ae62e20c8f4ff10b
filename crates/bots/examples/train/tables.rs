//! The kinds of match that the network learns from.

use fastrand::Rng;
use hexmoot_board::{MapName, ScenarioName};
use hexmoot_bots::{Bot, arena::Series};
use hexmoot_protocol::RoomOptions;
use serde_json::{Value, json};

/// How often it is played, its map, its seats and its options.
type Table = (usize, MapName, u8, Value);

fn tables() -> Vec<Table> {
    use MapName::{Classic, Large, Shores4};
    use ScenarioName::*;
    let with = |module: &str| json!({"modules": [module]});
    let mut tables = vec![
        (36, Classic, 4, json!({})),
        (4, Classic, 3, json!({})),
        (2, Classic, 2, json!({})),
        (10, Classic, 2, with("duel")),
        (5, Classic, 4, with("siege")),
        (1, Classic, 3, with("siege")),
        (3, Classic, 4, with("teams")),
        (1, Classic, 4, with("busiest_harbors")),
        (1, Classic, 4, json!({"own_deck": hexmoot_rules::Deck::built_in()[1]})),
        (1, Classic, 4, json!({"points_to_win": 6})),
        (1, Classic, 3, json!({"points_to_win": 13})),
        (1, Large, 6, json!({})),
        (1, Shores4, 4, json!({})),
    ];
    for (times, name) in [
        (2, Mist),
        (3, Archipelago),
        (3, Dunes),
        (2, Gifts),
        (2, Weavers),
        (3, GreatWorks),
        (6, SeaForts),
    ] {
        tables.push((times, MapName::Scenario(name), 4, json!({})));
    }
    tables
}

/// Each kind of match as many times as it is played, in a mixed order, with this bot in every seat.
pub(crate) fn all_series(bot: &Bot, rng: &mut Rng) -> Vec<Series> {
    let series = tables().into_iter().flat_map(|(times, map, seats, options)| {
        let options: RoomOptions = serde_json::from_value(options).expect("these are options");
        let series = Series {
            bots: vec![bot.clone(); seats.into()],
            map: map.map_for(seats).expect("it is built in").clone(),
            options: options.settled(),
            records: true,
            ..Series::new(&[], "training")
        };
        let no_offers = vec![Bot { makes_offers: false, ..bot.clone() }; seats.into()];
        let without_trade = Series { bots: no_offers, ..series.clone() };
        [series.clone(), series, without_trade].into_iter().cycle().take(times)
    });
    let mut series: Vec<Series> = series.collect();
    rng.shuffle(&mut series);
    series
}
