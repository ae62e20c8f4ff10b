//! A match with an optional module, from the room list to the archive.

use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection, query};

use super::{Site, forfeit, play_out, start};
use crate::harness::*;

on_both!(
    a_match_with_a_module_is_played_by_clients_that_say_so_and_kept,
    a_match_of_a_later_format_is_left_out_of_a_history,
);

async fn a_match_with_a_module_is_played_by_clients_that_say_so_and_kept(site: Site) {
    let (guest, [ada]) = (site.guest(), site.users(["Ada"]).await);
    let modules = json!(["busiest_harbors"]);
    let room = json!({"public": true, "options": {"modules": modules}});
    let joined = serde_json::from_value(ada.ok("POST /rooms", room).await).unwrap();
    let (_, answer) = ada.http.greeted(&joined, "tab").await;
    assert_eq!(answer["refusal"]["code"], "unsupported_module");
    let join = format!("POST /rooms/{}/players", joined.room);
    assert_eq!(guest.refusal(&join, json!({"player_name": "Bo"})).await, "409 unsupported_module");
    guest.ok(&join, json!({"player_name": "Bo", "modules": modules})).await;
    let _host = ada.http.client(&joined).await;
    until("it is listed", async || guest.get("/rooms").await["rooms"][0]["modules"] == modules)
        .await;

    let mut client = ada.host_duel(json!({"modules": modules, "points_to_win": 6})).await;
    play_out(&mut client).await;
    ada.wait_for_matches(1).await;
    let summary = ada.get(&format!("/users/{}/matches", ada.id)).await["items"][0].take();
    assert_eq!(summary["options"]["modules"], modules);
    let path = format!("/matches/{}", summary["id"].as_str().unwrap());
    let replay = ada.get(&format!("{path}/replay")).await;
    assert_eq!(replay["start"]["other_awards"][0]["award"], "busiest_harbors");

    let record = ada.get(&format!("{path}/record")).await;
    assert_eq!(record["format"], 2);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record.to_string()).unwrap();
    assert!(run(&["replay", file.path().to_str().unwrap()]).await.status.success());
}

async fn a_match_of_a_later_format_is_left_out_of_a_history(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let history = format!("/users/{}/matches", ada.id);
    let play = async |count| {
        let mut client = ada.host_duel(json!({})).await;
        start(&mut client).await;
        forfeit(&mut client).await;
        ada.wait_for_matches(count).await;
        ada.column(&history, "/id").await[0].take()
    };
    let later = play(1).await;
    sqlx::any::install_default_drivers();
    let mut database = AnyConnection::connect(&site.sql_url()).await.unwrap();
    for statement in [
        r#"UPDATE matches SET summary = '{"format":99,"data":{}}'"#,
        r#"UPDATE finishers SET format = 99, result = '{"format":99,"data":{}}'"#,
    ] {
        query(statement).execute(&mut database).await.unwrap();
    }
    let classic = play(2).await;
    assert_eq!(ada.column(&history, "/id").await, json!([classic]));
    let route = format!("GET /matches/{}", later.as_str().unwrap());
    assert_eq!(ada.refusal(&route, Value::Null).await, "503 unavailable");
}
