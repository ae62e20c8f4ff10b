//! The modules, and the one table of what is true of each before a match begins.

use std::fmt;

use hexmoot_board::ScenarioName;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A part of the rules that a match may have.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::VariantArray,
    strum::IntoStaticStr
)]
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Module {
    Base,
    DevelopmentCards,
    Sea,
    ExtraTurns,
    BusiestHarbors,
    Siege,
    OwnCards,
    /// A map with its own home, its own points for islands, or barren land, and no scenario.
    OwnIslands,
    Mist,
    Archipelago,
    Dunes,
    Gifts,
    Weavers,
    GreatWorks,
    SeaForts,
    EightSeats,
    Teams,
    HiddenBank,
    Duel,
}

struct Row {
    title: &'static str,
    /// Whether a host turns it on. The others come with the map, the seats or the deck.
    is_optional: bool,
    /// The lowest format that can store a room or a record with it.
    format: u32,
    /// What it adds to the map's points to win, without sea and with it.
    extra_target: [u8; 2],
    refused_with: &'static [Module],
}

const CLASSIC: Row =
    Row { title: "", is_optional: false, format: 1, extra_target: [0, 0], refused_with: &[] };
const LATER: Row = Row { format: 2, ..CLASSIC };
const OPTIONAL: Row = Row { is_optional: true, ..LATER };
const SCENARIO: Row = Row { refused_with: &[Module::Duel], ..LATER };

const SCENARIOS: &[Module] = {
    use Module::*;
    &[Mist, Archipelago, Dunes, Gifts, Weavers, GreatWorks, SeaForts]
};

impl From<ScenarioName> for Module {
    fn from(name: ScenarioName) -> Module {
        SCENARIOS[name as usize]
    }
}

impl Module {
    pub const ALL: &[Module] = <Module as strum::VariantArray>::VARIANTS;

    const fn row(self) -> Row {
        match self {
            Module::Base => Row { title: "The base game", ..CLASSIC },
            Module::DevelopmentCards => Row { title: "Development Cards", ..CLASSIC },
            Module::Sea => Row { title: "The sea", ..CLASSIC },
            Module::ExtraTurns => Row { title: "Extra turns", ..CLASSIC },
            Module::BusiestHarbors => {
                Row { title: "Busiest Harbors", extra_target: [1, 1], ..OPTIONAL }
            }
            Module::Siege => Row {
                title: "Siege",
                extra_target: [3, 2],
                refused_with: &[
                    Module::DevelopmentCards,
                    Module::OwnCards,
                    Module::Gifts,
                    Module::Weavers,
                    Module::SeaForts,
                    Module::EightSeats,
                ],
                ..OPTIONAL
            },
            Module::OwnCards => Row { title: "Cards of one's own", ..LATER },
            Module::OwnIslands => {
                Row { title: "Islands of one's own", refused_with: SCENARIOS, ..LATER }
            }
            Module::Mist => Row { title: "Mist", ..SCENARIO },
            Module::Archipelago => Row { title: "Archipelago", ..SCENARIO },
            Module::Dunes => Row { title: "Dunes", ..SCENARIO },
            Module::Gifts => Row { title: "Gifts", ..SCENARIO },
            Module::Weavers => Row { title: "Weavers", ..SCENARIO },
            Module::GreatWorks => Row { title: "Great Works", ..SCENARIO },
            Module::SeaForts => Row { title: "Sea Forts", ..SCENARIO },
            Module::EightSeats => {
                Row { title: "Seven and eight seats", refused_with: SCENARIOS, ..LATER }
            }
            Module::Teams => Row {
                title: "Teams",
                refused_with: &[Module::Weavers, Module::GreatWorks, Module::SeaForts],
                ..OPTIONAL
            },
            Module::HiddenBank => Row { title: "The hidden bank", ..OPTIONAL },
            Module::Duel => Row {
                title: "The Duel",
                refused_with: &[
                    Module::Sea,
                    Module::ExtraTurns,
                    Module::OwnIslands,
                    Module::EightSeats,
                    Module::Teams,
                ],
                ..OPTIONAL
            },
        }
    }

    /// As the protocol spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_scenario(self) -> bool {
        SCENARIOS.contains(&self)
    }

    pub fn is_optional(self) -> bool {
        self.row().is_optional
    }

    /// Whether every client of the protocol can play it, without saying so.
    pub fn is_classic(self) -> bool {
        self.row().format == CLASSIC.format
    }

    pub fn extra_target(self, has_sea: bool) -> u8 {
        self.row().extra_target[usize::from(has_sea)]
    }

    pub fn combines_with(self, other: Module) -> bool {
        let are_two_scenarios = self != other && self.is_scenario() && other.is_scenario();
        let refuses = |one: Module, other| one.row().refused_with.contains(&other);
        !are_two_scenarios && !refuses(self, other) && !refuses(other, self)
    }

    /// The highest that this version reads.
    pub fn newest_format() -> u32 {
        Module::format_for(Module::ALL)
    }

    /// The lowest format that can store them all.
    pub fn format_for(modules: &[Module]) -> u32 {
        modules.iter().map(|module| module.row().format).fold(CLASSIC.format, u32::max)
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().title)
    }
}
