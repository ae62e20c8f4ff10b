use hexmoot_protocol::Command;
use hexmoot_rules::Move;
use opentelemetry_proto::tonic::trace::v1::Span;
use serde_json::{Value, json};

use crate::harness::*;

/// Makes two other commands and one move, then stops the processes, which sends what they still hold.
async fn make_a_move(variables: &[(&str, &str)]) {
    let redis = RedisServer::start(&[]).await;
    let mut cluster = Cluster::start_with(&redis.url(), 1, variables).await;
    let http = cluster.gateways[0].http();
    let mut client = http.client(&http.create(json!({"bots": ["easy", "easy"]})).await).await;
    for command in [
        Command::Ready { ready: true, nonce: None },
        Command::Start,
        Command::Move { turn: 0, chosen: Move::Forfeit },
    ] {
        client.command(command).await.unwrap().unwrap();
    }
    drop(client);
    cluster.gateways[0].drain().await;
    cluster.room_nodes[0].drain().await;
}

async fn spans_of_a_move(ratio: &str) -> Vec<(String, Span)> {
    let collector = Collector::start().await;
    make_a_move(&[("HEXMOOT_OTLP_ENDPOINT", &collector.url), ("HEXMOOT_TRACE_RATIO", ratio)]).await;
    assert_eq!(collector.received().metrics, [], "the flag is for traces alone");
    collector.received().spans.clone()
}

#[tokio::test]
async fn the_standard_variables_send_traces_and_metrics_over_https() {
    let (collector, certificates) = (Collector::start().await, Certificates::new().await);
    make_a_move(&[
        ("OTEL_EXPORTER_OTLP_ENDPOINT", &collector.behind_tls(&certificates).await),
        ("SSL_CERT_FILE", &certificates.path("ca.pem")),
        ("OTEL_EXPORTER_OTLP_HEADERS", "x-key=open%20sesame"),
        ("OTEL_TRACES_SAMPLER", "parentbased_always_on"),
        ("OTEL_RESOURCE_ATTRIBUTES", "deployment.environment.name=staging"),
        ("OTEL_SERVICE_NAME", "club"),
    ])
    .await;
    let received = collector.received();
    assert!(received.keys.iter().all(|key| key == "open sesame"), "{:?}", received.keys);
    let (resource, _) = received.spans.iter().find(|(_, span)| span.name == "room.commit").unwrap();
    for wanted in ["\"club\"", "staging", "service.version", "service.instance.id"] {
        assert!(resource.contains(wanted), "{resource}");
    }
    let has = |name: &str, unit: &str| {
        received.metrics.iter().any(|metric| metric.name == name && metric.unit == unit)
    };
    assert!(has("hexmoot.moves", "") && has("hexmoot.command.duration", "s"));
    if cfg!(target_os = "linux") {
        assert!(has("process.cpu.time", "s") && has("process.memory.usage", "By"));
    }
}

#[tokio::test]
async fn an_export_that_fails_is_logged_and_one_that_cannot_work_stops_the_start() {
    let (collector, certificates) = (Collector::start().await, Certificates::new().await);
    let (redis, untrusted) =
        (RedisServer::start(&[]).await, collector.behind_tls(&certificates).await);
    let variables =
        [("OTEL_EXPORTER_OTLP_ENDPOINT", &*untrusted), ("OTEL_METRIC_EXPORT_INTERVAL", "100")];
    let node = ["room-node", "--redis", &redis.url()];
    let process = Process::start(hexmoot(&node).envs(variables)).await;
    process.wait_for_log("Export").await;
    assert_eq!(collector.received().metrics, []);

    for (name, value) in [
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "127.0.0.1:4318"),
        ("OTEL_TRACES_EXPORTER", "zipkin"),
        ("OTEL_TRACES_SAMPLER", "xray"),
    ] {
        let output = hexmoot(&node).envs(variables).env(name, value).output().await.unwrap();
        assert_fails_in_one_line(output, &format!("{name} must be"));
    }
}

#[tokio::test]
async fn one_trace_follows_a_move_from_the_gateway_to_its_commit() {
    let spans = spans_of_a_move("1").await;
    let is_move = |span: &Span| {
        span.attributes.iter().any(|pair| {
            pair.key == "hexmoot.command.is_move" && format!("{pair:?}").contains("true")
        })
    };
    let (gateway, root) = spans.iter().find(|(_, span)| is_move(span)).unwrap();
    let child_of = |parent: &Span| {
        spans
            .iter()
            .find(|(_, span)| {
                span.trace_id == root.trace_id && span.parent_span_id == parent.span_id
            })
            .unwrap()
    };
    let (room_node, handle) = child_of(root);
    let (_, commit) = child_of(handle);
    assert_eq!(
        [&root.name, &handle.name, &commit.name],
        ["gateway.command", "room.handle", "room.commit"]
    );
    assert!(gateway.contains("hexmoot-gateway") && room_node.contains("hexmoot-room-node"));
}

#[tokio::test]
async fn a_command_that_is_not_sampled_makes_no_span() {
    assert_eq!(spans_of_a_move("0").await, []);
}

#[tokio::test]
async fn metrics_count_what_happens_and_json_logs_hold_no_secret() {
    let mut server = Serve::start(&["--log", "trace", "--log-format", "json"]).await;
    let (http, process) = (server.http(), &mut server.process);
    let host = http
        .create(json!({"password": "open sesame", "options": {"seats": 2}, "bots": ["easy"]}))
        .await;
    let (mut socket, _) = http.greeted(&host, "c").await;
    socket.command(1, json!({"type": "start"})).await;
    socket.command(2, json!({"type": "ready", "ready": true})).await;
    socket.command(3, json!({"type": "start"})).await;
    let ended =
        socket.command(4, json!({"type": "move", "turn": 0, "move": {"type": "forfeit"}})).await;
    http.api().history(&host).await.unwrap();

    let moves = ended["state"]["step_count"].as_f64().unwrap();
    for (name, value) in [
        ("sockets", 1.0),
        ("rooms", 1.0),
        ("moves_total", moves),
        ("command_seconds_count", 4.0),
        ("refusals_total{code=\"not_all_ready\"}", 1.0),
    ] {
        assert_eq!(process.metric(name).await, value, "{name}");
    }

    // A refusal is stored too, and so are the match's record and that it is archived.
    let commits = 6.0 + moves;
    until("the match is archived", async || {
        process.metric("commit_seconds_count").await == commits
    })
    .await;

    process.drain().await;
    let log = process.log();
    assert!(
        log.lines().all(|line| serde_json::from_str::<Value>(line).unwrap()["level"].is_string())
    );
    assert!(log.contains("joined the cluster"));
    for secret in [&host.token.0, "open sesame", ended["room"]["proof"]["secret"].as_str().unwrap()]
    {
        assert!(!log.contains(secret));
    }
}
