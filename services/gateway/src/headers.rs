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
const PREFLIGHT_LIFE: Duration = Duration::from_secs(3_600);

fn is_listed(origin: &HeaderValue, allowed: &[HeaderValue]) -> bool {
    allowed.iter().any(|allowed| allowed == "*" || allowed == origin)
}

/// Programs send no origin; a browser's must be this server or a listed one.
pub(crate) fn origin_is_allowed(headers: &HeaderMap, config: &Config) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin_host =
        origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, host)| host);
    let own_host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    origin_host.zip(own_host).is_some_and(|(theirs, ours)| theirs.eq_ignore_ascii_case(ours))
        || is_listed(origin, &config.allowed_origins)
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
