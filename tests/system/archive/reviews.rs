//! The review of a match is asked for, waits in a bounded queue, and is made once.

use hexmoot_protocol::{Command, MatchReview, Stage};
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Executor, query_scalar};

use super::{Caller, Site, TwoGateways, act, forfeit, start};
use crate::harness::*;

on_both!(
    a_review_is_made_once_kept_and_deleted_with_its_match,
    neither_one_address_nor_all_together_pass_the_bounds_of_the_queue,
    a_review_that_cannot_be_made_is_given_up
);

/// Keeps every gateway from the rows, as a claim that lasts would.
const FOR_EVER: i64 = i64::MAX;

async fn execute(sql: &mut AnyConnection, statement: String) {
    sql.execute(AssertSqlSafe(statement)).await.unwrap();
}

fn id_in(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

async fn a_review_is_made_once_kept_and_deleted_with_its_match(site: Site) {
    let (place, path) = site.guest().finish_match().await;
    let (player, route) = (site.guest().holding(&place), format!("{path}/review"));
    assert_eq!(player.refusal(&format!("GET {route}"), Value::Null).await, "404 not_found");
    let ask = format!("POST {route}");
    futures_util::future::join_all([(); 5].map(|()| player.ok(&ask, Value::Null))).await;
    let made = player.reviewed(&path).await;
    let review: MatchReview = serde_json::from_value(made.clone()).unwrap();
    let (summary, end) = (player.get(&path).await, review.chances.last().unwrap());
    let winner = summary["players"]
        .as_array()
        .unwrap()
        .iter()
        .position(|each| each["result"]["won"] == true);
    assert_eq!(
        (json!(end.moves), end.seats[winner.unwrap()]),
        (summary["step_count"].clone(), 1_000)
    );
    assert_eq!(site.server.process.metric("reviews_made_total").await, 1.0);

    let site = site.with_flags(&[]).await;
    let player = site.guest().holding(&place);
    assert_eq!(player.ok(&ask, Value::Null).await, json!({"state": "done", "review": made}));
    let site = site.with_flags(&["--unowned-match-ms", "100"]).await;
    let mut sql = site.sql().await;
    until("it has gone with its match", async || {
        let count = query_scalar::<_, i64>("SELECT COUNT(*) FROM reviews");
        count.fetch_one(&mut sql).await.unwrap() == 0
    })
    .await;
}

async fn neither_one_address_nor_all_together_pass_the_bounds_of_the_queue(site: Site) {
    let flags =
        ["--bot-pace-ms", "0", "--requests-per-second", "1000", "--trusted-proxies", "127.0.0.1"];
    let site = site.with_flags(&flags).await;
    let [ada] = site.users(["Ada"]).await;
    let (_, path) = ada.finish_match().await;
    let (ask, mut sql) = (format!("POST {path}/review"), site.sql().await);
    // A room that is aside shows the hash of Ada's address.
    let mut client = ada.host_duel(json!({})).await;
    start(&mut client).await;
    assert!(client.command(Command::PutAside).await.is_err());
    let mut address = None;
    until("it is aside", async || {
        let select = query_scalar::<_, i64>("SELECT address FROM aside_rooms");
        address = select.fetch_optional(&mut sql).await.unwrap();
        address.is_some()
    })
    .await;
    let others = format!(
        "WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < 200)
           INSERT INTO matches (id, summary) SELECT 'other' || n, '' FROM count;
         INSERT INTO reviews (match_id, state, asked_at, claimed_until)
           SELECT id, 'waiting', 1, {FOR_EVER} FROM matches WHERE id LIKE 'other%'"
    );
    execute(&mut sql, others).await;
    assert_eq!(ada.refusal(&ask, Value::Null).await, "503 overloaded");
    until("it is counted", async || site.server.process.metric("reviews_waiting").await == 200.0)
        .await;

    let only_four = format!(
        "DELETE FROM reviews WHERE match_id NOT IN ('other1', 'other2', 'other3', 'other4');
         UPDATE reviews SET address = {}",
        address.unwrap()
    );
    execute(&mut sql, only_four).await;
    assert_eq!(ada.refusal(&ask, Value::Null).await, "429 rate_limited");
    assert_eq!(ada.refusal(&format!("GET {path}/review"), Value::Null).await, "404 not_found");
    let elsewhere = Caller { address: Some("192.0.2.7"), ..ada };
    let state = elsewhere.ok(&ask, Value::Null).await;
    assert!(state["state"] != "queued" || state["ahead"] == 4, "{state}");
    elsewhere.reviewed(&path).await;
}

async fn a_review_that_cannot_be_made_is_given_up(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let ((_, damaged), (_, deadly)) = (ada.finish_match().await, ada.finish_match().await);
    let mut sql = site.sql().await;
    let faults = format!(
        "UPDATE records SET gzipped = (SELECT digest FROM seat_tokens LIMIT 1) WHERE match_id = '{}';
         INSERT INTO reviews (match_id, state, asked_at, claims) VALUES ('{}', 'waiting', {FOR_EVER}, 3)",
        id_in(&damaged),
        id_in(&deadly),
    );
    execute(&mut sql, faults).await;
    for path in [&damaged, &deadly] {
        ada.call(&format!("POST {path}/review"), Value::Null).await;
        ada.wait_for(&format!("{path}/review"), |answer| answer["code"] == "unreviewable").await;
        assert_eq!(
            ada.refusal(&format!("POST {path}/review"), Value::Null).await,
            "409 unreviewable"
        );
    }
    assert_eq!(site.server.process.metric("reviews_failed_total").await, 2.0);

    execute(&mut sql, "UPDATE reviews SET asked_at = 1".into()).await;
    let site = site.with_flags(&[]).await;
    let ada = Caller { http: site.server.http(), ..ada };
    ada.wait_for(&format!("{deadly}/review"), |answer| answer["code"] == "not_found").await;
    ada.ok(&format!("POST {deadly}/review"), Value::Null).await;
    ada.reviewed(&deadly).await;
}

#[tokio::test]
async fn another_gateway_shows_the_progress_and_takes_over_from_one_that_dies() {
    let mut two = TwoGateways::start().await;
    // A whole match of four takes long enough to review.
    let room = json!({"public": true, "bots": ["easy", "easy", "easy"]});
    let joined = serde_json::from_value(two.operator.ok("POST /rooms", room).await).unwrap();
    let mut client = two.operator.http.client(&joined).await;
    start(&mut client).await;
    client
        .command(Command::SetBotPace { pace: hexmoot_protocol::BotPace::Instant })
        .await
        .unwrap()
        .unwrap();
    let path = two.operator.finish(&joined, &mut client).await;

    let (route, onlooker) = (format!("{path}/review"), two.guest_at("192.0.2.1"));
    two.cluster.gateways[1].signal(Signal::SIGSTOP);
    two.operator.ok(&format!("POST {route}"), Value::Null).await;
    two.operator.wait_for(&route, |state| state["state"] == "working").await;
    two.cluster.gateways[0].kill().await;
    two.cluster.gateways[1].signal(Signal::SIGCONT);
    assert_eq!(onlooker.get(&route).await["state"], "working");
    onlooker.reviewed(&path).await;
    let claims = query_scalar::<_, i64>("SELECT claims FROM reviews WHERE address IS NULL");
    assert_eq!(claims.fetch_one(&mut two.postgres.connect().await).await.unwrap(), 2);
    assert_eq!(two.cluster.gateways[1].metric("reviews_made_total").await, 1.0);
}

#[tokio::test]
async fn a_match_that_is_still_being_played_has_no_review_advice_or_playing_on() {
    let site = Site::on(None).await;
    let [ada] = site.users(["Ada"]).await;
    let mut client = ada.host_duel(json!({})).await;
    start(&mut client).await;
    while client.view.state.step_count < 12 {
        act(&mut client).await;
    }
    assert_eq!(client.view.room.match_id, None);
    // Nobody is told the id before the end, but the database has that of a match that is aside.
    let code = json!(client.view.room.code);
    assert!(client.command(Command::PutAside).await.is_err());
    let (mut sql, mut id) = (site.sql().await, None);
    until("it is aside", async || {
        let select = query_scalar::<_, String>("SELECT match_id FROM aside_rooms");
        id = select.fetch_optional(&mut sql).await.unwrap();
        id.is_some()
    })
    .await;
    let path = format!("/matches/{}", id.unwrap());
    let requests = [
        (format!("POST {path}/review"), Value::Null),
        (format!("GET {path}/review"), Value::Null),
        (format!("GET {path}/moves/8/advice"), Value::Null),
        (format!("POST {path}/play-on"), json!({"moves": 8, "seat": 0, "level": "master"})),
    ];
    let mut client = ada.take_seat(&code).await;
    assert_eq!(client.view.room.stage, Stage::Playing);
    for (route, body) in requests.clone() {
        assert_eq!(ada.refusal(&route, body).await, "404 not_found", "{route}");
    }
    forfeit(&mut client).await;
    ada.wait_for_matches(1).await;
    for (route, body) in requests {
        ada.ok(&route, body).await;
    }
    ada.reviewed(&path).await;
}
