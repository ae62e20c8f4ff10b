use hexmoot_protocol::Command;
use serde_json::{Value, json};

use super::{PASSWORD, Site, forfeit, small_map, start};

on_both!(
    maps_are_found_and_voted_on,
    editing_a_map_changes_no_match,
    an_edit_of_an_outdated_map_is_refused
);

async fn maps_are_found_and_voted_on(site: Site) {
    let (guest, [ada, bo, cy]) = (site.guest(), site.users(["Ada", "Bo", "Cy"]).await);
    let reef = ada.ok("POST /maps", small_map("Élan Reef")).await["id"].take();
    bo.ok("POST /maps", small_map("\u{202e}Moor")).await;
    assert_eq!(ada.refusal("POST /maps", small_map(" ")).await, "400 bad_field name");
    assert_eq!(
        ada.refusal("POST /maps", json!({"name": "Dot", "hexes": [{"q": 0, "r": 0}]})).await,
        "400 bad_map"
    );

    let vote = format!("PUT /maps/{reef}/vote");
    assert_eq!(ada.refusal(&vote, json!({"value": 1})).await, "403 forbidden");
    for (voter, value, score) in
        [(&cy, 1, 1), (&bo, 1, 2), (&bo, 1, 2), (&bo, -1, 0), (&bo, 0, 1), (&bo, 1, 2)]
    {
        let map = voter.ok(&vote, json!({"value": value})).await;
        assert_eq!((&map["score"], &map["own_vote"]), (&json!(score), &json!(value)));
    }
    assert_eq!(bo.refusal(&vote, json!({"value": 2})).await, "400 bad_field value");
    for (query, titles) in [
        ("".into(), json!(["Élan Reef", "Moor"])),
        ("order=newest".into(), json!(["Moor", "Élan Reef"])),
        ("search=%C3%A9LAN".into(), json!(["Élan Reef"])),
        (format!("author={}", bo.id), json!(["Moor"])),
    ] {
        assert_eq!(guest.column(&format!("/maps?{query}"), "/info/title").await, titles);
    }

    let export = bo.get("/me/export").await;
    assert_eq!(
        (&export["votes"], &export["maps"][0]["file"]["name"]),
        (&json!([{"map": reef, "value": 1}]), &json!("Moor"))
    );
    assert_eq!(
        bo.refusal("DELETE /me", json!({"password": "not this one"})).await,
        "401 wrong_credentials password"
    );
    bo.ok("DELETE /me", json!({"password": PASSWORD})).await;
    assert_eq!(guest.column("/maps", "/score").await, json!([1]));
}

async fn editing_a_map_changes_no_match(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let id = ada.ok("POST /maps", small_map("First")).await["id"].take();
    assert_eq!(
        ada.get(&format!("/setups?map=shared:{id}")).await["hexes"].as_array().unwrap().len(),
        19
    );
    let mut client = ada.host_duel(json!({})).await;
    let mut settings = client.view.room.settings.clone();
    settings.options.map = format!("shared:{id}").parse().unwrap();
    let forged = serde_json::from_value(small_map("Forged")).unwrap();
    let configure = Command::Configure { settings: settings.clone().into(), map_file: forged };
    client.command(configure).await.unwrap().unwrap();

    let mut edited = small_map("Second");
    edited["hexes"].as_array_mut().unwrap().pop();
    assert_eq!(ada.ok(&format!("PUT /maps/{id}"), edited).await["info"]["title"], "Second");
    settings.options.points_to_win = Some(9);
    client
        .command(Command::Configure { settings: settings.into(), map_file: None })
        .await
        .unwrap()
        .unwrap();
    start(&mut client).await;
    ada.ok(&format!("DELETE /maps/{id}"), Value::Null).await;
    forfeit(&mut client).await;
    ada.wait_for_matches(1).await;
    let summary = ada.get(&format!("/users/{}/matches", ada.id)).await["items"][0].take();
    let replay = ada.get(&format!("/matches/{}/replay", summary["id"].as_str().unwrap())).await;
    assert_eq!(
        (summary["map_title"].as_str(), replay["board"]["hexes"].as_array().unwrap().len()),
        (Some("First"), 19)
    );
    assert_eq!(
        ada.refusal("POST /rooms", json!({"options": {"map": format!("shared:{id}")}})).await,
        "404 not_found map"
    );
}

async fn an_edit_of_an_outdated_map_is_refused(site: Site) {
    let [ada] = site.users(["Ada"]).await;
    let first = ada.ok("POST /maps", small_map("First")).await;
    let edit = |read: &Value| format!("PUT /maps/{}?based_on={}", read["id"], read["updated_at"]);
    let newer = ada.ok(&edit(&first), small_map("Newer")).await;
    assert_eq!(ada.refusal(&edit(&first), small_map("Old draft")).await, "409 map_changed");
    assert_eq!(ada.get(&format!("/maps/{}", first["id"])).await, newer);
    ada.ok(&edit(&newer), small_map("Newest")).await;
}
