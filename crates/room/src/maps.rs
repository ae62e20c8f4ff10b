//! Maps and seeds as rooms take them. The planner takes them the same way, and so deals the same.

use std::sync::Arc;

use hexmoot_board::{HarborOrder, Map, MapError, MapFile, MapName, Preview, Recipe, StartRule};
use hexmoot_protocol::{Fault, Mode, Reason, RoomOptions, RulesetQuery, Setup, SetupQuery, Wish};
use hexmoot_rules::Ruleset;

use crate::text;

pub const SEED_CHARS_MAX: usize = 64;

pub(crate) fn bad_field(why: impl Into<Reason>) -> Fault {
    Fault::BadField(why.into())
}

pub(crate) fn board_seed(typed: Option<&str>) -> Result<Option<String>, Fault> {
    text::limited(hexmoot_text::seed(typed.unwrap_or_default()), "A board seed", SEED_CHARS_MAX)
}

pub(crate) fn built_in(name: MapName, seats: u8) -> Result<&'static Arc<Map>, Fault> {
    name.map_for(seats).ok_or_else(|| Fault::misuse(format!("The map {name} needs its file.")))
}

pub fn check_map(file: MapFile, hexes_max: usize) -> Result<Map, Fault> {
    match file.hexes.len() {
        hexes if hexes > hexes_max => Err(MapError::TooManyHexes { hexes, most: hexes_max }.into()),
        _ => Ok(Map::new(file)?),
    }
}

/// Each number of seats must fit on one of the maps, and the mode must go with what is named.
pub fn check_wish(wish: &Wish) -> Result<(), Fault> {
    if wish.teams && wish.rated {
        return Err(Fault::BadField(Reason::RatedWithFriends));
    }
    if wish.teams && (wish.mode == Mode::Duel || wish.kinds().is_empty()) {
        return Err(Fault::BadField(Reason::NoTeamMatch));
    }
    if wish.mode == Mode::Duel {
        return Ok(());
    }
    let maps: Vec<_> = wish.maps().map(|name| built_in(name, u8::MAX)).collect::<Result<_, _>>()?;
    let Some(largest) = maps.iter().max_by_key(|map| map.seats()) else { return Ok(()) };
    wish.seats
        .named()
        .try_for_each(|seats| largest.check(Recipe::for_seats(seats)).map_err(bad_field))?;
    if !wish.kinds().is_empty() {
        return Ok(());
    }
    // The rules say why.
    usual_ruleset(RulesetQuery {
        map: wish.maps().next(),
        seats: wish.seats.named().next(),
        mode: Some(wish.mode),
    })
    .map(drop)
}

/// The rules of a room that keeps the default options.
pub fn usual_ruleset(query: RulesetQuery) -> Result<Ruleset, Fault> {
    let name = query.map.unwrap_or_default();
    let seats = query.seats.unwrap_or(
        built_in(name, RoomOptions::DEFAULT_SEATS)?.seats().min(RoomOptions::DEFAULT_SEATS),
    );
    let modules = query.mode.unwrap_or_default().modules();
    let options = RoomOptions { seats, map: name, modules, ..RoomOptions::default() }.settled();
    let map = built_in(options.map, options.seats)?;
    map.check(options.recipe()).map_err(bad_field)?;
    Ruleset::new(&options.rules(map), map.as_ref().into(), options.seats.into()).map_err(bad_field)
}

/// Deals the `own` map, or else the one that the query names. It is slow: see [`Map::deal`].
pub fn plan(query: &SetupQuery, own: Option<&Map>, random_seed: u32) -> Result<Setup, Fault> {
    let (name, map) = match (own, query.map.unwrap_or_default()) {
        (Some(map), name) => (name, map),
        (None, name) => {
            (name, &**built_in(name, query.seats.unwrap_or(RoomOptions::DEFAULT_SEATS))?)
        }
    };
    let usual_harbors =
        if map.has_printed_frame() { HarborOrder::Frame } else { HarborOrder::Shuffled };
    let usual_start = if map.allows_fair_start() { StartRule::Fair } else { StartRule::Draft };
    let recipe = Recipe {
        seats: query
            .seats
            .or(map.file().seats)
            .unwrap_or(map.seats().min(RoomOptions::DEFAULT_SEATS)),
        layout: query.layout.unwrap_or_default(),
        harbors: query.harbors.unwrap_or(usual_harbors),
        start: query.start.unwrap_or(usual_start),
        harbor_starts: query.harbor_starts.unwrap_or(true),
    };
    let seed = board_seed(query.seed.as_deref())?.unwrap_or_else(|| format!("{random_seed:08x}"));
    let deal = map.deal(recipe, &seed).map_err(bad_field)?;
    let Preview { starts, draft, unmet } = deal.preview;
    let (board, starts) = (deal.board.layout().clone(), Some(starts).filter(|all| !all.is_empty()));
    Ok(Setup { map: name, seed, seats: recipe.seats, board, starts, draft, unmet })
}
