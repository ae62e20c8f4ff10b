//! Makes a match's ruleset from the modules that are on.

use hexmoot_board::CLASSIC_SEATS_MAX;

use super::{
    base, busiest_harbors, development_cards, duel, extra_turns, limits, scenarios, sea, siege,
    teams,
};
use crate::{
    ruleset::{MapShape, Options, Ruleset, Unplayable},
    values::Module,
};

impl Ruleset {
    pub fn new(options: &Options, map: MapShape<'_>, seats: usize) -> Result<Ruleset, Unplayable> {
        limits::check_options(options, map, seats)?;
        let ruleset = Ruleset::assemble(options, map, seats as u8);
        if ruleset.modules.contains(&Module::BusiestHarbors) {
            busiest_harbors::check_map(map)?;
        }
        limits::check_ruleset(&ruleset, options, map)?;
        Ok(ruleset)
    }

    /// Each module that is on amends the rules of the base game.
    pub(crate) fn assemble(options: &Options, map: MapShape<'_>, seats: u8) -> Ruleset {
        let mut ruleset = base::ruleset(options, seats);
        for &module in Module::ALL {
            let is_on = match module {
                Module::Base => true,
                Module::DevelopmentCards => !options.modules.contains(&Module::Siege),
                Module::Sea => map.geography.has_sea(),
                Module::ExtraTurns => extra_turns::are_on(options, seats),
                Module::OwnCards => options.own_deck.is_some(),
                Module::EightSeats => seats > CLASSIC_SEATS_MAX,
                _ if module.is_optional() => options.modules.contains(&module),
                _ => map.module == Some(module),
            };
            if !is_on {
                continue;
            }
            ruleset.modules.push(module);
            match module {
                Module::Base | Module::OwnCards | Module::OwnIslands | Module::EightSeats => {}
                Module::DevelopmentCards => development_cards::amend(&mut ruleset, options),
                Module::Sea => sea::amend(&mut ruleset, map),
                Module::ExtraTurns => ruleset.extra_turns = options.extra_turns,
                Module::BusiestHarbors => busiest_harbors::amend(&mut ruleset),
                Module::Siege => siege::amend(&mut ruleset),
                Module::Mist
                | Module::Archipelago
                | Module::Dunes
                | Module::Gifts
                | Module::Weavers
                | Module::GreatWorks
                | Module::SeaForts => scenarios::amend(&mut ruleset, module, map.scenario),
                Module::Teams => teams::amend(&mut ruleset),
                Module::HiddenBank => ruleset.hidden_bank = true,
                Module::Duel => duel::amend(&mut ruleset),
            }
        }
        ruleset
    }
}
