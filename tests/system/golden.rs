//! What each release stored and sent, from `tests/golden`. Later ones may add to it, and no more.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use hexmoot_protocol::{ClientFrame, Encoding, NESTING_MAX, ServerFrame};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sqlx::{ConnectOptions, Connection, Executor};
use tempfile::TempDir;

use crate::harness::*;

/// What a release's folder must hold, so that a damaged fixture cannot pass for a small one.
struct Release {
    version: &'static str,
    rooms: usize,
    records: &'static [&'static str],
    client_frames: &'static str,
    server_frames: &'static str,
}

const RELEASES: [Release; 2] = [
    Release {
        version: "0.1.0",
        rooms: 10,
        records: &["record.json"],
        client_frames: "browse command hello listen ping queue recall say watch",
        server_frames: "closed delayed listening matched notice pong queued recalled refused rooms scene update",
    },
    Release {
        version: "0.2.0",
        rooms: 23,
        records: &["record.json", "records.jsonl"],
        client_frames: "browse browse_queue command follow hello listen ping queue recall say unfollow visit watch",
        server_frames: "closed delayed listening matched notice pong queued recalled refused rooms scene site \
                        tournament unfollowed update waits",
    },
];
/// Sentences for people may be reworded.
const PROSE: [&str; 3] = ["description", "summary", "message"];

fn releases() -> [PathBuf; RELEASES.len()] {
    RELEASES.map(|Release { version, .. }| {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(version)
    })
}

fn read(release: &Path, name: &str) -> Value {
    serde_json::from_slice(&fs::read(release.join(name)).unwrap()).unwrap()
}

/// Where `now` first lacks something that `then` had. In a `schema`, lists are sets that may grow.
fn first_loss(then: &Value, now: &Value, schema: bool) -> Option<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().find_map(|(key, part)| {
            let loss = match now.get(key) {
                Some(Value::String(_)) if PROSE.contains(&key.as_str()) => None,
                Some(kept) => first_loss(part, kept, schema),
                None => Some(" is gone".into()),
            };
            loss.map(|loss| format!("/{key}{loss}"))
        }),
        (Value::Array(then), Value::Array(now)) if schema => {
            let is_lost =
                |part: &&Value| now.iter().all(|kept| first_loss(part, kept, true).is_some());
            then.iter().find(is_lost).map(|part| format!(" has lost {part}"))
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).enumerate().find_map(|(place, (part, kept))| {
                first_loss(part, kept, false).map(|loss| format!("/{place}{loss}"))
            })
        }
        _ => (then != now).then(|| format!(" was {then}, and is {now}")),
    }
}

#[track_caller]
fn assert_keeps(then: &Value, now: &Value, what: impl std::fmt::Display) {
    assert_eq!(first_loss(then, now, false), None, "{what}");
}

fn copy_data_of(release: &Path) -> TempDir {
    let data = TempDir::new().unwrap();
    for name in ["rooms.sqlite", "archive.sqlite"] {
        fs::copy(release.join(name), data.path().join(name)).unwrap();
    }
    data
}

async fn serve_data_of(release: &Path) -> Serve {
    Serve::start_on(copy_data_of(release), &["--no-rate-limit"]).await
}

async fn get(http: &Http, path: &str, token: &Value) -> Value {
    let request = http.get(&format!("/api/v1{path}")).bearer_auth(token.as_str().unwrap());
    Http::answer(request).await.1
}

#[test]
fn only_a_loss_or_a_change_counts() {
    let then = json!({"a": [{"b": 1}], "message": "Old"});
    let loss = |now, schema| first_loss(&then, &now, schema);
    assert_eq!(loss(json!({"a": [{"b": 1, "c": 2}], "message": "New"}), false), None);
    assert_eq!(loss(json!({"a": [{"b": 2}]}), false).unwrap(), "/a/0/b was 1, and is 2");
    assert_eq!(loss(json!({"a": [{"b": 1}]}), false).unwrap(), "/message is gone");
    let longer = json!({"a": [{"c": 1}, {"b": 1}], "message": ""});
    assert!(loss(longer.clone(), false).is_some() && loss(longer, true).is_none());
    assert!(loss(json!({"a": [{"c": 1}], "message": ""}), true).is_some());
}

#[tokio::test]
async fn a_stored_room_opens_in_each_phase_and_mode_and_plays_on_as_it_would_have() {
    for (release, holds) in releases().into_iter().zip(RELEASES) {
        let server = serve_data_of(&release).await;
        let (http, rooms) = (server.http(), read(&release, "rooms.json"));
        assert_eq!(rooms.as_array().unwrap().len(), holds.rooms);
        for room in rooms.as_array().unwrap() {
            let (code, token, phase) =
                (room["room"].as_str().unwrap(), &room["token"], &room["phase"]);
            let mut socket = http.socket().await;
            let mut hello =
                json!({"type": "hello", "room": code, "token": token, "client": "later"});
            // A client of 0.1.0 names no modules, and must still be let into that release's rooms.
            if holds.version != "0.1.0" {
                hello["modules"] = json!(["*"]);
            }
            socket.send(hello).await;
            assert_keeps(&room["found"], &socket.next().await, phase);
            for part in ["moves", "chat"] {
                assert_keeps(
                    &room[part],
                    &get(&http, &format!("/rooms/{code}/{part}"), token).await,
                    phase,
                );
            }
            assert_keeps(
                &room["steps"],
                &socket.command(1, room["command"].clone()).await["steps"],
                phase,
            );
        }
    }
}

#[tokio::test]
async fn a_database_opens_with_all_that_it_held() {
    for release in releases() {
        let server = serve_data_of(&release).await;
        let (http, archive) = (server.http(), read(&release, "archive.json"));
        let token =
            http.post("/api/v1/auth/login", archive["login"].clone()).await.1["access_token"]
                .take();
        for (path, answer) in archive["answers"].as_object().unwrap() {
            if path != "/leaderboard" {
                assert_keeps(answer, &get(&http, path, &token).await, path);
                continue;
            }
            // Ratings of so few matches are provisional, so only profiles show them.
            for ranked in answer["items"].as_array().unwrap() {
                let profile = get(&http, &format!("/users/{}", ranked["user"]["id"]), &token).await;
                for part in ["user", "statistics"] {
                    assert_keeps(&ranked[part], &profile[part], part);
                }
            }
        }
        assert_eq!(get(&http, "/me", &archive["api_token"]).await["user"]["name"], "Robot");
        let me = get(&http, "/me", &token).await;
        assert_eq!(
            http.get(me["user"]["avatar"].as_str().unwrap()).send().await.unwrap().status(),
            200
        );
    }
}

#[tokio::test]
async fn a_stored_match_is_played_on_and_reviewed() {
    for release in releases() {
        let server = serve_data_of(&release).await;
        let (http, archive) = (server.http(), read(&release, "archive.json"));
        let signed_in = http.post("/api/v1/auth/login", archive["login"].clone()).await.1;
        let token = &signed_in["access_token"];
        let history =
            get(&http, &format!("/users/{}/matches", signed_in["user"]["id"]), token).await;
        assert!(history["items"][0].is_object());
        for summary in history["items"].as_array().unwrap() {
            let (id, moves) =
                (summary["id"].as_str().unwrap(), summary["step_count"].as_u64().unwrap() / 2);
            let request = http.request("POST", &format!("/api/v1/matches/{id}/play-on"));
            let body = json!({"moves": moves, "seat": 0, "level": "normal"});
            let (status, joined) =
                Http::answer(request.bearer_auth(token.as_str().unwrap()).json(&body)).await;
            assert_eq!(status, 201, "{joined}");
            let (_, update) = http.greeted(&serde_json::from_value(joined).unwrap(), "tab").await;
            assert_eq!(update["room"]["played_on"], json!({"match": id, "moves": moves}));
            assert_eq!(update["state"]["step_count"], moves);

            let ask = http.request("POST", &format!("/api/v1/matches/{id}/review"));
            assert_eq!(Http::answer(ask.bearer_auth(token.as_str().unwrap())).await.0, 200);
            let path = format!("/matches/{id}/review");
            until("it is reviewed", async || get(&http, &path, token).await["state"] == "done")
                .await;
        }
    }
}

#[tokio::test]
async fn a_ban_from_before_the_log_is_in_it_and_can_be_undone() {
    let (release, data) = (&releases()[0], copy_data_of(&releases()[0]));
    let mut sql =
        hexmoot_sqlite::options(&data.path().join("archive.sqlite")).connect().await.unwrap();
    sql.execute("UPDATE users SET is_banned = 1 WHERE name = 'Robot'").await.unwrap();
    sql.close().await.unwrap();
    let server = Serve::start_on(data, &[]).await;
    let (http, archive) = (server.http(), read(release, "archive.json"));
    let token =
        http.post("/api/v1/auth/login", archive["login"].clone()).await.1["access_token"].take();
    let ban = get(&http, "/acts?sanctions=true", &token).await["items"][0].take();
    assert_eq!(json!([ban["kind"], ban["name"], ban["until"]]), json!(["ban", "Robot", null]));

    let undo = http.request("POST", &format!("/api/v1/acts/{}/undo", ban["id"]));
    assert_eq!(Http::answer(undo.bearer_auth(token.as_str().unwrap())).await.0, 200);
    assert_eq!(get(&http, "/me", &archive["api_token"]).await["user"]["name"], "Robot");
}

#[tokio::test]
async fn a_record_replays_and_a_map_deals_the_same_setup() {
    for (release, holds) in releases().into_iter().zip(RELEASES) {
        let path = |name: &str| release.join(name).to_str().unwrap().to_owned();
        for records in holds.records {
            for command in ["replay", "verify"] {
                let checked = run(&[command, &path(records)]).await;
                assert!(checked.status.success(), "{checked:?}");
            }
        }
        let dealt =
            run(&["setup", "--map", &path("map.json"), "--seed", "golden", "--format", "json"])
                .await;
        let mut setup = read(&release, "setup.json");
        setup.as_object_mut().unwrap().remove("map");
        assert_keeps(&setup, &lines(&dealt.stdout)[0], "the setup");
    }
}

#[tokio::test]
async fn the_api_keeps_every_route_and_field() {
    let server = Serve::start(&[]).await;
    let (_, document) = server.http().fetch("/api/v1/openapi.json").await;
    for release in releases() {
        let then = read(&release, "openapi.json");
        for part in ["paths", "components"] {
            assert_eq!(first_loss(&then[part], &document[part], true), None, "{part}");
        }
    }
}

/// Each frame must be read, and be written again with all that it had. Gives their types.
fn reread<Frame: Serialize + DeserializeOwned>(file: &Path, encoding: Encoding) -> Vec<String> {
    let (bytes, mut types) = (fs::read(file).unwrap(), Vec::new());
    let mut rest = &bytes[..];
    while !rest.is_empty() {
        let length = match encoding {
            Encoding::Json => rest.iter().position(|&byte| byte == b'\n').unwrap() + 1,
            Encoding::MessagePack => {
                let mut cursor = Cursor::new(rest);
                rmp_serde::from_read::<_, Value>(&mut cursor).unwrap();
                cursor.position() as usize
            }
        };
        let sent = rest.split_off(..length).unwrap();
        let then: Value = encoding.decode(sent, NESTING_MAX).unwrap();
        let frame: Frame =
            encoding.decode(sent, NESTING_MAX).unwrap_or_else(|why| panic!("{why} {then}"));
        let now = encoding.decode(&encoding.encode(&frame), NESTING_MAX).unwrap();
        assert_keeps(&then, &now, file.display());
        types.push(then["type"].as_str().unwrap().to_owned());
    }
    types.sort_unstable();
    types.dedup();
    types
}

#[test]
fn every_kind_of_frame_is_read_and_written_in_both_encodings() {
    for (release, holds) in releases().into_iter().zip(RELEASES) {
        for (encoding, ending) in [(Encoding::Json, "jsonl"), (Encoding::MessagePack, "msgpack")] {
            let file = |side: &str| release.join(side).with_extension(ending);
            assert_eq!(
                reread::<ClientFrame>(&file("client"), encoding).join(" "),
                holds.client_frames
            );
            assert_eq!(
                reread::<ServerFrame>(&file("server"), encoding).join(" "),
                holds.server_frames
            );
        }
    }
}
