//! The features that only Siege and the scenarios have.

use hexmoot_rules::{Award, Card, Module, ScenarioState, Seat, SiegeView, Track};

use super::{FeatureGroup, Features, flag, lead, scaled, seat::SeatFeatures};
use crate::planning::{
    hand_value::HandValue,
    position::Parts,
    scenario::{ships_to_fort, stage_price},
};

impl SeatFeatures<'_> {
    pub(super) fn siege(&self, siege: SiegeView<'_>, parts: &Parts, features: &mut Features) {
        let (view, seat) = (self.view, self.seat);
        let (own, ranks) =
            (siege.defence(seat), siege.guards(seat).map(|guard| guard.rank).sum::<u8>());
        let theirs = || view.rivals(seat).map(|rival| siege.defence(rival));
        let horde: usize = view.seats().map(|seat| view.strongholds(seat).len()).sum();
        let uncovered = horde as f32 - f32::from(own) - theirs().map(f32::from).sum::<f32>();
        features.set(
            FeatureGroup::Defence,
            &[&[
                parts.siege.defence,
                scaled(own, 3.0),
                scaled(ranks, 3.0),
                lead(own, theirs().max().unwrap_or(0)),
                lead(own, theirs().min().unwrap_or(0)),
                uncovered.clamp(-3.0, 3.0) / 3.0,
                1.0 / f32::from(siege.steps_left().max(1)),
                flag(siege.attacks() == 0),
                siege.palisades(seat).len() as f32 / 2.0,
            ]],
        );
        let levels = siege.levels(seat);
        let leads = Track::ALL.map(|track| {
            let best = view.rivals(seat).map(|rival| siege.levels(rival)[track]).max();
            lead(levels[track], best.unwrap_or(0))
        });
        let powers = levels.iter().filter(|&&level| level >= siege.rules().power_level).count();
        let has_site = flag(siege.has_plain_stronghold(seat));
        features.set(
            FeatureGroup::Tracks,
            &[
                &levels.map(|level| scaled(level, 3.0)),
                &leads,
                &[parts.siege.tracks / 4.0, powers as f32 / 2.0, has_site],
            ],
        );
    }

    pub(super) fn scenario(
        &self,
        parts: &Parts,
        hand_value: &HandValue<'_>,
        features: &mut Features,
    ) {
        let (view, seat) = (self.view, self.seat);
        let (mut works, mut forts, mut weavers) = ([0.0; 5], [0.0; 7], [0.0; 2]);
        match view.scenario() {
            Some(ScenarioState::GreatWorks(state)) => {
                let stages = |seat: Seat| state.seats[seat.index()].map_or(0, |work| work.stages);
                let best = view.rivals(seat).map(stages).max().unwrap_or(0);
                let pace = stage_price(view, seat).map(|price| hand_value.pace(price));
                let may_claim = pace.is_none() && view.needs_met(seat).next().is_some();
                let own = stages(seat);
                works = [
                    1.0,
                    scaled(own, 2.0),
                    lead(own, best),
                    pace.unwrap_or(0.0) / 3.0,
                    flag(may_claim),
                ];
            }
            Some(ScenarioState::SeaForts(state)) => {
                let own = state.seats[seat.index()];
                let ships = ships_to_fort(view, seat) as f32;
                let (stands, warships) = (flag(own.strength > 0), own.warships.min(7));
                let army = (warships + self.hand.cards[Card::Knight]).min(7);
                let way = [
                    1.0,
                    scaled(own.strength, 2.0),
                    ships / 3.0,
                    flag(ships == 0.0),
                    scaled(warships, 3.0),
                    scaled(army, 3.0),
                ];
                forts[0] = 1.0;
                forts[1..].copy_from_slice(&way.map(|each| stands * each));
            }
            Some(ScenarioState::Weavers(state)) => {
                let own = &state.seats[seat.index()];
                let linked = state.villages.iter().filter(|each| own.villages.contains(&each.at));
                let bolts = linked.map(|village| f32::from(village.bolts)).sum::<f32>();
                weavers = [1.0, bolts / 8.0];
            }
            _ => {}
        }
        let harbors = view.ruleset().modules.contains(&Module::BusiestHarbors);
        let harbors = if harbors { view.score(Award::BusiestHarbors, seat) } else { 0 };
        let islands =
            self.routes.iter().filter(|route| view.island_points_at(seat, route.corner) > 0);
        let island =
            islands.map(|route| route.steps).min().map_or(0.0, |steps| 1.0 / f32::from(1 + steps));
        let ships = view.ships(seat).len() as f32 / 6.0;
        let scenario =
            if works[0] + forts[0] > 0.0 { parts.scenario / 6.0 } else { parts.scenario };
        let any = [scenario, ships, island, scaled(harbors, 3.0)];
        features.set(FeatureGroup::Scenario, &[&any, &works, &forts, &weavers]);
    }
}
