//! Decks of one's own: their files, sharing them, and a match with one.

use serde_json::{Value, json};

use super::{PASSWORD, Site, play_out, small_deck};
use crate::harness::*;

on_both!(decks_are_shared_found_voted_on_and_removed, a_match_with_a_deck_is_unrated_and_replays);

async fn decks_are_shared_found_voted_on_and_removed(site: Site) {
    let (guest, [ada, bo], operator) =
        (site.guest(), site.users(["Ada", "Bo"]).await, site.operator().await);
    let shared = ada.ok("POST /decks", small_deck(" Élan  Tolls")).await;
    let path = format!("/decks/{}", shared["id"]);
    bo.ok("POST /decks", small_deck("Moor")).await;
    let vote = format!("PUT {path}/vote");
    assert_eq!(ada.refusal(&vote, json!({"value": 1})).await, "403 forbidden");
    assert_eq!(bo.ok(&vote, json!({"value": 1})).await["score"], 1);
    for (query, names) in [
        ("", json!(["Élan Tolls", "Moor"])),
        ("order=newest", json!(["Moor", "Élan Tolls"])),
        ("search=%C3%A9LAN", json!(["Élan Tolls"])),
    ] {
        assert_eq!(guest.column(&format!("/decks?{query}"), "/deck/name").await, names);
    }

    let edit = format!("PUT {path}?based_on={}", shared["updated_at"]);
    assert_eq!(ada.ok(&edit, small_deck("Tolls")).await["deck"], small_deck("Tolls"));
    assert_eq!(ada.refusal(&edit, small_deck("Late")).await, "409 deck_changed");

    let export = bo.get("/me/export").await;
    assert_eq!(export["deck_votes"], json!([{"deck": shared["id"], "value": 1}]));
    assert_eq!(export["decks"][0]["deck"], small_deck("Moor"));
    bo.ok("DELETE /me", json!({"password": PASSWORD})).await;
    assert_eq!(guest.column("/decks", "/score").await, json!([0]));

    guest
        .ok(
            "POST /reports",
            json!({"subject": {"type": "deck", "deck": shared["id"]}, "reason": "Rude"}),
        )
        .await;
    assert_eq!(operator.column("/reports", "/quote").await, json!(["Tolls, Toll"]));
    operator.ok(&format!("DELETE {path}"), Value::Null).await;
    assert_eq!(operator.column("/acts", "/kind").await, json!(["deck_removed"]));

    operator.ok("PUT /site/words", json!({"refused_words": ["toll"], "reserved_names": []})).await;
    assert_eq!(ada.refusal("POST /decks", small_deck("Fine")).await, "400 bad_field");
    let room = json!({"options": {"own_deck": small_deck("Fine")}});
    assert_eq!(ada.refusal("POST /rooms", room).await, "400 bad_field options");
}

async fn a_match_with_a_deck_is_unrated_and_replays(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let saved = format!("\u{feff}{}\r\n", small_deck("Tolls").to_string().replace("levy", "Levy"));
    let (_, deck) = Http::answer(ada.request("POST /decks/check").body(saved)).await;
    assert_eq!(deck, small_deck("Tolls"));
    let mut bad = deck.clone();
    bad["cards"][0]["effects"][0]["most"] = json!(9);
    let (_, refusal) = ada.call("POST /decks/check", bad).await;
    assert_eq!(refusal["message"], r#"Card 1, "Toll": the amount of effect 1 must be 1 to 4."#);
    assert_eq!(refusal["values"]["bad"]["card"], json!({"number": 1, "name": "Toll"}));

    play_out(&mut ada.host_duel(json!({"own_deck": deck, "points_to_win": 6})).await).await;
    ada.wait_for_matches(1).await;
    let summary = ada.get(&format!("/users/{}/matches", ada.id)).await["items"][0].take();
    assert_eq!((&summary["options"]["own_deck"], &summary["rated"]), (&deck, &json!(false)));
    let replay = ada.get(&format!("/matches/{}/replay", summary["id"].as_str().unwrap())).await;
    assert_eq!(replay["ruleset"]["cards"][5]["name"], "Toll");
}
