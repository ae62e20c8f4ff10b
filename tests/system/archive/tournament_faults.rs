//! A tournament on a cluster, while its processes die.

use std::env;

use hexmoot_loadtest::Workload;
use serde_json::{Value, json};

use super::{Caller, new_ticket};
use crate::harness::*;

async fn cluster_on(redis: &RedisServer, postgres: &Postgres) -> Cluster {
    Cluster::start_with(
        &redis.url(),
        2,
        &[("HEXMOOT_DATABASE", &postgres.url()), ("HEXMOOT_BOT_PACE_MS", "0")],
    )
    .await
}

/// `ENTRANTS=64` makes it larger.
#[tokio::test]
async fn it_ends_rightly_while_each_kind_of_process_is_killed_in_turn() {
    let entrants = env::var("ENTRANTS").map_or(8, |count| count.parse().unwrap());
    let durable = ["--appendonly", "yes", "--appendfsync", "always"];
    let (mut redis, mut postgres) = tokio::join!(RedisServer::start(&durable), Postgres::start());
    let mut cluster = cluster_on(&redis, &postgres).await;
    let workload = Workload::Tournament { entrants };
    let load =
        Load::of(&[&cluster.gateways[0], &cluster.gateways[1]], workload, workload.matches(), 0);
    for kill in 0..7 {
        load.progress(entrants.min(50) as u64).await;
        let place = kill / 5;
        match kill {
            0 | 5 => {
                cluster.gateways[place].kill().await;
                cluster.gateways[place] = cluster.start_gateway(&cluster.gateways[place].url).await;
            }
            1 | 6 => {
                cluster.room_nodes[place].kill().await;
                cluster.room_nodes[place] = cluster.start_role(&["room-node"]).await;
            }
            2 => {
                cluster.matchmaker.kill().await;
                cluster.matchmaker = cluster.start_role(&["matchmaker"]).await;
            }
            3 => {
                redis.kill().await;
                redis.start_again().await;
            }
            _ => {
                postgres.stop().await;
                let guest = Caller::guest(&cluster.gateways[0]);
                assert_eq!(guest.refusal("GET /tournaments", Value::Null).await, "503 unavailable");
                postgres.start_again().await;
            }
        }
    }
    println!("{}", load.finish_with_nothing_lost().await);
}

#[tokio::test]
async fn a_round_outlasts_the_gateway_that_seated_it_and_the_loss_of_its_rooms() {
    let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
    let mut cluster = cluster_on(&redis, &postgres).await;
    let (ada, watcher) =
        (Caller::register(&cluster.gateways[0], "Ada").await, Caller::guest(&cluster.gateways[1]));
    let cup = ada.plan_tournament(json!({"guests": true})).await;
    for number in 0..64 {
        let guest = json!({"player_name": format!("Guest {number}"), "ticket": new_ticket()});
        watcher.ok(&format!("PUT {cup}/entry"), guest).await;
    }
    ada.organise(&cup, json!({"type": "start"})).await;
    let round = format!("{cup}/rounds/1");
    let seated = watcher.column(&round, "/players").await;
    cluster.gateways[0].kill().await;

    let rooms_exist =
        async || redis.query::<Vec<String>>(&["KEYS", "*:room:??????"]).await.len() == 16;
    let all_open = |page: &Value| {
        page["items"]
            .as_array()
            .is_some_and(|tables| tables.iter().all(|table| table["room"].is_string()))
    };
    let opened = watcher.wait_for(&round, all_open).await;
    assert!(rooms_exist().await);
    redis.query::<()>(&["FLUSHALL"]).await;
    // A new code is what calls a table's players again.
    let is_new = |page: &Value| {
        (0..16).all(|table| page["items"][table]["room"] != opened["items"][table]["room"])
    };
    watcher.wait_for(&round, |page| all_open(page) && is_new(page)).await;
    assert!(rooms_exist().await);
    assert_eq!(watcher.column(&round, "/players").await, seated);
    assert_eq!(watcher.get(&cup).await["rounds"].as_array().unwrap().len(), 1);
}
