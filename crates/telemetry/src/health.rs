use std::sync::Arc;

use axum::{
    Router,
    http::{StatusCode, header},
    routing::get,
};

use crate::METRICS;

/// Says whether the process should be given work now.
pub type Readiness = Arc<dyn Fn() -> bool + Send + Sync>;

/// `/healthz` never depends on Redis: restarting a process would not mend Redis.
pub fn health_routes(is_ready: Readiness) -> Router {
    let ready = move || async move {
        match is_ready() {
            true => (StatusCode::OK, "ready\n"),
            false => (StatusCode::SERVICE_UNAVAILABLE, "not ready\n"),
        }
    };
    Router::new().route("/healthz", get(|| async { "ok\n" })).route("/readyz", get(ready))
}

pub fn metrics_route() -> Router {
    let render = || async { ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], METRICS.render()) };
    Router::new().route("/metrics", get(render))
}
