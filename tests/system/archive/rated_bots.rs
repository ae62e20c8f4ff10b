//! The server's levels stand in the rated queue of bots' accounts.

use hexmoot_protocol::BotLevel;
use serde_json::{Value, json};

use super::{Caller, PASSWORD, Site, forfeit, new_ticket, rated_duel};

on_both!(a_lone_bot_account_is_rated_against_the_nearest_level_and_gets_no_hint);

async fn a_lone_bot_account_is_rated_against_the_nearest_level_and_gets_no_hint(site: Site) {
    let site =
        site.with_flags(&["--no-rate-limit", "--bot-pace-ms", "0", "--bots-offered-ms", "0"]).await;
    let account = json!({"name": "Robot", "password": PASSWORD, "bot": true});
    let robot =
        Caller::signed_in(&site.server.process, &site.guest().ok("POST /users", account).await);
    let [person] = site.users(["Ada"]).await;
    let mut waiting = person.queue(&new_ticket(), &rated_duel("slow")).await;
    assert_eq!(waiting.next_of("queued").await["bots_offered"], false);

    let ticket = new_ticket();
    let mut client = robot.accept_rated_duel(&ticket).await;
    let room = client.view.room.clone();
    assert_eq!((room.rated, room.players[1].bot), (true, Some(BotLevel::Normal)));
    let (holder, hint) =
        (Caller { token: Some(ticket), ..site.guest() }, format!("GET /rooms/{}/hint", room.code));
    assert_eq!(holder.refusal(&hint, Value::Null).await, "403 forbidden");
    forfeit(&mut client).await;

    let profile = robot.wait_for_matches(1).await;
    assert!((950..1_000).contains(&profile["user"]["rating"].as_i64().unwrap()), "{profile}");
    assert_eq!(profile["seasons"][0]["rating"], profile["user"]["rating"]);
    assert_eq!(site.guest().get("/limits").await["bot_ratings"]["normal"], 1_000);
    // The person has waited for longer, and has had no match.
    assert_eq!(person.get("/me/rooms").await["items"], json!([]));
}
