//! A map or a deck is refused, or bots can play a match with it to the end, with every invariant kept.

#![no_main]

use hexmoot_board::{Map, MapFile, MapName, StartRule};
use hexmoot_bots::arena::Series;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::Deck;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let bots = [BotLevel::Easy, BotLevel::Random, BotLevel::Easy];
    let mut series = Series { audits: true, ..Series::new(&bots, "fuzz") };
    series.options.start = StartRule::Draft;
    if let Ok(map) = MapFile::read(bytes).and_then(Map::new) {
        (series.map, series.options.map) = (map.into(), MapName::Custom);
    } else if let Ok(deck) = Deck::read(bytes) {
        series.options.own_deck = Some(deck.into());
    } else {
        return;
    }
    // It panics at a stall or a broken invariant. A map may still be refused for these seats.
    let _ = series.play(0);
});
