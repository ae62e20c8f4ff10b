//! libfaketime moves one process's wall clock and leaves its monotonic one, as a machine's sleep does.

use std::{fs, path::PathBuf, time::SystemTime};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use super::*;

const HOUR_MS: i64 = 3_600_000;

struct WallClock(TempDir);

impl WallClock {
    fn file(&self) -> PathBuf {
        self.0.path().join("offset")
    }

    /// `offset` is like `+1h`.
    fn set(&self, offset: &str) {
        let draft = self.0.path().join("draft");
        fs::write(&draft, offset).and_then(|()| fs::rename(draft, self.file())).unwrap();
    }

    async fn of(command: &mut Command, offset: &str) -> WallClock {
        let library =
            Command::new("faketime").args(["-m", "now", "printenv", "LD_PRELOAD"]).output();
        let library = library.await.expect("tests/run installs faketime").stdout;
        let clock = WallClock(TempDir::new().unwrap());
        clock.set(offset);
        command.env("LD_PRELOAD", String::from_utf8(library).unwrap().trim());
        command.env("FAKETIME_TIMESTAMP_FILE", clock.file());
        command.envs([("FAKETIME_NO_CACHE", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]);
        clock
    }
}

/// To the nearest hour.
fn hours_ahead(update: &Value) -> i64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    (update["now"].as_i64().unwrap() - now + HOUR_MS / 2).div_euclid(HOUR_MS)
}

#[tokio::test]
async fn after_a_sleep_the_time_is_right_and_nobody_is_charged_for_it() {
    let data = TempDir::new().unwrap();
    let mut command = hexmoot(&["--listen", "127.0.0.1:0", "--no-rate-limit", "--data"]);
    let clock = WallClock::of(command.arg(data.path()), "+0").await;
    let server = Process::start(&mut command).await;
    let http = server.http();
    let host = http.create(json!({"options": {"seats": 2, "speed": "slow"}})).await;
    let guest = http.api().join(host.room, "Guest").await.unwrap();
    let ((mut host, _), (mut guest, _)) =
        (http.greeted(&host, "c").await, http.greeted(&guest, "c").await);
    for socket in [&mut guest, &mut host] {
        socket.command(1, json!({"type": "ready", "ready": true})).await;
    }
    let before = host.command(2, json!({"type": "start"})).await;

    let mut seq = 2;
    for (offset, hours) in [("+8h", 8), ("+5h", 5)] {
        clock.set(offset);
        eventually("its time is right", async || {
            seq += 1;
            hours_ahead(&host.command(seq, chat("awake")).await) == hours
        })
        .await;
        // That command may have been carried out just before the jump, and answered just after it.
        seq += 1;
        let after = host.command(seq, chat("awake")).await;
        assert_eq!(after["state"]["step_count"], 0, "no move was made for anybody");
        let time_left = |update: &Value| {
            let clocks = update["state"]["clocks"].as_array().unwrap();
            let ends_at = clocks.iter().find_map(|clock| clock["ends_at"].as_i64());
            ends_at.unwrap() - update["now"].as_i64().unwrap()
        };
        let charged = time_left(&before) - time_left(&after);
        assert!((-1_000..30_000).contains(&charged), "{charged} ms after {offset}");
    }
}

#[tokio::test]
async fn bots_play_on_after_the_clock_is_set_back() {
    let data = TempDir::new().unwrap();
    let mut command = hexmoot(&["--listen", "127.0.0.1:0", "--bot-pace-ms", "20", "--data"]);
    let clock = WallClock::of(command.arg(data.path()), "+0").await;
    let server = Process::start(&mut command).await;
    let http = server.http();
    let host = http.create(json!({"bots": ["easy", "easy", "easy"]})).await;
    let (mut socket, _) = http.greeted(&host, "c").await;
    socket.command(1, json!({"type": "ready", "ready": true})).await;
    socket.command(2, json!({"type": "start"})).await;
    socket.command(3, json!({"type": "move", "turn": 0, "move": {"type": "forfeit"}})).await;
    socket.command(4, chat("before")).await;

    clock.set("-3h");
    let has_moved = |update: &Value| update["steps"][0].is_object() && hours_ahead(update) == -3;
    soon("a bot moves", socket.next_that(has_moved)).await;
    let answer = socket.command(5, chat("after")).await;
    assert_eq!(answer["acked"], 5, "{answer}");
}

#[tokio::test]
async fn a_node_whose_clock_is_wrong_goes_by_the_stores_and_says_so() {
    let redis = RedisServer::start(&[]).await;
    let cluster = Cluster::start_with(&redis.url(), 0, &[]).await;
    let mut command = hexmoot(&["room-node", "--redis", &redis.url()]);
    let _clock = WallClock::of(&mut command, "+2h").await;
    let room_node = Process::start(&mut command).await;
    let gateway = cluster.start_gateway("127.0.0.1:0").await;
    let http = gateway.http();
    let (_, view) = http.greeted(&http.create(json!({})).await, "c").await;
    assert_eq!(hours_ahead(&view), 0);

    room_node.wait_for_log("clock differs").await;
    assert_eq!((room_node.metric("clock_skew_seconds").await / 60.0).round(), 120.0);
    assert!(gateway.metric("clock_skew_seconds").await.abs() < 1.0);
    assert!(!gateway.log().contains("clock"));
}
