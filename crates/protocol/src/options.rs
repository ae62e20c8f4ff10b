//! What a room's host may choose for its matches.

use std::{ops::RangeInclusive, sync::Arc};

use hexmoot_board::{Arrangement, CLASSIC_SEATS_MAX, HarborOrder, Map, MapName, Recipe, StartRule};
use hexmoot_rules::{
    Cards, Deck, DiceRule, ExtraTurns, Module, Options, SEATS_MAX, SeatOrder, Supplies, is_default,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Mode, formats};

/// A field that is left out takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RoomOptions {
    /// From 2 (a duel) to as many as the map has. A larger room may start with 3.
    pub seats: u8,
    pub map: MapName,
    /// Any text up to 64 characters. Without it, each match gets a new board.
    pub board_seed: Option<String>,
    pub layout: Arrangement,
    pub harbors: HarborOrder,
    pub start: StartRule,
    /// Whether a fair start may have a Camp on a harbor.
    pub harbor_starts: bool,
    pub order: SeatOrder,
    /// 3 to 20. Without it, the map's, with what the modules add. A team's target is counted from it.
    pub points_to_win: Option<u8>,
    pub dice: DiceRule,
    /// 5 to 20.
    pub discard_above: u8,
    /// Spares rivals with under 3 public points, or 4 in Siege, while there is another place to go.
    pub friendly_warden: bool,
    /// By turn position. Seats past its end get none.
    pub starting_supplies: Vec<Supplies>,
    /// Up to 30 of each card. Without it, the standard deck for the seats.
    pub deck: Option<Cards>,
    /// Whether all are shown what public events imply of each hand.
    pub card_tracker: bool,
    /// Only for five players and more.
    pub extra_turns: ExtraTurns,
    /// Without it there is no clock, but a public room always has one: `normal`, unless it is set.
    pub speed: Option<Speed>,
    /// The host's own times. With them, `speed` is set to the nearest one, and only describes the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clock: Option<OwnClock>,
    /// Each seat has one stock of time, which grows with each of its turns, in place of the turn's time and the
    /// reserve. A host's own `clock` then gives the gain and the first stock.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub time_bank: bool,
    /// Keeps players from taking back a build or a bank trade. A rated match never allows that.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub no_undo: bool,
    /// 1 to 100. With it, only accounts whose `finish_rate` is at least this percentage may join.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub finish_rate_least: Option<u8>,
    /// Whether spectators may see hands, after a delay.
    pub open_hands: bool,
    /// The optional modules that are on. A client must say that it can play them. `duel` sets all that
    /// the Duel fixes, whatever the other fields say.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Module>>", optional)]
    pub modules: Vec<Module>,
    /// It takes the place of `deck`. A client must say that it can play `own_cards`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(value_type = Option<Deck>)]
    pub own_deck: Option<Arc<Deck>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Fast,
    Normal,
    Slow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnClock {
    /// 5 to 3,600.
    pub turn_seconds: u32,
    /// For each player, and the whole match. Up to 36,000.
    pub reserve_seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TimeBank {
    pub start_seconds: u32,
    /// As each of the seat's own turns begins.
    pub gain_seconds: u32,
}

impl TimeBank {
    /// For a fast, a normal and a slow clock.
    pub const USUAL: [TimeBank; 3] = [
        TimeBank { start_seconds: 180, gain_seconds: 10 },
        TimeBank { start_seconds: 360, gain_seconds: 20 },
        TimeBank { start_seconds: 720, gain_seconds: 40 },
    ];
}

impl OwnClock {
    pub const TURN_SECONDS: RangeInclusive<u32> = 5..=3_600;
    pub const RESERVE_SECONDS: RangeInclusive<u32> = 0..=36_000;
}

impl Default for RoomOptions {
    fn default() -> RoomOptions {
        let Recipe { seats, layout, harbors, start, harbor_starts } = Recipe::for_seats(4);
        let rules = Options::default();
        RoomOptions {
            seats,
            map: MapName::default(),
            board_seed: None,
            layout,
            harbors,
            start,
            harbor_starts,
            order: SeatOrder::default(),
            points_to_win: None,
            dice: rules.dice,
            discard_above: rules.discard_above,
            friendly_warden: rules.friendly_warden,
            starting_supplies: Vec::new(),
            deck: rules.deck,
            card_tracker: rules.card_tracker,
            extra_turns: rules.extra_turns,
            speed: None,
            clock: None,
            time_bank: false,
            no_undo: false,
            finish_rate_least: None,
            open_hands: false,
            modules: Vec::new(),
            own_deck: None,
        }
    }
}

impl RoomOptions {
    pub const DEFAULT_SEATS: u8 = 4;
    /// A larger room may start with this many, unless it has teams.
    pub const PLAYERS_MIN: u8 = 3;

    /// With all that a preset among the modules fixes.
    pub fn settled(mut self) -> RoomOptions {
        if !self.modules.contains(&Module::Duel) {
            return self;
        }
        if !self.modules.contains(&Module::HiddenBank) {
            self.modules.push(Module::HiddenBank);
        }
        RoomOptions {
            seats: 2,
            map: MapName::Classic,
            start: StartRule::Draft,
            points_to_win: Some(15),
            dice: DiceRule::Balanced,
            discard_above: 9,
            friendly_warden: true,
            card_tracker: false,
            speed: Some(Speed::Fast),
            clock: None,
            time_bank: false,
            ..self
        }
    }

    /// The lowest that can store them.
    pub fn format(&self) -> u32 {
        let has_later_field = self.clock.is_some()
            || self.time_bank
            || self.no_undo
            || self.finish_rate_least.is_some()
            || self.map == MapName::Huge
            || self.starting_supplies.len() > CLASSIC_SEATS_MAX.into();
        let least = if has_later_field { formats::SECOND } else { formats::FIRST };
        Module::format_for(&self.needed_modules()).max(least)
    }

    /// Those that a client must say that it can play, but for one that a map file brings.
    pub fn needed_modules(&self) -> Vec<Module> {
        let own_cards = self.own_deck.as_ref().map(|_| Module::OwnCards);
        let by_table = table_modules(self.map, self.seats);
        self.modules.iter().copied().chain(own_cards).chain(by_table).collect()
    }

    /// The one whose statistics and rating a match counts for.
    pub fn mode(&self) -> Mode {
        match [Module::Siege, Module::Duel].map(|module| self.modules.contains(&module)) {
            [true, _] => Mode::Siege,
            [false, true] => Mode::Duel,
            [false, false] => Mode::Classic,
        }
    }

    /// Those that decide the board.
    pub fn recipe(&self) -> Recipe {
        let RoomOptions { seats, layout, harbors, start, harbor_starts, .. } = *self;
        Recipe { seats, layout, harbors, start, harbor_starts }
    }

    /// Those that decide the play.
    pub fn rules(&self, map: &Map) -> Options {
        let modules: Vec<Module> =
            Module::ALL.iter().copied().filter(|each| self.modules.contains(each)).collect();
        let extra = modules.iter().map(|each| each.extra_target(map.geography().has_sea()));
        let usual = map.points_to_win() + extra.sum::<u8>();
        Options {
            points_to_win: self.points_to_win.unwrap_or(usual.min(*Options::POINTS_TO_WIN.end())),
            discard_above: self.discard_above,
            dice: self.dice,
            friendly_warden: self.friendly_warden,
            starting_supplies: self.starting_supplies.iter().copied().take(SEATS_MAX).collect(),
            deck: self.deck,
            card_tracker: self.card_tracker,
            extra_turns: self.extra_turns,
            modules,
            own_deck: self.own_deck.clone(),
        }
    }
}

/// Those that are not classic, and that come with a built-in map and these seats.
pub(crate) fn table_modules(map: MapName, seats: u8) -> impl Iterator<Item = Module> {
    let scenario = if let MapName::Scenario(name) = map { Some(name.into()) } else { None };
    scenario.into_iter().chain((seats > CLASSIC_SEATS_MAX).then_some(Module::EightSeats))
}
