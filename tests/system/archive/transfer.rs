//! `hexmoot transfer`: a club moves from `hexmoot serve` to a cluster.

use hexmoot_protocol::Joined;
use serde_json::{Value, json};

use super::{Caller, PASSWORD, act, login, play_out, preferences, small_map};
use crate::harness::*;

/// All that an account can read of itself, but for who is online.
async fn belongings(caller: &Caller) -> Value {
    let mut export = caller.get("/me/export").await;
    export.as_object_mut().unwrap().remove("exported_at");
    let matches = caller.column(&format!("/users/{}/matches", caller.id), "/id").await;
    let record = caller.get(&format!("/matches/{}/record", matches[0].as_str().unwrap())).await;
    let review = caller.reviewed(&format!("/matches/{}", matches[0].as_str().unwrap())).await;
    let avatar = caller.request(&format!("GET /users/{}/avatar", caller.id)).send().await.unwrap();
    json!([
        export,
        record,
        review,
        avatar.bytes().await.unwrap().to_vec(),
        caller.get("/maps").await
    ])
}

#[tokio::test]
async fn a_moved_servers_users_sign_in_and_finish_their_matches() {
    let mut server = Serve::start(&["--no-rate-limit", "--bot-pace-ms", "0"]).await;
    let (ada, bo) = (
        Caller::register(&server.process, "Zoë").await,
        Caller::register(&server.process, "Bo").await,
    );
    ada.befriend(&bo).await;
    let talk = ada.ok("POST /conversations", json!({"members": [bo.id]})).await["id"].take();
    ada.ok(&format!("POST /conversations/{talk}/messages"), json!({"text": "It's 北 $1"})).await;
    let map = ada.ok("POST /maps", small_map("Ours")).await["id"].take();
    bo.ok(&format!("PUT /maps/{map}/vote"), json!({"value": 1})).await;
    ada.ok("PUT /me/preferences", preferences()).await;
    let picture = &include_bytes!("../../pictures/still.png")[..];
    assert!(
        ada.request("PUT /me/avatar").body(picture).send().await.unwrap().status().is_success()
    );
    play_out(&mut ada.host_duel(json!({"points_to_win": 3})).await).await;
    ada.wait_for_matches(1).await;
    let id = ada.column(&format!("/users/{}/matches", ada.id), "/id").await[0].take();
    ada.ok(&format!("POST /matches/{}/review", id.as_str().unwrap()), Value::Null).await;

    let room = json!({"options": {"seats": 2, "points_to_win": 5}, "bots": ["easy"]});
    let place: Joined = serde_json::from_value(ada.ok("POST /rooms", room).await).unwrap();
    let mut client = ada.http.client(&place).await;
    while client.view.state.step_count < 20 {
        act(&mut client).await;
    }
    let lived = client.history().await.unwrap();
    let waiting = server.http().create(json!({"public": true})).await;
    let before = belongings(&ada).await;

    let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
    let (data, database) = (server.data.path().to_str().unwrap().to_owned(), postgres.url());
    let transfer = ["transfer", "--data", &data, "--redis", &redis.url(), "--database", &database];
    assert_fails_in_one_line(run(&transfer).await, "is using it");
    server.process.drain().await;
    let moved = run(&transfer).await;
    let said = String::from_utf8_lossy(&moved.stdout);
    assert!(said.starts_with("Accounts: 2\nFinished matches: 1\nLive rooms: 3\n"), "{moved:?}");
    assert_fails_in_one_line(run(&transfer).await, "has accounts or matches already");

    let variables = [("HEXMOOT_DATABASE", &*database), ("HEXMOOT_BOT_PACE_MS", "0")];
    let cluster = Cluster::start_with(&redis.url(), 2, &variables).await;
    let gateway = &cluster.gateways[0];
    let still_signed_in = Caller { http: gateway.http(), ..ada };
    assert_eq!(belongings(&still_signed_in).await, before);
    let answer = Caller::guest(gateway).ok("POST /auth/login", login("zoë", PASSWORD)).await;
    let ada = Caller::signed_in(gateway, &answer);
    let rooms = ada.get("/me/rooms").await.to_string();
    assert!(rooms.contains(place.room.as_str()), "{rooms}");
    let mut client = ada.http.client(&place).await;
    assert_eq!(json!(client.history().await.unwrap()[..lived.len()]), json!(lived));
    play_out(&mut client).await;
    ada.wait_for_matches(2).await;

    let _host = ada.http.client(&waiting).await;
    until("the waiting room is listed", async || cluster.is_listed(waiting.room).await).await;
    Caller::register(gateway, "Newcomer").await.ok("POST /maps", small_map("Theirs")).await;
}
