//! Clubs, their rooms, and a league over tournaments on real boards.

use serde_json::{Value, json};

use super::{Caller, PASSWORD, Site, tournament_plan};

on_both!(members_join_by_the_link_and_a_club_keeps_an_organiser, a_league_adds_up_its_tournaments);

/// Gives its path.
async fn found_club(organiser: &Caller, members: &[&Caller]) -> String {
    let club = organiser.ok("POST /clubs", json!({"name": "Hex club"})).await;
    let path = format!("/clubs/{}", club["id"]);
    for member in members {
        member.ok(&format!("POST {path}/members"), json!({"join_code": club["join_code"]})).await;
    }
    path
}

async fn members_join_by_the_link_and_a_club_keeps_an_organiser(site: Site) {
    let [ada, bo, cy] = site.users(["Ada", "Bo", "Cy"]).await;
    let club = found_club(&ada, &[&bo]).await;
    let old_link = json!({"join_code": ada.get(&club).await["join_code"]});
    ada.ok(&format!("POST {club}/join-code"), Value::Null).await;
    assert_eq!(cy.refusal(&format!("POST {club}/members"), old_link).await, "403 bad_join_code");
    let seen = bo.get(&club).await;
    assert_eq!(
        (&seen["role"], &seen["join_code"], &seen["member_count"]),
        (&json!("member"), &Value::Null, &json!(2))
    );
    assert_eq!(
        bo.column(&format!("{club}/members"), "/role").await,
        json!(["organiser", "member"])
    );

    let (_socket, update) = bo.enter("POST /rooms", json!({"name": "Tonight"})).await;
    let show = format!("PUT {club}/rooms/{}", update["room"]["code"].as_str().unwrap());
    assert_eq!(ada.refusal(&show, Value::Null).await, "403 forbidden");
    bo.ok(&show, Value::Null).await;
    assert_eq!(ada.column(&format!("{club}/rooms"), "/name").await, json!(["Tonight"]));

    let own = json!({"access": "club", "club": seen["id"]});
    assert_eq!(
        bo.refusal("POST /tournaments", tournament_plan(own.clone())).await,
        "403 forbidden"
    );
    let cup = ada.plan_tournament(own).await;
    let listed = format!("/tournaments?club={}", seen["id"]);
    assert_eq!(
        [bo.column(&listed, "/club/name").await, cy.column(&listed, "/id").await],
        [json!(["Hex club"]), json!([])]
    );
    assert_eq!(cy.refusal(&format!("PUT {cup}/entry"), json!({})).await, "403 not_a_member");
    bo.ok(&format!("PUT {cup}/entry"), json!({})).await;

    assert_eq!(
        ada.refusal(&format!("DELETE {club}/members/{}", ada.id), Value::Null).await,
        "409 last_organiser"
    );
    ada.ok("DELETE /me", json!({"password": PASSWORD})).await;
    assert_eq!(bo.column("/clubs", "/role").await, json!(["organiser"]));
    let inherited = bo.get(&cup).await;
    assert_eq!((&inherited["may_organise"], &inherited["organiser"]), (&json!(true), &Value::Null));
    bo.ok(&format!("DELETE {club}"), Value::Null).await;
    assert_eq!(bo.get(&cup).await["settings"]["access"], "invitation");
}

/// Its players come in this order at every table.
async fn enter_result(organiser: &Caller, cup: &str, round: u8, order: [&str; 4]) {
    let table =
        organiser.wait_for(&format!("{cup}/rounds/{round}"), |page| page["items"].is_array()).await;
    let score = |player: &Value| {
        let place = order
            .iter()
            .position(|name| player["name"].as_str().unwrap().eq_ignore_ascii_case(name))
            .unwrap();
        json!({"points": 10 - place, "won": place == 0})
    };
    let scores = Vec::from_iter(table["items"][0]["players"].as_array().unwrap().iter().map(score));
    organiser
        .organise(cup, json!({"type": "set_result", "round": round, "table": 1, "scores": scores}))
        .await;
}

async fn a_league_adds_up_its_tournaments(site: Site) {
    let [ada, bo, stranger] = site.users(["Ada", "Bo", "Stranger"]).await;
    let club = found_club(&ada, &[&bo]).await;
    let league =
        ada.ok(&format!("POST {club}/leagues"), json!({"name": "Winter"})).await["id"].take();
    let settings = json!({"club": ada.get(&club).await["id"], "league": league, "real_boards": true, "rounds": 1});
    let mut cup = String::new();
    for (cy, order) in [("Cy", ["Ada", "Bo", "Cy", "Di"]), ("CY", ["Cy", "Bo", "Di", "Ada"])] {
        cup = ada.plan_tournament(settings.clone()).await;
        let add_stranger = json!({"type": "add", "user": stranger.id});
        assert_eq!(
            ada.refusal(&format!("POST {cup}/actions"), add_stranger).await,
            "403 not_a_member user"
        );
        for (field, who) in
            [("user", &ada.id), ("user", &bo.id), ("name", &json!(cy)), ("name", &json!("Di"))]
        {
            ada.organise(&cup, json!({"type": "add", field: who})).await;
        }
        ada.organise(&cup, json!({"type": "start"})).await;
        for round in [1, 2] {
            enter_result(&ada, &cup, round, order).await;
        }
    }
    let table = async || {
        let page = site.guest().get(&format!("/leagues/{league}/standings")).await;
        let row = |row: &Value| {
            format!(
                "{} {} {} {}",
                row["rank"],
                row["name"].as_str().unwrap().to_lowercase(),
                row["points"],
                row["titles"]
            )
        };
        Vec::from_iter(page["items"].as_array().unwrap().iter().map(row))
    };
    assert_eq!(table().await, ["1 cy 6 1", "2 bo 6 0", "3 ada 5 1", "4 di 3 0"]);
    enter_result(&ada, &cup, 2, ["Bo", "Cy", "Di", "Ada"]).await;
    assert_eq!(table().await, ["1 bo 7 1", "2 ada 5 1", "3 cy 5 0", "4 di 3 0"]);
}
