//! Each module is a folder with its own state and rules. It sees the position, and never the match.

pub(crate) mod base;
mod busiest_harbors;
pub(crate) mod development_cards;
pub(crate) mod extra_turns;
mod limits;
pub(crate) mod sea;

use hexmoot_board::{CornerId, EdgeId};

pub use self::base::setup::opening;
use self::{
    base::{Base, yields},
    development_cards::DevelopmentCards,
    extra_turns::Flags,
    sea::Sea,
};
use crate::{
    position::{Position, Turn},
    ruleset::{MapShape, Options, Ruleset, Unplayable},
    values::{Award, Dice, Event, Illegal, LinkKind, Module, Seat},
};

/// The state of every module, and the named points at which the turn meets them.
#[derive(Clone, Debug)]
pub(crate) struct Modules {
    pub(crate) base: Base,
    pub(crate) development: DevelopmentCards,
    pub(crate) sea: Option<Sea>,
    pub(crate) flags: Flags,
}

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
                Module::Base | Module::DevelopmentCards => true,
                Module::Sea => map.geography.has_sea(),
                Module::ExtraTurns => extra_turns::are_on(options, seats),
                Module::BusiestHarbors => options.modules.contains(&module),
            };
            if !is_on {
                continue;
            }
            ruleset.modules.push(module);
            match module {
                Module::Base => {}
                Module::DevelopmentCards => development_cards::amend(&mut ruleset, options),
                Module::Sea => sea::amend(&mut ruleset),
                Module::ExtraTurns => ruleset.extra_turns = options.extra_turns,
                Module::BusiestHarbors => busiest_harbors::amend(&mut ruleset),
            }
        }
        ruleset
    }
}

impl Modules {
    pub(crate) fn new(position: &Position) -> Modules {
        Modules {
            base: Base::new(position),
            development: DevelopmentCards::new(&position.ruleset),
            sea: position.ruleset.modules.contains(&Module::Sea).then(|| Sea::new(position)),
            flags: Flags::default(),
        }
    }

    pub(crate) fn on_setup(&mut self, position: &mut Position, options: &Options) {
        base::setup::begin(position, options);
    }

    pub(crate) fn on_dice(&mut self, position: &mut Position, dice: Dice, events: &mut Vec<Event>) {
        if !base::warden::call_on_seven(position, dice) {
            self.on_yields(position, dice.total(), events);
        }
    }

    fn on_yields(&mut self, position: &mut Position, number: u8, events: &mut Vec<Event>) {
        let claims = yields::for_roll(position, number, self.base.warden);
        yields::pay(position, claims, events);
    }

    /// Whether the edge can take such a piece at all, whoever builds it.
    pub(crate) fn check_ground(
        &self,
        position: &Position,
        kind: LinkKind,
        edge: EdgeId,
    ) -> Result<(), Illegal> {
        match kind {
            LinkKind::Trail => base::check_ground(position, edge),
            LinkKind::Ship => self.sea()?.check_ground(position, edge),
        }
    }

    pub(crate) fn on_link_placed(&mut self, kind: LinkKind, edge: EdgeId) {
        if let Some(sea) = self.sea.as_mut().filter(|_| kind == LinkKind::Ship) {
            sea.ships_built.push(edge);
        }
    }

    pub(crate) fn on_camp_placed(
        &mut self,
        position: &Position,
        seat: Seat,
        corner: CornerId,
        events: &mut Vec<Event>,
    ) {
        if self.sea.is_some() {
            events.extend(sea::islands::settled(position, seat, corner));
        }
    }

    pub(crate) fn on_turn_start(&mut self, seat: Seat) {
        self.base.offers.on_turn_start();
        self.development.on_turn_start();
        self.sea.iter_mut().for_each(Sea::on_turn_start);
        self.flags.on_turn_start(seat);
    }

    /// Gives the turn that a module puts before the next full one.
    pub(crate) fn on_turn_end(&self, position: &Position) -> Option<Turn> {
        self.flags.next_extra_turn(position)
    }

    /// Those that are for neither a piece nor an award.
    pub(crate) fn public_points(&self, position: &Position, seat: Seat) -> u8 {
        self.island_points(position, seat) + self.development.points_played(seat)
    }

    pub(crate) fn hidden_points(&self, seat: Seat) -> u8 {
        self.development.points_held(seat)
    }

    pub(crate) fn score(&self, position: &Position, award: Award, seat: Seat) -> u8 {
        match award {
            Award::LongestTrail => position.player(seat).trail_length,
            Award::LargestArmy => self.development.army(seat),
            Award::BusiestHarbors => busiest_harbors::score(position, seat),
        }
    }

    pub(crate) fn island_points(&self, position: &Position, seat: Seat) -> u8 {
        self.sea.as_ref().map_or(0, |_| sea::islands::points(position, seat))
    }

    pub(crate) fn sea(&self) -> Result<&Sea, Illegal> {
        self.sea.as_ref().ok_or(Illegal::NoSea)
    }
}
