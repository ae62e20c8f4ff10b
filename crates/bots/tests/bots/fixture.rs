use fastrand::Rng;
use hexmoot_board::MapName;
use hexmoot_bots::{Bot, arena::Series};
use hexmoot_protocol::{BotLevel, RoomOptions};
use hexmoot_rules::{Match, Move, Seat, Secret, SecretChance, Viewer};
use serde_json::{Value, json};

/// Its masters are hurried, so that many matches can be played.
pub(crate) fn series(bots: &[BotLevel], map: MapName, options: Value) -> Series {
    let options = serde_json::from_value::<RoomOptions>(options).unwrap().settled();
    let map = map.map_for(bots.len() as u8).unwrap().clone();
    let mut series =
        Series { map, options, audits: true, records: true, ..Series::new(bots, "test") };
    series.bots.iter_mut().for_each(|bot| bot.is_hurried = true);
    series
}

pub(crate) fn any_chance() -> SecretChance {
    SecretChance::new(&Secret([0; 32]), &[])
}

pub(crate) fn choice(level: BotLevel, game: &Match, seat: Seat) -> Move {
    Bot::from(level).choose(game.view(Viewer::Seat(seat)), &mut Rng::with_seed(0)).unwrap()
}

/// Shows each position of a match between four normal bots, with the seat to act and its move.
pub(crate) fn each_position(map: MapName, seed: u8, look: impl FnMut(&Match, Seat, &Move)) {
    each_position_in(&series(&[BotLevel::Normal; 4], map, json!({})), seed, look)
}

pub(crate) fn each_position_in(
    series: &Series,
    seed: u8,
    mut look: impl FnMut(&Match, Seat, &Move),
) {
    let record = series.play(seed.into()).unwrap().record.unwrap();
    let mut playback = record.playback().unwrap();
    loop {
        let before = playback.game().clone();
        let Some(played) = playback.next().map(Result::unwrap) else { return };
        look(&before, played.seat, &played.chosen);
    }
}
