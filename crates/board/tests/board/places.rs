use std::{collections::BTreeSet, sync::Arc};

use hexmoot_board::*;
use proptest::{prelude::*, test_runner::RngSeed};

fn classic(seed: &str) -> Arc<Board> {
    MapName::Classic.map().unwrap().deal(Recipe::for_seats(4), seed).unwrap().board
}

fn land(hexes: impl IntoIterator<Item = Hex>) -> Layout {
    let tile = |Hex(q, r)| Tile { q, r, terrain: Terrain::Wood, number: Some(5) };
    Layout { hexes: hexes.into_iter().map(tile).collect(), ..Layout::default() }
}

#[test]
fn places_have_the_documented_names() {
    let corners = Hex(1, -2).corners().map(|corner| corner.to_string());
    assert_eq!(corners, ["1,-2,N", "2,-3,S", "1,-1,N", "1,-2,S", "0,-1,N", "1,-3,S"]);
    let ends = |edge: &str| edge.parse::<Edge>().unwrap().ends().map(|end| end.to_string());
    assert_eq!(ends("0,0,NE"), ["0,0,N", "1,-1,S"]);
    assert_eq!(ends("0,0,NW"), ["0,0,N", "0,-1,S"]);
    assert_eq!(ends(" 0, 0, w "), ["0,-1,S", "-1,1,N"]);
}

#[test]
fn badly_written_names_are_refused() {
    for name in ["", "0,0", "0,0,E", "0,0,N,N", "a,0,N", "99999,0,N", "0,0,NE"] {
        assert_eq!(name.parse::<Corner>(), Err(NameError::Corner), "{name}");
    }
    assert_eq!("0,0,N".parse::<Edge>(), Err(NameError::Edge));
}

#[test]
fn the_integrity_check_names_the_place_and_the_cause() {
    let check = |spoil: fn(&mut Layout)| {
        let mut layout = land([Hex(0, 0), Hex(1, 0)]);
        spoil(&mut layout);
        Board::new(layout).unwrap_err()
    };
    fn harbor(edge: &str) -> Harbor {
        Harbor { kind: HarborKind::Any, edge: edge.parse().unwrap() }
    }
    use BoardError::*;
    assert_eq!(check(|l| l.hexes.clear()), Size { hexes: 0 });
    assert_eq!(check(|l| *l = land((0..401).map(|q| Hex(q, 0)))), Size { hexes: 401 });
    assert_eq!(check(|l| l.hexes[0].q = i16::MIN), FarHex { hex: Hex(i16::MIN, 0) });
    assert_eq!(check(|l| l.hexes[0].q = 1), RepeatedHex { hex: Hex(1, 0) });
    assert_eq!(check(|l| l.hexes[0].number = Some(7)), BadNumber { hex: Hex(0, 0) });
    assert_eq!(check(|l| l.hexes[0].number = None), BadNumber { hex: Hex(0, 0) });
    assert_eq!(
        check(|l| l.hexes[1].terrain = Terrain::Desert),
        NumberOnBarrenHex { hex: Hex(1, 0) }
    );
    assert_eq!(check(|l| l.warden = Some(Hex(5, 5))), WardenOffLand { hex: Hex(5, 5) });
    assert_eq!(check(|l| l.pirate = Some(Hex(2, 0))), PirateOffWater { hex: Hex(2, 0) });
    assert_eq!(
        check(|l| l.harbors = vec![harbor("1,0,W")]),
        HarborOffCoast { edge: harbor("1,0,W").edge }
    );
    assert_eq!(
        check(|l| l.harbors = vec![harbor("9,9,W")]),
        HarborOffCoast { edge: harbor("9,9,W").edge }
    );
    assert_eq!(
        check(|l| l.harbors = vec![harbor("0,0,W"), harbor("0,0,NW")]),
        CrowdedHarbor { edge: harbor("0,0,NW").edge }
    );
}

#[test]
fn a_board_is_checked_when_it_is_read() {
    let written = serde_json::to_string(&classic("x")).unwrap();
    assert_eq!(serde_json::from_str::<Board>(&written).unwrap().layout(), classic("x").layout());
    let spoiled = written.replace("\"number\":12", "\"number\":7");
    assert!(serde_json::from_str::<Board>(&spoiled).is_err());
}

#[test]
fn the_classic_map_has_its_places_and_the_warden_on_the_desert() {
    let board = classic("any");
    let topology = board.topology();
    assert_eq!(
        (topology.hexes().len(), topology.corners().len(), topology.edges().len()),
        (19, 54, 72)
    );
    assert_eq!(topology.corners().filter(|&corner| board.harbor_at(corner).is_some()).count(), 18);
    assert_eq!(board.tile(board.warden_start().unwrap()).terrain, Terrain::Desert);
}

#[test]
fn sampling_follows_the_chacha20_test_vector() {
    // RFC 8439, appendix A.1, vector 1 begins 76 b8 e0 ad a0 f1 3d 90 40 5d 6a e5.
    let mut stream = Stream::new([0; 32], 0);
    assert_eq!(stream.below(1_000), 0xade0_b876_u32 % 1_000);
    assert_eq!(stream.below(6), 0x903d_f1a0_u32 % 6);
    assert_eq!(Stream::resume([0; 32], 0, stream.words_read()).below(97), 0xe56a_5d40_u32 % 97);
}

#[test]
fn a_word_that_would_bias_the_sample_is_skipped() {
    let mut stream = Stream::new([0; 32], 0);
    assert_eq!(stream.below(0xa000_0000), 0x903d_f1a0);
    assert_eq!(stream.words_read(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_map_has_a_consistent_topology(
        hexes in prop::collection::btree_set((-12..12_i16, -12..12_i16), 1..=400),
    ) {
        let board = Board::new(land(hexes.iter().map(|&(q, r)| Hex(q, r)))).unwrap();
        let topology = board.topology();
        for hex in topology.hexes() {
            let around: BTreeSet<_> = topology.corners_of(hex).into();
            prop_assert_eq!(around.len(), 6);
            prop_assert!(around.iter().all(|&corner| topology.hexes_at(corner).contains(&hex)));
            for edge in topology.hex(hex).edges() {
                prop_assert!(edge.hexes().contains(&topology.hex(hex)));
                let ends = topology.ends_of(topology.edge_id(edge).unwrap());
                prop_assert!(ends.iter().all(|end| around.contains(end)));
            }
        }
        for corner in topology.corners() {
            let name = topology.corner(corner).to_string();
            prop_assert_eq!(topology.corner_id(name.parse().unwrap()), Some(corner));
            prop_assert!(topology.links_from(corner).len() >= 2);
            for &(edge, far) in topology.links_from(corner) {
                prop_assert!(topology.links_from(far).contains(&(edge, corner)));
            }
        }
    }
}
