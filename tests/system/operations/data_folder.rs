//! What the files of `serve` give away, and what it does with damaged ones.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use serde_json::json;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, raw_sql, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::process::Command;

use super::*;

const DATABASES: [&str; 2] = ["archive.sqlite", "rooms.sqlite"];

fn serve(folder: &Path) -> Command {
    hexmoot(&["serve", "--listen", "127.0.0.1:0", "--data", folder.to_str().unwrap()])
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Leaves the row as a connection that knows nothing of erasing would.
async fn write_and_delete(file: &Path, text: &str) {
    let mut connection = SqliteConnectOptions::new().filename(file).connect().await.unwrap();
    let sql =
        format!("CREATE TABLE old AS SELECT '{}' AS text; DROP TABLE old", text.repeat(2_000));
    raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

#[tokio::test]
async fn new_and_existing_files_are_hidden_from_other_users() {
    let parent = TempDir::new().unwrap();
    let folder = &parent.path().join("data");
    for _new_then_existing in 0..2 {
        let mut server = Process::start(&mut serve(folder)).await;
        server.http().create(json!({})).await;
        let modes: Vec<u32> = files(folder).iter().map(|file| mode(file)).collect();
        assert_eq!((mode(folder), modes), (0o700, vec![0o600; 7]), "{:?}", files(folder));
        server.kill().await;
        files(folder).iter().for_each(|file| set_mode(file, 0o644));
        set_mode(folder, 0o755);
    }
}

#[tokio::test]
async fn a_folder_that_holds_other_things_keeps_its_permissions() {
    let data = TempDir::new().unwrap();
    File::create(data.path().join("index.html")).unwrap();
    set_mode(data.path(), 0o755);
    let _server = Process::start(&mut serve(data.path())).await;
    assert_eq!(mode(data.path()), 0o755);
    assert_eq!(DATABASES.map(|name| mode(&data.path().join(name))), [0o600; 2]);
}

#[tokio::test]
async fn a_file_that_is_cut_short_or_gone_stops_the_start_and_its_log_is_kept() {
    for name in DATABASES {
        let mut server = Serve::start(&[]).await;
        server.process.kill().await;
        let folder = server.data.path();
        let (file, log) = (folder.join(name), folder.join(format!("{name}-wal")));
        let logged = fs::read(&log).unwrap();
        let start = async || soon("it exits", serve(folder).output()).await.unwrap();
        for bytes in [1, 0] {
            File::options().write(true).open(&file).unwrap().set_len(bytes).unwrap();
            let cause = format!("{name}: the file has been cut to {bytes} bytes");
            assert_fails_in_one_line(start().await, &cause);
        }
        fs::remove_file(&file).unwrap();
        assert_fails_in_one_line(start().await, &format!("{name}: the file is gone"));
        assert_eq!(fs::read(&log).unwrap(), logged);

        fs::remove_file(&log).unwrap();
        server.start_again().await;
        server.process.wait_for_log("made a new, empty file").await;
    }
}

#[tokio::test]
async fn a_deleted_account_leaves_no_trace_in_the_files() {
    let server = Serve::start(&[]).await;
    let (http, folder) = (server.http(), server.data.path());
    let (_, account) = register(&http, "Zebulon").await;
    register(&http, "Remaining").await;
    assert!(!files_holding(folder, "Zebulon").is_empty());
    write_and_delete(&folder.join("archive.sqlite"), "Zebulon").await;

    let delete = http.request("DELETE", "/api/v1/me").json(&json!({"password": PASSWORD}));
    let answer = delete.bearer_auth(account["access_token"].as_str().unwrap()).send().await;
    assert!(answer.unwrap().status().is_success());
    for name in ["Zebulon", "zebulon"] {
        assert_eq!(files_holding(folder, name), Vec::<PathBuf>::new());
    }
    assert!(!files_holding(folder, "Remaining").is_empty());
}

#[tokio::test]
async fn an_expired_room_leaves_no_trace_in_the_files() {
    let server = Serve::start(&["--empty-room-ms", "2000"]).await;
    let (http, folder) = (server.http(), server.data.path());
    let (mut socket, _) = http.greeted(&http.create(json!({})).await, "c").await;
    socket.command(1, chat("Zebulon was here")).await;
    assert!(!files_holding(folder, "Zebulon").is_empty());
    drop(socket);
    eventually("it is erased", async || files_holding(folder, "Zebulon").is_empty()).await;
}

#[tokio::test]
async fn what_an_earlier_release_deleted_is_erased_at_the_start() {
    let data = TempDir::new().unwrap();
    for name in DATABASES {
        let file = data.path().join(name);
        fs::copy(format!("{}/tests/golden/0.1.0/{name}", env!("CARGO_MANIFEST_DIR")), &file)
            .unwrap();
        write_and_delete(&file, "Zebulon").await;
    }
    assert_eq!(files_holding(data.path(), "Zebulon").len(), 2);
    let server = Serve::start_on(data, &[]).await;
    assert_eq!(files_holding(server.data.path(), "Zebulon"), Vec::<PathBuf>::new());
}
