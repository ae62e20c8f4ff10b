//! Resetting a forgotten password.

use serde_json::{Value, json};

use super::{Caller, PASSWORD, Site, login};
use crate::harness::*;

on_both!(a_link_goes_only_to_a_verified_address, the_operator_makes_a_link_where_there_is_no_mail);

const PUBLIC_URL: &str = "https://hexmoot.example.org";
const NEW_PASSWORD: &str = "battery staple";

fn token_in(text: &str, page: &str) -> String {
    let (_, rest) = text.split_once(&format!("{PUBLIC_URL}/{page}#")).expect(text);
    rest.split_whitespace().next().unwrap().into()
}

async fn assert_resets_once(site: &Site, before: &Caller, text: &str) {
    let (guest, token) = (site.guest(), token_in(text, "reset-password"));
    let reset = |password| json!({"token": token, "password": password});
    let route = "POST /auth/reset-password";
    assert_eq!(guest.refusal(route, reset("short")).await, "400 bad_field password");
    assert_eq!(guest.ok(route, reset(NEW_PASSWORD)).await["user"]["id"], before.id);
    assert_eq!(guest.refusal(route, reset(PASSWORD)).await, "400 bad_link");
    assert_eq!(before.refusal("GET /me", Value::Null).await, "401 sign_in_required");
    assert_eq!(guest.call("POST /auth/login", login("Zoë", PASSWORD)).await.0, 401);
    guest.ok("POST /auth/login", login("Zoë", NEW_PASSWORD)).await;
    assert!(!site.server.process.log().contains(&token));
}

async fn a_link_goes_only_to_a_verified_address(site: Site) {
    let mail = Mailpit::start().await;
    let from = "Hexmoot <hexmoot@example.org>";
    let flags =
        ["--smtp", &mail.smtp, "--mail-from", from, "--public-url", PUBLIC_URL, "--no-rate-limit"];
    let site = site.with_flags(&flags).await;
    let (guest, [zoe]) = (site.guest(), site.users(["Zoë"]).await);
    assert_eq!(guest.get("/auth/options").await["email"], true);
    let address = |email, password| json!({"email": email, "password": password});
    for (body, refusal) in [
        (address("zoe@example.org\r\nBcc: bo@example.org", PASSWORD), "400 bad_field email"),
        (address("zoe@example.org", NEW_PASSWORD), "401 wrong_credentials password"),
    ] {
        assert_eq!(zoe.refusal("PUT /me/email", body).await, refusal);
    }
    let status = zoe.ok("PUT /me/email", address(" zoe@example.org ", PASSWORD)).await;
    assert_eq!(status, json!({"verified": null, "pending": "zoe@example.org"}));
    let verification = mail.message(1).await;
    let token = token_in(verification["Text"].as_str().unwrap(), "verify-email");

    let forgot = async |name| guest.ok("POST /auth/forgot-password", json!({"name": name})).await;
    forgot("Zoë").await;
    forgot("Nobody").await;
    let misuse = json!({"token": token, "password": NEW_PASSWORD});
    assert_eq!(guest.refusal("POST /auth/reset-password", misuse).await, "400 bad_link");
    guest.ok("POST /auth/verify-email", json!({"token": token})).await;
    assert_eq!(zoe.get("/me/export").await["email"]["verified"], "zoe@example.org");

    forgot(" ZOE@Example.org").await;
    let reset = mail.message(2).await;
    let text = reset["Text"].as_str().unwrap();
    assert!(text.contains("\"Zoë\"") && reset["To"][0]["Address"] == "zoe@example.org");
    assert_resets_once(&site, &zoe, text).await;
}

async fn the_operator_makes_a_link_where_there_is_no_mail(site: Site) {
    let (guest, [zoe]) = (site.guest(), site.users(["Zoë"]).await);
    let forgot = json!({"name": "Zoë"});
    assert_eq!(guest.refusal("POST /auth/forgot-password", forgot).await, "404 no_mail");
    let command = async |name| {
        run(&["reset-password", name, "--database", &site.database, "--public-url", PUBLIC_URL])
            .await
    };
    assert_fails_in_one_line(command("Zoe").await, "no account is named");
    let link = String::from_utf8(command("ZOË").await.stdout).unwrap();
    assert_resets_once(&site, &zoe, &link).await;
}
