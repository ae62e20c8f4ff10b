//! Whether a match can be played with these options, on this map and with these seats.

use hexmoot_board::{GiftKind, SEATS, Scenario, Supply};

use super::{duel, siege, teams};
use crate::{
    ruleset::{MapShape, Options, Ruleset, Unplayable},
    values::{Cards, Module, require},
};

type Checked = Result<(), Unplayable>;

pub(super) fn check_options(options: &Options, map: MapShape<'_>, seats: usize) -> Checked {
    require(u8::try_from(seats).is_ok_and(|seats| SEATS.contains(&seats)), Unplayable::Seats)?;
    require(seats <= map.geography.seats_max().into(), Unplayable::TooFewSites { seats })?;
    require(Options::POINTS_TO_WIN.contains(&options.points_to_win), Unplayable::PointsToWin)?;
    require(Options::DISCARD_ABOVE.contains(&options.discard_above), Unplayable::DiscardAbove)?;
    let has = |module| options.modules.contains(&module);
    for (module, least) in
        [(Module::Siege, siege::POINTS_TO_WIN_MIN), (Module::Teams, teams::SOLO_TARGET_MIN)]
    {
        require(
            !has(module) || options.points_to_win >= least,
            Unplayable::LowTarget { module, least },
        )?;
    }
    require(!has(Module::HiddenBank) || !options.card_tracker, Unplayable::TrackerWithHiddenBank)?;
    let fits = |deck: Cards| {
        deck.kinds().all(|card| !card.is_own() && deck[card] <= Options::CARDS_OF_A_KIND_MAX)
    };
    require(options.deck.is_none_or(fits), Unplayable::Deck)?;
    let own_deck = options.own_deck.as_ref().map_or(Ok(()), |deck| deck.check());
    own_deck.map_err(|bad| Unplayable::OwnDeck { bad })?;
    let is_optional =
        |&module: &Module| require(module.is_optional(), Unplayable::NotOptional { module });
    options.modules.iter().try_for_each(is_optional)
}

pub(super) fn check_ruleset(ruleset: &Ruleset, options: &Options, map: MapShape<'_>) -> Checked {
    for &one in &ruleset.modules {
        let clash = ruleset.modules.iter().find(|&&other| !one.combines_with(other));
        clash.map_or(Ok(()), |&other| Err(Unplayable::Clash { module: one, other }))?;
    }
    if ruleset.teams.is_some() {
        teams::check_seats(ruleset.seats.into())?;
    }
    let is_duel = ruleset.modules.contains(&Module::Duel);
    require(!is_duel || usize::from(ruleset.seats) == duel::SEATS, Unplayable::DuelSeats)?;
    for supply in Supply::ALL {
        let bank = ruleset.bank[supply];
        // Not even a bundle that goes unused may name a kind that the match lacks.
        let seats = if bank > 0 { ruleset.seats.into() } else { usize::MAX };
        let bundles = options.starting_supplies.iter().take(seats);
        let given: u16 = bundles.map(|bundle| u16::from(bundle[supply])).sum();
        require(given <= bank.into(), Unplayable::StartingSupplies { supply, bank })?;
    }
    let most = points_max(ruleset, map);
    // Laurels never run out, and two scenarios can be won without the points.
    let is_in_reach = ruleset.siege.is_some()
        || matches!(map.scenario, Some(Scenario::Weavers { .. } | Scenario::GreatWorks { .. }))
        || most >= ruleset.points_to_win.into();
    require(is_in_reach, Unplayable::OutOfReach { most })
}

/// What one seat or team scores if all goes its way and its rivals never build.
fn points_max(ruleset: &Ruleset, MapShape { geography, scenario, .. }: MapShape<'_>) -> usize {
    let (camp, stronghold, starting) =
        (ruleset.pieces.camp, ruleset.pieces.stronghold, ruleset.starting_camps);
    let sites = geography.buildings_max().saturating_sub((starting * (ruleset.seats - 1)).into());
    let buildings = sites.clamp(starting.into(), (camp.stock + stronghold.stock).into()) as u8;
    let strongholds = buildings.min(stronghold.stock);
    let islands = geography.other_islands().min((buildings - starting).into()) as u8;
    let built = (buildings - strongholds) * camp.points
        + strongholds * stronghold.points
        + islands * ruleset.island_points;
    let members = if ruleset.teams.is_some() { ruleset.seats / 2 } else { 1 };
    let awards = ruleset.awards.iter().map(|rule| rule.points);
    let cards = ruleset.cards.iter().map(|rule| rule.count * rule.points());
    let gifts =
        scenario.into_iter().flat_map(Scenario::gifts).filter(|gift| gift.kind == GiftKind::Point);
    usize::from(members) * usize::from(built)
        + awards.chain(cards).map(usize::from).sum::<usize>()
        + gifts.count()
}
