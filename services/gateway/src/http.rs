//! What all routes share: admission and refusals.

use std::{net::SocketAddr, time::Duration};

use axum::{
    Json,
    extract::{ConnectInfo, Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use hexmoot_protocol::{Fault, Refusal};
use hexmoot_telemetry::METRICS;
use tokio::time::timeout;

use crate::{App, address::Address, headers::origin_is_allowed};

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
        let status = match refusal.code.as_str() {
            "bad_token" | "password_required" | "sign_in_required" | "wrong_credentials" => {
                StatusCode::UNAUTHORIZED
            }
            "wrong_password"
            | "origin_not_allowed"
            | "forbidden"
            | "banned"
            | "blocked"
            | "not_friends"
            | "private_match"
            | "removed"
            | "sign_in_again"
            | "muted"
            | "sign_up_closed"
            | "bad_invitation"
            | "no_guests"
            | "bad_join_code"
            | "not_a_member"
            | "finish_rate_too_low" => StatusCode::FORBIDDEN,
            "not_found" | "unknown_room" | "bad_code" | "no_archive" | "no_mail"
            | "no_provider" | "room_closed" => StatusCode::NOT_FOUND,
            "room_full" | "match_started" | "room_broken" | "name_taken" | "limit_reached"
            | "nothing_to_advise" | "map_changed" | "unsupported_module" | "not_upgraded"
            | "identity_taken" | "no_password" | "maintenance" | "last_organiser"
            | "entry_closed" | "tournament_started" | "tournament_over" | "too_few_entrants"
            | "position_over" | "seat_forfeited" | "unreviewable" | "deck_changed" => {
                StatusCode::CONFLICT
            }
            "wrong_method" => StatusCode::METHOD_NOT_ALLOWED,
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
    let _under_way = app.limiter.begin_request(address)?;
    request.extensions_mut().insert(address);
    Ok(next.run(request).await)
}

/// Whatever hangs, the caller is answered.
pub(crate) async fn in_time(request: Request, next: Next) -> Result<Response, Refused> {
    Ok(timeout(ANSWER_TIMEOUT, next.run(request)).await.map_err(|_| Fault::Unavailable)?)
}
