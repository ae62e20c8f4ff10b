//! Weavers: villages that pay bolts of cloth to the seats whose Ships have reached them.

use hexmoot_board::{Corner, EdgeId, Hex, Scenario, Village};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    modules::sea::sailors_at,
    position::Position,
    ruleset::{Ruleset, ScenarioRules, WeaversRules},
    values::{Award, Event, ScenarioEvent, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct WeaversState {
    pub villages: Vec<VillageState>,
    pub reserve: u8,
    /// By seat.
    pub seats: Vec<WeaversSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct VillageState {
    pub at: Corner,
    pub number: u8,
    pub bolts: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct WeaversSeat {
    pub bolts: u8,
    /// Those that it is linked to.
    pub villages: Vec<Corner>,
}

pub(super) fn amend(ruleset: &mut Ruleset) {
    ruleset.awards.retain(|rule| rule.award != Award::LongestTrail);
    ruleset.scenario = Some(ScenarioRules::Weavers(WeaversRules {
        village_bolts: 5,
        reserve_bolts: 10,
        bolts_per_point: 2,
        villages_least: Scenario::VILLAGES_MIN,
    }));
}

fn rules_of(position: &Position) -> WeaversRules {
    match position.ruleset.scenario {
        Some(ScenarioRules::Weavers(rules)) => rules,
        _ => unreachable!("the match is one of Weavers"),
    }
}

impl WeaversState {
    pub(super) fn new(position: &Position, villages: &[Village]) -> WeaversState {
        let WeaversRules { village_bolts: bolts, reserve_bolts, .. } = rules_of(position);
        WeaversState {
            villages: villages
                .iter()
                .map(|&Village { at, number }| VillageState { at, number, bolts })
                .collect(),
            reserve: reserve_bolts,
            seats: vec![WeaversSeat::default(); position.players.len()],
        }
    }

    /// Of all the bolts that there are.
    pub(super) fn count(&self) -> u16 {
        let piles = self
            .villages
            .iter()
            .map(|village| village.bolts)
            .chain(self.seats.iter().map(|seat| seat.bolts));
        piles.chain([self.reserve]).map(u16::from).sum()
    }

    pub(super) fn points(&self, position: &Position, seat: Seat) -> u8 {
        self.seats[seat.index()].bolts / rules_of(position).bolts_per_point
    }

    pub(crate) fn is_cloth_gone(&self, position: &Position) -> bool {
        self.villages.iter().filter(|village| village.bolts > 0).count()
            < rules_of(position).villages_least.into()
    }

    /// For a Ship that has just come to the edge. Every Ship is on a line from a building of its owner's.
    pub(crate) fn link(
        &mut self,
        position: &Position,
        (seat, edge): (Seat, EdgeId),
        events: &mut Vec<Event>,
    ) {
        let (ends, own) = (position.topology().edge(edge).ends(), &mut self.seats[seat.index()]);
        for village in self.villages.iter_mut().filter(|village| ends.contains(&village.at)) {
            if !own.villages.contains(&village.at) {
                let bolts = village.bolts.min(1);
                (village.bolts, own.bolts) = (village.bolts - bolts, own.bolts + bolts);
                own.villages.push(village.at);
                events.push(Event::Scenario(ScenarioEvent::VillageLinked {
                    seat,
                    at: village.at,
                    bolts,
                }));
            }
        }
    }

    pub(crate) fn pay(&mut self, position: &Position, number: u8, events: &mut Vec<Event>) {
        for village in
            self.villages.iter_mut().filter(|village| village.number == number && village.bolts > 0)
        {
            for seat in position.in_order() {
                let (own, at) = (&mut self.seats[seat.index()], village.at);
                let pile = if village.bolts > 0 { &mut village.bolts } else { &mut self.reserve };
                if own.villages.contains(&at) && *pile > 0 {
                    (*pile, own.bolts) = (*pile - 1, own.bolts + 1);
                    events.push(Event::Scenario(ScenarioEvent::BoltPaid { seat, at }));
                }
            }
        }
    }

    /// Those from whom the Pirate could take a bolt there.
    pub(crate) fn bolt_victims(&self, position: &Position, hex: Hex) -> impl Iterator<Item = Seat> {
        let sailors = sailors_at(position, hex);
        let opponents = position.opponents_of(position.turn.seat);
        opponents
            .filter(move |&rival| sailors.contains(rival) && self.seats[rival.index()].bolts > 0)
    }

    pub(crate) fn steal_bolt(&mut self, thief: Seat, victim: Seat) -> Event {
        self.seats[victim.index()].bolts -= 1;
        self.seats[thief.index()].bolts += 1;
        Event::Scenario(ScenarioEvent::BoltStolen { thief, victim })
    }
}
