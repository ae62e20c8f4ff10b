//! Sea Forts: lanes of Ships, Warships, the fleet, and the battle for each seat's Fort.
//!
//! The map's geography keeps every piece to its lane, or off it.

use std::{cmp::Ordering, mem};

use hexmoot_board::{Hex, Lane, Scenario};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::scenario_of;
use crate::{
    chance::Chance,
    position::Position,
    ruleset::{Ruleset, ScenarioRules, SeaFortsRules},
    values::{
        Award, Card, Dice, Event, Illegal, LinkKind, Prompt, PromptKind, ScenarioEvent, Seat,
        Supplies, require,
    },
};

/// With fewer seats, the Victory Point cards are left out. With as many, they are Knights.
const SEATS_FOR_MORE_KNIGHTS: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeaFortsState {
    /// Where it is, until it goes.
    pub fleet: Option<Hex>,
    /// Its place in the map's loop.
    pub fleet_step: u8,
    /// By seat.
    pub seats: Vec<FortSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct FortSeat {
    /// Its Fort's, which is taken at 0.
    pub strength: u8,
    /// They are the first Ships of its lane.
    pub warships: u8,
}

pub(super) fn amend(ruleset: &mut Ruleset) {
    ruleset.awards.retain(|rule| ![Award::LongestTrail, Award::LargestArmy].contains(&rule.award));
    let points =
        ruleset.cards.get_mut(Card::VictoryPoint as usize).map(|rule| mem::take(&mut rule.count));
    if let Some(more) = points.filter(|_| ruleset.seats >= SEATS_FOR_MORE_KNIGHTS) {
        let knights = &mut ruleset.cards[Card::Knight as usize].count;
        *knights = knights.saturating_add(more);
    }
    ruleset.scenario =
        Some(ScenarioRules::SeaForts(SeaFortsRules { fort_strength: 3, ships_lost: [1, 2] }));
}

fn rules_of(position: &Position) -> SeaFortsRules {
    match position.ruleset.scenario {
        Some(ScenarioRules::SeaForts(rules)) => rules,
        _ => unreachable!("the match is one of Sea Forts"),
    }
}

fn lane_of(position: &Position, seat: Seat) -> &Lane {
    &scenario_of(position).lanes()[seat.index()]
}

fn ships_of(position: &Position, seat: Seat) -> u8 {
    position.player(seat).pieces.ships.len() as u8
}

impl SeaFortsState {
    pub(super) fn new(position: &Position, fleet: &[Hex]) -> SeaFortsState {
        let seat = FortSeat { strength: rules_of(position).fort_strength, warships: 0 };
        SeaFortsState {
            fleet: fleet.first().copied(),
            fleet_step: 0,
            seats: vec![seat; position.players.len()],
        }
    }

    /// Each seat's Fort, the Camp at the other end of its lane, and its first Ship.
    pub(crate) fn place_first_pieces(position: &mut Position) {
        for seat in position.seats() {
            let (lane, topology) = (lane_of(position, seat), position.topology());
            let [camp, fort] = [lane.camp, lane.fort]
                .map(|at| topology.corner_id(at).expect("the lane was checked"));
            let ship = topology.edge_id(lane.edges[0]).expect("the lane was checked");
            position.place_camp(seat, camp);
            position.place_link(seat, LinkKind::Ship, ship);
            position.player_mut(seat).pieces.forts.push(fort);
        }
    }

    pub(crate) fn check_arm(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        require(self.seats[seat.index()].warships < ships_of(position, seat), Illegal::NoPlainShip)
    }

    pub(crate) fn arm(&mut self, seat: Seat) -> Event {
        let warships = &mut self.seats[seat.index()].warships;
        *warships += 1;
        Event::Scenario(ScenarioEvent::WarshipArmed { seat, warships: *warships })
    }

    pub(crate) fn sail(
        &mut self,
        position: &mut Position,
        dice: Dice,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (Some(_), Scenario::SeaForts { fleet, .. }) = (self.fleet, scenario_of(position))
        else {
            return;
        };
        let die = dice.0.min(dice.1);
        let step = (usize::from(self.fleet_step) + usize::from(die)) % fleet.len();
        let to = fleet[step];
        (self.fleet, self.fleet_step) = (Some(to), step as u8);
        events.push(Event::Scenario(ScenarioEvent::FleetSailed { to, die }));
        let corners = to.corners().into_iter().filter_map(|at| position.topology().corner_id(at));
        let builders: Vec<Seat> = corners.filter_map(|at| position.owner_at(at)).collect();
        for seat in position.in_order().into_iter().filter(|seat| builders.contains(seat)) {
            match self.seats[seat.index()].warships.cmp(&die) {
                Ordering::Less => plunder(position, seat, chance, events),
                Ordering::Equal => {}
                Ordering::Greater => {
                    position.prompts.push(Prompt::once(seat, PromptKind::Gold));
                    events.push(Event::Scenario(ScenarioEvent::FleetRepelled { seat }));
                }
            }
        }
    }

    pub(crate) fn check_battle(&self, position: &Position, seat: Seat) -> Result<(), Illegal> {
        require(self.seats[seat.index()].strength > 0, Illegal::FortTaken)?;
        require(
            usize::from(ships_of(position, seat)) == lane_of(position, seat).edges.len(),
            Illegal::LaneNotFull,
        )
    }

    pub(crate) fn fight(
        &mut self,
        position: &mut Position,
        seat: Seat,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (own, die) = (&mut self.seats[seat.index()], chance.roll_battle());
        let (warships, [if_drawn, if_lost]) = (own.warships, rules_of(position).ships_lost);
        let ships_lost = match warships.cmp(&die) {
            Ordering::Greater => 0,
            Ordering::Equal => if_drawn,
            Ordering::Less => if_lost,
        };
        for _ in 0..ships_lost {
            let last =
                *position.player(seat).pieces.ships.last().expect("a lane is longer than that");
            position.remove_link(seat, last);
        }
        own.warships = warships.min(ships_of(position, seat));
        own.strength -= u8::from(warships > die);
        let strength = own.strength;
        events.push(Event::Scenario(ScenarioEvent::BattleFought {
            seat,
            die,
            warships,
            ships_lost,
            strength,
        }));
        if strength == 0 {
            let fort = position.player_mut(seat).pieces.forts.remove(0);
            position.place_camp(seat, fort);
            self.send_fleet_off(position, events);
        }
    }

    /// If no seat in play has a Fort left.
    pub(crate) fn send_fleet_off(&mut self, position: &Position, events: &mut Vec<Event>) {
        let are_all_taken = position.playing().all(|seat| self.seats[seat.index()].strength == 0);
        if are_all_taken && self.fleet.take().is_some() {
            events.push(Event::Scenario(ScenarioEvent::FleetLeft));
        }
    }
}

fn plunder(position: &mut Position, seat: Seat, chance: &mut impl Chance, events: &mut Vec<Event>) {
    let player = position.player(seat);
    for _ in 0..player.supplies.total().min(1 + player.pieces.strongholds.len() as u16) {
        let hand = position.player(seat).supplies;
        let supply = chance.steal(hand);
        position.pay_bank(seat, Supplies::of(supply, 1));
        events.push(Event::Plundered { seat, supply, hand });
    }
}
