//! Exporting and deleting an account that is in a running match.

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, query_scalar};

use super::{Caller, PASSWORD, join_route, small_map, social::messages_with};
use crate::harness::*;

const NAME: &str = "Zebulon";

/// Gives the socket of a player who stays in the match.
async fn play_export_and_delete(gateways: [&Process; 2]) -> RawSocket {
    let (leaver, ada) =
        tokio::join!(Caller::register(gateways[0], NAME), Caller::register(gateways[1], "Ada"));
    leaver.befriend(&ada).await;
    leaver.ok("POST /maps", small_map("Reef")).await;
    leaver.ok(&format!("POST {}", messages_with(&leaver, &ada).await), json!({"text": "Hi"})).await;
    let room =
        json!({"public": true, "options": {"seats": 3, "open_hands": true}, "bots": ["easy"]});
    let (mut host, first) = leaver.enter("POST /rooms", room).await;
    let (mut stayer, _) = ada.enter(&join_route(&first), json!({})).await;
    stayer.command(1, json!({"type": "ready", "ready": true})).await;
    host.command(1, json!({"type": "ready", "ready": true})).await;
    host.command(2, json!({"type": "chat", "text": format!("I am {NAME}")})).await;
    host.command(3, json!({"type": "start"})).await;

    let export = leaver.get("/me/export").await;
    let parts =
        ["/account/user/name", "/friends/0/user/name", "/maps/0/info/title", "/messages/0/text"];
    assert_eq!(parts.map(|part| export.pointer(part).unwrap()), [NAME, "Ada", "Reef", "Hi"]);

    let (_, wrong) = leaver.call("DELETE /me", json!({"password": "not this one"})).await;
    leaver.ok("DELETE /me", json!({"password": PASSWORD})).await;
    assert_eq!(leaver.refusal("GET /me", Value::Null).await, "401 sign_in_required");
    let (stayer, seen) = ada.enter(&join_route(&first), json!({})).await;
    let gone = &seen["room"]["players"][0];
    assert_eq!((&gone["name"], &gone["left"]), (&json!("Former player"), &json!(true)));
    assert_eq!(wrong["message"], "That password is not right.");
    stayer
}

#[tokio::test]
async fn serve_keeps_no_trace_of_the_name() {
    let server = Serve::start(&[]).await;
    let _stayer = play_export_and_delete([&server.process; 2]).await;
    until("no file has the name", async || files_holding(server.data.path(), NAME).is_empty())
        .await;
    assert!(!files_holding(server.data.path(), "Former player").is_empty());
}

#[tokio::test]
async fn a_cluster_keeps_no_trace_of_the_name_in_redis_or_postgres() {
    let (redis, postgres) =
        tokio::join!(RedisServer::start(&["--rdbcompression", "no"]), Postgres::start());
    let cluster =
        Cluster::start_with(&redis.url(), 2, &[("HEXMOOT_DATABASE", &postgres.url())]).await;
    let _stayer = play_export_and_delete([&cluster.gateways[0], &cluster.gateways[1]]).await;

    let mut stored = String::new();
    for key in redis.query::<Vec<String>>(&["KEYS", "*"]).await {
        stored += &String::from_utf8_lossy(&redis.query::<Vec<u8>>(&["DUMP", &key]).await);
    }
    assert!(stored.contains("Former player"));
    let mut sql = postgres.connect().await;
    let tables = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'";
    for table in query_scalar::<_, String>(tables).fetch_all(&mut sql).await.unwrap() {
        let rows = query_scalar(AssertSqlSafe(format!("SELECT CAST(t AS TEXT) FROM {table} AS t")));
        stored.extend::<Vec<String>>(rows.fetch_all(&mut sql).await.unwrap());
    }
    assert!(stored.contains("$argon2id$"));
    assert!(!stored.to_lowercase().contains(&NAME.to_lowercase()));
}
