//! Matches that are put aside leave the store, and come back whole.

use hexmoot_loadtest::Client;
use hexmoot_protocol::{Command, Joined, Stage};
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, query, query_scalar};

use super::{Caller, PASSWORD, Site, act, play_out, start};
use crate::harness::*;

on_both!(
    a_match_that_its_player_walks_away_from_is_kept_until_it_runs_out,
    a_deleted_account_leaves_a_match_that_is_aside
);

/// For a match against a bot, some moves in.
async fn begin(caller: &Caller) -> (Joined, Client) {
    let room = json!({"player_name": "Guest", "options": {"seats": 2, "points_to_win": 5, "open_hands": true}, "bots": ["easy"]});
    let joined = serde_json::from_value(caller.ok("POST /rooms", room).await).unwrap();
    let mut client = caller.http.client(&joined).await;
    start(&mut client).await;
    while client.view.state.step_count < 20 {
        act(&mut client).await;
    }
    client.command(Command::Chat { text: "Until tomorrow".into() }).await.unwrap().unwrap();
    (joined, client)
}

async fn aside_rooms(sql: &mut AnyConnection) -> i64 {
    query_scalar("SELECT COUNT(*) FROM aside_rooms").fetch_one(sql).await.unwrap()
}

async fn wait_until_aside(site: &Site) {
    let mut sql = site.sql().await;
    until("it is aside", async || {
        aside_rooms(&mut sql).await == 1 && site.server.process.metric("rooms").await == 0.0
    })
    .await;
}

#[tokio::test]
async fn a_match_is_finished_on_another_device_after_new_servers_and_an_emptied_redis() {
    let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
    let url = postgres.url();
    let variables = [("HEXMOOT_DATABASE", &*url), ("HEXMOOT_BOT_PACE_MS", "0")];
    let cluster = Cluster::start_with(&redis.url(), 1, &variables).await;
    let ada = Caller::register(&cluster.gateways[0], "Ada").await;
    let (joined, mut client) = begin(&ada).await;
    let played = client.history().await.unwrap();
    assert!(client.command(Command::PutAside).await.unwrap_err().to_string().contains("put_aside"));
    let has_no_trace = async || {
        let keys: Vec<String> = redis.query(&["KEYS", "hexmoot:{p*"]).await;
        keys.is_empty() && cluster.room_nodes[0].metric("rooms").await == 0.0
    };
    until("the room has left Redis and memory", &has_no_trace).await;
    let place = ada.get("/me/rooms").await["items"][0].take();
    assert!(place["aside_until"].is_u64() && has_no_trace().await, "{place}");

    drop(cluster);
    redis.query::<()>(&["FLUSHALL"]).await;
    let cluster = Cluster::start_with(&redis.url(), 1, &variables).await;
    let ada = Caller { http: cluster.gateways[0].http(), ..ada };
    ada.wait_for("/me/rooms", |page| page["items"][0] == place).await;
    let mut client = ada.take_seat(&json!(joined.room)).await;
    assert_eq!(
        (&client.history().await.unwrap()[..played.len()], client.view.state.chat_count),
        (&played[..], 1)
    );
    play_out(&mut client).await;

    ada.wait_for_matches(1).await;
    let id = ada.column(&format!("/users/{}/matches", ada.id), "/id").await[0].take();
    let record = ada.get(&format!("/matches/{}/record", id.as_str().unwrap())).await.to_string();
    let record =
        hexmoot_rules::record::Record::read(serde_json::from_str(&record).unwrap()).unwrap();
    assert!(record.verify().is_ok());
    let left: i64 = query_scalar("SELECT COUNT(*) FROM aside_rooms")
        .fetch_one(&mut postgres.connect().await)
        .await
        .unwrap();
    assert_eq!(left, 0);
}

async fn a_match_that_its_player_walks_away_from_is_kept_until_it_runs_out(site: Site) {
    let site =
        site.with_flags(&["--no-rate-limit", "--bot-pace-ms", "0", "--grace-ms", "100"]).await;
    let (joined, client) = begin(&site.guest()).await;
    let (holder, place) = (
        Caller { token: Some(joined.token.0.clone()), ..site.guest() },
        format!("/rooms/{}/place", joined.room),
    );
    drop(client);
    wait_until_aside(&site).await;
    let first = holder.get(&place).await["aside_until"].as_u64().unwrap();

    let client = holder.http.client(&joined).await;
    assert_eq!(
        (client.view.room.stage, holder.get(&place).await["aside_until"].take()),
        (Stage::Playing, Value::Null)
    );
    drop(client);
    wait_until_aside(&site).await;
    assert!(holder.get(&place).await["aside_until"].as_u64().unwrap() > first);

    query("UPDATE aside_rooms SET expires_at = 1").execute(&mut site.sql().await).await.unwrap();
    assert_eq!(holder.refusal(&format!("GET {place}"), Value::Null).await, "404 unknown_room");
    let site = site.with_flags(&[]).await;
    until("it is deleted", async || aside_rooms(&mut site.sql().await).await == 0).await;
}

async fn a_deleted_account_leaves_a_match_that_is_aside(site: Site) {
    let [ada] = site.users(["Adalind"]).await;
    let (_, mut client) = begin(&ada).await;
    assert!(client.command(Command::PutAside).await.is_err());
    wait_until_aside(&site).await;
    let later_rooms = format!(
        "WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < 200)
         INSERT INTO places SELECT {}, 'ROOM' || n, 1 + (SELECT MAX(joined_at) FROM places) FROM count",
        ada.id
    );
    query(AssertSqlSafe(later_rooms)).execute(&mut site.sql().await).await.unwrap();
    ada.ok("POST /rooms", json!({})).await;
    query("DELETE FROM places WHERE room LIKE 'ROOM%'")
        .execute(&mut site.sql().await)
        .await
        .unwrap();
    // Its room is fetched from the archive, which a slow machine may not manage in one request.
    until("the account is deleted", async || {
        let (status, answer) = ada.call("DELETE /me", json!({"password": PASSWORD})).await;
        assert!(status < 300 || answer["retryable"] == true, "{status} {answer}");
        status < 300
    })
    .await;
    let mut sql = site.sql().await;
    until("its match has ended", async || aside_rooms(&mut sql).await == 0).await;
    let names: Vec<String> =
        query_scalar("SELECT name FROM finishers ORDER BY name").fetch_all(&mut sql).await.unwrap();
    assert_eq!(names, ["Alder", "Former player"]);
}

#[tokio::test]
async fn while_the_database_is_away_no_match_is_lost_or_called_unknown() {
    let site = Site::on(Some(Postgres::start().await)).await;
    let mut site =
        site.with_flags(&["--no-rate-limit", "--bot-pace-ms", "0", "--grace-ms", "100"]).await;
    let (early, client) = begin(&site.guest()).await;
    drop(client);
    wait_until_aside(&site).await;
    let (late, client) = begin(&site.guest()).await;
    site.postgres.as_mut().unwrap().stop().await;
    drop(client);
    until("the later one rests", async || site.server.process.metric("rooms").await == 0.0).await;

    let holder = Caller { token: Some(early.token.0.clone()), ..site.guest() };
    assert_eq!(
        holder.refusal(&format!("GET /rooms/{}/place", early.room), Value::Null).await,
        "503 unavailable"
    );
    play_out(&mut holder.http.client(&late).await).await;
    site.postgres.as_mut().unwrap().start_again().await;
    play_out(&mut holder.http.client(&early).await).await;
}
