//! Counts what a bot really does in a match, so that one can see whether it plays a module at all.

use std::collections::BTreeMap;

use hexmoot_rules::{Event, Move, ScenarioEvent, Seat, SiegeEvent};
use serde_json::json;

/// By name, such as `guards_built` or `boon.turncoat`.
pub type ActionCounts = BTreeMap<String, u64>;

fn named(prefix: &str, what: impl serde::Serialize) -> String {
    format!("{prefix}.{}", json!(what).as_str().unwrap_or_default())
}

/// Each with the seat that it is counted for.
pub(super) fn of<'a>(
    seat: Seat,
    chosen: &Move,
    events: &'a [Event],
) -> impl Iterator<Item = (Seat, String)> + 'a {
    let by_move = match *chosen {
        Move::Guard { .. } => Some("guards_built".into()),
        Move::Promote { .. } => Some("guards_promoted".into()),
        Move::Activate { .. } => Some("guards_activated".into()),
        Move::MoveGuard { .. } => Some("guards_moved".into()),
        Move::Chase { .. } => Some("chases".into()),
        Move::Palisade { .. } => Some("palisades_built".into()),
        Move::Boon { boon, .. } => Some(named("boon", boon)),
        Move::Play { card } => Some(named("card", card)),
        Move::Claim { work } => Some(named("work", work)),
        Move::Share { .. } => Some("supplies_shared".into()),
        _ => None,
    };
    let by_events = events.iter().filter_map(|event| match *event {
        Event::BoonDrawn { seat, boon, .. } if boon.is_point() => Some((seat, named("boon", boon))),
        Event::Siege(SiegeEvent::LevelBought { seat, .. }) => Some((seat, "levels_bought".into())),
        Event::Siege(SiegeEvent::CapitalChanged { holder, .. }) => {
            Some((holder?, "capitals_taken".into()))
        }
        Event::Siege(SiegeEvent::LaurelWon { seat }) => Some((seat, "laurels_won".into())),
        Event::Siege(SiegeEvent::Sacked { seat, .. }) => Some((seat, "sacks_suffered".into())),
        Event::IslandSettled { seat, .. } => Some((seat, "islands_settled".into())),
        Event::Plundered { seat, .. } => Some((seat, "cards_plundered".into())),
        Event::Scenario(event) => in_scenario(event).map(|(seat, action)| (seat, action.into())),
        _ => None,
    });
    by_move.map(|action| (seat, action)).into_iter().chain(by_events)
}

fn in_scenario(event: ScenarioEvent) -> Option<(Seat, &'static str)> {
    use ScenarioEvent::*;
    Some(match event {
        Revealed { seat, .. } => (seat, "mist_revealed"),
        GiftTaken { seat, .. } => (seat, "gifts_taken"),
        HarborPlaced { seat, .. } => (seat, "harbors_placed"),
        VillageLinked { seat, .. } => (seat, "villages_linked"),
        BoltPaid { seat, .. } => (seat, "bolts_paid"),
        BoltStolen { thief, .. } => (thief, "bolts_stolen"),
        StageBuilt { seat, .. } => (seat, "stages_built"),
        WarshipArmed { seat, .. } => (seat, "warships_armed"),
        BattleFought { seat, strength: 0, .. } => (seat, "forts_taken"),
        BattleFought { seat, .. } => (seat, "other_battles"),
        FleetSailed { .. } | FleetRepelled { .. } | FleetLeft => return None,
    })
}
