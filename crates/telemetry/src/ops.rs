//! The listener for health checks and metrics.

use std::{collections::VecDeque, time::Duration};

use axum::{http::header, routing::get, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::{
    net::TcpListener,
    task::{JoinHandle, yield_now},
    time::timeout,
};

use crate::{METRICS, Readiness, health_routes};

/// Past this the oldest is closed, so that silent connections never keep a health check out.
const CONNECTIONS_MAX: usize = 16;
/// For one request and its answer.
const CONNECTION_LIFE: Duration = Duration::from_secs(5);

pub async fn serve_ops(mut listener: TcpListener, readiness: Readiness) {
    let render = || async { ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], METRICS.render()) };
    let routes = TowerToHyperService::new(health_routes(readiness).route("/metrics", get(render)));
    let mut open: VecDeque<JoinHandle<_>> = VecDeque::new();
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        open.retain(|connection| !connection.is_finished());
        if open.len() == CONNECTIONS_MAX
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
        }
        let connection = http1::Builder::new()
            .keep_alive(false)
            .serve_connection(TokioIo::new(stream), routes.clone());
        open.push_back(tokio::spawn(timeout(CONNECTION_LIFE, connection)));
        // In a burst, each gets its answer before later ones can displace it.
        yield_now().await;
    }
}
