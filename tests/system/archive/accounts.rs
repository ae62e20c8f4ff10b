use serde_json::{Value, json};

use super::{Caller, PASSWORD, Site};
use crate::harness::*;

on_both!(
    a_name_is_taken_in_any_case_or_form,
    tokens_rotate_and_end,
    wrong_passwords_are_throttled,
    an_account_is_edited,
    a_seat_is_found_from_another_device,
);

fn login(name: &str, password: &str) -> Value {
    json!({"name": name, "password": password})
}

async fn a_name_is_taken_in_any_case_or_form(site: Site) {
    let guest = site.guest();
    assert_eq!(guest.call("POST /users", login(" Zoë  Straße ", PASSWORD)).await.0, 201);
    for name in
        ["ZOË STRASSE", "Zoë\u{3164} Straße \u{200d}", "zoe\u{308} straße", "Ｚｏë Stra\u{ad}ße"]
    {
        assert_eq!(
            guest.refusal("POST /users", login(name, PASSWORD)).await,
            "409 name_taken name"
        );
        assert_eq!(
            guest.ok("POST /auth/login", login(name, PASSWORD)).await["user"]["name"],
            "Zoë Straße"
        );
    }
    for (body, refusal) in [
        (login("", PASSWORD), "400 bad_field name"),
        (login(&"長".repeat(33), PASSWORD), "400 bad_field name"),
        (login("Ada", "short"), "400 bad_field password"),
        (json!({"name": "Ada"}), "400 malformed password"),
        (json!({"name": 7, "password": PASSWORD}), "400 malformed name"),
    ] {
        assert_eq!(guest.refusal("POST /users", body).await, refusal);
    }
    site.users(["100%_sure'; --\0"]).await;
    assert_eq!(guest.column("/users?search=%25_", "/name").await, json!(["100%_sure'; --"]));
    assert_eq!(guest.column("/users?search=STRASSE", "/name").await, json!(["Zoë Straße"]));
    assert_eq!(guest.get("/users?limit=1").await["next"], 1);
    assert_eq!(guest.get("/users?limit=1&offset=1").await["next"], Value::Null);
    assert_eq!(guest.refusal("GET /users?limit=101", Value::Null).await, "400 bad_field limit");
}

async fn tokens_rotate_and_end(site: Site) {
    let (guest, gateway) = (site.guest(), &site.server.process);
    let first =
        guest.ok("POST /users", json!({"name": "Robot", "password": PASSWORD, "bot": true})).await;
    let refresh = |pair: &Value| json!({"refresh_token": pair["refresh_token"]});
    let second = guest.ok("POST /auth/refresh", refresh(&first)).await;
    assert_eq!(guest.refusal("POST /auth/refresh", refresh(&first)).await, "401 sign_in_required");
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

    let mut wire = robot.listening().await;
    robot.ok("POST /auth/logout", Value::Null).await;
    assert_eq!(wire.next().await["notice"]["type"], "listen_again");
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

async fn wrong_passwords_are_throttled(site: Site) {
    let (guest, [ada]) = (site.guest(), site.users(["Ada"]).await);
    assert_eq!(
        guest.refusal("POST /auth/login", login("Nobody", PASSWORD)).await,
        "401 wrong_credentials"
    );
    for _ in 0..10 {
        assert_eq!(
            guest.refusal("POST /auth/login", login("Ada", "wrong")).await,
            "401 wrong_credentials"
        );
    }
    assert_eq!(guest.refusal("POST /auth/login", login("Ada", PASSWORD)).await, "429 rate_limited");
    ada.ok("PATCH /me", json!({"password": "battery staple", "current_password": PASSWORD})).await;
}

async fn an_account_is_edited(site: Site) {
    let (guest, [ada, _]) = (site.guest(), site.users(["Ada", "Bo"]).await);
    let other_device = Caller::signed_in(
        &site.server.process,
        &guest.ok("POST /auth/login", login("Ada", PASSWORD)).await,
    );
    assert_eq!(
        ada.refusal("PATCH /me", json!({"name": "BO", "status": "away"})).await,
        "409 name_taken name"
    );
    assert_eq!(
        ada.refusal("PATCH /me", json!({"status": "offline"})).await,
        "400 bad_field status"
    );
    let mut edit =
        json!({"name": "Adele", "password": "battery staple", "current_password": "a wrong one"});
    assert_eq!(
        ada.refusal("PATCH /me", edit.clone()).await,
        "401 wrong_credentials current_password"
    );
    edit["current_password"] = json!(PASSWORD);
    assert_eq!(ada.ok("PATCH /me", edit).await["chosen_status"], "online");
    assert_eq!(other_device.call("GET /me", Value::Null).await.0, 401);
    guest.ok("POST /auth/login", login("adele", "battery staple")).await;

    let upload =
        async |image: &[u8]| Http::answer(ada.request("PUT /me/avatar").body(image.to_vec())).await;
    let gif = include_bytes!("../../pictures/animated.gif");
    assert_eq!(upload(b"<svg onload='alert(1)'></svg>").await.1["field"], "avatar");
    assert_eq!(upload(&[&gif[..], &[0; 16_384]].concat()).await.0, 413);
    let (_, account) = upload(gif).await;
    let served = guest.http.get(account["user"]["avatar"].as_str().unwrap()).send().await.unwrap();
    assert_eq!(served.headers()["content-type"], "image/gif");
    assert_eq!(served.bytes().await.unwrap(), gif[..]);
    assert_eq!(ada.ok("DELETE /me/avatar", Value::Null).await["user"]["avatar"], Value::Null);
}

async fn a_seat_is_found_from_another_device(site: Site) {
    let [ada, bo] = site.users(["Ada", "Bo"]).await;
    let first = ada.ok("POST /rooms", json!({"password": "sesame"})).await;
    let join = format!("POST /rooms/{}/players", first["room"].as_str().unwrap());
    assert_eq!(ada.column("/me/rooms", "/player_names").await, json!([["Ada"]]));
    assert_eq!(bo.refusal(&join, json!({})).await, "401 password_required");

    let again = ada.ok(&join, json!({})).await;
    assert_eq!(again["player"], first["player"]);
    let mut client = ada.http.client(&serde_json::from_value(again).unwrap()).await;
    assert_eq!(json!(client.view.room.players[0].user), ada.id);
    assert!(
        client.command(hexmoot_protocol::Command::Leave).await.is_err(),
        "leaving closes the socket"
    );
    assert_eq!(ada.column("/me/rooms", "/code").await, json!([]));
}
