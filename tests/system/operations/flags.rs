use serde_json::json;
use tempfile::TempDir;

use super::*;

#[tokio::test]
async fn a_value_that_would_break_the_server_is_refused_with_the_cause() {
    const HUGE: &str = "18446744073709551615";
    let data = TempDir::new().unwrap();
    for (flag, value, cause) in [
        ("--hello-ms", "0", "100..="),
        ("--hello-ms", HUGE, "..=3600000"),
        ("--max-frame-bytes", "0", "1024..="),
        ("--max-frame-bytes", "100", "1024..="),
        ("--max-map-bytes", "0", "1024..="),
        ("--max-message-bytes", "0", "1..="),
        ("--max-message-bytes", "65536", "does not fit in --max-frame-bytes 65536"),
        ("--max-sockets", "0", "1..="),
        ("--max-rooms", "0", "1..="),
        ("--access-token-ms", "0", "100..="),
        ("--empty-room-ms", "0", "100..="),
        ("--gathering-ms", "0", "100..="),
        ("--turn-ms", "30000,0,120000", "100 or more"),
        ("--grace-ms", HUGE, "..=4294967295"),
        ("--hands-delay-ms", HUGE, "..=4294967295"),
        ("--drain-delay-ms", HUGE, "..=4294967295"),
        ("--log", "warning", "not one of off, error, warn"),
        ("--otlp-endpoint", "127.0.0.1:1", "HTTP or HTTPS"),
        ("--oidc-issuer", "https://id.example.org", "needs --oidc-client-id"),
    ] {
        let mut command = hexmoot(&["serve", "--listen", "127.0.0.1:0", flag, value]);
        let output = command.arg("--data").arg(data.path()).output();
        let output = soon(&format!("{flag} {value} is refused"), output).await.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(flag) && said.contains(cause), "{said}");
    }
}

#[tokio::test]
async fn the_longest_message_that_is_accepted_can_be_sent() {
    let server = Serve::start(&["--max-frame-bytes", "1024", "--max-message-bytes", "896"]).await;
    let http = server.http();
    let (mut socket, _) = http.greeted(&http.create(json!({})).await, "c").await;
    assert_eq!(socket.command(u32::MAX, chat(&"x".repeat(896))).await["acked"], u32::MAX);
}

#[tokio::test]
async fn a_small_frame_limit_and_a_blank_log_filter_need_no_other_flag() {
    let server = Serve::start(&["--max-frame-bytes", "4096", "--log", ""]).await;
    server.process.wait_for_log("joined the cluster").await;
}

#[tokio::test]
async fn a_blank_variable_counts_as_none_in_every_command() {
    let data = tempfile::TempDir::new().unwrap();
    let with_blanks = |arguments: &[&str]| {
        let mut command = hexmoot(arguments);
        command
            .envs([("HEXMOOT_DATABASE", ""), ("HEXMOOT_OPS_LISTEN", " ")])
            .env("HEXMOOT_DATA", data.path());
        command
    };
    let server = Process::start(&mut with_blanks(&["serve", "--listen", "127.0.0.1:0"])).await;
    let account = json!({"name": "Ada", "password": "a long password"});
    assert_eq!(server.http().post("/api/v1/users", account).await.0, 201);
    for arguments in [["operator", "Ada"], ["reset-password", "Ada"], ["invite", "Bo"]] {
        let output = with_blanks(&arguments).output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}
