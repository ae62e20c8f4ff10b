//! Which pages may use the API, and what browsers are told to allow.

use std::time::Duration;

use axum::{
    Router,
    http::{HeaderMap, HeaderName, HeaderValue, Method, header},
};
use tower_http::{
    cors::{AllowOrigin, CorsLayer},
    set_header::SetResponseHeaderLayer,
};

use crate::Config;

/// For all but the client's pages, which bring their own.
const CONTENT_SECURITY_POLICY: &str =
    "default-src 'self'; script-src 'none'; frame-ancestors 'none'";
const PREFLIGHT_LIFE: Duration = Duration::from_hours(1);

fn is_listed(origin: &HeaderValue, allowed: &[HeaderValue]) -> bool {
    allowed.iter().any(|allowed| allowed == "*" || allowed == origin)
}

/// The request's origin, if it comes from one of this server's own pages.
pub(crate) fn own_origin(headers: &HeaderMap) -> Option<&str> {
    let origin = headers.get(header::ORIGIN)?.to_str().ok()?;
    let own_host = headers.get(header::HOST)?.to_str().ok()?;
    origin.split_once("://")?.1.eq_ignore_ascii_case(own_host).then_some(origin)
}

/// Programs send no origin; a browser's must be this server or a listed one.
pub(crate) fn origin_is_allowed(headers: &HeaderMap, config: &Config) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    own_origin(headers).is_some() || is_listed(origin, &config.allowed_origins)
}

pub(crate) fn cors(config: &Config) -> CorsLayer {
    let allowed = config.allowed_origins.clone();
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, _| is_listed(origin, &allowed)))
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(PREFLIGHT_LIFE)
}

pub(crate) fn secure(routes: Router, config: &Config) -> Router {
    let always = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        // The address of a room's page is its invitation.
        (header::REFERRER_POLICY, "same-origin"),
        (HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
        // Pages say otherwise for themselves.
        (header::CACHE_CONTROL, "no-store"),
    ];
    let hsts = config
        .hsts
        .and_then(|life| HeaderValue::try_from(format!("max-age={}", life.as_secs())).ok());
    let always = always.map(|(name, value)| (name, HeaderValue::from_static(value)));
    let headers =
        always.into_iter().chain(hsts.map(|hsts| (header::STRICT_TRANSPORT_SECURITY, hsts)));
    headers.fold(routes, |routes, (name, value)| {
        routes.layer(SetResponseHeaderLayer::if_not_present(name, value))
    })
}
