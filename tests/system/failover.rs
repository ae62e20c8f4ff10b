//! The machine of a Redis primary dies under live matches, while its replicas are behind.

use std::{env, time::Duration};

use nix::sys::signal::Signal;

use crate::harness::*;

const REPLICA_DELAY: Duration = Duration::from_millis(150);

/// `tests/failovers` asks for more.
fn matches() -> usize {
    env::var("FAILOVER_MATCHES").map_or(8, |count| count.parse().unwrap())
}

/// The primary is killed in mid-match.
async fn kill_primary_under_load(redis: &mut ReplicatedRedis) -> (Cluster, Load) {
    let cluster = Cluster::start(&redis.url).await;
    // Rooms of a Redis Cluster's other primaries are not slowed, and must not end meanwhile.
    let load = cluster.paced_load(matches(), 10);
    load.progress(20).await;
    redis.proxy.delay_replicas(REPLICA_DELAY);
    load.progress(fastrand::u64(8..16)).await;
    redis.primary.kill().await;
    redis.proxy.delay_replicas(Duration::ZERO);
    (cluster, load)
}

async fn nothing_is_lost_in_an_election(mut redis: ReplicatedRedis) {
    let (cluster, load) = kill_primary_under_load(&mut redis).await;
    println!("{}", load.finish_with_nothing_lost().await);
    assert!(redis.promoted().await.is_some());
    assert!(cluster.room_nodes[0].metric("store_failovers_total").await >= 1.0);
}

#[tokio::test]
async fn under_sentinel_no_move_is_lost() {
    nothing_is_lost_in_an_election(ReplicatedRedis::under_sentinel().await).await;
}

#[tokio::test]
async fn on_a_redis_cluster_no_move_is_lost() {
    nothing_is_lost_in_an_election(ReplicatedRedis::as_cluster().await).await;
}

#[tokio::test]
async fn behind_an_address_that_moves_no_move_is_lost() {
    let mut redis = ReplicatedRedis::at_one_address().await;
    let (_cluster, load) = kill_primary_under_load(&mut redis).await;
    let mut offsets = vec![];
    for replica in &redis.replicas {
        let is_alone = async || replica.says(&["INFO"], "master_link_status:down").await;
        until("the replica has all that it will get", is_alone).await;
        let info: redis::InfoDict = replica.query(&["INFO"]).await;
        offsets.push((info.get::<u64>("slave_repl_offset"), replica));
    }
    let (_, newest) = offsets.into_iter().max_by_key(|(offset, _)| *offset).unwrap();
    newest.query::<()>(&["REPLICAOF", "NO", "ONE"]).await;
    redis.proxy.point_at(newest.port);
    load.finish_with_nothing_lost().await;
}

/// The old primary stays up, and keeps its connections, as a replica.
#[tokio::test]
async fn a_planned_switch_behind_one_address_is_followed() {
    let redis = ReplicatedRedis::at_one_address().await;
    let cluster = Cluster::start(&redis.url).await;
    let load = cluster.paced_load(6, 10);
    load.progress(20).await;
    redis.primary.query::<()>(&["FAILOVER"]).await;
    until("a replica is promoted", async || redis.promoted().await.is_some()).await;
    redis.proxy.point_at(redis.promoted().await.unwrap().port);
    load.finish_with_nothing_lost().await;
}

/// It wakes as a primary with commands in its sockets, and must not answer them as one.
#[tokio::test]
async fn a_frozen_primary_is_replaced_and_then_wakes() {
    let redis = ReplicatedRedis::under_sentinel().await;
    let cluster = Cluster::start(&redis.url).await;
    let load = cluster.paced_load(6, 10);
    load.progress(20).await;
    redis.primary.signal(Signal::SIGSTOP);
    until("a replica is promoted", async || redis.promoted().await.is_some()).await;
    load.progress(20).await;
    redis.primary.signal(Signal::SIGCONT);
    load.finish_with_nothing_lost().await;
}

#[tokio::test]
async fn matches_go_on_when_no_replica_answers_and_operators_are_told() {
    let redis = ReplicatedRedis::at_one_address().await;
    let cluster = Cluster::start_with(&redis.url, 1, &[]).await;
    let (node, load) = (&cluster.room_nodes[0], cluster.paced_load(2, 20));
    until("both are counted", async || node.metric("store_replicas").await == 2.0).await;
    assert_eq!(node.metric("store_unreplicated").await, 0.0);

    redis.replicas.iter().for_each(|replica| replica.signal(Signal::SIGSTOP));
    until("it says so", async || node.metric("store_unreplicated").await == 1.0).await;
    node.wait_for_log("no replica of Redis answers").await;
    load.progress(20).await;

    redis.replicas[0].signal(Signal::SIGCONT);
    until("it waits again", async || node.metric("store_unreplicated").await == 0.0).await;
    load.finish_with_nothing_lost().await;
}
