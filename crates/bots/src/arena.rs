//! Plays bots against each other. It is the referee here, and hands each bot only its view.

use std::sync::Arc;

use fastrand::Rng;
use hexmoot_protocol::BotLevel;
use hexmoot_rules::{Match, Options, Secret, SecretChance, Unplayable, Viewer};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The winner's place in the list of bots. A match that reaches the turn limit has none.
    pub winner: Option<usize>,
    pub moves: u64,
}

/// Plays match `number` of the series that `seed` names. From match to match, the bots move on by
/// one seat.
///
/// # Panics
/// If a bot stalls or makes an illegal move.
pub fn play(bots: &[BotLevel], seed: &str, number: u64) -> Result<Played, Unplayable> {
    let name = format!("{seed}/{number}");
    let mut game =
        Match::new(Arc::new(hexmoot_board::classic(&name)), bots.len(), Options::default())?;
    let secret = Secret(Sha256::digest(&name).into());
    let mut chance = SecretChance::new(&secret, &[]);
    let mut whim =
        Rng::with_seed(secret.0.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
    let bot_in = |seat: usize| (seat + number as usize) % bots.len();

    let mut moves = 0;
    loop {
        let Some(seat) = game.awaited().next() else { break };
        let level = bots[bot_in(seat.index())];
        let chosen = crate::choose(level, game.view(Viewer::Seat(seat)), &mut whim)
            .unwrap_or_else(|| panic!("{level:?} stalled in match {name}"));
        if let Err(illegal) = game.play(seat, &chosen, &mut chance) {
            panic!("{level:?} chose {chosen:?} in match {name}: {illegal}");
        }
        moves += 1;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    Ok(Played { winner: winner.map(|seat| bot_in(seat.index())), moves })
}
