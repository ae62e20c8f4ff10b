//! Accounts, history, published maps and messages, through a real server on each database.

/// Runs each of these on SQLite and on PostgreSQL.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::archive::Site;

            #[tokio::test]
            async fn sqlite() {
                super::$test(Site::on(None).await).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(Site::on(Some(crate::harness::Postgres::start().await)).await).await;
            }
        }
    )*};
}

mod access;
mod accounts;
mod aside;
mod backup;
mod blocks;
mod clubs;
mod decks;
mod deletion;
mod history;
mod leavers;
mod maps;
mod moderation;
mod modules;
mod names;
mod oidc;
mod operator;
mod outages;
mod play_on;
mod progress;
mod queue;
mod rated_bots;
mod recovery;
mod reviews;
mod scale;
mod seasons;
mod sessions;
mod siege;
mod sign_up;
mod site;
mod social;
mod tournament_faults;
mod tournaments;
mod transfer;
mod upgrade;
mod variants;

use hexmoot_loadtest::{Client, next_command};
use hexmoot_protocol::{Command, Joined, Stage};
use hexmoot_rules::Move;
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection};

use crate::harness::*;

const PASSWORD: &str = "correct horse";

struct Site {
    server: Serve,
    database: String,
    postgres: Option<Postgres>,
    _folder: tempfile::TempDir,
}

/// A guest has no token.
struct Caller {
    http: Http,
    id: Value,
    token: Option<String>,
    /// What a proxy would say of it.
    address: Option<&'static str>,
}

impl Site {
    async fn on(postgres: Option<Postgres>) -> Site {
        let folder = tempfile::TempDir::new().unwrap();
        let file = format!("sqlite://{}/an archive #1.sqlite", folder.path().display());
        let database = postgres.as_ref().map_or(file, Postgres::url);
        let server =
            Serve::start(&["--database", &database, "--no-rate-limit", "--bot-pace-ms", "0"]).await;
        Site { server, database, postgres, _folder: folder }
    }

    /// The same database behind a server that has only these other flags.
    async fn with_flags(mut self, flags: &[&str]) -> Site {
        self.server.process.kill().await;
        self.server = Serve::start(&[&["--database", &self.database], flags].concat()).await;
        self
    }

    /// A test's own connection.
    async fn sql(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.sql_url()).await.unwrap()
    }

    fn sql_url(&self) -> String {
        self.database.replace(' ', "%20").replace('#', "%23")
    }

    fn guest(&self) -> Caller {
        Caller::guest(&self.server.process)
    }

    async fn users<const COUNT: usize>(&self, names: [&str; COUNT]) -> [Caller; COUNT] {
        let registered = names.map(|name| Caller::register(&self.server.process, name));
        futures_util::future::join_all(registered).await.try_into().ok().unwrap()
    }

    async fn operator(&self) -> Caller {
        let [operator] = self.users(["Keeper"]).await;
        assert!(run(&["operator", " keeper", "--database", &self.database]).await.status.success());
        operator
    }

    async fn moderator(&self, operator: &Caller) -> Caller {
        let [moderator] = self.users(["Steward"]).await;
        operator.ok(&format!("PUT /moderators/{}", moderator.id), Value::Null).await;
        moderator
    }
}

/// Two gateways on one database, with an operator at the first. They believe `X-Forwarded-For`.
struct TwoGateways {
    cluster: Cluster,
    operator: Caller,
    postgres: Postgres,
    _redis: RedisServer,
}

impl TwoGateways {
    async fn start() -> TwoGateways {
        let (redis, postgres) = tokio::join!(RedisServer::start(&[]), Postgres::start());
        let url = postgres.url();
        let variables = [
            ("HEXMOOT_DATABASE", &*url),
            ("HEXMOOT_NO_RATE_LIMIT", "0"),
            ("HEXMOOT_REQUESTS_PER_SECOND", "1000"),
            ("HEXMOOT_TRUSTED_PROXIES", "127.0.0.1"),
        ];
        let cluster = Cluster::start_with(&redis.url(), 2, &variables).await;
        let operator = Caller::register(&cluster.gateways[0], "Keeper").await;
        assert!(run(&["operator", "Keeper", "--database", &url]).await.status.success());
        TwoGateways { cluster, operator, postgres, _redis: redis }
    }

    /// At the second gateway.
    fn guest_at(&self, address: &'static str) -> Caller {
        Caller { address: Some(address), ..Caller::guest(&self.cluster.gateways[1]) }
    }
}

impl Caller {
    fn guest(gateway: &Process) -> Caller {
        Caller { http: gateway.http(), id: Value::Null, token: None, address: None }
    }

    fn signed_in(gateway: &Process, answer: &Value) -> Caller {
        let token = Some(answer["access_token"].as_str().unwrap().into());
        Caller { http: gateway.http(), id: answer["user"]["id"].clone(), token, address: None }
    }

    async fn register(gateway: &Process, name: &str) -> Caller {
        let body = json!({"name": name, "password": PASSWORD});
        Caller::signed_in(gateway, &Caller::guest(gateway).ok("POST /users", body).await)
    }

    fn request(&self, route: &str) -> reqwest::RequestBuilder {
        let (method, path) = route.split_once(' ').unwrap();
        let request = self.http.request(method, &format!("/api/v1{path}"));
        let request = self
            .address
            .iter()
            .fold(request, |request, &address| request.header("x-forwarded-for", address));
        self.token.iter().fold(request, |request, token| request.bearer_auth(token))
    }

    /// `route` is like `GET /me`.
    async fn call(&self, route: &str, body: Value) -> (u16, Value) {
        let request = self.request(route);
        let response =
            if body.is_null() { request } else { request.json(&body) }.send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap_or_default())
    }

    async fn ok(&self, route: &str, body: Value) -> Value {
        let (status, answer) = self.call(route, body).await;
        assert!(status < 300, "{route}: {status} {answer}");
        answer
    }

    async fn get(&self, path: &str) -> Value {
        self.ok(&format!("GET {path}"), Value::Null).await
    }

    /// The status, the code and any field, like `400 bad_field name`.
    async fn refusal(&self, route: &str, body: Value) -> String {
        let (status, answer) = self.call(route, body).await;
        let word = |key: &str| answer[key].as_str().unwrap_or_default().to_owned();
        format!("{status} {} {}", word("code"), word("field")).trim().into()
    }

    /// One field of each item of a page.
    async fn column(&self, path: &str, pointer: &str) -> Value {
        let page = self.get(path).await;
        page["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|item| item.pointer(pointer).cloned().unwrap())
            .collect()
    }

    async fn listening(&self) -> RawSocket {
        let mut socket = self.http.socket().await;
        assert_eq!(
            socket.ask(json!({"type": "listen", "access_token": self.token})).await["user"],
            self.id
        );
        socket
    }

    /// A page's socket, and the `site` frame that it is sent.
    async fn visit(&self, device: &str) -> (RawSocket, Value) {
        let headers = Vec::from_iter(self.address.map(|address| ("x-forwarded-for", address)));
        let mut socket = self.http.try_socket(&headers).await.unwrap();
        let site = socket.ask(json!({"type": "visit", "device": device})).await;
        (socket, site)
    }

    async fn befriend(&self, other: &Caller) {
        self.ok(&format!("PUT /me/friends/{}", other.id), Value::Null).await;
        other.ok(&format!("PUT /me/friends/{}", self.id), Value::Null).await;
    }

    /// A rival of the server's bot, in a duel that is ready to start.
    async fn host_duel(&self, mut options: Value) -> Client {
        options["seats"] = json!(2);
        let room = json!({"player_name": "Host", "options": options, "bots": ["easy"]});
        let joined: Joined = serde_json::from_value(self.ok("POST /rooms", room).await).unwrap();
        self.http.client(&joined).await
    }

    /// Plays a short match against a bot. Gives its place, and its path once it is archived.
    async fn finish_match(&self) -> (Joined, String) {
        let options = json!({"seats": 2, "points_to_win": 4});
        let room = json!({"player_name": "Host", "options": options, "bots": ["easy"]});
        let joined = serde_json::from_value(self.ok("POST /rooms", room).await).unwrap();
        let mut client = self.http.client(&joined).await;
        start(&mut client).await;
        let path = self.finish(&joined, &mut client).await;
        (joined, path)
    }

    async fn finish(&self, joined: &Joined, client: &mut Client) -> String {
        play_out(client).await;
        client.wait_until(|view| view.room.match_id.is_some()).await.unwrap();
        let path = format!("/matches/{}", client.view.room.match_id.as_ref().unwrap());
        self.holding(joined).wait_for(&path, |summary| summary["id"].is_string()).await;
        path
    }

    /// Waits for the review of the match at this path, which somebody has asked for.
    async fn reviewed(&self, path: &str) -> Value {
        self.wait_for(&format!("{path}/review"), |state| state["state"] == "done").await["review"]
            .take()
    }

    /// A guest with the token of that place.
    fn holding(&self, joined: &Joined) -> Caller {
        let token = Some(joined.token.0.clone());
        Caller { http: self.http.clone(), id: Value::Null, token, address: self.address }
    }

    /// Sends `route` and says hello in the place that it gives. Also gives the first update.
    async fn enter(&self, route: &str, body: Value) -> (RawSocket, Value) {
        let joined = serde_json::from_value(self.ok(route, body).await).unwrap();
        self.http.greeted(&joined, "tab").await
    }

    async fn queue(&self, ticket: &str, wish: &Value) -> RawSocket {
        let mut socket = self.http.socket().await;
        socket.send(
            json!({"type": "queue", "ticket": ticket, "access_token": self.token, "wish": wish}),
        )
        .await;
        socket
    }

    async fn queue_for_rated_duel(&self) -> Client {
        self.accept_rated_duel(&new_ticket()).await
    }

    async fn accept_rated_duel(&self, ticket: &str) -> Client {
        self.accept_rated(ticket, &rated_duel("slow")).await
    }

    async fn accept_rated(&self, ticket: &str, wish: &Value) -> Client {
        let mut socket = self.queue(ticket, wish).await;
        let code = socket.next_of("matched").await["room"].take();
        let joined =
            serde_json::from_value(json!({"room": code, "player": 0, "token": ticket})).unwrap();
        let mut client = self.http.client(&joined).await;
        client.command(Command::Ready { ready: true, nonce: None }).await.unwrap().unwrap();
        client.wait_until(|view| view.room.stage == Stage::Playing).await.unwrap();
        client
    }

    /// Returns what the path gives, once that is so.
    async fn wait_for(&self, path: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let mut answer = Value::Null;
        until(path, async || {
            answer = self.call(&format!("GET {path}"), Value::Null).await.1;
            holds(&answer)
        })
        .await;
        answer
    }

    /// Gives its path.
    async fn plan_tournament(&self, settings: Value) -> String {
        format!(
            "/tournaments/{}",
            self.ok("POST /tournaments", tournament_plan(settings)).await["id"]
        )
    }

    async fn organise(&self, tournament: &str, action: Value) -> Value {
        self.ok(&format!("POST {tournament}/actions"), action).await
    }

    /// As the account.
    async fn take_seat(&self, room: &Value) -> Client {
        let joined =
            self.ok(&format!("POST /rooms/{}/players", room.as_str().unwrap()), json!({})).await;
        self.http.client(&serde_json::from_value(joined).unwrap()).await
    }

    async fn wait_for_matches(&self, count: u32) -> Value {
        let path = format!("GET /users/{}", self.id);
        until("the match is archived", async || {
            self.call(&path, Value::Null).await.1["statistics"]["matches"].as_u64()
                >= Some(count.into())
        })
        .await;
        self.ok(&path, Value::Null).await
    }
}

fn login(name: &str, password: &str) -> Value {
    json!({"name": name, "password": password})
}

fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

/// It starts in an hour, and its rounds follow each other at once.
fn tournament_plan(mut settings: Value) -> Value {
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    for (field, usual) in
        [("name", json!("Cup")), ("starts_at", json!(now + 3_600_000)), ("break_seconds", json!(0))]
    {
        settings.as_object_mut().unwrap().entry(field).or_insert(usual);
    }
    json!({"settings": settings})
}

fn small_deck(name: &str) -> Value {
    let effects = json!([{"type": "levy", "most": 2}]);
    let card = json!({"name": "Toll", "count": 20, "picture": "gate", "timing": "own_turn", "effects": effects});
    json!({"name": name, "standard": [3, 0, 0, 0, 0], "cards": [card]})
}

fn new_ticket() -> String {
    format!("{:032x}", fastrand::u128(..))
}

fn rated_duel(speed: &str) -> Value {
    json!({"seats": 2, "map": "classic", "speed": speed, "rated": true})
}

/// For the room of an update.
fn join_route(update: &Value) -> String {
    format!("POST /rooms/{}/players", update["room"]["code"].as_str().unwrap())
}

async fn start(client: &mut Client) {
    for command in [Command::Ready { ready: true, nonce: None }, Command::Start] {
        client.command(command).await.unwrap().unwrap();
    }
}

/// Gives the next command, unless the match ends first.
async fn act(client: &mut Client) {
    client
        .wait_until(|view| view.room.stage == Stage::PostGame || next_command(view).is_some())
        .await
        .unwrap();
    if let Some(command) = next_command(&client.view) {
        drop(client.command(command).await.unwrap());
    }
}

async fn play_out(client: &mut Client) {
    while client.view.room.stage != Stage::PostGame {
        act(client).await;
    }
}

async fn forfeit(client: &mut Client) {
    client.command(Command::Move { turn: 0, chosen: Move::Forfeit }).await.unwrap().unwrap();
}

fn preferences() -> Value {
    json!({
        "auto_roll": true, "one_click_build": false, "decline": "all", "keep": ["stone"],
        "animation": "fast", "bot_pace": "instant", "volume": 40,
    })
}

fn small_map(name: &str) -> Value {
    let mut file = json!(hexmoot_board::MapName::Island(2).map().unwrap().file());
    file["name"] = json!(name);
    file
}
