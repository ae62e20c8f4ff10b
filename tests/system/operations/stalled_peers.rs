//! Clients and readers of the log that neither go on nor hang up.

use std::io::{BufRead, BufReader, pipe};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::json;
use tempfile::TempDir;
use tokio::{io::AsyncReadExt, net::TcpStream};

use super::*;

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_client_that_never_reads_is_dropped_with_its_buffers() {
    use tokio::{io::AsyncWriteExt, net::TcpSocket};

    let server = Serve::start(&["--hello-ms", "1000"]).await;
    let page = server.http().get("/").send().await.unwrap().text().await.unwrap();
    let is_script = |part: &&str| part.starts_with("/assets/") && part.ends_with(".js");
    let request =
        format!("GET {} HTTP/1.1\r\nHost: x\r\n\r\n", page.split('"').find(is_script).unwrap());
    // One answer fits in the system's buffer, and outlives the server's socket there.
    for requests in [30, 1] {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(4_096).unwrap();
        let mut client =
            socket.connect(address(&server.process.url).parse().unwrap()).await.unwrap();
        client.write_all(request.repeat(requests).as_bytes()).await.unwrap();
        client.readable().await.unwrap();
        let [from, to] = [client.peer_addr(), client.local_addr()].map(|end| end.unwrap().port());
        let servers_end = format!("0100007F:{from:04X} 0100007F:{to:04X}");
        let is_kept = || std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&servers_end);
        assert!(is_kept());
        eventually("it is dropped", async || !is_kept()).await;
    }
}

#[tokio::test]
async fn silent_connections_to_the_ops_port_are_closed_and_keep_no_check_out() {
    let server = Serve::start(&[]).await;
    let mut silent = vec![];
    for _ in 0..40 {
        silent.push(TcpStream::connect(address(&server.process.ops)).await.unwrap());
    }
    assert_eq!(server.process.status_of("/readyz").await, 200);
    for mut stream in silent {
        assert_eq!(soon("it is closed", stream.read(&mut [0])).await.unwrap(), 0);
    }
}

#[tokio::test]
async fn play_goes_on_and_sigterm_is_obeyed_while_nobody_reads_the_log() {
    let (data, (reader, writer)) = (TempDir::new().unwrap(), pipe().unwrap());
    let [listen, ops] = [(); 2].map(|()| format!("127.0.0.1:{}", free_port()));
    let mut command = hexmoot(&["--listen", &listen, "--ops-listen", &ops, "--no-rate-limit"]);
    // At this level a command writes dozens of lines, so a slow disk does not make the test slow.
    command.args(["--log", "trace", "--data"]).arg(data.path());
    let mut server = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    let mut lines = BufReader::new(reader).lines();
    lines.find(|line| line.as_ref().unwrap().contains("Hexmoot is ready")).unwrap().unwrap();

    let (http, ops) = (Http::new(&format!("http://{listen}")), Http::new(&format!("http://{ops}")));
    let play = async {
        let (mut socket, _) = http.greeted(&http.create(json!({})).await, "c").await;
        for seq in 1.. {
            assert_eq!(socket.command(seq, chat("hello")).await["acked"], seq);
            // Reading the metrics costs more than a command does.
            if seq % 50 != 0 {
                continue;
            }
            let metrics = ops.get("/metrics").send().await.unwrap().text().await.unwrap();
            let dropped =
                |line: &str| line.strip_prefix("hexmoot_dropped_log_lines_total ")?.parse().ok();
            if metrics.lines().find_map(dropped) > Some(0_u64) {
                assert_eq!(socket.command(seq + 1, chat("hello")).await["acked"], seq + 1);
                break;
            }
        }
    };
    soon("it has played past a full queue of lines", play).await;
    kill(Pid::from_raw(server.id().unwrap() as i32), Signal::SIGTERM).unwrap();
    assert!(soon("it stops", server.wait()).await.unwrap().success());
}
