use serde_json::{Value, json};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use crate::harness::*;

const ROOMS: &str = "/api/v1/rooms";

fn host() -> Value {
    json!({"player_name": "Host"})
}

#[tokio::test]
async fn rooms_and_passwords_are_rationed_by_address() {
    let server = Serve::start(&["--rooms-per-minute", "1", "--passwords-per-minute", "2"]).await;
    let http = server.http();
    let room = http.create(json!({"password": "right"})).await.room;
    // Nobody is a trusted proxy, so this changes nothing.
    let second = http
        .request("POST", ROOMS)
        .json(&host())
        .header("x-forwarded-for", "203.0.113.9")
        .send()
        .await
        .unwrap();
    assert_eq!(
        (second.status().as_u16(), second.headers().contains_key("retry-after")),
        (429, true)
    );

    let guess = async || {
        http.post(
            &format!("{ROOMS}/{room}/players"),
            json!({"player_name": "G", "password": "wrong"}),
        )
        .await
        .0
    };
    assert_eq!([guess().await, guess().await], [403, 429]);
}

#[tokio::test]
async fn behind_a_trusted_proxy_each_forwarded_address_has_its_own_ration() {
    let server =
        Serve::start(&["--rooms-per-minute", "1", "--trusted-proxies", "127.0.0.0/8"]).await;
    let http = server.http();
    let create = async |from| {
        Http::answer(http.request("POST", ROOMS).json(&host()).header("x-forwarded-for", from))
            .await
            .0
    };
    assert_eq!([create("203.0.113.1").await, create("203.0.113.2").await], [201, 201]);
    assert_eq!(create("203.0.113.7, 203.0.113.1").await, 429);
}

#[tokio::test]
async fn requests_and_commands_are_rationed_unless_the_caps_are_lifted() {
    for (lift, is_limited) in [(&[][..], true), (&["--no-rate-limit"], false)] {
        let server = Serve::start(
            &[&["--requests-per-second", "2", "--commands-per-second", "2"], lift].concat(),
        )
        .await;
        let http = server.http();
        let mut socket = http.socket().await;
        let (mut statuses, mut codes) = (vec![], vec![]);
        for _ in 0..30 {
            statuses.push(http.fetch("/api/health").await.0);
            codes.push(socket.ask(json!({"type": "ping"})).await["refusal"]["code"].clone());
        }
        assert_eq!(
            (statuses.contains(&429), codes.contains(&json!("rate_limited"))),
            (is_limited, is_limited)
        );
    }
}

#[tokio::test]
async fn sockets_are_capped_by_address_and_by_gateway() {
    for (flag, status) in [("--sockets-per-address", 429), ("--max-sockets", 503)] {
        let server = Serve::start(&[flag, "2"]).await;
        let http = server.http();
        let (first, _second) = (http.socket().await, http.socket().await);
        assert_eq!(http.try_socket(&[]).await.unwrap_err(), status);
        drop(first);
        until("the place is free again", async || http.try_socket(&[]).await.is_ok()).await;
    }
}

#[tokio::test]
async fn a_request_that_is_never_finished_is_counted_and_then_dropped() {
    for (hello_ms, connections) in [("300", 1), ("600000", 17)] {
        let server = Serve::start(&["--hello-ms", hello_ms, "--sockets-per-address", "2"]).await;
        let mut streams = vec![];
        for _ in 0..connections {
            let mut stream =
                TcpStream::connect(server.process.url.trim_start_matches("http://")).await.unwrap();
            stream.write_all(b"GET /api/health HTTP/1.1\r\nHo").await.unwrap();
            streams.push(stream);
        }
        let mut answer = vec![];
        let ended = timeout(WAIT_MAX, streams.last_mut().unwrap().read_to_end(&mut answer)).await;
        assert!(ended.is_ok() && !answer.starts_with(b"HTTP/1.1 200"));
    }
}

#[tokio::test]
async fn a_full_node_sheds_new_rooms_and_serves_its_own() {
    let server = Serve::start(&["--max-rooms", "1"]).await;
    let http = server.http();
    let (mut socket, _) = http.greeted(&http.create(json!({})).await, "c").await;
    let (status, refusal) = http.post(ROOMS, host()).await;
    assert_eq!(
        (status, &refusal["code"], &refusal["retryable"]),
        (503, &json!("overloaded"), &json!(true))
    );
    assert_eq!(socket.command(1, json!({"type": "ready", "ready": true})).await["acked"], 1);
}

#[tokio::test]
async fn sizes_can_be_configured() {
    let flags = [
        "--max-name-chars",
        "4",
        "--max-message-bytes",
        "5",
        "--max-frame-bytes",
        "1024",
        "--max-nesting",
        "8",
    ];
    let server = Serve::start(&flags).await;
    let http = server.http();
    assert_eq!(http.post(ROOMS, json!({"player_name": "Fiver"})).await.1["code"], "bad_field");
    let (mut socket, _) = http.greeted(&http.create(json!({})).await, "c").await;
    for (command, message) in [
        (json!({"type": "chat", "text": "sixsix"}), "That is larger than the limit of 5 bytes."),
        (
            json!({"type": "start", "padding": "x".repeat(1024)}),
            "That is larger than the limit of 1024 bytes.",
        ),
        (
            json!({"type": "start", "padding": [[[[[[[0]]]]]]]}),
            "That could not be read: depth limit exceeded.",
        ),
    ] {
        assert_eq!(socket.command(1, command).await["refusal"]["message"], message);
    }
}

#[tokio::test]
async fn only_its_own_and_listed_origins_may_use_the_api() {
    let server =
        Serve::start(&["--allowed-origins", "https://Friend.example/", "--hsts-seconds", "600"])
            .await;
    let http = server.http();
    for (origin, is_allowed) in [
        (&*server.process.url, true),
        ("https://friend.example", true),
        ("https://stranger.example", false),
        ("null", false),
    ] {
        assert_eq!(
            http.try_socket(&[("origin", origin)]).await.err(),
            (!is_allowed).then_some(403),
            "{origin}"
        );
        let (status, _) =
            Http::answer(http.request("POST", ROOMS).json(&host()).header("origin", origin)).await;
        assert_eq!(status, if is_allowed { 201 } else { 403 });

        let preflight = http
            .request("OPTIONS", ROOMS)
            .header("origin", origin)
            .header("access-control-request-method", "POST");
        let granted =
            preflight.send().await.unwrap().headers().contains_key("access-control-allow-origin");
        assert_eq!(granted, origin == "https://friend.example");
    }
    for path in ["/", "/api/health"] {
        let response = http.get(path).send().await.unwrap();
        let headers = response.headers();
        assert!(
            headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'self'")
        );
        assert_eq!(headers["x-content-type-options"], "nosniff");
        assert_eq!(headers["strict-transport-security"], "max-age=600");
    }
}

#[tokio::test]
async fn a_client_that_stops_reading_delays_nobody_and_then_skips_to_the_newest_view() {
    // 32 MB in all: several times what the kernel will buffer.
    const LINES: u32 = 2_000;
    let redis = RedisServer::start(&[]).await;
    let cluster = Cluster::start_with(&redis.url(), 1, &[]).await;
    let http = cluster.gateways[0].http();
    let host = http.create(json!({})).await;
    let (mut slow, _) = http.greeted(&http.api().join(host.room, "Slow").await.unwrap(), "c").await;
    let (mut talker, _) = http.greeted(&host, "c").await;
    for seq in 1..=LINES {
        assert_eq!(
            talker.command(seq, json!({"type": "chat", "text": "x".repeat(16_000)})).await["acked"],
            seq
        );
    }

    let (_, history) =
        Http::answer(http.get(&format!("{ROOMS}/{}/chat", host.room)).bearer_auth(&host.token.0))
            .await;
    assert_eq!(
        (history["chat"].as_array().unwrap().len(), &history["chat"][7]["number"]),
        (8, &json!(LINES - 1))
    );

    let mut frames = 1;
    while slow.next().await["state"]["chat_count"] != LINES {
        frames += 1;
    }
    assert!(frames < LINES / 2, "{frames} frames were kept for it");
    assert!(cluster.gateways[0].metric("resyncs_total").await > 0.0);
}
