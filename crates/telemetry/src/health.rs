use std::sync::Arc;

use axum::{Router, http::StatusCode, routing::get};

/// Whether the process should be given work now.
#[derive(Clone, Copy, Debug)]
pub enum Health {
    Ready,
    /// It should keep its traffic, though something is wrong.
    Degraded(&'static str),
    Unready(&'static str),
}

pub type Readiness = Arc<dyn Fn() -> Health + Send + Sync>;

pub const HEALTH_PATHS: [&str; 2] = ["/healthz", "/readyz"];

/// `/healthz` never depends on Redis: restarting a process would not mend Redis.
pub fn health_routes(readiness: Readiness) -> Router {
    let ready = move || async move {
        match readiness() {
            Health::Ready => (StatusCode::OK, "ready\n".into()),
            Health::Degraded(why) => (StatusCode::OK, format!("ready, but {why}\n")),
            Health::Unready(why) => {
                (StatusCode::SERVICE_UNAVAILABLE, format!("not ready: {why}\n"))
            }
        }
    };
    let [healthz, readyz] = HEALTH_PATHS;
    Router::new().route(healthz, get(|| async { "ok\n" })).route(readyz, get(ready))
}
