//! Wishes that differ, proposals, and the counts of who waits, is online and plays.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::*;

fn ticket(number: usize) -> String {
    format!("{number:032}")
}

fn request(number: usize, wish: &Value) -> Value {
    json!({"type": "queue", "ticket": ticket(number), "player_name": format!("P{number}"), "wish": wish})
}

/// It is in the queue once this returns.
async fn waiting(gateway: &Process, number: usize, wish: &Value) -> RawSocket {
    let mut socket = gateway.http().socket().await;
    assert_eq!(socket.ask(request(number, wish)).await["type"], "queued");
    socket
}

/// The room that the ticket is matched into.
async fn room_for(gateway: &Process, number: usize, wish: &Value) -> Value {
    let mut socket = gateway.http().socket().await;
    socket.send(request(number, wish)).await;
    let room = socket.next_of("matched").await["room"].take();
    let hello = json!({"type": "hello", "room": room, "token": ticket(number), "client": "c"});
    gateway.http().socket().await.ask(hello).await["room"].take()
}

#[tokio::test]
async fn ten_people_with_differing_wishes_are_all_seated_as_they_wished() {
    let (_redis, cluster) = RedisServer::and_cluster(&[]).await;
    let _second = cluster.start_role(&["matchmaker"]).await;
    // These overlap in one way only, so the order of arrival does not matter.
    let wishes = [
        json!({"seats": 4, "map": "classic", "speed": "fast"}),
        json!({"seats": [3, 4], "speed": "fast"}),
        json!({"seats": [4, 5, 6], "map": ["classic", "large"], "speed": "fast"}),
        json!({"seats": 4, "map": ["classic", "shores4"], "speed": ["fast"]}),
        json!({"seats": 3, "map": "shores3", "speed": "slow"}),
        json!({"seats": [2, 3], "map": ["shores3", "shores4"], "speed": "slow"}),
        json!({"seats": [3, 6], "speed": "slow"}),
        json!({"seats": [3, 5], "map": "large", "speed": "normal"}),
        json!({"seats": [3, 4], "map": ["large", "island3"], "speed": "normal"}),
        json!({"seats": [2, 3], "map": [], "speed": "normal"}),
    ];
    let each = wishes.iter().enumerate();
    let rooms =
        join_all(each.map(|(number, wish)| room_for(&cluster.gateways[number % 2], number, wish)))
            .await;
    let mut tables: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (number, room) in rooms.iter().enumerate() {
        let options = &room["settings"]["options"];
        assert!(room["players"].as_array().unwrap().iter().all(|player| player["bot"].is_null()));
        let kind = format!("{} {} {}", options["seats"], options["map"], options["speed"]);
        tables.entry(kind.replace('"', "")).or_default().push(number);
    }
    assert_eq!(
        json!(tables),
        json!({"4 classic fast": [0, 1, 2, 3], "3 shores3 slow": [4, 5, 6], "3 large normal": [7, 8, 9]})
    );
}

#[tokio::test]
async fn ten_people_who_take_anything_are_all_seated_without_bots() {
    let server = Serve::start(&["--no-rate-limit", "--bots-offered-ms", "2000"]).await;
    let anything = json!({});
    let mut sockets = Vec::new();
    // Together, so that nobody's patience runs out before the last has come.
    for number in 0..10 {
        sockets.push((number, server.http().socket().await));
    }
    for (number, socket) in &mut sockets {
        socket.send(request(*number, &anything)).await;
    }
    let mut sizes: BTreeMap<String, u8> = BTreeMap::new();
    for (_, socket) in &mut sockets {
        *sizes.entry(socket.next_of("matched").await["room"].to_string()).or_default() += 1;
    }
    let mut sizes = Vec::from_iter(sizes.into_values());
    sizes.sort_unstable();
    assert_eq!(sizes, [2, 4, 4]);
}

#[tokio::test]
async fn three_who_differ_are_shown_one_match_and_start_it_by_accepting() {
    let server = Serve::start(&["--bots-offered-ms", "0"]).await;
    let mut sockets = Vec::new();
    for (number, speed) in ["fast", "normal", "normal"].into_iter().enumerate() {
        let wish = json!({"seats": 4, "map": "classic", "speed": speed});
        sockets.push(waiting(&server.process, number, &wish).await);
    }
    let kind = json!({"seats": 3, "map": "classic", "speed": "normal", "rated": false});
    for (number, socket) in sockets.iter_mut().enumerate() {
        let is_due = |status: &Value| {
            status["proposal"]["kind"] == kind && status["proposal"]["undecided"] == 2 - number
        };
        let status = socket.next_that(is_due).await;
        socket.send(request(number, &status["proposal"]["wish"])).await;
    }
    let matches = join_all(sockets.iter_mut().map(|socket| socket.next_of("matched"))).await;
    assert!(matches.iter().all(|matched| *matched == matches[0]));
}

#[tokio::test]
async fn a_changed_wish_keeps_its_place() {
    let server = Serve::start(&[]).await;
    let duel = |speed: &str| json!({"seats": 2, "map": "classic", "speed": speed});
    let mut onlooker = server.http().socket().await;
    assert_eq!(
        onlooker.ask(json!({"type": "browse_queue"})).await,
        json!({"type": "waits", "waits": []})
    );
    let mut first = waiting(&server.process, 0, &json!({"seats": 6})).await;
    onlooker.next_that(|frame| frame["waits"][0]["count"] == 1).await;
    let _second = waiting(&server.process, 1, &duel("slow")).await;
    onlooker.next_that(|frame| frame["waits"].as_array().unwrap().len() == 2).await;

    first.send(request(0, &duel("fast"))).await;
    let wait = |speed| json!({"wish": {"seats": 2, "map": "classic", "speed": speed, "rated": false}, "count": 1});
    onlooker.next_that(|frame| frame["waits"] == json!([wait("fast"), wait("slow")])).await;
    let room = room_for(&server.process, 2, &json!({"seats": 2})).await;
    assert_eq!(first.next_of("matched").await["room"], room["code"]);
    onlooker.next_that(|frame| frame["waits"] == json!([wait("slow")])).await;
}

#[tokio::test]
async fn every_gateway_counts_those_on_all_gateways_and_forgets_a_dead_ones() {
    let (_redis, mut cluster) = RedisServer::and_cluster(&[]).await;
    let [one, other] = [0, 1].map(|number| cluster.gateways[number].http());
    let shows = async |http: &Http, online: u32, playing: u32| {
        let wanted = json!({"online": online, "playing": playing});
        until("the counts are right", async || http.fetch("/api/v1/activity").await.1 == wanted)
            .await;
    };
    let _in_queue = waiting(&cluster.gateways[0], 0, &json!({})).await;
    let mut at_home = one.socket().await;
    at_home.ask(json!({"type": "browse"})).await;
    let mut players = Vec::new();
    for http in [&one, &other] {
        players.push(http.greeted(&http.create(json!({})).await, "c").await);
    }
    shows(&one, 3, 2).await;
    shows(&other, 3, 2).await;
    cluster.gateways[1].kill().await;
    shows(&one, 2, 1).await;
}

#[tokio::test]
async fn friends_wait_for_each_other_and_play_in_one_team() {
    let server = Serve::start(&["--no-rate-limit"]).await;
    let queue = async |name: &str, rated: bool, size: Option<u8>| {
        let friends = size.map(|size| json!({"code": "a secret of two friends", "size": size}));
        let (ticket, wish) =
            (name.repeat(32), json!({"seats": 4, "teams": !rated, "rated": rated}));
        let mut socket = server.http().socket().await;
        let first = socket.ask(json!({"type": "queue", "ticket": ticket, "player_name": name, "wish": wish, "friends": friends})).await;
        (socket, first)
    };
    assert_eq!(
        queue("X", true, Some(2)).await.1["refusal"]["values"]["reason"],
        "rated_with_friends"
    );
    assert_eq!(
        queue("X", false, Some(3)).await.1["refusal"]["values"]["reason"],
        "too_many_friends"
    );

    let (mut ada, alone) = queue("Ada", false, Some(2)).await;
    assert_eq!(alone["friends"], json!(["Ada"]));
    let strangers = [
        queue("Cy", false, None).await,
        queue("Di", false, None).await,
        queue("Ed", false, None).await,
    ];
    assert_eq!(strangers[2].1["waiting"], 3);
    let _bo = queue("Bo", false, Some(2)).await;
    let room = ada.next_of("matched").await["room"].take();
    let joined =
        serde_json::from_value(json!({"room": room, "player": 0, "token": "Ada".repeat(32)}))
            .unwrap();
    let players = server.http().client(&joined).await.view.room.players.clone();
    let teams =
        Vec::from_iter(players.iter().map(|player| (player.name.as_str(), player.team.unwrap())));
    assert_eq!(teams, [("Ada", 0), ("Bo", 0), ("Cy", 1), ("Di", 1)]);
}
