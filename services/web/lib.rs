//! Serves the browser client, which `build.rs` has built and this crate embeds.

use axum::{
    Router,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;

#[derive(Embed)]
#[folder = "$HEXMOOT_WEB_DIST"]
struct Bundle;

/// Files here have their hash in their name.
const HASHED: &str = "assets/";

pub fn pages() -> Router {
    Router::new().fallback(get(page)).layer(CompressionLayer::new())
}

async fn page(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_hashed = path.starts_with(HASHED);
    // Any other path without a file's ending is one of the client's own pages.
    let is_page = !is_hashed && !path.contains('.');
    let Some(file) = Bundle::get(if is_page { "index.html" } else { path }) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let content_type = file.metadata.mimetype().to_owned();
    ([(header::CONTENT_TYPE, content_type.as_str()), (header::CACHE_CONTROL, caching)], file.data)
        .into_response()
}
