//! Deals the classic map from a seed.

use sha2::{Digest, Sha256};

use crate::{Board, Edge, Harbor, HarborKind, Hex, Layout, Stream, Supply, Terrain, Tile};

const TERRAIN: [(Terrain, usize); 6] = [
    (Terrain::Wood, 4),
    (Terrain::Clay, 3),
    (Terrain::Wool, 4),
    (Terrain::Grain, 4),
    (Terrain::Stone, 3),
    (Terrain::Desert, 1),
];
const NUMBERS: [u8; 18] = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12];
const HARBORS: [(&str, HarborKind); 9] = [
    ("-2,0,NW", HarborKind::Any),
    ("0,-2,W", HarborKind::Wool),
    ("1,-2,NE", HarborKind::Any),
    ("3,-2,W", HarborKind::Any),
    ("2,0,NE", HarborKind::Clay),
    ("1,2,NW", HarborKind::Wood),
    ("-1,3,NE", HarborKind::Any),
    ("-2,3,NW", HarborKind::Grain),
    ("-2,1,W", HarborKind::Stone),
];

/// Per search. Over 10,000 seeds, a test finds none that runs out.
const SWAPS_MAX: usize = 20_000;

/// The classic island, balanced: like terrain and like or red numbers apart, no 2:1 harbor on its
/// own supply, and each supply within two pips of its share.
pub fn classic(seed: &str) -> Board {
    let key = Sha256::new().chain_update("hexmoot/board/1:").chain_update(seed).finalize();
    let mut stream = Stream::new(key.into(), 0);
    let hexes: Vec<Hex> = (-2..=2)
        .flat_map(|r| (-2..=2).map(move |q| Hex(q, r)))
        .filter(|Hex(q, r)| (q + r).abs() <= 2)
        .collect();

    let mut tiles = deal_terrain(&hexes, &mut stream);
    deal_numbers(&mut tiles, &mut stream);
    let harbors = deal_harbors(&tiles, &mut stream);
    Board::new(Layout { hexes: tiles, harbors, warden: None }).expect("the classic map is sound")
}

fn deal_terrain(hexes: &[Hex], stream: &mut Stream) -> Vec<Tile> {
    let mut terrain: Vec<Terrain> =
        TERRAIN.iter().flat_map(|&(terrain, count)| std::iter::repeat_n(terrain, count)).collect();
    let pairs = neighbouring_pairs(hexes);
    arrange(&mut terrain, stream, |terrain| {
        pairs.iter().filter(|&&(one, other)| terrain[one] == terrain[other]).count()
    });
    let tile = |(&Hex(q, r), terrain)| Tile { q, r, terrain, number: None };
    hexes.iter().zip(terrain).map(tile).collect()
}

fn deal_numbers(tiles: &mut [Tile], stream: &mut Stream) {
    let (hexes, supplies): (Vec<Hex>, Vec<Supply>) =
        tiles.iter().filter_map(|tile| Some((tile.hex(), tile.terrain.supply()?))).unzip();
    let pairs = neighbouring_pairs(&hexes);
    let mut numbers = NUMBERS;
    arrange(&mut numbers, stream, |numbers| {
        let clashes = pairs.iter().filter(|&&(one, other)| clash(numbers[one], numbers[other]));
        clashes.count() + lopsided_supplies(&supplies, numbers)
    });
    let productive = tiles.iter_mut().filter(|tile| tile.terrain.supply().is_some());
    for (tile, number) in productive.zip(numbers) {
        tile.number = Some(number);
    }
}

fn clash(one: u8, other: u8) -> bool {
    one == other || matches!((one.min(other), one.max(other)), (6, 8) | (2, 12))
}

/// Counts the supplies that are over two pips from their share, which goes by their hexes.
fn lopsided_supplies(supplies: &[Supply], numbers: &[u8]) -> usize {
    let mut hexes = [0; 5];
    let mut pips = [0; 5];
    for (&supply, number) in supplies.iter().zip(numbers) {
        hexes[supply as usize] += 1;
        pips[supply as usize] += usize::from(6 - number.abs_diff(7));
    }
    let (all_hexes, all_pips) = (numbers.len(), pips.iter().sum::<usize>());
    (0..5).filter(|&i| (pips[i] * all_hexes).abs_diff(hexes[i] * all_pips) > 2 * all_hexes).count()
}

fn deal_harbors(tiles: &[Tile], stream: &mut Stream) -> Vec<Harbor> {
    let edges = HARBORS.map(|(name, _)| name.parse::<Edge>().expect("a well-written edge"));
    let touched = edges.map(|edge| {
        let touches =
            |tile: &&Tile| edge.ends().iter().any(|end| tile.hex().corners().contains(end));
        tiles.iter().filter(touches).filter_map(|tile| tile.terrain.supply()).collect::<Vec<_>>()
    });
    let mut kinds = HARBORS.map(|(_, kind)| kind);
    arrange(&mut kinds, stream, |kinds| {
        let on_own_supply = |(kind, touched): &(&HarborKind, &Vec<Supply>)| {
            kind.supply().is_some_and(|supply| touched.contains(&supply))
        };
        kinds.iter().zip(&touched).filter(on_own_supply).count()
    });
    edges.into_iter().zip(kinds).map(|(edge, kind)| Harbor { kind, edge }).collect()
}

fn neighbouring_pairs(hexes: &[Hex]) -> Vec<(usize, usize)> {
    (0..hexes.len())
        .flat_map(|one| (0..one).map(move |other| (one, other)))
        .filter(|&(one, other)| hexes[one].neighbours().contains(&hexes[other]))
        .collect()
}

/// Shuffles, then tries random swaps until no fault is left or the search runs out.
fn arrange<T>(items: &mut [T], stream: &mut Stream, faults: impl Fn(&[T]) -> usize) {
    stream.shuffle(items);
    let mut left = faults(items);
    for _ in 0..SWAPS_MAX {
        if left == 0 {
            return;
        }
        let [one, other] = [(); 2].map(|()| stream.below(items.len() as u32) as usize);
        items.swap(one, other);
        let after = faults(items);
        // A rare step uphill gets the search out of a dead end.
        if after <= left || stream.below(200) == 0 {
            left = after;
        } else {
            items.swap(one, other);
        }
    }
}
