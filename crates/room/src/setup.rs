//! The part of a room that seldom changes, and so is stored apart.

use std::sync::Arc;

use hexmoot_board::{Deal, Map, MapFile, MapName, Recipe};
use hexmoot_protocol::{
    Fault, MatchId, Millis, PlayedOn, Reason, RoomCode, RoomOptions, Settings, Speed, formats,
};
use hexmoot_rules::{Module, Options, Ruleset, SEATS_MAX, Secret, is_default};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::{
    Digest, FinishedMatch, Policy, TournamentTable,
    clock_times::nearest_speed,
    maps::{bad_field, board_seed, built_in, check_map},
    text,
};

/// A room of one seat is dealt and checked as for this many.
pub(crate) const SEATS_MIN: u8 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) code: RoomCode,
    pub(crate) created_at: Millis,
    /// See [`NewRoom::expires_at`](crate::NewRoom::expires_at).
    #[serde(default)]
    pub(crate) kept_until: Option<Millis>,
    /// Its creator's, as in [`Origin`](crate::Origin).
    #[serde(default)]
    pub(crate) address: Option<u32>,
    pub(crate) choices: CheckedSettings,
    pub(crate) password: Option<Digest>,
    /// Never revealed. Each match's secret and random board follow from it, one way.
    pub(crate) root: Secret,
    pub(crate) match_number: u32,
    /// Kept here, so that all nodes hold to what the players were told.
    pub(crate) hands_delay: Millis,
    pub(crate) board_seed: String,
    pub(crate) deal: Deal,
    pub(crate) rated: bool,
    /// What players are told. Whether a tool may be used is for the policy to say.
    pub(crate) dev_tools: bool,
    /// The same for whether a match can be put aside.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) archives: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tournament: Option<TournamentTable>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) played_on: Option<PlayedOn>,
    /// The number of a match, or 0.
    #[serde(rename = "last_sealed")]
    pub(crate) last_recorded: u32,
    pub(crate) unarchived: Vec<Arc<FinishedMatch>>,
    /// What the play so far needs, if that is more than the options do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) match_format: u32,
    /// The same for the chat, which outlasts both.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) chat_format: u32,
    /// And for the bots that are in the room now.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bots_format: u32,
}

/// The host's settings with their text cleaned, known to give a playable match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CheckedSettings {
    pub(crate) settings: Settings,
    /// The room's own copy, unless the map is built in.
    own_map: Option<Arc<Map>>,
}

impl Setup {
    pub(crate) fn settings(&self) -> &Settings {
        &self.choices.settings
    }

    pub(crate) fn options(&self) -> &RoomOptions {
        &self.settings().options
    }

    /// The lowest that can store the room. Its earlier matches count until they are archived.
    pub(crate) fn format(&self) -> u32 {
        let earlier = self.unarchived.iter().map(|finished| finished.summary.format());
        let own = [self.choices.format(), self.match_format, self.chat_format, self.bots_format];
        let is_later = self.tournament.is_some() || self.played_on.is_some();
        let least = if is_later { formats::SECOND } else { formats::FIRST };
        earlier.chain(own).fold(least, u32::max)
    }

    pub(crate) fn secret(&self) -> Secret {
        Secret(derive(&self.root, "secret", self.match_number))
    }

    pub(crate) fn match_id(&self) -> MatchId {
        let digest = derive(&self.root, "id", self.match_number);
        MatchId::from(std::array::from_fn(|place| digest[place]))
    }

    pub(crate) fn deal_board(&mut self) -> Result<(), Fault> {
        (self.board_seed, self.deal) = self.choices.deal(&self.root, self.match_number)?;
        Ok(())
    }
}

fn recipe(options: &RoomOptions) -> Recipe {
    Recipe { seats: options.seats.max(SEATS_MIN), ..options.recipe() }
}

fn derive(root: &Secret, purpose: &str, match_number: u32) -> [u8; 32] {
    let hash = Sha256::new().chain_update(purpose).chain_update(match_number.to_le_bytes());
    hash.chain_update(root.0).finalize().into()
}

impl CheckedSettings {
    /// Without a `file`, a map that is not built in is the one that `before` had. So is a shared
    /// map that stays chosen, whatever its author has done to it since.
    pub(crate) fn check(
        mut settings: Settings,
        file: Option<MapFile>,
        before: Option<&CheckedSettings>,
        policy: &Policy,
    ) -> Result<CheckedSettings, Fault> {
        settings.name = text::name(&settings.name, "A room's name", policy.name_chars_max)?;
        settings.options = settings.options.settled();
        let options = &mut settings.options;
        options.board_seed = board_seed(options.board_seed.as_deref())?;
        options.own_deck =
            options.own_deck.take().map(|deck| Arc::unwrap_or_clone(deck).tidied().into());
        if let Some(own) = options.clock {
            options.speed = Some(nearest_speed(own, policy)?);
        }
        if settings.public || options.time_bank {
            options.speed.get_or_insert(Speed::Normal);
        }
        if options.finish_rate_least.is_some_and(|least| !(1..=100).contains(&least)) {
            return Err(Fault::BadField(Reason::OutOfRange { least: 1, most: 100 }));
        }
        if options.starting_supplies.len() > SEATS_MAX {
            return Err(Fault::misuse(format!(
                "There can be up to {SEATS_MAX} bundles of starting supplies."
            )));
        }
        let kept = before
            .filter(|before| before.settings.options.map == options.map)
            .and_then(|before| before.own_map.clone());
        let own_map = match file {
            Some(_) if options.map.map().is_some() => {
                return Err(Fault::misuse(format!(
                    "A map file goes with the map {}.",
                    MapName::Custom
                )));
            }
            Some(file) if kept.is_none() || options.map == MapName::Custom => {
                Some(Arc::new(check_map(file, policy.map_hexes_max)?))
            }
            _ => kept,
        };
        let map = own_map.as_ref().map_or_else(|| built_in(options.map, options.seats), Ok)?;
        let is_alone = policy.dev_tools && options.seats == 1;
        let recipe = if is_alone { recipe(options) } else { options.recipe() };
        map.check(recipe).map_err(bad_field)?;
        let rules = options.rules(map);
        Ruleset::new(&rules, map.as_ref().into(), recipe.seats.into()).map_err(bad_field)?;
        options.modules = rules.modules;
        Ok(CheckedSettings { settings, own_map })
    }

    pub(crate) fn map(&self) -> &Map {
        let built_in = || self.settings.options.map.map_for(self.settings.options.seats);
        self.own_map.as_ref().or_else(built_in).expect("checked choices have their map")
    }

    /// Those that a client must say that it can play.
    pub(crate) fn needed_modules(&self) -> Vec<Module> {
        let by_file = self.own_map.as_ref().and_then(|map| Module::of_map(map.file()));
        self.settings.options.needed_modules().into_iter().chain(by_file).collect()
    }

    /// The lowest that can store them.
    pub(crate) fn format(&self) -> u32 {
        let by_file = self.own_map.as_ref().and_then(|map| map.file().format);
        by_file.unwrap_or(formats::FIRST).max(self.settings.options.format())
    }

    pub(crate) fn rules(&self) -> Options {
        self.settings.options.rules(self.map())
    }

    pub(crate) fn ruleset(&self, seats: usize) -> Result<Ruleset, Fault> {
        Ruleset::new(&self.rules(), self.map().into(), seats.max(SEATS_MIN.into()))
            .map_err(bad_field)
    }

    pub(crate) fn deals_like(&self, other: &CheckedSettings) -> bool {
        let (ours, theirs) = (&self.settings.options, &other.settings.options);
        (ours.recipe(), &ours.board_seed) == (theirs.recipe(), &theirs.board_seed)
            && self.map().file() == other.map().file()
    }

    /// With the seed that was used.
    pub(crate) fn deal(&self, root: &Secret, match_number: u32) -> Result<(String, Deal), Fault> {
        let options = &self.settings.options;
        let random = || hex::encode(&derive(root, "board", match_number)[..4]);
        let seed = options.board_seed.clone().unwrap_or_else(random);
        let deal = self.map().deal(recipe(options), &seed).map_err(bad_field)?;
        Ok((seed, deal))
    }
}
