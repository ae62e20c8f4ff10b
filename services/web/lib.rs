//! Serves the browser client, which `build.rs` has built and this crate embeds.

mod head;

use axum::{
    Router,
    extract::State,
    http::{StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;

use crate::head::Site;

#[derive(Embed)]
#[folder = "$HEXMOOT_WEB_DIST"]
struct Bundle;

/// Files here have their hash in their name.
const HASHED: &str = "assets/";

/// `public_url` is the server's address as its visitors know it, with no slash at the end.
pub fn pages(public_url: Option<String>) -> Router {
    Router::new()
        .route("/robots.txt", get(|State(site): State<Site>| async move { site.robots() }))
        .route("/sitemap.xml", get(sitemap))
        .fallback(get(page))
        .with_state(Site(public_url))
        .layer(CompressionLayer::new())
}

async fn sitemap(State(site): State<Site>) -> Response {
    let found = |xml| ([(header::CONTENT_TYPE, "application/xml")], xml).into_response();
    site.sitemap().map_or_else(not_found, found)
}

async fn page(State(site): State<Site>, uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_hashed = path.starts_with(HASHED);
    // Any other path without a file's ending is one of the client's own pages.
    let is_page = !is_hashed && !path.contains('.');
    let Some(file) = Bundle::get(if is_page { "index.html" } else { path }) else {
        return not_found();
    };
    let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching = [(header::CACHE_CONTROL, caching)];
    if is_page {
        let html = site.fill_in(&String::from_utf8_lossy(&file.data), uri.path());
        return (caching, Html(html)).into_response();
    }
    (caching, [(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data)
        .into_response()
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response()
}
