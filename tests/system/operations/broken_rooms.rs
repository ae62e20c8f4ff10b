use serde_json::json;

use super::*;

/// Damages a public room with some chat by this command on its key, and waits until no key is left.
async fn assert_cleared_after(command: &str, arguments: &[&str]) {
    let redis = RedisServer::start(&[]).await;
    let cluster = Cluster::start_with(&redis.url(), 1, &[("HEXMOOT_BROKEN_ROOM_MS", "0")]).await;
    let http = cluster.gateways[0].http();
    let host = http.create(json!({"public": true})).await;
    let (mut socket, _) = http.greeted(&host, "c").await;
    socket.command(1, chat("hello")).await;
    let [key]: [String; 1] = redis.query(&["KEYS", &format!("*:room:{}", host.room)]).await;
    let due = key.replace(&format!("room:{}", host.room), "due");
    redis.query::<()>(&[&[command, &key], arguments].concat()).await;
    // As it would be within half a minute.
    redis.query::<()>(&["ZADD", &due, "0", host.room.as_str()]).await;
    eventually("only leases are left", async || {
        redis.query::<Vec<String>>(&["KEYS", "*"]).await == ["hexmoot:{nodes}:leases"]
    })
    .await;
}

#[tokio::test]
async fn a_corrupt_room_leaves_no_key_after_its_life() {
    assert_cleared_after("HSET", &["state", "damaged", "owner", ""]).await;
}

#[tokio::test]
async fn a_room_that_is_deleted_by_hand_leaves_no_other_key() {
    assert_cleared_after("DEL", &[]).await;
}
