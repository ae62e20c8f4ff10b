//! Setups on the command line and over HTTP, and pages that can be found and shared.

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::harness::*;

async fn setups(flags: &[&str]) -> Vec<Value> {
    lines(&run(&[&["setup", "--format", "json"], flags].concat()).await.stdout)
}

fn file_of(contents: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

#[tokio::test]
async fn the_command_and_the_route_deal_the_same_and_each_of_a_count_has_its_own_seed() {
    let printed =
        setups(&["--map", "Shores56", "--seats", "5", "--seed", "a b", "--count", "3"]).await;
    let server = Serve::start(&[]).await;
    let served = server.http().fetch("/api/v1/setups?map=shores56&seats=5&seed=a%20b-3").await;
    assert_eq!(served, (200, printed[2].clone()));
    assert_ne!(printed[0]["hexes"], printed[1]["hexes"]);

    let board = &setups(&["--board-only"]).await[0];
    assert!(board.get("starts").is_none() && board["draft"]["spread"].is_number());
}

#[tokio::test]
async fn a_printed_setup_is_a_map_with_everything_fixed() {
    let first = setups(&["--map", "shores4"]).await.remove(0);
    let file = file_of(format!("\u{feff}{first:#}").replace('\n', "\r\n"));
    let again = setups(&["--map", path(&file)]).await.remove(0);
    for field in ["hexes", "harbors", "warden", "pirate"] {
        assert_eq!(first[field], again[field], "{field}");
    }
}

#[tokio::test]
async fn text_and_pictures_show_the_seed_as_text() {
    for (format, seed, last_start) in
        [("text", "seed <b>", "Start 4"), ("svg", "seed &lt;b&gt;", ">4b<")]
    {
        let printed = run(&["setup", "--seed", "<b>", "--format", format]).await.stdout;
        let printed = String::from_utf8(printed).unwrap();
        assert!(printed.contains(seed) && printed.contains(last_start), "{printed}");
    }
}

#[tokio::test]
async fn a_bad_map_is_refused_in_the_same_words_everywhere() {
    let server = Serve::start(&[]).await;
    let seven = json!({"hexes": [{"q": 0, "r": 0}, {"q": 1, "r": 0, "number": 7}]}).to_string();
    for (contents, status, words) in
        [(seven, 400, "hex 1,0 yields supplies"), (" ".repeat(262_145), 413, "2")]
    {
        let file = file_of(&contents);
        let said = assert_fails_in_one_line(run(&["setup", "--map", path(&file)]).await, words);
        assert_eq!(said.contains("up to 256 KiB"), status == 413);
        for route in ["/api/v1/map-files", "/api/v1/setups"] {
            let answer =
                Http::answer(server.http().request("POST", route).body(contents.clone())).await;
            assert!(
                answer.0 == status && answer.1["message"].as_str().unwrap().contains(words),
                "{answer:?}"
            );
        }
    }
    assert_fails_in_one_line(run(&["setup", "--map", "island11"]).await, "island1 to island10");
    assert_fails_in_one_line(run(&["setup", "--seats", "5"]).await, "up to 4 seats");
}

#[tokio::test]
async fn the_arenas_records_replay() {
    let file = file_of("");
    let options = r#"{"extra_turns":"paired"}"#;
    let bots = "easy,easy,easy,easy,random";
    run(&[
        "arena",
        "--map",
        "shores56",
        "--bots",
        bots,
        "--games",
        "3",
        "--options",
        options,
        "--records",
        path(&file),
    ])
    .await;
    assert!(run(&["replay", path(&file)]).await.stdout.starts_with(b"3 records"));
}

#[tokio::test]
async fn pages_describe_themselves_from_the_public_address() {
    let text = async |server: &Serve, path| {
        server.http().get(path).send().await.unwrap().text().await.unwrap()
    };
    let server = Serve::start(&["--public-url", "https://Play.Example.org/"]).await;
    let planner = text(&server, "/planner?map=large&seed=%22%3E").await;
    for wanted in [
        r#"<link rel="canonical" href="https://play.example.org/planner" />"#,
        r#"property="og:image" content="https://play.example.org/preview.png""#,
        "<title>Setup planner",
        "</h2><p>",
    ] {
        assert!(planner.contains(wanted), "{wanted} in {planner}");
    }
    let invitation = text(&server, "/r/k7qm2x").await;
    assert!(
        invitation.contains(r#"og:title" content="You are invited to room K7QM2X"#)
            && invitation.contains("noindex")
    );
    assert!(
        text(&server, "/robots.txt")
            .await
            .contains("Sitemap: https://play.example.org/sitemap.xml")
    );
    assert!(
        text(&server, "/sitemap.xml").await.contains("<loc>https://play.example.org/planner</loc>")
    );
    assert_eq!(
        server.http().get("/preview.png").send().await.unwrap().headers()["content-type"],
        "image/png"
    );

    let private = Serve::start(&[]).await;
    assert!(!text(&private, "/").await.contains("canonical"));
    assert_eq!(private.http().get("/sitemap.xml").send().await.unwrap().status(), 404);
}
