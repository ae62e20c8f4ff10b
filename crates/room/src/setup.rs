//! The part of a room that seldom changes, and so is stored apart.

use std::sync::Arc;

use hexmoot_board::Board;
use hexmoot_protocol::{Fault, Millis, RoomCode, RoomOptions, Settings, Speed};
use hexmoot_rules::{Options, Secret};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::{Digest, Policy, text};

const CLASSIC_SEATS: std::ops::RangeInclusive<u8> = 2..=4;
const SEED_CHARS_MAX: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) code: RoomCode,
    pub(crate) created_at: Millis,
    pub(crate) settings: Settings,
    pub(crate) password: Option<Digest>,
    /// Never revealed. Each match's secret and random board follow from it, one way.
    pub(crate) root: Secret,
    pub(crate) match_number: u32,
    /// Kept here, so that all nodes hold to what the players were told.
    pub(crate) hands_delay: Millis,
    pub(crate) board_seed: String,
    pub(crate) board: Arc<Board>,
}

impl Setup {
    pub(crate) fn secret(&self) -> Secret {
        Secret(derive(&self.root, "secret", self.match_number))
    }

    pub(crate) fn deal_board(&mut self) {
        (self.board_seed, self.board) = deal(&self.root, self.match_number, &self.settings.options);
    }
}

fn derive(root: &Secret, purpose: &str, match_number: u32) -> [u8; 32] {
    let hash = Sha256::new().chain_update(purpose).chain_update(match_number.to_le_bytes());
    hash.chain_update(root.0).finalize().into()
}

pub(crate) fn deal(
    root: &Secret,
    match_number: u32,
    options: &RoomOptions,
) -> (String, Arc<Board>) {
    let random = || hex::encode(&derive(root, "board", match_number)[..4]);
    let seed = options.board_seed.clone().unwrap_or_else(random);
    let board = Arc::new(hexmoot_board::classic(&seed));
    (seed, board)
}

pub(crate) fn rules_of(options: &RoomOptions) -> Options {
    Options { points_to_win: options.points_to_win, discard_above: options.discard_above }
}

/// The settings with their text cleaned, if they give a playable match.
pub(crate) fn check_settings(mut settings: Settings, policy: &Policy) -> Result<Settings, Fault> {
    settings.name = text::name(&settings.name, "A room's name", policy.name_chars_max)?;
    let options = &mut settings.options;
    let seed = options.board_seed.as_deref().unwrap_or_default();
    options.board_seed = text::line(seed, "A board seed", SEED_CHARS_MAX)?;
    if settings.public {
        options.speed.get_or_insert(Speed::Normal);
    }
    check_seats(options.seats)?;
    rules_of(options).check().map_err(|unplayable| Fault::BadField(unplayable.to_string()))?;
    Ok(settings)
}

pub fn check_seats(seats: u8) -> Result<(), Fault> {
    if CLASSIC_SEATS.contains(&seats) {
        return Ok(());
    }
    let (least, most) = CLASSIC_SEATS.into_inner();
    Err(Fault::BadField(format!("The classic map has {least} to {most} seats.")))
}
