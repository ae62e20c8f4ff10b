//! The live list, the queue and clocks.

use std::collections::BTreeSet;

use hexmoot_loadtest::{Workload, next_command};
use hexmoot_protocol::{Command, Joined, Stage};
use hexmoot_rules::{Move, Supplies};
use serde_json::{Value, json};

use crate::harness::*;

fn queue(ticket: u8, seats: u8) -> Value {
    let wish = json!({"seats": seats, "map": "classic", "speed": "fast"});
    json!({"type": "queue", "ticket": format!("{ticket:032}"), "player_name": format!("P{ticket}"), "wish": wish})
}

async fn queued(gateway: &Process, request: Value) -> RawSocket {
    let mut socket = gateway.http().socket().await;
    socket.send(request).await;
    socket
}

async fn room_of(gateway: &Process, ticket: u8, matched: &Value) -> Value {
    let hello = json!({"type": "hello", "room": matched["room"], "token": format!("{ticket:032}"), "client": "c"});
    gateway.http().socket().await.ask(hello).await["room"].clone()
}

#[tokio::test]
async fn the_list_is_pushed_filtered_and_paged_and_never_shows_a_private_room() {
    let server = Serve::start(&["--no-rate-limit"]).await;
    let http = server.http();
    let mut home = http.socket().await;
    assert_eq!(
        home.ask(json!({"type": "browse"})).await,
        json!({"type": "rooms", "rooms": [], "total": 0})
    );

    let mut hosts = vec![];
    for room in [
        json!({"name": "Hidden", "spectators": true}),
        json!({"name": "Ölmoot", "public": true, "options": {"speed": "fast"}}),
        json!({"name": "Duel", "public": true, "options": {"seats": 2}, "bots": ["easy"]}),
        json!({"name": "Open", "public": true, "options": {"map": "shores4"}}),
    ] {
        hosts.push(http.greeted(&http.create(room).await, "c").await.0);
    }
    hosts[2].command(1, json!({"type": "ready", "ready": true})).await;
    hosts[2].command(2, json!({"type": "start"})).await;
    home.next_that(|list| list["total"] == 3).await;

    let names = |list: &Value| {
        list["rooms"]
            .as_array()
            .unwrap()
            .iter()
            .map(|room| room["name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
            .join(" ")
    };
    for (query, expected) in [
        ("", "Open Duel Ölmoot"),
        ("stage=playing", "Duel"),
        ("speed=normal&seats=4", "Open"),
        ("search=%C3%B6LM", "Ölmoot"),
        ("offset=1&limit=1", "Duel"),
        ("mode=shores", "Open"),
        ("mode=classic", "Duel Ölmoot"),
        ("mode=teams", ""),
    ] {
        assert_eq!(
            names(&http.fetch(&format!("/api/v1/rooms?{query}")).await.1),
            expected,
            "{query}"
        );
    }
    assert_eq!(http.fetch("/api/v1/rooms?limit=0").await.1["code"], "bad_field");

    home.send(json!({"type": "browse", "query": {"stage": "waiting"}})).await;
    home.next_that(|list| names(list) == "Open Ölmoot").await;
    hosts.pop();
    home.next_that(|list| names(list) == "Ölmoot").await;
}

#[tokio::test]
async fn queued_clients_are_each_matched_once_though_matchmakers_die() {
    let (_redis, mut cluster) = RedisServer::and_cluster(&[]).await;
    let mut second = cluster.start_role(&["matchmaker"]).await;
    let load = Load::of(
        &[&cluster.gateways[0], &cluster.gateways[1]],
        Workload::Queue { players: 40 },
        10,
        0,
    );
    // Whichever has the queue dies just as it has begun to form rooms.
    until("a room is formed", async || {
        cluster.room_nodes[0].metric("rooms").await + cluster.room_nodes[1].metric("rooms").await
            > 0.0
    })
    .await;
    cluster.matchmaker.kill().await;
    second.kill().await;
    cluster.matchmaker = cluster.start_role(&["matchmaker"]).await;
    load.finish_with_nothing_lost().await;
}

#[tokio::test]
async fn queueing_twice_gives_one_place_and_leavers_are_forgotten() {
    let (_redis, mut cluster) = RedisServer::and_cluster(&[]).await;
    let _second = cluster.start_role(&["matchmaker"]).await;
    let [one, other] = &cluster.gateways[..] else { panic!() };
    let mut twice = [queued(one, queue(1, 3)).await, queued(other, queue(1, 3)).await];
    let _other_wish = queued(one, queue(7, 4)).await;
    for socket in &mut twice {
        let likeliest = json!({"seats": 3, "map": "classic", "speed": "fast", "rated": false});
        assert_eq!(
            socket.next().await,
            json!({"type": "queued", "likeliest": likeliest, "waiting": 1, "bots_offered": false})
        );
    }
    let leaver = queued(other, queue(2, 3)).await;
    twice[0].next_that(|status| status["waiting"] == 2).await;
    drop(leaver);
    twice[0].next_that(|status| status["waiting"] == 1).await;

    cluster.matchmaker.kill().await;
    let mut everybody: Vec<RawSocket> = twice.into();
    everybody.extend([queued(one, queue(3, 3)).await, queued(other, queue(4, 3)).await]);
    let mut matches = vec![];
    for socket in &mut everybody {
        matches.push(socket.next_of("matched").await);
    }
    matches.push(queued(one, queue(1, 3)).await.next_of("matched").await);
    assert!(matches.iter().all(|matched| *matched == matches[0]));
    let room = room_of(other, 1, &matches[0]).await;
    let names: BTreeSet<_> = room["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player["name"].as_str().unwrap())
        .collect();
    assert_eq!(
        (names, &room["settings"]["options"]["speed"]),
        (["P1", "P3", "P4"].into(), &json!("fast"))
    );
}

#[tokio::test]
async fn bots_are_offered_after_a_wait_and_only_those_who_agree_get_them() {
    let server = Serve::start(&["--bots-offered-ms", "1000", "--bots-wait-ms", "1000"]).await;
    let (mut willing, mut patient) =
        (queued(&server.process, queue(1, 4)).await, queued(&server.process, queue(2, 4)).await);
    assert_eq!(willing.next().await["bots_offered"], false);
    willing.next_that(|status| status["bots_offered"] == true).await;
    patient.next_that(|status| status["waiting"] == 2).await;
    let mut request = queue(1, 4);
    request["fill_with_bots"] = json!(true);
    willing.send(request).await;
    patient.next_that(|status| status["filling"]["agreed"] == 1).await;
    let room = room_of(&server.process, 1, &willing.next_of("matched").await).await;
    assert_eq!(
        room["players"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|player| player["bot"] == "normal")
            .count(),
        3
    );
    patient.next_that(|status| status["waiting"] == 1).await;
}

#[tokio::test]
async fn those_who_agree_to_bots_play_each_other() {
    let server = Serve::start(&["--bots-offered-ms", "0"]).await;
    let mut sockets =
        [queued(&server.process, queue(1, 4)).await, queued(&server.process, queue(2, 4)).await];
    for (ticket, socket) in (1..).zip(&mut sockets) {
        socket.next_that(|status| status["waiting"] == 2).await;
        let mut request = queue(ticket, 4);
        request["fill_with_bots"] = json!(true);
        socket.send(request).await;
    }
    let matched = sockets[0].next_of("matched").await;
    assert_eq!(sockets[1].next_of("matched").await, matched);
    let room = room_of(&server.process, 1, &matched).await;
    let bots = room["players"].as_array().unwrap().iter().map(|player| player["bot"].is_string());
    assert_eq!(bots.collect::<Vec<_>>(), [false, false, true, true]);
}

#[tokio::test]
async fn a_bad_request_to_queue_is_refused() {
    let server = Serve::start(&[]).await;
    for (field, value) in [
        ("/ticket", json!("short")),
        ("/player_name", json!(" ")),
        ("/wish/seats", json!(0)),
        ("/wish/seats", json!([4, 5])),
        ("/wish/map", json!(["classic", "custom"])),
    ] {
        let mut request = queue(1, 4);
        *request.pointer_mut(field).unwrap() = value;
        assert_eq!(
            queued(&server.process, request).await.next().await["refusal"]["code"],
            "bad_field"
        );
    }
}

/// Plays on until the match ends. One that floods never ends a turn, and offers whenever it holds
/// a card, allowed or not. Gives how often it was stopped by the cap on offers.
async fn play(http: Http, joined: Joined, floods: bool) -> u32 {
    let mut client = http.client(&joined).await;
    let mut capped = 0;
    while client.view.room.stage != Stage::PostGame {
        let version = client.view.version;
        let mut command = next_command(&client.view);
        let may_end_turn =
            client.view.legal.iter().any(|legal| legal.moves.contains(&Move::EndTurn));
        if let Some(game) = client.view.state.game.as_ref().filter(|_| floods && may_end_turn) {
            let hand = client.view.hand.unwrap().supplies;
            let offer = hand.kinds().next().map(|supply| {
                let get = Supplies::of(supply, 19).missing_for(Supplies::new([19; 5]));
                Move::Offer { to: None, give: Supplies::of(supply, 1), get }
            });
            command = offer.map(|chosen| Command::Move { turn: game.turn, chosen });
        }
        if let Some(command) = command {
            capped += u32::from(
                client
                    .command(command)
                    .await
                    .unwrap()
                    .is_err_and(|refusal| refusal.code == "offer_limit"),
            );
        }
        client.wait_until(|view| view.version != version).await.unwrap();
    }
    capped
}

#[tokio::test]
async fn a_public_match_ends_though_one_never_acts_one_leaves_and_one_floods_offers() {
    let server = Serve::start(&[
        "--no-rate-limit",
        "--turn-ms",
        "400,400,400",
        "--bonus-ms",
        "50",
        "--bot-pace-ms",
        "0",
    ])
    .await;
    let http = server.http();
    let fair = http.create(json!({"public": true, "options": {"points_to_win": 6}})).await;
    let mut guests = vec![];
    for name in ["Silent", "Leaver", "Flooder"] {
        guests.push(http.api().join(fair.room, name).await.unwrap());
    }
    let (mut silent, mut leaver) = (http.client(&guests[0]).await, http.client(&guests[1]).await);
    for client in [&mut silent, &mut leaver] {
        client.command(Command::Ready { ready: true, nonce: None }).await.unwrap().unwrap();
    }
    let (_, capped, (), ()) = tokio::join!(
        play(server.http(), fair, false),
        play(server.http(), guests[2].clone(), true),
        async move { leaver.wait_until(|view| view.room.stage == Stage::Playing).await.unwrap() },
        async { silent.wait_until(|view| view.room.stage == Stage::PostGame).await.unwrap() },
    );
    let room = &silent.view.room;
    assert!(
        capped > 0 && silent.view.state.game.as_ref().unwrap().outcome.unwrap().winner.is_some()
    );
    assert!(room.players[1].stand_in.is_some() && room.players[2].stand_in.is_some());
}
