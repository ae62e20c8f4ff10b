//! Finish rates, and the wait that leaving earns.

use std::time::SystemTime;

use hexmoot_protocol::{Command, Stage};
use serde_json::{Value, json};
use sqlx::query;

use super::{Caller, Site, forfeit, new_ticket, start};
use crate::harness::*;

on_both!(leaving_shows_on_the_account_and_earns_a_growing_wait);

/// Of three people, the leaver goes first.
async fn leave_a_match(host: &Caller, leaver: &Caller, third: &Caller, count: u32) {
    let room = host.ok("POST /rooms", json!({})).await["room"].take();
    let (mut first, mut second, mut last) =
        tokio::join!(host.take_seat(&room), leaver.take_seat(&room), third.take_seat(&room));
    for guest in [&mut second, &mut last] {
        guest.command(Command::Ready { ready: true, nonce: None }).await.unwrap().unwrap();
    }
    start(&mut first).await;
    forfeit(&mut second).await;
    forfeit(&mut last).await;
    leaver.wait_for_matches(count).await;
}

async fn leaving_shows_on_the_account_and_earns_a_growing_wait(site: Site) {
    let [ada, bo, cy] = site.users(["Ada", "Bo", "Cy"]).await;
    forfeit(&mut {
        let mut alone = bo.host_duel(json!({})).await;
        start(&mut alone).await;
        alone
    })
    .await;
    assert_eq!(
        bo.wait_for_matches(1).await["user"]["finish_rate"],
        Value::Null,
        "bots do not mind"
    );

    let mut minutes = Vec::new();
    for count in 2..=6 {
        leave_a_match(&ada, &bo, &cy, count).await;
        let asked_at = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
        let answer = bo.queue(&new_ticket(), &json!({})).await.next().await;
        let until = answer["refusal"]["values"]["until"].as_u64();
        assert_eq!(bo.get("/me").await["queue_opens_at"].as_u64(), until);
        minutes.push(until.map_or(0, |at| (at - asked_at) / 60_000));
    }
    assert_eq!(minutes, [0, 2, 5, 15, 30]);
    let rate = async |caller: &Caller| caller.get("/me").await["user"]["finish_rate"].take();
    assert_eq!(
        [rate(&ada).await, rate(&bo).await],
        [json!({"finished": 5, "of": 5}), json!({"finished": 0, "of": 5})]
    );
    assert_eq!(
        bo.queue(&new_ticket(), &json!({})).await.next().await["refusal"]["code"],
        "queue_wait"
    );
    let choosy =
        ada.ok("POST /rooms", json!({"options": {"finish_rate_least": 50}})).await["room"].take();
    let join = format!("POST /rooms/{}/players", choosy.as_str().unwrap());
    assert_eq!(bo.refusal(&join, json!({})).await, "403 finish_rate_too_low");

    let twenty_left =
        query("UPDATE users SET recent_matches = 20, recent_leaves = 1048575, queue_opens_at = 1");
    twenty_left.execute(&mut site.sql().await).await.unwrap();
    assert_eq!(bo.queue(&new_ticket(), &json!({})).await.next().await["type"], "queued");
    leave_a_match(&ada, &bo, &cy, 7).await;
    assert_eq!(rate(&ada).await, json!({"finished": 1, "of": 20}));
}

#[tokio::test]
async fn a_player_whose_gateway_dies_loses_neither_rating_nor_finish_rate() {
    let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
    let url = postgres.url();
    let variables = [
        ("HEXMOOT_DATABASE", &*url),
        ("HEXMOOT_BOT_PACE_MS", "0"),
        ("HEXMOOT_GRACE_MS", "0"),
        ("HEXMOOT_LEASE_MS", "1000"),
    ];
    let mut cluster = Cluster::start_with(&redis.url(), 2, &variables).await;
    let (ada, bo) = tokio::join!(
        Caller::register(&cluster.gateways[0], "Ada"),
        Caller::register(&cluster.gateways[1], "Bo")
    );
    let (mut staying, _cut_off) =
        tokio::join!(ada.queue_for_rated_duel(), bo.queue_for_rated_duel());
    cluster.gateways[1].kill().await;
    staying
        .wait_until(|view| view.room.players.iter().any(|player| !player.connected))
        .await
        .unwrap();
    forfeit(&mut staying).await;
    staying.wait_until(|view| view.room.stage == Stage::PostGame).await.unwrap();

    ada.wait_for_matches(1).await;
    let profile = ada.get(&format!("/users/{}", bo.id)).await;
    let counted = [
        &profile["user"]["rating"],
        &profile["user"]["finish_rate"],
        &profile["statistics"]["finished"],
    ];
    assert_eq!(json!(counted), json!([null, null, 1]));
}
