//! What a checked move of a scenario does, and what a scenario makes of the other moves.

use hexmoot_board::EdgeId;

use super::{scenario_check::CheckedScenarioMove, state::Match};
use crate::{
    chance::Chance,
    modules::{Modules, base::raids, scenarios::ScenarioState},
    values::{Event, Seat, Target},
};

impl Match {
    /// Kept out of line, so that it does not slow the moves of a classic match.
    #[inline(never)]
    pub(super) fn apply_in_scenario(
        &mut self,
        seat: Seat,
        checked: CheckedScenarioMove,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        use {CheckedScenarioMove::*, ScenarioState::*};
        let (position, Modules { scenario, sea, .. }) = (&mut self.position, &mut self.modules);
        let ends_turn = matches!(checked, Battle);
        match (checked, scenario.as_deref_mut()) {
            (TakeBolt(hex, victim), Some(Weavers(weavers))) => {
                sea.iter_mut().for_each(|sea| sea.pirate = Some(hex));
                events.push(weavers.steal_bolt(seat, victim));
                position.prompts.close(seat);
            }
            (Claim(work), Some(GreatWorks(works))) => works.claim(position, seat, work),
            (Stage, Some(GreatWorks(works))) => events.push(works.build_stage(position, seat)),
            (Battle, Some(SeaForts(forts))) => forts.fight(position, seat, chance, events),
            _ => unreachable!("the move was checked"),
        }
        self.recount_all(events);
        if ends_turn && !self.meets_goal(seat) {
            self.pass_turn(events);
        }
    }

    /// For a Trail or a Ship that has been built or moved there, and paid for.
    pub(super) fn on_edge_reached(
        &mut self,
        seat: Seat,
        edge: EdgeId,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        let (position, Modules { scenario, development, .. }) =
            (&mut self.position, &mut self.modules);
        match scenario.as_deref_mut() {
            Some(ScenarioState::Mist(mist)) => mist.reveal(position, (seat, edge), chance, events),
            Some(ScenarioState::Gifts(gifts)) => {
                gifts.take(position, (seat, edge), (development, chance), events)
            }
            Some(ScenarioState::Weavers(weavers)) => weavers.link(position, (seat, edge), events),
            _ => return,
        }
        self.recount(seat, events);
    }

    /// `target` is one of the prompt's choices.
    pub(super) fn answer_in_scenario(
        &mut self,
        seat: Seat,
        target: Option<Target>,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) {
        match (target, self.modules.scenario.as_deref_mut()) {
            (Some(Target::Rival(victim)), _) => {
                events.push(raids::rob(&mut self.position, victim, chance))
            }
            (Some(Target::Edge(edge)), Some(ScenarioState::Gifts(gifts))) => {
                events.push(gifts.place_harbor(&mut self.position, seat, edge));
                self.recount(seat, events);
            }
            _ => {}
        }
    }
}
