use hexmoot_cluster::{Backend, Condition};
use serde_json::json;

use super::*;

async fn set_share_used(redis: &RedisServer, share: f64) {
    let info: redis::InfoDict = redis.query(&["INFO", "memory"]).await;
    let limit = (info.get::<f64>("used_memory").unwrap() / share) as u64;
    redis.query::<()>(&["CONFIG", "SET", "maxmemory", &limit.to_string()]).await;
}

async fn room_count(redis: &RedisServer) -> usize {
    redis.query::<Vec<String>>(&["KEYS", "*:room:??????"]).await.len()
}

#[tokio::test]
async fn new_rooms_are_refused_before_the_limit_and_taken_again_below_it() {
    let redis = RedisServer::start(&[]).await;
    let cluster = Cluster::start_with(&redis.url(), 1, &[]).await;
    let (gateway, room_node) = (&cluster.gateways[0], &cluster.room_nodes[0]);
    let http = gateway.http();
    let host = http.create(json!({})).await;
    // So that the clients' buffers are a small share.
    redis.query::<()>(&["SETRANGE", "ballast", "40000000", "x"]).await;
    set_share_used(&redis, 0.95).await;

    eventually("the room node is unready", async || readiness(room_node).await.0 == 503).await;
    let (status, refusal) = new_room(&http).await;
    assert_eq!((status, &refusal["code"]), (503, &json!("overloaded")));
    assert!(refusal["message"].as_str().unwrap().contains("no memory"), "{refusal}");
    http.api().join(host.room, "Guest").await.unwrap();
    room_node.wait_for_log("nearly out of memory").await;
    assert_eq!(room_node.metric("store_full").await, 1.0);
    assert!((0.9..1.0).contains(&room_node.metric("store_memory_ratio").await));
    eventually("the gateway says so, and stays ready", async || {
        let (status, text) = readiness(gateway).await;
        assert_eq!(status, 200);
        text.contains("nearly out of memory")
    })
    .await;

    set_share_used(&redis, 0.5).await;
    eventually("it takes rooms again", async || new_room(&http).await.0 == 201).await;
    assert_eq!(readiness(room_node).await, (200, "ready\n".into()));
    assert_eq!(room_node.metric("store_full").await, 0.0);
}

#[tokio::test]
async fn past_the_limit_matches_finish_and_rooms_are_adopted_and_expire() {
    for policy in ["noeviction", "volatile-lru"] {
        let redis = RedisServer::start(&["--maxmemory-policy", policy]).await;
        let lives = [("HEXMOOT_ENDED_ROOM_MS", "2000"), ("HEXMOOT_LEASE_MS", "1500")];
        let mut cluster = Cluster::start_with(&redis.url(), 2, &lives).await;
        let load = cluster.paced_load(2, 2);
        load.progress(20).await;
        set_share_used(&redis, 2.0).await;
        soon("the matches go on", load.progress(20)).await;
        let victim = cluster.busiest_node().await;
        cluster.room_nodes[victim].kill().await;
        load.finish_with_nothing_lost().await;
        eventually("the rooms expire", async || room_count(&redis).await == 0).await;
    }
}

#[tokio::test]
async fn the_queue_waits_while_redis_is_full() {
    let redis = RedisServer::start(&["--maxmemory-policy", "volatile-ttl"]).await;
    let cluster = Cluster::start_with(&redis.url(), 1, &[]).await;
    redis.query::<()>(&["SETRANGE", "ballast", "40000000", "x"]).await;
    set_share_used(&redis, 0.95).await;
    eventually("the matchmaker knows", async || {
        readiness(&cluster.matchmaker).await.1.contains("nearly out of memory")
    })
    .await;
    let workload = hexmoot_loadtest::Workload::Queue { players: 4 };
    let load = Load::of(&[&cluster.gateways[0]], workload, 1, 0);
    eventually("all four wait", async || cluster.matchmaker.metric("queued").await == 4.0).await;
    assert_eq!(redis.query::<Vec<String>>(&["KEYS", "*:ticket:*"]).await, [""; 0]);
    set_share_used(&redis, 0.5).await;
    load.finish_with_nothing_lost().await;
}

#[tokio::test]
async fn one_full_primary_makes_a_redis_cluster_full() {
    let redis = ReplicatedRedis::as_cluster().await;
    let store = Backend::redis(&redis.url).await.unwrap().store;
    assert_eq!(store.condition().await.unwrap(), Condition::Normal);
    set_share_used(&redis.others[1], 2.0).await;
    assert_eq!(store.condition().await.unwrap(), Condition::NearlyFull);
}
