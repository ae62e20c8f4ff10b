//! What all routes share: admission and refusals.

use std::{net::SocketAddr, time::Duration};

use axum::{
    Json,
    extract::{ConnectInfo, Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use hexmoot_protocol::{Fault, Refusal};
use hexmoot_telemetry::METRICS;
use tokio::time::timeout;

use crate::{
    App,
    net::{address::Address, headers::origin_is_allowed},
    status::status,
};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(15);

/// A refusal as an HTTP answer.
pub(crate) struct Refused(Refusal);

impl<T: Into<Refusal>> From<T> for Refused {
    fn from(refusal: T) -> Refused {
        Refused(refusal.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Refused(refusal) = self;
        count(&refusal);
        let retry_after = refusal.retryable.then(|| [(header::RETRY_AFTER, HeaderValue::from(1))]);
        (status(&refusal), retry_after, Json(refusal)).into_response()
    }
}

pub(crate) fn count(refusal: &Refusal) {
    METRICS.refusals.with_label_values(&[&refusal.code]).inc();
}

/// Checks the origin and the rate, and gives handlers the caller's [`Address`].
pub(crate) async fn admit(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refused> {
    if !origin_is_allowed(request.headers(), &app.config) {
        return Err(Fault::OriginNotAllowed.into());
    }
    let address = Address::of(peer.ip(), request.headers(), &app.config.trusted_proxies);
    let _under_way = app.limiter.begin_request(address)?;
    request.extensions_mut().insert(address);
    Ok(next.run(request).await)
}

/// Whatever hangs, the caller is answered.
pub(crate) async fn in_time(request: Request, next: Next) -> Result<Response, Refused> {
    Ok(timeout(ANSWER_TIMEOUT, next.run(request)).await.map_err(|_| Fault::Unavailable)?)
}
