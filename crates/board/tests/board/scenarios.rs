//! The scenarios' maps, and what is refused of a scenario that a user writes.

use hexmoot_board::{ScenarioName::*, *};
use serde_json::{Value, json};

const TOKENS: [u8; 18] = [5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11];

/// Home, the rest, and the harbors.
type Size = (&'static str, &'static str, usize);

const PARTS: [(ScenarioName, u8, [Size; 3]); 7] = [
    (
        Mist,
        12,
        [
            ("4 2 4 2 2", "1 2 1 2 2 2g 2s", 8),
            ("4 3 4 3 3", "1 2 1 2 2 2g 2s", 9),
            ("4 5 4 5 5 1d", "3 2 3 2 2 3g 12s", 9),
        ],
    ),
    (
        Archipelago,
        13,
        [
            ("4 4 4 4 4", "0 0 0 0 0", 9),
            ("5 4 5 5 4", "0 0 0 0 0", 9),
            ("7 6 7 6 6", "0 0 0 0 0", 11),
        ],
    ),
    (
        Dunes,
        14,
        [
            ("4 3 3 2 2 3d", "1 0 1 2 2 2g", 8),
            ("4 4 4 3 2 3d", "1 1 1 2 3 2g", 9),
            ("5 5 4 4 3 5d", "2 2 3 3 4 3g", 11),
        ],
    ),
    (
        Gifts,
        13,
        [
            ("4 3 4 4 3", "0 0 0 0 0 12b", 6),
            ("4 3 4 4 3", "0 0 0 0 0 12b", 6),
            ("7 6 5 6 5", "0 0 0 0 0 12b", 8),
        ],
    ),
    (
        Weavers,
        14,
        [
            ("4 3 4 5 4", "0 0 0 0 0 4b", 9),
            ("4 3 4 5 4", "0 0 0 0 0 4b", 9),
            ("6 4 5 6 5", "0 0 0 0 0 6b", 11),
        ],
    ),
    (
        GreatWorks,
        10,
        [
            ("4 4 5 4 5 3d", "1 1 0 1 0 2g", 9),
            ("4 4 5 4 5 3d", "1 1 0 1 0 2g", 9),
            ("6 6 7 6 6 4d", "1 0 0 0 0 3g", 11),
        ],
    ),
    (
        SeaForts,
        10,
        [
            ("5 3 4 3 2", "0 0 0 2 3 2g 6b", 8),
            ("5 3 4 3 2", "0 0 0 2 3 2g 6b", 8),
            ("6 4 6 5 3", "0 0 0 0 4 4g 5b", 9),
        ],
    ),
];

fn map(name: ScenarioName, seats: u8) -> &'static Map {
    MapName::Scenario(name).map_for(seats).unwrap()
}

/// Also checks that the part has the first tokens of the cycle.
fn describe(terrain: &[Terrain], mut numbers: Vec<u8>) -> String {
    use Terrain::*;
    let mut tokens = Vec::from_iter(TOKENS.into_iter().cycle().take(numbers.len()));
    numbers.sort_unstable();
    tokens.sort_unstable();
    assert_eq!(numbers, tokens);
    let count = |kind| terrain.iter().filter(|&&each| each == kind).count();
    let rare = [(Gold, 'g'), (Desert, 'd'), (Sea, 's'), (Barren, 'b')]
        .into_iter()
        .filter(|&(kind, _)| count(kind) > 0);
    let supplies = [Wood, Clay, Wool, Grain, Stone].map(|kind| count(kind).to_string());
    Vec::from_iter(
        supplies.into_iter().chain(rare.map(|(kind, sign)| format!("{}{sign}", count(kind)))),
    )
    .join(" ")
}

#[test]
fn each_size_has_its_terrain_tokens_harbors_and_target() {
    for (name, target, sizes) in PARTS {
        for (seats, size) in [(2, 0), (3, 0), (4, 1), (5, 2), (6, 2)] {
            let board = map(name, seats).deal(Recipe::for_seats(seats), "x").unwrap().board;
            let (layout, scenario) = (board.layout(), board.layout().scenario.as_ref().unwrap());
            let part = |is_home: bool| {
                let land = layout
                    .hexes
                    .iter()
                    .filter(|tile| !matches!(tile.terrain, Terrain::Sea | Terrain::Mist));
                let tiles = land
                    .filter(|tile| layout.home.as_ref().unwrap().contains(&tile.hex()) == is_home);
                let (mut terrain, mut numbers) =
                    if is_home { Default::default() } else { scenario.mist_pool() };
                terrain.extend(tiles.clone().map(|tile| tile.terrain));
                numbers.extend(tiles.filter_map(|tile| tile.number));
                describe(&terrain, numbers)
            };
            let given =
                scenario.gifts().iter().filter(|gift| matches!(gift.kind, GiftKind::Harbor(_)));
            let found = (&*part(true), &*part(false), layout.harbors.len() + given.count());
            assert_eq!(
                (found, map(name, seats).points_to_win()),
                (sizes[size], target),
                "{name:?} {seats}"
            );
        }
    }
}

#[test]
fn they_are_dealt_balanced_and_with_fair_starts_where_they_allow_them() {
    let tables = PARTS
        .iter()
        .flat_map(|&(name, ..)| [3, 4, 6].map(|seats| (MapName::Scenario(name), seats)));
    for (name, seats) in tables.chain([(MapName::Huge, 7), (MapName::Huge, 8)]) {
        let (map, recipe) = (name.map_for(seats).unwrap(), Recipe::for_seats(seats));
        for seed in 0..20 {
            let preview = map.deal(recipe, &seed.to_string()).unwrap().preview;
            assert_eq!(preview.unmet, [], "{name} {seats} {seed}");
            assert!(preview.draft.unwrap().spread <= 3.0, "{name} {seats} {seed}");
        }
        match map.deal(Recipe { start: StartRule::Fair, ..recipe }, "x") {
            Ok(Deal { board, preview }) => {
                let mut camps = preview.starts.iter().flat_map(|start| start.camps);
                assert!(camps.all(|at| {
                    board.geography().takes_starting_camp(board.topology().corner_id(at).unwrap())
                }));
                assert_eq!(preview.starts.len(), usize::from(seats));
            }
            Err(why) => assert!(
                why == Undealable::NoFairStart
                    && [Weavers, SeaForts].map(MapName::Scenario).contains(&name)
            ),
        }
    }
}

#[test]
fn a_dealt_board_is_a_map_that_deals_the_same_board() {
    for (name, ..) in PARTS {
        let board = map(name, 4).deal(Recipe::for_seats(4), "x").unwrap().board;
        let again = Map::new(MapFile::read(json!(board).to_string().as_bytes()).unwrap()).unwrap();
        assert_eq!(again.deal(Recipe::for_seats(4), "y").unwrap().board.layout(), board.layout());
    }
}

/// Never accept a change to this snapshot once it is released: people will have shared these seeds.
#[test]
fn a_shared_seed_keeps_its_scenario() {
    use sha2::{Digest, Sha256};
    let tables = PARTS
        .iter()
        .flat_map(|&(name, ..)| [3, 4, 6].map(|seats| (MapName::Scenario(name), seats)));
    let line = |(name, seats): (MapName, u8)| {
        let board =
            name.map_for(seats).unwrap().deal(Recipe::for_seats(seats), "hexmoot").unwrap().board;
        let digest: String = Sha256::digest(json!(board).to_string())[..8]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        format!("{name} {seats} {digest}")
    };
    insta::assert_snapshot!(
        Vec::from_iter(tables.chain([(MapName::Huge, 8)]).map(line)).join("\n")
    );
}

#[test]
fn a_scenario_that_does_not_fit_its_map_is_refused_with_the_cause() {
    type Spoil<'a> = &'a dyn Fn(&mut Value);
    let home_edge = |map: &Value| map["harbors"][0]["edge"].clone();
    let cases: [(ScenarioName, Spoil, &str); 13] = [
        (
            Mist,
            &|map| map["scenario"]["terrain"]["gold"] = json!(3),
            "the mist needs one terrain for each",
        ),
        (
            Mist,
            &|map| map["scenario"]["numbers"][0] = json!(7),
            "the mist needs one terrain for each",
        ),
        (
            Mist,
            &|map| map["scenario"] = json!({"name": "dunes"}),
            "the mist needs one terrain for each",
        ),
        (Dunes, &|map| map["home"][0] = json!([40, 40]), "hex 40,40 is listed as home"),
        (Dunes, &|map| map["island_points"] = json!(5), "up to 4 points"),
        (
            Archipelago,
            &|map| {
                map["scenario"] =
                    json!({"name": "gifts", "gifts": [{"edge": home_edge(map), "kind": "point"}]})
            },
            "takes a Ship and no Trail",
        ),
        (
            Gifts,
            &|map| map["scenario"]["gifts"] = json!(vec![map["scenario"]["gifts"][0].clone(); 41]),
            "up to 40 marks",
        ),
        (
            Weavers,
            &|map| map["scenario"]["villages"][1] = map["scenario"]["villages"][0].clone(),
            "a corner of its own",
        ),
        (Weavers, &|map| map["scenario"]["villages"] = json!([]), "at least 4 villages"),
        (
            GreatWorks,
            &|map| map["scenario"]["strait_corners"][0] = json!("40,40,N"),
            "40,40,N is not on land",
        ),
        (
            SeaForts,
            &|map| map["scenario"]["lanes"][1]["edges"][3] = home_edge(map),
            "lane 2 must lead",
        ),
        (
            SeaForts,
            &|map| {
                map["scenario"]["lanes"][2]["landing"] = map["scenario"]["lanes"][2]["fort"].clone()
            },
            "lane 3 must lead",
        ),
        (
            SeaForts,
            &|map| map["scenario"]["fleet"][4] = map["scenario"]["fleet"][0].clone(),
            "the fleet needs a loop",
        ),
    ];
    for (name, spoil, expected) in cases {
        let mut file = json!(map(name, 4));
        spoil(&mut file);
        let refusal = read(&file).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn mist_that_a_map_does_not_describe_gets_the_usual_pool_and_may_not_touch_home() {
    let with_mist_at = |q: i16| {
        let mut file = MapName::Classic.map().unwrap().file().clone();
        file.harbors = None;
        file.hexes.extend([0, 1, 2].map(|nth| MapHex {
            q: q + nth,
            r: 0,
            terrain: Some(Terrain::Mist),
            ..MapHex::default()
        }));
        Map::new(file)
    };
    let map = with_mist_at(4).unwrap();
    let (terrain, numbers) = map.file().scenario.as_ref().unwrap().mist_pool();
    assert_eq!((terrain.len(), numbers.len(), map.file().format), (3, 3, Some(2)));
    assert_eq!(with_mist_at(3).unwrap_err(), BoardError::MistAtHome { hex: Hex(3, 0) }.into());
}

fn read(file: &Value) -> Result<Map, MapError> {
    MapFile::read(file.to_string().as_bytes()).and_then(Map::new)
}

#[test]
fn a_scenarios_name_may_have_any_case() {
    let mut file = json!(map(Dunes, 4));
    file["scenario"]["name"] = json!(" Dunes");
    assert_eq!(read(&file).unwrap().file(), map(Dunes, 4).file());
}

#[test]
fn a_landing_at_home_is_refused() {
    let mut file = json!(map(SeaForts, 3));
    let hexes = file["hexes"].as_array().unwrap().iter();
    let land = hexes.filter(|hex| hex["terrain"] != "sea" && hex["terrain"] != "barren");
    file["home"] = land.map(|hex| json!([hex["q"], hex["r"]])).collect();
    assert_eq!(read(&file).unwrap_err(), BoardError::BadLane { number: 1 }.into());
}

#[test]
fn with_lanes_no_start_is_on_a_corner_that_no_trail_can_leave() {
    let dealt = map(SeaForts, 3).deal(Recipe::for_seats(3), "tip").unwrap().board;
    let mut file = json!(MapFile::from(dealt.layout().clone()));
    // Land that is not home now flanks the southern tip of the hex at 0,4.
    file["home"].as_array_mut().unwrap().retain(|hex| *hex != json!([-1, 4]));
    let hexes = file["hexes"].as_array_mut().unwrap();
    hexes.retain(|hex| hex["q"] != 1 || hex["r"] != 4);
    hexes.push(json!({"q": 1, "r": 4, "terrain": "wood", "number": 2}));
    let board = read(&file).unwrap().deal(Recipe::for_seats(3), "tip").unwrap().board;
    let (geography, topology) = (board.geography(), board.topology());
    let tip = topology.corner_id("0,4,S".parse().unwrap()).unwrap();
    assert!(topology.links_from(tip).iter().all(|&(edge, _)| !geography.takes_trail(edge)));
    assert!(geography.is_site(tip) && !geography.takes_starting_camp(tip));
}
