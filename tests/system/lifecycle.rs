//! Rooms from creation to expiry, on one process and on a cluster.

use futures_util::future::join_all;
use hexmoot_protocol::{Command, Stage};
use hexmoot_rules::Move;
use serde_json::json;

use crate::harness::*;

#[tokio::test]
async fn serve_has_the_client_its_health_and_its_api_document() {
    let server = Serve::start(&[]).await;
    let http = server.http();
    let text = async |path: &str| {
        http.get(path).send().await.unwrap().error_for_status().unwrap().text().await.unwrap()
    };
    let page = text("/").await;
    assert!(
        text("/r/K7QM2X").await.contains(r#"<div id="root" data-not-loaded="Hexmoot could not"#)
    );
    let script =
        page.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    let script = http.get(script).header("accept-encoding", "gzip").send().await.unwrap();
    assert_eq!(script.headers()["content-encoding"], "gzip");
    assert!(script.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    assert_eq!(http.get("/assets/gone.js").send().await.unwrap().status(), 404);
    assert!(text("/metrics").await.starts_with("<!doctype html>"), "metrics are not public");
    assert_eq!([text("/healthz").await, text("/readyz").await], ["ok\n", "ready\n"]);
    assert_eq!(http.fetch("/api/health").await, (200, json!({"status": "ok"})));

    let (_, document) = http.fetch("/api/v1/openapi.json").await;
    assert!(document["paths"]["/api/v1/rooms/{code}/players"]["post"].is_object());
    let written = document.to_string();
    for reference in written.split('"').filter_map(|part| part.strip_prefix('#')) {
        assert!(document.pointer(reference).is_some(), "{reference}");
    }
}

#[tokio::test]
async fn people_play_beside_rooms_of_strong_bots() {
    let server = Serve::start(&["--no-rate-limit", "--bot-pace-ms", "0"]).await;
    Load::of(
        &[&server.process],
        hexmoot_loadtest::Workload::Bots { rooms: 3, level: hexmoot_protocol::BotLevel::Strong },
        0,
        0,
    )
    .finish()
    .await;
    Load::start(&[&server.process], 1, 0).finish_with_nothing_lost().await;
    until("all four matches are archived", async || {
        server.process.metric("archived_total").await == 4.0
    })
    .await;
}

#[tokio::test]
async fn fifty_matches_finish_on_two_gateways_and_two_room_nodes() {
    let (_redis, cluster) = RedisServer::and_cluster(&[]).await;
    let load = cluster.paced_load(50, 0);
    until("each gateway has half of the players", async || {
        cluster.gateways[0].metric("sockets").await == 100.0
            && cluster.gateways[1].metric("sockets").await == 100.0
    })
    .await;
    let report = load.finish_with_nothing_lost().await;
    let stored = [
        cluster.room_nodes[0].metric("moves_total").await,
        cluster.room_nodes[1].metric("moves_total").await,
    ];
    assert!(stored[0] > 0.0 && stored[1] > 0.0);
    assert_eq!(stored[0] + stored[1], report.moves as f64);
}

#[tokio::test]
async fn matches_go_on_after_serve_is_killed_or_stopped() {
    let mut server = Serve::start(&["--no-rate-limit"]).await;
    let load = Load::start(&[&server.process], 4, 5);
    load.progress(40).await;
    server.process.kill().await;
    server.start_again().await;
    load.progress(40).await;
    assert_eq!(server.process.metric("adoptions_total").await, 4.0);
    server.process.drain().await;
    server.start_again().await;
    assert!(load.finish_with_nothing_lost().await.reconnects >= 32);
}

#[tokio::test]
async fn an_acknowledged_move_and_every_hand_survive_a_kill() {
    let mut server = Serve::start(&["--bot-pace-ms", "0"]).await;
    let http = server.http();
    let host = http.create(json!({"bots": ["easy", "easy"]})).await;
    let mut client = http.client(&host).await;
    for command in [Command::Ready { ready: true, nonce: None }, Command::Start] {
        client.command(command).await.unwrap().unwrap();
    }
    loop {
        client
            .wait_until(|view| view.legal.as_ref().is_some_and(|legal| !legal.moves.is_empty()))
            .await
            .unwrap();
        let game = client.view.state.game.clone().unwrap();
        let chosen = client.view.legal.as_ref().unwrap().moves[0].clone();
        client
            .command(Command::Move { turn: game.turn, chosen: chosen.clone() })
            .await
            .unwrap()
            .unwrap();
        if chosen == Move::Roll {
            break;
        }
    }
    server.process.kill().await;
    server.start_again().await;
    assert_eq!(http.client(&host).await.view.room, client.view.room);
}

#[tokio::test]
async fn bots_finish_a_match_that_a_rematch_then_clears() {
    let server = Serve::start(&["--bot-pace-ms", "0"]).await;
    let http = server.http();
    let host = http.create(json!({"bots": ["easy", "random", "easy"]})).await;
    let mut client = http.client(&host).await;
    for command in [
        Command::Chat { text: "hello".into() },
        Command::Ready { ready: true, nonce: None },
        Command::Start,
        Command::Move { turn: 0, chosen: Move::Forfeit },
    ] {
        client.command(command).await.unwrap().unwrap();
    }
    client.wait_until(|view| view.room.stage == Stage::PostGame).await.unwrap();
    assert_eq!(client.history().await.unwrap().len(), client.view.state.step_count as usize);
    client.command(Command::Rematch).await.unwrap().unwrap();
    assert_eq!(client.history().await.unwrap(), []);
    let (_, chat) = Http::answer(
        http.get(&format!("/api/v1/rooms/{}/chat", host.room)).bearer_auth(&host.token.0),
    )
    .await;
    assert_eq!(chat["chat"][0]["text"], "hello");
}

#[tokio::test]
async fn the_old_tab_is_told_when_a_new_one_on_another_gateway_takes_the_seat() {
    let (_redis, cluster) = RedisServer::and_cluster(&[]).await;
    let host = cluster.gateways[0].http().create(json!({})).await;
    let (mut old, _) = cluster.gateways[0].http().greeted(&host, "old").await;
    let (mut new, _) = cluster.gateways[1].http().greeted(&host, "new").await;
    assert_eq!(old.next_of("closed").await["refusal"]["code"], "replaced");
    drop(old);
    until("the old socket has gone", async || cluster.gateways[0].metric("sockets").await == 0.0)
        .await;
    let view = new.command(1, json!({"type": "ready", "ready": true})).await;
    assert_eq!(
        (&view["version"], &view["room"]["players"][0]["connected"]),
        (&json!(4), &json!(true))
    );
}

#[tokio::test]
async fn two_hundred_joins_over_four_nodes_all_succeed_at_the_first_try() {
    let redis = RedisServer::start(&[]).await;
    let cluster = Cluster::start_with(&redis.url(), 4, &[]).await;
    let gateways: Vec<Http> = cluster.gateways.iter().map(Process::http).collect();
    let mut rooms = vec![];
    for number in 0..100 {
        rooms.push(gateways[number % 4].create(json!({})).await.room);
    }
    let gateways = &gateways;
    let joins = rooms.iter().chain(&rooms).enumerate().map(async |(number, room)| {
        gateways[(number + 1) % 4]
            .post(&format!("/api/v1/rooms/{room}/players"), json!({"player_name": "Guest"}))
            .await
            .0
    });
    assert_eq!(join_all(joins).await, [201; 200]);
}

#[tokio::test]
async fn only_open_public_rooms_are_listed() {
    let (_redis, cluster) = RedisServer::and_cluster(&[]).await;
    let http = cluster.gateways[1].http();
    let (private, public) =
        (http.create(json!({})).await, http.create(json!({"public": true})).await);
    let _private_host = http.greeted(&private, "c").await;
    let public_host = http.greeted(&public, "c").await;
    until("the public room is listed", async || cluster.is_listed(public.room).await).await;
    assert!(!cluster.is_listed(private.room).await);
    drop(public_host);
    until("the empty room is unlisted", async || !cluster.is_listed(public.room).await).await;
}

#[tokio::test]
async fn after_all_rooms_expire_redis_holds_no_key_of_theirs() {
    let redis = RedisServer::start(&[]).await;
    let lives = [("HEXMOOT_EMPTY_ROOM_MS", "4000"), ("HEXMOOT_ENDED_ROOM_MS", "500")];
    let mut cluster = Cluster::start_with(&redis.url(), 2, &lives).await;
    cluster.load(2).finish_with_nothing_lost().await;

    // This one's gateway and room node both die, so only its deadline in Redis is left to find it.
    let http = cluster.gateways[0].http();
    until("the ended rooms are gone", async || redis.query::<u32>(&["DBSIZE"]).await == 1).await;
    let host = http.create(json!({"public": true})).await;
    let (mut socket, _) = http.greeted(&host, "c").await;
    socket.command(1, json!({"type": "chat", "text": "anybody?"})).await;
    assert_eq!(redis.query::<u32>(&["DBSIZE"]).await, 5);
    let owner = cluster.busiest_node().await;
    cluster.room_nodes[owner].kill().await;
    cluster.gateways[0].kill().await;
    until("only leases are left", async || {
        redis.query::<Vec<String>>(&["KEYS", "*"]).await == ["hexmoot:{nodes}:leases"]
    })
    .await;
}
