//! Accepts connections. axum's own loop would let a client that never finishes its request keep
//! any number of them open for ever.

use std::net::SocketAddr;

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    serve::Listener,
};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::{TcpListener, TcpStream};

use crate::{App, limits::Counted};

pub(crate) async fn serve(app: App, mut listener: TcpListener, routes: Router) {
    // This `accept` waits and tries again when the process is out of files.
    while let Some((stream, peer)) =
        app.closing.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        if let Ok(counted) = app.limiter.open_connection(peer.ip(), &app.config.trusted_proxies) {
            app.tasks.spawn(converse(app.clone(), stream, peer, routes.clone(), counted));
        }
    }
}

/// Returns when the connection ends or becomes a WebSocket.
async fn converse(
    app: App,
    stream: TcpStream,
    peer: SocketAddr,
    routes: Router,
    _counted: Counted,
) {
    // Without this, small frames wait for each other: a room makes tens of moves a second.
    let _ = stream.set_nodelay(true);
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
