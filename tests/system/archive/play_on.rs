//! Playing on from a step of a finished match.

use hexmoot_protocol::{Command, Joined, Stage};
use serde_json::{Value, json};

use super::{Caller, Site, act};
use crate::harness::*;

on_both!(
    a_match_that_is_played_on_is_kept_and_verified_but_counts_for_nothing,
    only_those_who_may_read_a_match_play_on_from_it_or_learn_its_id
);

fn request(moves: u64) -> Value {
    json!({"moves": moves, "seat": 1, "level": "easy", "player_name": "Guest"})
}

async fn play_on(caller: &Caller, source: &str, moves: u64) -> Joined {
    serde_json::from_value(caller.ok(&format!("POST {source}/play-on"), request(moves)).await)
        .unwrap()
}

async fn a_match_that_is_played_on_is_kept_and_verified_but_counts_for_nothing(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let (_, source) = ada.finish_match().await;
    let profile = ada.get(&format!("/users/{}", ada.id)).await;
    let end = ada.get(&source).await["step_count"].as_u64().unwrap();
    let route = format!("POST {source}/play-on");
    assert_eq!(ada.refusal(&route, request(end)).await, "409 position_over moves");
    assert_eq!(ada.refusal(&route, request(end + 1)).await, "400 bad_field moves");

    let joined = play_on(&ada, &source, 12).await;
    let mut client = ada.http.client(&joined).await;
    assert_eq!(client.view.room.stage, Stage::Playing);
    assert!(client.history().await.unwrap().len() >= 12);
    act(&mut client).await;
    assert!(client.command(Command::PutAside).await.unwrap_err().to_string().contains("put_aside"));
    until("it is aside", async || {
        ada.column("/me/rooms", "/code").await[0] == json!(joined.room)
            && ada.get("/me/rooms").await["items"][0]["aside_until"].is_u64()
    })
    .await;
    let path = ada.finish(&joined, &mut ada.http.client(&joined).await).await;

    let summary = ada.get(&path).await;
    let played_on = json!({"match": source.rsplit('/').next(), "moves": 12});
    assert_eq!((&summary["played_on"], &summary["players"][1]["user"]), (&played_on, &ada.id));
    assert_eq!(ada.column(&format!("/users/{}/matches", ada.id), "/id").await[0], summary["id"]);
    let after = ada.get(&format!("/users/{}", ada.id)).await;
    for part in ["statistics", "achievements"] {
        assert!(!profile[part].is_null() && after[part] == profile[part], "{part}");
    }

    ada.ok(&format!("POST {path}/review"), Value::Null).await;
    ada.reviewed(&path).await;

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, ada.get(&format!("{path}/record")).await.to_string()).unwrap();
    let file = file.path().to_str().unwrap();
    assert!(run(&["replay", file]).await.status.success());
    let verified = run(&["verify", file]).await;
    let said = String::from_utf8(verified.stdout).unwrap();
    assert!(
        verified.status.success() && said.contains("only the outcomes from move 12 on"),
        "{said}"
    );
}

async fn only_those_who_may_read_a_match_play_on_from_it_or_learn_its_id(site: Site) {
    let ([stranger], guest) = (site.users(["Stranger"]).await, site.guest());
    let (place, source) = guest.finish_match().await;
    let route = format!("POST {source}/play-on");
    for outsider in [&stranger, &guest] {
        assert_eq!(outsider.refusal(&route, request(8)).await, "403 private_match");
    }
    let joined = play_on(&guest.holding(&place), &source, 8).await;
    let watch = json!({"type": "watch", "room": joined.room});
    assert_eq!(guest.http.socket().await.ask(watch).await["refusal"]["code"], "no_spectators");
    let path = guest.finish(&joined, &mut guest.http.client(&joined).await).await;
    let (player, id) = (guest.holding(&joined), source.rsplit('/').next().unwrap());
    player.ok(&format!("PUT {path}/shared"), Value::Null).await;
    assert_eq!(player.get(&path).await["played_on"]["match"], id);
    for outsider in [&stranger, &guest] {
        assert_eq!(outsider.get(&path).await["played_on"], json!({"moves": 8}));
        assert!(!outsider.get(&format!("{path}/record")).await.to_string().contains(id));
    }
    play_on(&stranger, &path, 10).await;
}

#[tokio::test]
async fn playing_on_is_held_to_the_limits_of_any_new_room() {
    let site = Site::on(None).await;
    let (operator, [ada, bo]) = (site.operator().await, site.users(["Ada", "Bo"]).await);
    let (_, source) = ada.finish_match().await;
    ada.ok(&format!("PUT {source}/shared"), Value::Null).await;
    let route = format!("POST {source}/play-on");
    let ban = json!({"kind": "ban", "target": {"type": "user", "user": bo.id}, "reason": "A test"});
    operator.ok("POST /sanctions", ban).await;
    assert_eq!(bo.refusal(&route, request(8)).await, "401 sign_in_required");
    operator.ok("PUT /site/maintenance", json!({"starts_in_minutes": 0, "lasts_minutes": 5})).await;
    assert_eq!(ada.refusal(&route, request(8)).await, "409 maintenance");
    operator.ok("DELETE /site/maintenance", Value::Null).await;

    let site = site.with_flags(&["--rooms-per-minute", "1"]).await;
    play_on(&site.guest(), &source, 8).await;
    assert_eq!(site.guest().refusal(&route, request(8)).await, "429 rate_limited");
}
