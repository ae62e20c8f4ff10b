use axum::Json;
use hexmoot_archive::PageRange;
use hexmoot_protocol::{Export, MapQuery, Page, SharedDeck, SharedMap, TournamentQuery};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{auth::AuthUser, input::Parameters};

const FORMAT: u32 = 1;
const ITEMS_PER_LIST: u16 = 500;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(export))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Part {
    /// How many items of each list to skip.
    #[serde(default)]
    offset: u32,
}

/// All that is stored of the caller's account.
#[utoipa::path(get, path = "/me/export", params(Part), security(("account" = [])), responses((status = OK, body = Export)))]
async fn export(me: AuthUser, Parameters(Part { offset }): Parameters<Part>) -> JsonResult<Export> {
    fn items<T>(page: Page<T>, next: &mut Option<u32>) -> Vec<T> {
        *next = next.or(page.next);
        page.items
    }

    let (archive, id, range) = (&me.archive, me.id(), PageRange { offset, limit: ITEMS_PER_LIST });
    let own = MapQuery { author: Some(id), ..MapQuery::default() };
    let mut next = None;
    let mut tournaments = Vec::new();
    for over in [false, true] {
        let own =
            TournamentQuery { over: Some(over), own: Some(true), ..TournamentQuery::default() };
        tournaments.extend(items(archive.find_tournaments(own, Some(id), range).await?, &mut next));
    }
    Ok(Json(Export {
        format: FORMAT,
        profile: archive.profile(id).await?,
        avatar: archive.avatar(id).await?.map(|avatar| hex::encode(avatar.image)),
        email: archive.email_status(id).await?,
        identity: archive.sign_in_methods(id).await?.identity,
        preferences: archive.preferences(id).await?,
        matches: items(archive.history(id, Some(id), range).await?, &mut next),
        maps: items(archive.find_shared(&own, Some(id), range).await?, &mut next),
        votes: items(archive.votes::<SharedMap>(id, range).await?, &mut next),
        decks: items(archive.find_shared(&own, Some(id), range).await?, &mut next),
        deck_votes: items(archive.votes::<SharedDeck>(id, range).await?, &mut next),
        clubs: items(archive.clubs_of(id, range).await?, &mut next),
        tournaments,
        friends: items(archive.friends(id, range).await?, &mut next),
        blocked: items(archive.blocked(id, range).await?, &mut next),
        messages: items(archive.messages_by(id, range).await?, &mut next),
        reports: items(archive.reports_by(id, range).await?, &mut next),
        sanctions: items(archive.sanctions_of(id, range).await?, &mut next),
        account: me.session.account,
        next,
    }))
}
