//! Accepts connections. axum's own loop would let a client that never finishes its request, or never
//! reads the answer, keep any number of them open for ever.

use std::{io::ErrorKind, net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    middleware::{self, Next},
    response::Response,
};
use hexmoot_protocol::Fault;
use hexmoot_telemetry::HEALTH_PATHS;
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};

use crate::{
    App,
    http::Refused,
    limits::Counted,
    net::https::{Https, Stream},
};

/// Past the cap on connections, this many at a time are told so. Others wait to be accepted.
const REFUSALS_AT_ONCE: usize = 32;
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);
const ACCEPT_RETRY: Duration = Duration::from_secs(1);

pub(crate) async fn serve(app: App, listener: TcpListener, https: Option<Https>, routes: Router) {
    // When another gateway dies its clients all come at once, and those past the usual backlog of 128
    // would wait a second. The system lowers this to its own most.
    let _ = socket2::SockRef::from(&listener).listen(i32::MAX);
    let only_health = routes.clone().layer(middleware::from_fn(refuse_all_but_health));
    let https = https.map(Arc::new);
    let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE));
    loop {
        let Ok(permit) = refusals.clone().acquire_owned().await else { return };
        let (stream, peer) = accept(&listener).await;
        match app.limiter.open_connection(peer.ip(), &app.config.trusted_proxies) {
            Ok(counted) => {
                app.tasks.spawn(serve_connection(
                    app.clone(),
                    stream,
                    https.clone(),
                    peer,
                    routes.clone(),
                    counted,
                ));
            }
            Err(Fault::Overloaded) => {
                drop(app.tasks.spawn(refuse(stream, https.clone(), only_health.clone(), permit)))
            }
            Err(_) => {}
        }
    }
}

async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset
                ) => {}
            Err(error) => {
                tracing::error!(%error, "cannot accept connections");
                sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

/// Has the system drop the connection, and free its buffers, once the client has taken none of what
/// waits for it in this time. That holds even after the socket is closed. Only Linux offers it.
pub(crate) fn set_send_timeout(stream: &TcpStream, limit: Duration) {
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(stream).set_tcp_user_timeout(Some(limit));
    #[cfg(not(target_os = "linux"))]
    let _ = (stream, limit);
}

async fn open(
    stream: TcpStream,
    https: Option<Arc<Https>>,
    time_limit: Duration,
) -> Option<Stream> {
    match https {
        Some(https) => https.accept(stream, time_limit).await.map(Stream::Right),
        None => Some(Stream::Left(stream)),
    }
}

/// Returns when the connection ends or becomes a WebSocket.
async fn serve_connection(
    app: App,
    stream: TcpStream,
    https: Option<Arc<Https>>,
    peer: SocketAddr,
    routes: Router,
    _counted: Counted,
) {
    // Without this, small frames wait for each other: a room makes tens of moves a second.
    let _ = stream.set_nodelay(true);
    set_send_timeout(&stream, app.config.hello_timeout * 2);
    let Some(stream) = open(stream, https, app.config.hello_timeout).await else { return };
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(app.config.hello_timeout);
    let mut connection =
        Box::pin(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if app.closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

/// Answers one request.
async fn refuse(
    stream: TcpStream,
    https: Option<Arc<Https>>,
    routes: Router,
    _permit: OwnedSemaphorePermit,
) {
    let Some(stream) = open(stream, https, REFUSAL_TIMEOUT).await else { return };
    let connection = http1::Builder::new()
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    let _ = timeout(REFUSAL_TIMEOUT, connection).await;
}

/// A full gateway is healthy: a failed check would cost the players that it has their sockets.
async fn refuse_all_but_health(request: Request, next: Next) -> Result<Response, Refused> {
    match HEALTH_PATHS.contains(&request.uri().path()) {
        true => Ok(next.run(request).await),
        false => Err(Fault::Overloaded.into()),
    }
}
