use std::{
    io::Read,
    net::TcpListener,
    process::{Output, Stdio},
};

use flate2::read::GzDecoder;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::harness::*;

fn games(name: &str) -> String {
    format!("{}/tests/games/{name}.jsonl.gz", env!("CARGO_MANIFEST_DIR"))
}

fn records(name: &str) -> Vec<Value> {
    let mut text = vec![];
    GzDecoder::new(std::fs::File::open(games(name)).unwrap()).read_to_end(&mut text).unwrap();
    lines(&text)
}

async fn replay(contents: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    run(&[&["replay", file.path().to_str().unwrap()], flags].concat()).await
}

#[tokio::test]
async fn every_recorded_game_replays_with_no_difference() {
    for (name, summary) in
        [("catanatron", "200 records, 70861 steps"), ("rare", "24 records, 10630 steps")]
    {
        let output = run(&["replay", &games(name)]).await;
        assert!(
            output.status.success() && output.stdout.starts_with(summary.as_bytes()),
            "{output:?}"
        );
    }
}

#[tokio::test]
async fn each_refusal_comes_at_its_last_step() {
    let output = run(&["replay", "--trace", &games("refusals")]).await;
    let (records, traces) = (records("refusals"), lines(&output.stdout));
    assert_eq!((output.status.code(), traces.len()), (Some(1), 126));
    for (record, trace) in records.iter().zip(traces) {
        let last = record["steps"].as_array().unwrap().len() - 1;
        assert_eq!(
            (&trace["id"], &trace["refused"]["step"]),
            (&record["id"], &json!(last)),
            "{}",
            record["rule"]
        );
        assert_eq!(trace["steps"].as_array().unwrap().len(), last);
    }
}

#[tokio::test]
async fn a_trace_comes_from_the_rules_and_not_from_the_record() {
    let full = records("rare").into_iter().find(|record| record["complete"] == true).unwrap();
    let steps = || full["steps"].as_array().unwrap().iter();
    let bare_steps: Vec<_> =
        steps().map(|step| json!({"seat": step["seat"], "move": step["move"]})).collect();
    let bare = json!({"seats": full["seats"], "board": full["board"], "deck": full["deck"], "steps": bare_steps});
    let expected: Vec<_> =
        steps().map(|step| json!({"legal": step["legal"], "after": step["after"]})).collect();
    let trace = lines(&replay(bare.to_string(), &["--trace"]).await.stdout);
    assert_eq!(
        trace,
        [json!({"id": null, "steps": expected, "winner": full["winner"], "refused": null})]
    );
}

#[tokio::test]
async fn a_changed_record_fails_and_says_where() {
    let record = records("rare").remove(0);
    let first = |field: &str| {
        record["steps"]
            .as_array()
            .unwrap()
            .iter()
            .position(|step| !step["move"][field].is_null())
            .unwrap()
    };
    let (roll, steal) = (first("dice"), first("stolen"));
    for (place, value, complaint) in [
        ("/steps/3/after/bank/0".into(), json!(0), "step 3 differs in after.bank".into()),
        ("/steps/0/legal/camp".into(), json!([]), "step 0 differs in legal".into()),
        (
            format!("/steps/{roll}/move/dice"),
            json!([0, 255]),
            format!("step {roll} is refused (impossible_outcome)"),
        ),
        (
            format!("/steps/{steal}/move/stolen"),
            json!(null),
            format!("step {steal} is refused (impossible_outcome)"),
        ),
        ("/steps/1/seat".into(), json!(-1), "step 1 is refused (malformed)".into()),
        ("/steps/1/seat".into(), json!(200), "step 1 is refused (not_playing)".into()),
        ("/winner".into(), json!(9), "differs in winner".into()),
        ("/deck".into(), json!(["knight"]), "the deck does not hold".into()),
        ("/seats".into(), json!(0), "2 to 8 seats".into()),
        ("/board/warden".into(), json!([9, 9]), "the Warden starts at 9,9".into()),
    ] {
        let (place, complaint): (String, String) = (place, complaint);
        let mut changed = record.clone();
        *changed.pointer_mut(&place).unwrap() = value;
        assert_fails_in_one_line(replay(changed.to_string(), &[]).await, &complaint);
    }
    assert_fails_in_one_line(replay("", &[]).await, "holds no records");
    assert_fails_in_one_line(replay(format!("[{record}]"), &[]).await, "not a JSON array");
    assert_fails_in_one_line(replay("\n\nhello", &[]).await, "line 3: this is not a match record");
}

#[tokio::test]
async fn records_are_read_as_editors_save_them() {
    let record = records("rare").remove(0);
    let plain = format!("{record}\n{record}\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = replay(&plain, &[]).await;
    assert!(expected.stdout.starts_with(b"2 records"));
    for saved in [
        format!("\u{feff}{record}\r\n\r\n  {record}").into_bytes(),
        format!("{record:#}\r\n{record:#}").into_bytes(),
        utf16,
    ] {
        assert_eq!(replay(saved, &[]).await, expected);
    }
}

#[tokio::test]
async fn the_arena_counts_wins_in_the_order_of_its_bots() {
    let output =
        run(&["arena", "--bots", "random, Easy,random", "--games", "12", "--seed", "s", "--json"])
            .await;
    let counters = lines(&output.stdout).remove(0);
    assert_eq!((&counters["games"], counters["wins"].as_array().unwrap().len()), (&json!(12), 3));
    assert!(
        counters["wins"][1].as_u64().unwrap() >= 9 && counters["moves"].as_u64().unwrap() > 1_000,
        "{counters}"
    );
    let ratings: [i32; 3] = serde_json::from_value(counters["ratings"].clone()).unwrap();
    let easy = hexmoot_protocol::BotLevel::Easy.rating();
    assert!(ratings[1] == easy && ratings[0] == ratings[2] && ratings[0] < easy, "{counters}");
    assert!(counters["cpu_seconds"].as_f64().unwrap() > 0.0);
}

#[tokio::test]
async fn the_arena_stops_once_a_comparison_is_decided() {
    let verdict = async |bots, percent| {
        let flags = [
            "arena",
            "--bots",
            bots,
            "--games",
            "300",
            "--seed",
            "s",
            "--json",
            "--until-decided",
            percent,
        ];
        let result = lines(&run(&flags).await.stdout).remove(0);
        let games = result["games"].as_u64().unwrap();
        assert!(games < 30 && games.is_multiple_of(2), "{result}");
        result["verdict"].clone()
    };
    assert_eq!(
        [verdict("easy,random", "50").await, verdict("random,easy", "40").await],
        ["above", "below"]
    );
}

#[tokio::test]
async fn the_arena_can_forbid_offers_or_seat_an_exploiter() {
    let offers_per_turn = async |flag| {
        let flags = ["arena", "--bots", "normal,normal,normal", "--games", "3", "--json", flag];
        lines(&run(&flags).await.stdout).remove(0)["offers_per_turn"][0].as_f64().unwrap()
    };
    assert_eq!(offers_per_turn("--no-offers").await, 0.0);
    assert!(offers_per_turn("--exploit").await > 2.0);
}

#[tokio::test]
async fn the_arena_says_what_is_wrong_with_a_program() {
    for (command, fault) in [
        ("mine=/no/such/program", "cannot be started"),
        ("mine=/bin/sh -c exit", "has exited"),
        ("mine=/bin/sh -c 'read view; read next'", "has not answered"),
        ("mine=/bin/sh -c 'echo Hello; read view'", "\"Hello\", which is not a move"),
        (r#"mine=/bin/sh -c "echo '{\"type\":\"roll\"}'; read view""#, "chose Roll"),
        ("other=/bin/sh", "no --program names"),
    ] {
        let flags = [
            "arena",
            "--bots",
            "mine,easy",
            "--games",
            "1",
            "--patience",
            "2",
            "--program",
            command,
        ];
        assert_fails_in_one_line(run(&flags).await, fault);
    }
}

#[tokio::test]
async fn a_taken_port_or_data_folder_gives_one_clear_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, data) = (taken.local_addr().unwrap().to_string(), TempDir::new().unwrap());
    let output = run(&["--listen", &address, "--data", data.path().to_str().unwrap()]).await;
    assert_fails_in_one_line(output, &format!("cannot listen on {address}"));

    let first = Serve::start(&[]).await;
    let output =
        run(&["serve", "--listen", "127.0.0.1:0", "--data", first.data.path().to_str().unwrap()])
            .await;
    assert_fails_in_one_line(output, "another hexmoot is using it");
}

#[tokio::test]
async fn an_unusable_redis_gives_one_clear_line_without_its_password() {
    let nobody = format!("127.0.0.1:{}", free_port());
    for role in [&["gateway", "--listen", "127.0.0.1:0"][..], &["room-node"], &["matchmaker"]] {
        let output =
            run(&[role, &["--redis", &format!("redis://:sesame@{nobody}")]].concat()).await;
        assert!(
            !assert_fails_in_one_line(output, &format!("cannot use Redis at {nobody}"))
                .contains("sesame")
        );
    }
    assert_fails_in_one_line(
        run(&["room-node", "--redis", "localhost"]).await,
        "a Redis URL looks like",
    );
    let evicting = RedisServer::start(&["--maxmemory-policy", "allkeys-lru"]).await;
    assert_fails_in_one_line(
        run(&["room-node", "--redis", &evicting.url()]).await,
        "set noeviction",
    );
}

#[tokio::test]
async fn advice_comes_for_each_line_as_it_arrives_and_is_a_legal_next_move() {
    let mut child =
        hexmoot(&["advise", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = async |record: &Value| {
        input.write_all(format!("{record}\n").as_bytes()).await.unwrap();
        serde_json::from_str::<Value>(&answers.next_line().await.unwrap().unwrap()).unwrap()
    };
    let mut record =
        records("catanatron").into_iter().find(|record| record["complete"] == true).unwrap();
    assert_eq!(ask(&record).await, Value::Null);
    assert_eq!(ask(&json!({"seats": 4})).await, Value::Null);

    (record["steps"], record["winner"]) = (json!([]), Value::Null);
    for seat in [0, 0, 1, 1, 2, 2] {
        let chosen = ask(&record).await;
        record["steps"].as_array_mut().unwrap().push(json!({"seat": seat, "move": chosen}));
    }
    assert!(replay(record.to_string(), &[]).await.status.success());
}

#[tokio::test]
async fn the_program_names_its_version_its_commands_and_its_completions() {
    let printed = async |arguments: &[&str]| {
        let output = run(arguments).await;
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(printed(&["--version"]).await, format!("hexmoot {}\n", env!("CARGO_PKG_VERSION")));
    let help = printed(&["--help"]).await;
    assert!(
        help.contains("--listen") && help.contains("room-node") && !help.contains("--lease-ms")
    );
    assert!(printed(&["serve", "--help"]).await.contains("--lease-ms"));
    for shell in ["bash", "Zsh", "fish"] {
        assert!(printed(&["completions", shell]).await.contains("max-rooms"), "{shell}");
    }
}
