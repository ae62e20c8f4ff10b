//! Signing in, and staying signed in.

use serde_json::{Value, json};

use super::{Caller, PASSWORD, Site, login};
use crate::harness::*;

on_both!(
    tokens_rotate_and_end,
    a_refresh_whose_answer_was_lost_can_be_repeated,
    a_reused_refresh_token_ends_its_session_and_no_other,
    wrong_passwords_hold_up_only_their_guesser,
);

fn refresh(pair: &Value) -> Value {
    json!({"refresh_token": pair["refresh_token"]})
}

async fn tokens_rotate_and_end(site: Site) {
    let (guest, gateway) = (site.guest(), &site.server.process);
    let first =
        guest.ok("POST /users", json!({"name": "Robot", "password": PASSWORD, "bot": true})).await;
    let second = guest.ok("POST /auth/refresh", refresh(&first)).await;
    assert_eq!(Caller::signed_in(gateway, &first).call("GET /me", Value::Null).await.0, 401);

    let robot = Caller::signed_in(gateway, &second);
    let made = robot.ok("POST /me/api-tokens", json!({"label": "laptop"})).await;
    let program = Caller { token: made["token"].as_str().map(Into::into), ..site.guest() };
    assert_eq!(robot.column("/me/api-tokens", "/token").await, json!([null]));
    assert_eq!(program.get("/me").await["user"]["bot"], true);
    assert_eq!(
        program.refusal("POST /me/api-tokens", json!({"label": "more"})).await,
        "403 forbidden"
    );
    robot.ok(&format!("DELETE /me/api-tokens/{}", made["id"]), Value::Null).await;
    assert_eq!(program.call("GET /me", Value::Null).await.0, 401);

    let mut socket = robot.listening().await;
    robot.ok("POST /auth/logout", Value::Null).await;
    assert_eq!(socket.next().await["notice"]["type"], "listen_again");
    assert_eq!(robot.call("GET /me", Value::Null).await.0, 401);
    assert_eq!(guest.call("POST /auth/refresh", refresh(&second)).await.0, 401);
}

#[tokio::test]
async fn an_access_token_runs_out_and_no_secret_is_stored_or_logged() {
    let server = Serve::start(&["--access-token-ms", "300", "--log", "trace"]).await;
    let pair = Caller::guest(&server.process).ok("POST /users", login("Ada", PASSWORD)).await;
    let ada = Caller::signed_in(&server.process, &pair);
    until("it runs out", async || ada.call("GET /me", Value::Null).await.0 == 401).await;
    let files = std::fs::read_dir(&server.data)
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let kept = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned()
        + &server.process.log();
    assert!(kept.contains("$argon2id$"));
    for secret in
        [PASSWORD, pair["access_token"].as_str().unwrap(), pair["refresh_token"].as_str().unwrap()]
    {
        assert!(!kept.contains(secret));
    }
}

async fn a_refresh_whose_answer_was_lost_can_be_repeated(site: Site) {
    let guest = site.guest();
    let first = guest.ok("POST /users", login("Ada", PASSWORD)).await;
    let lost = guest.ok("POST /auth/refresh", refresh(&first)).await;
    let again = guest.ok("POST /auth/refresh", refresh(&first)).await;
    assert_eq!(again, lost);
    Caller::signed_in(&site.server.process, &again).get("/me").await;
    guest.ok("POST /auth/refresh", refresh(&again)).await;
}

async fn a_reused_refresh_token_ends_its_session_and_no_other(site: Site) {
    let (guest, [elsewhere]) = (site.guest(), site.users(["Ada"]).await);
    let stolen = guest.ok("POST /auth/login", login("Ada", PASSWORD)).await;
    let mut latest = stolen.clone();
    for _ in 0..3 {
        latest = guest.ok("POST /auth/refresh", refresh(&latest)).await;
    }
    for pair in [&stolen, &latest] {
        assert_eq!(
            guest.refusal("POST /auth/refresh", refresh(pair)).await,
            "401 sign_in_required"
        );
    }
    let ended = Caller::signed_in(&site.server.process, &latest);
    assert_eq!(ended.refusal("GET /me", Value::Null).await, "401 sign_in_required");
    elsewhere.get("/me").await;
}

async fn wrong_passwords_hold_up_only_their_guesser(site: Site) {
    let flags = ["--trusted-proxies", "127.0.0.0/8", "--passwords-per-minute", "1000"];
    let site = site.with_flags(&flags).await;
    let (guest, [ada]) = (site.guest(), site.users(["Ada"]).await);
    let sign_in = async |from: &str, password: &str, device: Option<&str>| {
        let body = json!({"name": "Ada", "password": password, "device": device});
        let request = guest.request("POST /auth/login").header("x-forwarded-for", from);
        Http::answer(request.json(&body)).await.0
    };
    let (club, home) = ("203.0.113.1", "203.0.113.2");
    assert_eq!(sign_in(home, PASSWORD, Some("Ada's phone")).await, 200);
    let mut statuses = Vec::new();
    for guess in 0..21 {
        statuses.push(sign_in(club, "wrong", Some(&format!("device {guess}"))).await);
    }
    assert_eq!(sign_in(home, PASSWORD, None).await, 200);
    assert_eq!(sign_in(club, PASSWORD, Some("Ada's phone")).await, 200);
    assert_eq!(statuses, [vec![401; 20], vec![429]].concat());
    assert_eq!(sign_in(club, PASSWORD, None).await, 429);
    ada.ok("PATCH /me", json!({"password": "battery staple", "current_password": PASSWORD})).await;
    assert_eq!(
        guest.refusal("POST /auth/login", login("Nobody", PASSWORD)).await,
        "401 wrong_credentials"
    );
}
