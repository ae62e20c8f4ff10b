use hexmoot_board::*;
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

const CLASSIC: &str = include_str!("../../maps/classic.json");

fn read(bytes: &[u8]) -> Result<Map, MapError> {
    MapFile::read(bytes).and_then(Map::new)
}

fn classic_with(change: impl FnOnce(&mut Value)) -> Result<Map, MapError> {
    let mut file: Value = serde_json::from_str(CLASSIC).unwrap();
    change(&mut file);
    read(file.to_string().as_bytes())
}

fn fair(seats: u8) -> Recipe {
    Recipe { start: StartRule::Fair, ..Recipe::for_seats(seats) }
}

#[test]
fn the_built_in_maps_have_their_sizes_seats_and_targets() {
    let facts = MapName::built_in()
        .filter(|name| !matches!(name, MapName::Scenario(_)))
        .take(8)
        .map(|name| {
            let map = name.map().unwrap();
            let land =
                map.file().hexes.iter().filter(|hex| hex.terrain != Some(Terrain::Sea)).count();
            let geography = map.geography();
            (
                land,
                geography.waters().len(),
                geography.other_islands(),
                map.seats(),
                map.points_to_win(),
            )
        });
    assert_eq!(
        facts.collect::<Vec<_>>(),
        [
            (19, 0, 0, 4, 10),
            (30, 0, 0, 6, 10),
            (22, 39, 3, 3, 14),
            (28, 42, 3, 4, 14),
            (40, 48, 6, 6, 14),
            (37, 0, 0, 8, 10),
            (7, 0, 0, 3, 10),
            (19, 0, 0, 6, 10)
        ]
    );
}

#[test]
fn a_maps_name_is_read_however_it_is_typed() {
    for typed in ["island10", " Island 10", "ISLAND-10", "island:10"] {
        assert_eq!(typed.parse(), Ok(MapName::Island(10)));
    }
    for typed in ["island0", "island11", "", "shores"] {
        assert_eq!(typed.parse::<MapName>(), Err(UnknownMap));
    }
}

#[test]
fn a_file_with_a_bom_crlf_or_other_case_reads_like_a_clean_one() {
    let clean = MapFile::read(CLASSIC.as_bytes()).unwrap();
    let shouted = CLASSIC.to_uppercase().replace("TRUE", "true").replace("CLASSIC", "Classic");
    let saved = format!("\u{feff}{}", shouted.replace('\n', "\r\n"));
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(MapFile::read(saved.as_bytes()).as_ref(), Ok(&clean));
    assert_eq!(MapFile::read(&utf16).as_ref(), Ok(&clean));
}

#[test]
fn a_bad_map_is_refused_with_the_place_and_the_cause() {
    let row = |length: i16| json!({"hexes": (0..length).map(|q| json!({"q": q, "r": 0})).collect::<Vec<_>>()});
    type Spoil<'a> = &'a dyn Fn(&mut Value);
    let cases: [(Spoil, &str); 18] = [
        (&|map| map["hexes"][1]["q"] = json!(0), "hex 0,-2 is listed twice"),
        (
            &|map| map["harbors"][0]["edge"] = json!("0,0,W"),
            "the harbor at 0,0,W needs land on one side",
        ),
        (
            &|map| map["hexes"][0]["number"] = json!(7),
            "hex 0,-2 yields supplies, so it needs a number",
        ),
        (
            &|map| map["regions"]["main"]["numbers"][0] = json!(7),
            "\"regions.main.numbers\" includes 7",
        ),
        (&|map| *map = row(1), "too few sites for 2 seats"),
        (&|map| *map = json!({"seats": 6, "hexes": row(4)["hexes"]}), "too few sites for 6 seats"),
        (&|map| *map = row(401), "1 to 400 hexes, not 401"),
        (
            &|map| map["hexes"][3]["terrain"] = json!("lava"),
            "hexes[3].terrain: \"lava\" is not one of wood, clay",
        ),
        (&|map| map["hexes"][3]["terain"] = json!("wood"), "hexes[3].terain: there is no field"),
        (
            &|map| map["hexes"][3]["terrain"] = json!("gold"),
            "more are fixed to gold than there are in \"regions.main.terrain\"",
        ),
        (
            &|map| map["regions"]["main"]["terrain"]["wood"] = json!(5),
            "must be 19 in \"regions.main.terrain\", not 20",
        ),
        (&|map| map["regions"]["north"] = json!({}), "no land is in the region \"north\""),
        (&|map| map["pirate"] = json!([3, 0]), "the Pirate starts at 3,0"),
        (&|map| map["warden"] = json!("desert"), "warden: the Warden starts on a hex"),
        (&|map| map["format"] = json!(3), "format 3"),
        (&|map| map["seats"] = json!(9), "\"seats\" must be 2 to 8"),
        (
            &|map| map["regions"]["main"] = json!({"terrain": {"desert": 19}}),
            "no hex where Camps start can yield",
        ),
        (
            &|map| *map = json!({"hexes": map["hexes"], "harbors": vec![json!({}); 16]}),
            "no room for harbors[",
        ),
    ];
    for (spoil, expected) in cases {
        let refusal = classic_with(spoil).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
    assert!(read(b"{\n\"hexes\": [,]}").unwrap_err().to_string().contains("line 2"));
}

#[test]
fn what_is_fixed_stays_and_the_rest_is_filled() {
    let map = classic_with(|map| {
        map["hexes"][9]["terrain"] = json!("desert");
        map["hexes"][0]["number"] = json!(6);
        map["harbors"][0] = json!({"kind": "wood"});
    });
    let map = map.unwrap();
    for seed in 0..20 {
        let Deal { board, preview } = map.deal(fair(4), &seed.to_string()).unwrap();
        let tile = |hex| board.tile(board.topology().hex_id(hex).unwrap());
        assert_eq!((tile(Hex(0, 0)).terrain, tile(Hex(0, -2)).number), (Terrain::Desert, Some(6)));
        assert_eq!(
            (board.layout().harbors[0].kind, board.layout().harbors.len()),
            (HarborKind::Wood, 9)
        );
        assert_eq!(preview.unmet, []);
    }
}

#[test]
fn constraints_that_cannot_be_met_are_named() {
    let map = classic_with(|map| {
        map["regions"]["main"] = json!({"terrain": {"wood": 19}, "numbers": vec![6; 19]})
    });
    let unmet = map.unwrap().deal(fair(4), "x").unwrap().preview.unmet;
    let codes: Vec<&str> = unmet.iter().map(|unmet| unmet.code.as_str()).collect();
    assert_eq!(
        codes[..5],
        ["adjacent_red", "adjacent_equal", "same_terrain", "harbor_own_supply", "missing_supply"]
    );
    assert_eq!(unmet[0].message, "6s or 8s touch: at -2,0 and -1,-1, and 41 more.");
}

fn any_hex() -> impl Strategy<Value = (Option<Terrain>, Option<u8>)> {
    let terrain = prop::sample::select(vec![
        Terrain::Wood,
        Terrain::Clay,
        Terrain::Gold,
        Terrain::Desert,
        Terrain::Sea,
    ]);
    let number = prop::sample::select(vec![2, 6, 8, 9]);
    (prop::option::weighted(0.3, terrain), prop::option::weighted(0.2, number)).prop_map(
        |(terrain, number)| (terrain, number.filter(|_| terrain.is_none_or(Terrain::yields))),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn any_accepted_map_is_dealt_with_starts_for_all_its_seats(
        hexes in prop::collection::btree_map((0..6_i16, 0..6_i16), any_hex(), 2..30),
        harbor_starts: bool,
    ) {
        let hexes = hexes.into_iter().map(|((q, r), (terrain, number))| MapHex { q, r, terrain, number, region: None });
        let map = Map::new(MapFile { hexes: hexes.collect(), ..MapFile::default() });
        prop_assume!(!matches!(map, Err(MapError::TooFewSites { .. } | MapError::Barren)));
        let map = map.unwrap();
        let Deal { board, preview } = map.deal(Recipe { harbor_starts, ..fair(map.seats()) }, "x").unwrap();
        for (tile, hex) in board.layout().hexes.iter().zip(&map.file().hexes) {
            prop_assert_eq!(hex.terrain.unwrap_or(tile.terrain), tile.terrain);
            prop_assert_eq!(hex.number.or(tile.number), tile.number);
        }
        prop_assert_eq!(preview.starts.len(), usize::from(map.seats()));
        prop_assert!(preview.starts.is_sorted_by(|one, other| one.value <= other.value));
    }
}
