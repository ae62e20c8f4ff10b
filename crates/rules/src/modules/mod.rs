//! Each module is a folder with its own state and rules. It sees the position, and never the match.

mod assembly;
pub(crate) mod base;
mod busiest_harbors;
pub(crate) mod development_cards;
mod duel;
pub(crate) mod extra_turns;
mod limits;
pub(crate) mod scenarios;
pub(crate) mod sea;
pub(crate) mod siege;
pub(crate) mod teams;

use hexmoot_board::{Corner, CornerId, EdgeId};

pub use self::{base::setup::opening, siege::Forecast};
use self::{
    base::{
        Base,
        yields::{self, Claim},
    },
    development_cards::DevelopmentCards,
    extra_turns::Flags,
    scenarios::{ScenarioState, states::SeaFortsState},
    sea::{Sea, islands::Starts},
    siege::Siege,
    teams::Shares,
};
use crate::{
    chance::Chance,
    position::{Position, Task, Turn},
    ruleset::Options,
    values::{
        Award, BySeat, Dice, Event, Illegal, LinkKind, Module, Prompt, PromptKind, Seat, SiegeEvent,
    },
};

/// The state of every module, and the named points at which the turn meets them.
#[derive(Clone, Debug)]
pub(crate) struct Modules {
    pub(crate) base: Base,
    pub(crate) development: DevelopmentCards,
    pub(crate) sea: Option<Sea>,
    pub(crate) flags: Flags,
    pub(crate) siege: Option<Box<Siege>>,
    pub(crate) scenario: Option<Box<ScenarioState>>,
    pub(crate) shares: Shares,
}

impl Modules {
    pub(crate) fn new(position: &Position) -> Modules {
        Modules {
            base: Base::new(position),
            development: DevelopmentCards::new(&position.ruleset),
            sea: position.ruleset.modules.contains(&Module::Sea).then(|| Sea::new(position)),
            flags: Flags::default(),
            siege: position.ruleset.siege.as_ref().map(|_| Siege::new(position).into()),
            scenario: ScenarioState::new(position).map(Box::new),
            shares: Shares::default(),
        }
    }

    pub(crate) fn on_setup(&mut self, position: &mut Position, options: &Options) {
        base::setup::begin(position, options);
        if let Some(ScenarioState::SeaForts(_)) = self.scenario() {
            SeaFortsState::place_first_pieces(position);
        }
        if self.siege.is_some() {
            self.base.warden = None;
            self.sea.iter_mut().for_each(|sea| sea.pirate = None);
        }
    }

    pub(crate) fn on_dice(
        &mut self,
        position: &mut Position,
        dice: Dice,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::Rolled { dice });
        position.turn.rolled = true;
        match (&mut self.siege, self.scenario.as_deref_mut()) {
            (Some(siege), _) => siege.on_dice(position, dice, chance, events),
            (_, Some(ScenarioState::SeaForts(forts))) => {
                forts.sail(position, dice, chance, events);
                position.agenda.tasks.push(Task::SettleNumber);
            }
            (_, Some(ScenarioState::Weavers(weavers))) => {
                weavers.pay(position, dice.total(), events);
                self.on_number(position, dice.total(), events);
            }
            _ => self.on_number(position, dice.total(), events),
        }
    }

    pub(crate) fn on_number(&self, position: &mut Position, number: u8, events: &mut Vec<Event>) {
        match (number, &self.siege) {
            (7, _) if matches!(self.scenario(), Some(ScenarioState::SeaForts(_))) => {
                base::warden::call_on_seven(position, false);
                let roller = Some(position.turn.seat).filter(|&seat| position.is_playing(seat));
                position.prompts.0.extend(roller.map(|seat| Prompt::once(seat, PromptKind::Steal)));
            }
            (7, siege) => {
                let has_warden = siege.as_ref().is_none_or(|siege| siege.attacks > 0);
                base::warden::call_on_seven(position, has_warden);
            }
            (_, Some(siege)) => {
                siege::yields::pay(siege, position, self.claims(position, number), events)
            }
            (_, None) => yields::pay(position, self.claims(position, number), events),
        }
    }

    /// What each seat would be owed for this number.
    pub(crate) fn claims(&self, position: &Position, number: u8) -> BySeat<Claim> {
        match self.siege {
            Some(_) => siege::yields::for_roll(position, number, self.base.warden),
            None => yields::for_roll(position, number, self.base.warden),
        }
    }

    pub(crate) fn on_first_attack(&mut self, position: &Position, events: &mut Vec<Event>) {
        self.base.warden = position.board.warden_start();
        self.sea.iter_mut().for_each(|sea| sea.pirate = position.board.layout().pirate);
        events.push(Event::Siege(SiegeEvent::WardenEntered));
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
            events.extend(sea::islands::settled(position, seat, self.starts(seat), corner));
        }
        if let (0, Some(ScenarioState::Archipelago(archipelago))) =
            (position.turn.number, self.scenario.as_deref_mut())
        {
            archipelago.starts[seat.index()].push(position.topology().corner(corner));
        }
    }

    pub(crate) fn on_turn_start(&mut self, position: &mut Position) {
        let seat = position.turn.seat;
        self.siege.iter_mut().for_each(|siege| siege.on_turn_start(position));
        self.base.offers.on_turn_start();
        self.development.on_turn_start();
        self.sea.iter_mut().for_each(Sea::on_turn_start);
        self.flags.on_turn_start(seat);
        self.shares = Shares::default();
    }

    /// Gives the turn that a module puts before the next full one.
    pub(crate) fn on_turn_end(&self, position: &Position) -> Option<Turn> {
        self.flags.next_extra_turn(position)
    }

    /// Points from islands, played cards, Siege and the scenario.
    pub(crate) fn public_points(&self, position: &Position, seat: Seat) -> u8 {
        self.island_points(position, seat)
            + self.development.points_played(seat)
            + self.siege.as_ref().map_or(0, |siege| siege.points(position, seat))
            + self.scenario().map_or(0, |scenario| scenario.points(position, seat))
    }

    pub(crate) fn hidden_points(&self, seat: Seat) -> u8 {
        self.development.points_held(seat)
    }

    #[inline]
    pub(crate) fn score(&self, position: &Position, award: Award, seat: Seat) -> u8 {
        match award {
            Award::LongestTrail => position.player(seat).trail_length,
            Award::LargestArmy => self.development.army(seat),
            Award::BusiestHarbors => busiest_harbors::score(position, seat),
        }
    }

    pub(crate) fn island_points(&self, position: &Position, seat: Seat) -> u8 {
        self.sea.as_ref().map_or(0, |_| sea::islands::points(position, seat, self.starts(seat)))
    }

    pub(crate) fn starts(&self, seat: Seat) -> Starts<'_> {
        self.scenario()?.starts(seat)
    }

    /// The villages that the seat is linked to.
    pub(crate) fn villages(&self, seat: Seat) -> &[Corner] {
        self.scenario().map_or(&[], |scenario| scenario.villages(seat))
    }

    /// How many cards of the deck are not kept back for gifts.
    pub(crate) fn cards_for_sale(&self) -> u16 {
        let kept = if let Some(ScenarioState::Gifts(gifts)) = self.scenario() {
            gifts.cards_left()
        } else {
            0
        };
        self.development.deck.total().saturating_sub(kept)
    }

    pub(crate) fn scenario(&self) -> Option<&ScenarioState> {
        self.scenario.as_deref()
    }

    pub(crate) fn sea(&self) -> Result<&Sea, Illegal> {
        self.sea.as_ref().ok_or(Illegal::NoSea)
    }

    pub(crate) fn siege(&self) -> Result<&Siege, Illegal> {
        self.siege.as_deref().ok_or(Illegal::NoSiege)
    }
}
