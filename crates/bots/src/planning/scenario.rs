//! The value function's part for the scenarios. Its numbers are points, and are set by hand.

use hexmoot_rules::{
    Card, GreatWorksRules, GreatWorksState, Piece, ScenarioRules, ScenarioState, SeaFortsRules,
    SeaFortsState, Seat, Supplies, View,
};

use super::hand_value::{Goal, HandValue};
use crate::voyages;

/// In the draft, yields must count for more than the way to a prize.
const VOYAGE_SHARE_IN_SETUP: f32 = 0.35;
const STAGE: f32 = 2.5;
/// For a Work that is claimed, and more for each stage that the seat could pay for in 36 rolls.
const WORK: f32 = 0.5;
const WORK_PACE: f32 = 0.6;
const LANE_SHIP: f32 = 0.4;
const WARSHIP: f32 = 0.9;
/// With one more than this, every battle is won.
const WARSHIPS_USEFUL: u8 = 6;
/// Of a Warship, for a Knight that has yet to be played.
const KNIGHT_SHARE: f32 = 0.7;
const FORT_HIT: f32 = 1.5;

/// Adds what the seat could save for to its goals.
pub(super) fn worth(view: View<'_>, seat: Seat, hand_value: &mut HandValue<'_>) -> f32 {
    match (view.scenario(), &view.ruleset().scenario) {
        (None, _) => 0.0,
        (Some(ScenarioState::GreatWorks(works)), Some(ScenarioRules::GreatWorks(rules))) => {
            work(works, rules, seat, hand_value)
        }
        (Some(ScenarioState::SeaForts(forts)), Some(ScenarioRules::SeaForts(rules))) => {
            fort(view, (forts, rules), seat, hand_value)
        }
        (Some(ScenarioState::Weavers(weavers)), Some(ScenarioRules::Weavers(rules))) => {
            let odd_bolts = weavers.seats[seat.index()].bolts % rules.bolts_per_point;
            f32::from(odd_bolts) / f32::from(rules.bolts_per_point) + voyage(view, seat, hand_value)
        }
        _ => voyage(view, seat, hand_value),
    }
}

fn voyage(view: View<'_>, seat: Seat, hand_value: &mut HandValue<'_>) -> f32 {
    let Some(voyage) = voyages::best(view, seat) else { return 0.0 };
    let price = view.ruleset().cost(Piece::Ship) * voyage.ships;
    hand_value.goals.push(Goal { price, gain: voyage.worth });
    voyage.worth * if view.turn() == 0 { VOYAGE_SHARE_IN_SETUP } else { 1.0 }
}

fn work(
    works: &GreatWorksState,
    rules: &GreatWorksRules,
    seat: Seat,
    hand_value: &mut HandValue<'_>,
) -> f32 {
    let Some(claimed) = works.seats[seat.index()] else { return 0.0 };
    let price = rules.work(claimed.work).cost;
    hand_value.goals.push(Goal { price, gain: STAGE });
    WORK + WORK_PACE * hand_value.pace(price) + STAGE * f32::from(claimed.stages)
}

fn fort(
    view: View<'_>,
    (forts, rules): (&SeaFortsState, &SeaFortsRules),
    seat: Seat,
    hand_value: &mut HandValue<'_>,
) -> f32 {
    let (own, ships) = (forts.seats[seat.index()], view.ships(seat).len());
    if own.strength == 0 {
        return 0.0;
    }
    if ships_to_fort(view, seat) > 0 {
        hand_value.goals.push(Goal { price: view.ruleset().cost(Piece::Ship), gain: LANE_SHIP });
    }
    let warships = own.warships.min(WARSHIPS_USEFUL);
    let knights =
        view.hand(seat).map_or(0, |hand| hand.cards[Card::Knight]).min(WARSHIPS_USEFUL - warships);
    LANE_SHIP * ships as f32
        + WARSHIP * (f32::from(warships) + KNIGHT_SHARE * f32::from(knights))
        + FORT_HIT * f32::from(rules.fort_strength - own.strength)
}

/// How many the seat's lane lacks.
pub(super) fn ships_to_fort(view: View<'_>, seat: Seat) -> usize {
    let lanes = view.layout().scenario.as_ref().map_or(&[][..], |scenario| scenario.lanes());
    lanes
        .get(seat.index())
        .map_or(0, |lane| lane.edges.len().saturating_sub(view.ships(seat).len()))
}

/// The price of the next stage of the seat's Work.
pub(crate) fn stage_price(view: View<'_>, seat: Seat) -> Option<Supplies> {
    let (ScenarioState::GreatWorks(works), ScenarioRules::GreatWorks(rules)) =
        (view.scenario()?, view.ruleset().scenario.as_ref()?)
    else {
        return None;
    };
    Some(rules.work(works.seats[seat.index()]?.work).cost)
}
