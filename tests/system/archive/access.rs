//! Every route of the OpenAPI document, as a guest, a stranger, a moderator, and the owner, who is an
//! operator.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{PASSWORD, Site, play_out, preferences, small_deck, small_map, tournament_plan};

on_both!(nobody_reads_or_changes_what_is_not_theirs);

const OPEN: [u16; 4] = [200, 200, 200, 200];
/// These act on the caller's own account, whoever that is.
const OWN: [u16; 4] = [401, 200, 200, 200];
const HIDDEN: [u16; 4] = [401, 404, 404, 200];
const GUARDED: [u16; 4] = [401, 403, 403, 200];
const STAFF: [u16; 4] = [401, 403, 200, 200];
/// The match of a private room.
const PLAYERS: [u16; 4] = [403, 403, 403, 200];
/// They take a place's token, which an account's is not.
const SEATED: [u16; 4] = [401, 401, 401, 401];

async fn nobody_reads_or_changes_what_is_not_theirs(site: Site) {
    let (owner, [stranger, friend]) =
        (site.operator().await, site.users(["Stranger", "Friend"]).await);
    let moderator = site.moderator(&owner).await;
    owner.befriend(&friend).await;
    play_out(&mut owner.host_duel(json!({"points_to_win": 3})).await).await;
    owner.wait_for_matches(1).await;
    let group =
        owner.ok("POST /conversations", json!({"name": "Ours", "members": []})).await["id"].take();
    owner.ok(&format!("POST /conversations/{group}/messages"), json!({"text": "Private"})).await;
    let report = json!({"subject": {"type": "user", "user": friend.id}, "reason": "Why not"});
    owner.ok("POST /reports", report.clone()).await;
    let warning =
        json!({"kind": "warning", "target": {"type": "user", "user": friend.id}, "reason": "No"});
    let invite = json!({"label": "A", "uses": 1, "days": 1});
    let (plan, name) = (tournament_plan(json!({})), json!({"name": "Ours"}));
    let started = owner.plan_tournament(json!({"real_boards": true})).await;
    for name in ["A", "B", "C", "D"] {
        owner.organise(&started, json!({"type": "add", "name": name})).await;
    }
    let started = owner.organise(&started, json!({"type": "start"})).await["id"].take();
    let club = owner.ok("POST /clubs", name.clone()).await;
    let (club, join) = (club["id"].clone(), json!({"join_code": club["join_code"]}));
    friend.ok(&format!("POST /clubs/{club}/members"), join).await;
    let league = owner.ok(&format!("POST /clubs/{club}/leagues"), name.clone()).await["id"].take();
    let ids = [
        ("/tournaments/{id}/rounds/{number}", json!(format!("{started}/rounds/1"))),
        ("/tournaments/{id}", owner.ok("POST /tournaments", plan.clone()).await["id"].take()),
        ("/clubs/{id}", club),
        ("/leagues/{id}", league),
        ("/acts/{id}", owner.ok("POST /sanctions", warning.clone()).await["id"].take()),
        ("/invitations/{id}", owner.ok("POST /invitations", invite.clone()).await["id"].take()),
        ("/{page}", json!("terms")),
        ("/conversations/{id}", group),
        ("/decks/{id}", owner.ok("POST /decks", small_deck("Ours")).await["id"].take()),
        ("/maps/{id}", owner.ok("POST /maps", small_map("Ours")).await["id"].take()),
        (
            "/matches/{id}",
            owner.column(&format!("/users/{}/matches", owner.id), "/id").await[0].take(),
        ),
        ("/reports/{id}", owner.column("/reports", "/id").await[0].take()),
        ("/{code}", owner.ok("POST /rooms", json!({"password": "sesame"})).await["room"].take()),
        ("/{number}", json!(1)),
        ("/{user}", friend.id.clone()),
        ("/{id}", friend.id.clone()),
    ];
    let (none, text, wrong) = (
        Value::Null,
        json!({"text": "Hello"}),
        json!({"name": "Friend", "password": "a wrong one"}),
    );
    let link = json!({"token": owner.token, "password": PASSWORD});
    let answer = json!({"secret": owner.token, "code": "a", "state": "b"});
    let proof = json!({"proof": owner.token, "password": PASSWORD});
    let routes = [
        ("GET /built-in-maps", &none, OPEN),
        ("GET /activity", &none, OPEN),
        ("GET /limits", &none, OPEN),
        ("GET /ruleset", &none, OPEN),
        ("POST /map-files", &small_map("A"), OPEN),
        ("GET /setups", &none, OPEN),
        ("POST /setups", &small_map("A"), OPEN),
        ("GET /rooms", &none, OPEN),
        ("POST /rooms", &json!({"player_name": "A"}), OPEN),
        ("POST /rooms/{code}/players", &json!({"player_name": "A"}), [401, 401, 401, 200]),
        ("GET /rooms/{code}/moves", &none, SEATED),
        ("GET /rooms/{code}/chat", &none, SEATED),
        ("GET /rooms/{code}/hint", &none, SEATED),
        ("GET /rooms/{code}/place", &none, SEATED),
        ("GET /seasons", &none, OPEN),
        ("GET /tournaments", &none, OPEN),
        ("POST /tournaments", &plan, OWN),
        ("GET /tournaments/{id}", &none, OPEN),
        ("PUT /tournaments/{id}", &plan, GUARDED),
        ("PUT /tournaments/{id}/entry", &json!({}), OWN),
        ("DELETE /tournaments/{id}/entry", &none, OWN),
        ("POST /tournaments/{id}/actions", &json!({"type": "pause"}), GUARDED),
        ("GET /tournaments/{id}/standings", &none, OPEN),
        ("GET /tournaments/{id}/rounds/{number}", &none, OPEN),
        ("GET /tournaments/{id}/results.csv", &none, OPEN),
        ("DELETE /tournaments/{id}", &none, GUARDED),
        ("GET /clubs", &none, OWN),
        ("POST /clubs", &name, OWN),
        ("GET /clubs/{id}", &none, OPEN),
        ("PUT /clubs/{id}", &name, GUARDED),
        ("POST /clubs/{id}/join-code", &none, GUARDED),
        ("GET /clubs/{id}/members", &none, GUARDED),
        ("POST /clubs/{id}/members", &json!({"join_code": "guess"}), [401, 403, 403, 403]),
        ("PUT /clubs/{id}/members/{user}", &json!({"role": "organiser"}), GUARDED),
        ("DELETE /clubs/{id}/members/{user}", &none, GUARDED),
        ("PUT /clubs/{id}/rooms/{code}", &none, GUARDED),
        ("GET /clubs/{id}/rooms", &none, GUARDED),
        ("POST /clubs/{id}/leagues", &name, GUARDED),
        ("PUT /leagues/{id}", &name, GUARDED),
        ("GET /leagues/{id}/standings", &none, OPEN),
        ("DELETE /leagues/{id}", &none, GUARDED),
        ("DELETE /clubs/{id}", &none, GUARDED),
        ("GET /operator/overview", &none, GUARDED),
        ("GET /operator/rooms", &none, GUARDED),
        ("GET /operator/rooms/{code}", &none, GUARDED),
        ("DELETE /rooms/{code}", &none, GUARDED),
        ("POST /users", &wrong, [409; 4]),
        ("POST /auth/login", &wrong, [401; 4]),
        ("POST /auth/refresh", &json!({"refresh_token": owner.token}), [401; 4]),
        ("GET /auth/options", &none, OPEN),
        ("POST /auth/oidc/start", &none, [404; 4]),
        ("POST /auth/oidc/finish", &answer, [404; 4]),
        ("POST /auth/oidc/login", &proof, [404; 4]),
        ("POST /auth/forgot-password", &json!({"name": "Friend"}), [404; 4]),
        ("POST /auth/reset-password", &link, [400; 4]),
        ("POST /auth/verify-email", &json!({"token": owner.token}), [400; 4]),
        ("GET /users", &none, OPEN),
        ("GET /users/{id}", &none, OPEN),
        ("GET /users/{id}/avatar", &none, [404; 4]),
        ("GET /users/{id}/matches", &none, OPEN),
        ("GET /users/{id}/ratings", &none, OPEN),
        ("GET /users/{id}/rivals", &none, OPEN),
        ("GET /leaderboard", &none, OPEN),
        ("GET /matches/{id}", &none, PLAYERS),
        ("GET /matches/{id}/moves", &none, PLAYERS),
        ("GET /matches/{id}/moves/{number}/advice", &none, PLAYERS),
        ("GET /matches/{id}/record", &none, PLAYERS),
        ("GET /matches/{id}/replay", &none, PLAYERS),
        ("POST /matches/{id}/review", &none, PLAYERS),
        ("GET /matches/{id}/review", &none, PLAYERS),
        ("POST /matches/{id}/play-on", &json!({"moves": 0, "seat": 0, "level": "easy"}), PLAYERS),
        ("PUT /matches/{id}/shared", &none, PLAYERS),
        ("DELETE /matches/{id}/shared", &none, PLAYERS),
        ("GET /maps", &none, OPEN),
        ("POST /maps", &small_map("A"), OWN),
        ("GET /maps/{id}", &none, OPEN),
        ("PUT /maps/{id}/vote", &json!({"value": 1}), [401, 200, 200, 403]),
        ("PUT /maps/{id}", &small_map("B"), GUARDED),
        ("DELETE /maps/{id}", &none, GUARDED),
        ("GET /decks/built-in", &none, OPEN),
        ("POST /decks/check", &small_deck("A"), OPEN),
        ("GET /decks", &none, OPEN),
        ("POST /decks", &small_deck("A"), OWN),
        ("GET /decks/{id}", &none, OPEN),
        ("PUT /decks/{id}/vote", &json!({"value": 1}), [401, 200, 200, 403]),
        ("PUT /decks/{id}", &small_deck("B"), GUARDED),
        ("DELETE /decks/{id}", &none, GUARDED),
        ("GET /conversations", &none, OWN),
        ("POST /conversations", &json!({"members": [friend.id]}), OWN),
        ("GET /conversations/{id}", &none, HIDDEN),
        ("PATCH /conversations/{id}", &json!({"name": "Theirs"}), HIDDEN),
        ("PUT /conversations/{id}/members/{user}", &none, HIDDEN),
        ("DELETE /conversations/{id}/members/{user}", &none, HIDDEN),
        ("PUT /conversations/{id}/read", &json!({"up_to": 1}), HIDDEN),
        ("GET /conversations/{id}/messages", &none, HIDDEN),
        ("POST /conversations/{id}/messages", &text, HIDDEN),
        ("PUT /conversations/{id}/messages/{number}", &text, HIDDEN),
        ("DELETE /conversations/{id}/messages/{number}", &none, HIDDEN),
        ("POST /reports", &report, OPEN),
        ("GET /reports", &none, STAFF),
        ("GET /reports/{id}", &none, STAFF),
        // The moderator has closed it by the operator's turn.
        ("DELETE /reports/{id}", &none, [401, 403, 200, 404]),
        ("POST /sanctions", &warning, STAFF),
        ("GET /acts", &none, STAFF),
        ("POST /acts/{id}/undo", &none, [401, 403, 404, 200]),
        ("GET /moderators", &none, GUARDED),
        ("PUT /moderators/{id}", &none, GUARDED),
        ("DELETE /moderators/{id}", &none, GUARDED),
        ("GET /invitations", &none, GUARDED),
        ("POST /invitations", &invite, GUARDED),
        ("DELETE /invitations/{id}", &none, GUARDED),
        ("GET /ws/schema.json", &none, OPEN),
        ("GET /site", &none, OPEN),
        ("PUT /site", &json!({"name": "Ours"}), GUARDED),
        ("PUT /site/pages/{page}", &json!({"markdown": "Be kind."}), GUARDED),
        ("GET /site/pages/{page}", &none, OPEN),
        ("PUT /site/announcement", &json!({"text": "Hello", "minutes": 1}), GUARDED),
        ("DELETE /site/announcement", &none, GUARDED),
        ("PUT /site/maintenance", &json!({"starts_in_minutes": 1, "lasts_minutes": 1}), GUARDED),
        ("DELETE /site/maintenance", &none, GUARDED),
        ("PUT /site/words", &json!({"refused_words": [], "reserved_names": []}), GUARDED),
        ("GET /site/words", &none, GUARDED),
        ("PUT /users/{id}/ban", &none, GUARDED),
        ("DELETE /users/{id}/ban", &none, GUARDED),
        ("GET /me", &none, OWN),
        ("PATCH /me", &json!({"status": "away"}), OWN),
        ("PUT /me/avatar", &text, [401, 400, 400, 400]),
        ("DELETE /me/avatar", &none, OWN),
        ("GET /me/preferences", &none, OWN),
        ("PUT /me/preferences", &preferences(), OWN),
        ("GET /me/email", &none, OWN),
        ("PUT /me/email", &json!({"email": null, "password": PASSWORD}), OWN),
        ("GET /me/identity", &none, OWN),
        ("PUT /me/identity", &proof, [401, 404, 404, 404]),
        ("DELETE /me/identity", &json!({"password": PASSWORD}), OWN),
        ("GET /me/export", &none, OWN),
        ("GET /me/rooms", &none, OWN),
        ("GET /me/friends", &none, OWN),
        ("PUT /me/friends/{id}", &none, OWN),
        ("DELETE /me/friends/{id}", &none, OWN),
        ("GET /me/blocks", &none, OWN),
        ("PUT /me/blocks/{id}", &none, OWN),
        ("DELETE /me/blocks/{id}", &none, OWN),
        ("GET /me/api-tokens", &none, OWN),
        ("POST /me/api-tokens", &json!({"label": "A"}), [401, 403, 403, 403]),
        ("DELETE /me/api-tokens/{id}", &none, [401, 404, 404, 404]),
        ("DELETE /me", &json!({"password": PASSWORD}), OWN),
        ("POST /auth/logout", &none, OWN),
    ];
    let callers = [site.guest(), stranger, moderator, owner];
    let mut tried = BTreeSet::from(["GET /api/health".to_owned()]);
    for (route, body, wanted) in routes {
        let filled = ids.iter().fold(route.to_owned(), |route, (place, id)| {
            let prefix = &place[..place.find('{').unwrap()];
            route.replace(place, &format!("{prefix}{}", id.to_string().trim_matches('"')))
        });

        let mut statuses = [0; 4];
        for (status, caller) in statuses.iter_mut().zip(&callers) {
            *status = Some(caller.call(&filled, body.clone()).await.0)
                .filter(|&status| status >= 300)
                .unwrap_or(200);
        }
        assert_eq!(statuses, wanted, "{route}");
        tried.insert(route.replace(" /", " /api/v1/"));
    }

    let document = site.guest().get("/openapi.json").await;
    let paths = document["paths"].as_object().unwrap().iter();
    let documented = paths.flat_map(|(path, item)| {
        item.as_object()
            .unwrap()
            .keys()
            .map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    assert_eq!(tried, documented.collect());
}
