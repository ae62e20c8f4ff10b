//! A tournament through the API and its sockets.

use futures_util::future::join_all;
use hexmoot_loadtest::{Client, Workload};
use hexmoot_protocol::{Command, Stage};
use serde_json::{Value, json};

use super::{Caller, PASSWORD, Site, new_ticket, play_out, tournament_plan};
use crate::harness::*;

on_both!(
    accounts_and_guests_play_to_the_podium_and_a_no_show_counts_for_nobody,
    an_organiser_removes_corrects_and_cancels,
    only_open_ones_are_listed_and_an_invitation_needs_its_code,
);

fn short_matches() -> Value {
    json!({"points_to_win": 3, "start": "fair"})
}

async fn called_to(caller: &Caller, tournament: &str, round: u8) -> Value {
    let is_called = |view: &Value| {
        view["you"]["table"]["round"] == round && view["you"]["table"]["room"].is_string()
    };
    caller.wait_for(tournament, is_called).await["you"]["table"]["room"].take()
}

async fn enter_as_guest(site: &Site, tournament: &str, name: &str) -> Caller {
    let ticket = new_ticket();
    site.guest()
        .ok(&format!("PUT {tournament}/entry"), json!({"player_name": name, "ticket": ticket}))
        .await;
    Caller { token: Some(ticket), ..site.guest() }
}

async fn sit_down(caller: &Caller, tournament: &str, round: u8) -> Client {
    let room = called_to(caller, tournament, round).await;
    match caller.id.is_null() {
        true => {
            let joined = json!({"room": room, "player": 0, "token": caller.token});
            caller.http.client(&serde_json::from_value(joined).unwrap()).await
        }
        false => caller.take_seat(&room).await,
    }
}

async fn accounts_and_guests_play_to_the_podium_and_a_no_show_counts_for_nobody(site: Site) {
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    let cup = ada
        .plan_tournament(
            json!({"guests": true, "rounds": 1, "wait_seconds": 5, "options": short_matches()}),
        )
        .await;
    let mut page = site.guest().http.socket().await;
    let id: i64 = cup.rsplit('/').next().unwrap().parse().unwrap();
    assert_eq!(
        page.ask(json!({"type": "follow", "tournament": id})).await["tournament"]["entrant_count"],
        0
    );
    for account in [&ada, &bo] {
        account.ok(&format!("PUT {cup}/entry"), json!({})).await;
    }
    let as_ada = json!({"player_name": "ADA", "ticket": new_ticket()});
    assert_eq!(
        site.guest().refusal(&format!("PUT {cup}/entry"), as_ada).await,
        "409 name_taken player_name"
    );
    let (cy, absent) =
        (enter_as_guest(&site, &cup, "=Cy").await, enter_as_guest(&site, &cup, "Di").await);
    ada.organise(&cup, json!({"type": "start"})).await;

    join_all([&ada, &bo, &cy].map(async |player| {
        for round in [1, 2] {
            play_out(&mut sit_down(player, &cup, round).await).await;
        }
    }))
    .await;
    let end = page.next_that(|frame| frame["tournament"]["state"] == "finished").await;
    assert_eq!(end["tournament"]["podium"].as_array().unwrap().len(), 3);
    let last = absent.get(&cup).await["you"]["standing"].take();
    assert_eq!(
        (&last["rank"], &last["points"], &last["status"]),
        (&json!(4), &json!(0), &json!("withdrawn"))
    );

    let stranger = site.guest();
    let played = stranger.column(&format!("{cup}/rounds/2"), "/match_id").await[0].take();
    let summary = stranger.get(&format!("/matches/{}", played.as_str().unwrap())).await;
    assert_eq!(summary["tournament"], json!({"tournament": id, "round": 2, "table": 1}));
    let file = stranger
        .request(&format!("GET {cup}/results.csv"))
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap();
    assert!(file.contains(",'=Cy,") && file.lines().count() == 5, "{file}");
    assert_eq!(ada.refusal(&format!("DELETE {cup}"), Value::Null).await, "409 tournament_started");

    assert_eq!(bo.get("/me/export").await["tournaments"][0]["id"], id);
    bo.ok("DELETE /me", json!({"password": PASSWORD})).await;
    let names = stranger.column(&format!("{cup}/standings"), "/name").await.to_string();
    assert!(names.contains("Former player") && !names.contains("Bo"), "{names}");
}

async fn an_organiser_removes_corrects_and_cancels(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let cup = ada.plan_tournament(json!({"guests": true, "options": {"start": "fair"}})).await;
    let mut guests = Vec::new();
    for name in ["Bo", "Cy", "Di", "Ed"] {
        guests.push(enter_as_guest(&site, &cup, name).await);
    }
    ada.organise(&cup, json!({"type": "start"})).await;
    let mut clients = join_all(guests.iter().map(|guest| sit_down(guest, &cup, 1))).await;
    for client in &mut clients {
        client.command(Command::Ready { ready: true, nonce: None }).await.unwrap().unwrap();
    }
    let live = |page: &Value| page["items"][0]["players"][3]["live_points"] == 2;
    site.guest().wait_for(&format!("{cup}/rounds/1"), live).await;

    ada.organise(&cup, json!({"type": "remove", "entrant": 0})).await;
    assert!(clients[0].wait_until(|_| false).await.unwrap_err().to_string().contains("removed"));
    let scores =
        json!([{"points": 10, "won": true}, {"points": 4}, {"points": 3}, {"absent": true}]);
    ada.organise(&cup, json!({"type": "set_result", "round": 1, "table": 1, "scores": scores, "note": " A\r\nruling "})).await;
    clients[1].wait_until(|view| view.room.stage == Stage::PostGame).await.unwrap();
    let has_match = |page: &Value| page["items"][0]["match_id"].is_string();
    let table =
        site.guest().wait_for(&format!("{cup}/rounds/1"), has_match).await["items"][0].take();
    assert_eq!(
        (&table["players"][0]["score"]["points"], &table["corrections"][0]["note"]),
        (&json!(10), &json!("A\nruling"))
    );

    let mut waiting = sit_down(&guests[1], &cup, 2).await;
    let announced = ada.organise(&cup, json!({"type": "announce", "text": "Sorry"})).await;
    assert_eq!(announced["announcements"][0]["text"], "Sorry");
    ada.organise(&cup, json!({"type": "cancel"})).await;
    assert!(waiting.wait_until(|_| false).await.unwrap_err().to_string().contains("room_closed"));
    ada.ok(&format!("DELETE {cup}"), Value::Null).await;
    assert_eq!(ada.refusal(&format!("GET {cup}"), Value::Null).await, "404 not_found");
}

async fn only_open_ones_are_listed_and_an_invitation_needs_its_code(site: Site) {
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    ada.plan_tournament(json!({"name": "  Open   cup "})).await;
    let closed = ada.plan_tournament(json!({"name": "Closed", "access": "invitation"})).await;
    assert_eq!(bo.column("/tournaments", "/name").await, json!(["Open cup"]));
    assert_eq!(bo.get(&closed).await["join_code"], Value::Null);
    let entry = format!("PUT {closed}/entry");
    assert_eq!(bo.refusal(&entry, json!({})).await, "403 bad_join_code");
    bo.ok(&entry, json!({"join_code": ada.get(&closed).await["join_code"]})).await;
    assert_eq!(bo.column("/tournaments?own=true", "/name").await, json!(["Closed"]));
    bo.ok(&format!("DELETE {closed}/entry"), Value::Null).await;
    assert_eq!(bo.column("/tournaments?own=true", "/name").await, json!([]));
    let expired = Caller { token: Some(new_ticket()), ..site.guest() };
    assert_eq!(
        expired.refusal(&entry, json!({"player_name": "Bob", "ticket": new_ticket()})).await,
        "401 sign_in_required"
    );

    let operator = site.operator().await;
    operator.ok(&format!("PUT /users/{}/ban", ada.id), Value::Null).await;
    assert_eq!(bo.column("/tournaments", "/name").await, json!([]));

    for (settings, field) in [
        (json!({"name": " "}), "name"),
        (json!({"starts_at": 0}), "starts_at"),
        (json!({"entrants_max": 1_025}), "entrants_max"),
        (json!({"rounds": 7}), "rounds"),
        (json!({"access": "club"}), "club"),
        (json!({"options": {"modules": ["teams"]}}), "options"),
        (json!({"options": {"points_to_win": 99}}), "options"),
    ] {
        assert_eq!(
            bo.refusal("POST /tournaments", tournament_plan(settings)).await,
            format!("400 bad_field {field}")
        );
    }
}

#[tokio::test]
async fn it_starts_at_its_time_by_itself() {
    let site = Site::on(None).await;
    let [ada] = site.users(["Ada"]).await;
    let soon =
        tournament_plan(json!({}))["settings"]["starts_at"].as_u64().unwrap() - 3_600_000 + 1_500;
    let cup = ada.plan_tournament(json!({"guests": true, "starts_at": soon})).await;
    let guests =
        join_all(["Bo", "Cy", "Di", "Ed"].map(|name| enter_as_guest(&site, &cup, name))).await;
    called_to(&guests[0], &cup, 1).await;
    assert!(ada.get(&cup).await["rounds"][0]["seated_at"].as_u64() >= Some(soon));
}

#[tokio::test]
async fn the_load_test_plays_one_through_a_killed_server_and_checks_its_standings() {
    let mut server = Serve::start(&["--no-rate-limit", "--bot-pace-ms", "0"]).await;
    let load = Load::of(&[&server.process], Workload::Tournament { entrants: 5 }, 7, 0);
    load.progress(40).await;
    server.process.kill().await;
    server.start_again().await;
    load.finish_with_nothing_lost().await;
}
