//! What all routes share: admission, reading input, and refusals.

use std::{net::SocketAddr, time::Duration};

use axum::{
    Json,
    body::{Bytes, to_bytes},
    extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Query, Request, State},
    http::{HeaderValue, StatusCode, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};
use hexmoot_protocol::{Encoding, Fault, Refusal, RoomCode};
use hexmoot_room::Digest;
use hexmoot_telemetry::METRICS;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::{App, address::Address, headers::origin_is_allowed, limits::Rationed};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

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
        let status = match refusal.code.as_str() {
            "bad_token" | "password_required" => StatusCode::UNAUTHORIZED,
            "wrong_password" | "origin_not_allowed" => StatusCode::FORBIDDEN,
            "not_found" | "unknown_room" | "bad_code" => StatusCode::NOT_FOUND,
            "room_full" | "match_started" | "room_broken" => StatusCode::CONFLICT,
            "too_large" => StatusCode::PAYLOAD_TOO_LARGE,
            "rate_limited" => StatusCode::TOO_MANY_REQUESTS,
            _ if refusal.retryable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        let retry_after = refusal.retryable.then(|| [(header::RETRY_AFTER, HeaderValue::from(1))]);
        (status, retry_after, Json(refusal)).into_response()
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
    app.limiter.take(address, Rationed::Request)?;
    request.extensions_mut().insert(address);
    Ok(next.run(request).await)
}

pub(crate) async fn read_body(request: Request, limit: usize) -> Result<Bytes, Fault> {
    let read = timeout(BODY_TIMEOUT, to_bytes(request.into_body(), limit)).await;
    let bytes = read.map_err(|_| Fault::Malformed("the body did not arrive in time".into()))?;
    bytes.map_err(|_| Fault::TooLarge(limit))
}

/// A JSON body, whatever content type it claims.
pub(crate) struct Body<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refused> {
        let bytes = read_body(request, app.config.frame_bytes_max).await?;
        Ok(Body(Encoding::Json.decode(&bytes, app.config.nesting_max)?))
    }
}

pub(crate) struct Parameters<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequestParts<App> for Parameters<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        let query =
            Query::try_from_uri(&parts.uri).map_err(|why| Fault::Malformed(why.body_text()))?;
        Ok(Parameters(query.0))
    }
}

/// The room that the path names.
pub(crate) struct InRoom(pub(crate) RoomCode);

impl FromRequestParts<App> for InRoom {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let Path(code) = Path::from_request_parts(parts, app).await.map_err(|_| Fault::BadCode)?;
        Ok(InRoom(code))
    }
}

/// The digest of the caller's token.
pub(crate) struct Bearer(pub(crate) Digest);

impl FromRequestParts<App> for Bearer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        let header = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match header.and_then(|header| header.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Bearer(Digest::of_token(token.trim())))
            }
            _ => Err(Fault::BadToken.into()),
        }
    }
}
