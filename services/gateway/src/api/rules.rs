//! The routes that spare a client from knowing any number of the game or of the server.

use axum::{Json, extract::State};
use hexmoot_archive::SETTLED_AFTER;
use hexmoot_board::{ISLAND_POINTS_MAX, NAME_CHARS_MAX, SEATS};
use hexmoot_protocol::{
    BotLevel, Bounds, FinishRate, Limits, OwnClock, RulesetQuery, TimeBank, TournamentSettings,
    time::millis,
};
use hexmoot_room::{ASIDE_LIFE, SEED_CHARS_MAX, usual_ruleset};
use hexmoot_rules::{Deck, Module, Options, Ruleset};
use utoipa_axum::routes;

use super::{JsonResult, Routes, avatars::AVATAR_BYTES_MAX, sessions::LABEL_CHARS_MAX};
use crate::{
    App,
    auth::passwords,
    input::{Parameters, SEARCH_CHARS_MAX},
    mail::RESET_LIFE,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(ruleset)).routes(routes!(limits))
}

/// The rules on a built-in map, with the default options.
#[utoipa::path(get, path = "/ruleset", params(RulesetQuery), responses((status = OK, body = Ruleset)))]
async fn ruleset(Parameters(query): Parameters<RulesetQuery>) -> JsonResult<Ruleset> {
    Ok(Json(usual_ruleset(query)?))
}

#[utoipa::path(get, path = "/limits", responses((status = OK, body = Limits)))]
async fn limits(State(app): State<App>) -> Json<Limits> {
    let (config, password) = (&app.config, passwords::CHARS);
    Json(Limits {
        name_chars: config.name_chars_max as u32,
        password_chars: Bounds { least: *password.start() as u32, most: *password.end() as u32 },
        turn_seconds: OwnClock::TURN_SECONDS.into(),
        reserve_seconds: OwnClock::RESERVE_SECONDS.into(),
        search_chars: SEARCH_CHARS_MAX as u32,
        label_chars: LABEL_CHARS_MAX as u32,
        avatar_bytes: AVATAR_BYTES_MAX as u32,
        map_name_chars: NAME_CHARS_MAX as u32,
        map_hexes: config.map_hexes_max as u32,
        seed_chars: SEED_CHARS_MAX as u32,
        seats: SEATS.into(),
        points_to_win: Options::POINTS_TO_WIN.into(),
        discard_above: Options::DISCARD_ABOVE.into(),
        cards_of_a_kind: Options::CARDS_OF_A_KIND_MAX.into(),
        own_deck: Deck::LIMITS,
        deck_bytes: Deck::FILE_BYTES_MAX as u32,
        turn_ms: config.turn.map(millis),
        time_banks: TimeBank::USUAL,
        island_points: (0..=ISLAND_POINTS_MAX).into(),
        modules: Module::ALL.iter().map(|&module| module.into()).collect(),
        provisional_matches: SETTLED_AFTER,
        bot_ratings: BotLevel::ALL.map(|level| (level, level.rating())).into(),
        unowned_match_ms: millis(config.unowned_match_life),
        reset_link_ms: millis(RESET_LIFE),
        aside_ms: ASIDE_LIFE,
        finish_rate_matches: (FinishRate::JUDGED_FROM..=FinishRate::MATCHES).into(),
        tournaments: TournamentSettings::limits(),
    })
}
