//! The routes under `/api`, and their OpenAPI document.

mod accounts;
mod activity;
mod avatars;
mod clubs;
mod conversations;
mod decks;
mod entries;
mod export;
mod friends;
mod identities;
mod invitations;
mod leagues;
mod maps;
mod matches;
mod moderation;
mod operator;
mod planner;
mod play_on;
mod preferences;
mod recovery;
mod reports;
mod reviews;
mod rooms;
mod rules;
mod sessions;
mod site;
mod socket_schema;
mod standings;
mod tournaments;
mod users;

use std::sync::Arc;

use axum::{Json, Router, middleware, routing::get};
use hexmoot_protocol::{Fault, Refusal};
use serde::Serialize;
use tower_http::compression::CompressionLayer;
use utoipa::{
    OpenApi, ToSchema,
    openapi::{
        Content, Ref, ResponseBuilder,
        path::Operation,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};
use utoipa_axum::{router::OpenApiRouter, routes};

pub use self::invitations::make_invitation;
use crate::{
    App,
    http::{Refused, in_time},
};

type Routes = OpenApiRouter<App>;
type JsonResult<T> = Result<Json<T>, Refused>;

#[derive(OpenApi)]
#[openapi(
    info(title = "Hexmoot", description = "Matches are played over the WebSocket at /api/v1/ws."),
    components(schemas(Refusal))
)]
struct Document;

fn documented_routes() -> (Router<App>, utoipa::openapi::OpenApi) {
    let version_one = [
        ("Rooms", rooms::routes()),
        ("The server", activity::routes()),
        ("The server", rules::routes()),
        ("The server", site::routes()),
        ("The server", socket_schema::routes()),
        ("Setups", planner::routes()),
        ("Signing in", sessions::routes()),
        ("Signing in", recovery::routes()),
        ("Signing in", identities::routes()),
        ("One's own account", accounts::routes()),
        ("One's own account", avatars::routes()),
        ("One's own account", preferences::routes()),
        ("One's own account", export::routes()),
        ("Users", users::routes()),
        ("Matches", matches::routes()),
        ("Matches", play_on::routes()),
        ("Matches", reviews::routes()),
        ("Tournaments", tournaments::routes()),
        ("Tournaments", entries::routes()),
        ("Tournaments", standings::routes()),
        ("Clubs", clubs::routes()),
        ("Clubs", leagues::routes()),
        ("Shared maps", maps::routes()),
        ("Decks", decks::routes()),
        ("Friends and messages", friends::routes()),
        ("Friends and messages", conversations::routes()),
        ("Moderation", reports::routes()),
        ("Moderation", moderation::routes()),
        ("Operators", operator::routes()),
        ("Operators", invitations::routes()),
    ];
    let (routes, mut document) = Routes::with_openapi(Document::openapi())
        .routes(routes!(health))
        .nest("/api/v1", version_one.into_iter().map(tagged).fold(Routes::new(), Routes::merge))
        .split_for_parts();
    complete(&mut document);
    (routes, document)
}

/// A tag is a heading of the API reference.
fn tagged((tag, mut routes): (&str, Routes)) -> Routes {
    for operation in operations(routes.get_openapi_mut()) {
        operation.tags = Some(vec![tag.into()]);
    }
    routes
}

fn operations(document: &mut utoipa::openapi::OpenApi) -> impl Iterator<Item = &mut Operation> {
    let paths = document.paths.paths.values_mut();
    paths
        .flat_map(|path| {
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete]
        })
        .flatten()
}

pub(crate) fn routes() -> Router<App> {
    let (routes, document) = documented_routes();
    let document = Arc::new(document);
    let not_found = || async { Refused::from(Fault::NotFound) };
    routes
        .route("/api/v1/openapi.json", get(|| async { Json(document) }))
        .route("/api", get(not_found))
        .route("/api/{*rest}", axum::routing::any(not_found))
        .method_not_allowed_fallback(|| async { Refused::from(Fault::WrongMethod) })
        .layer(middleware::from_fn(in_time))
        .layer(CompressionLayer::new())
}

/// Adds what all routes have in common.
fn complete(document: &mut utoipa::openapi::OpenApi) {
    let components = document.components.get_or_insert_default();
    for (name, what) in [
        ("token", "The token of a place in a room, or the ticket of an entry in a tournament"),
        ("account", "An access token or an API token"),
    ] {
        let mut scheme = Http::new(HttpAuthScheme::Bearer);
        scheme.description = Some(what.into());
        components.add_security_scheme(name, SecurityScheme::Http(scheme));
    }
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Refusal"))))
        .build();
    for operation in operations(document) {
        operation.responses.responses.insert("default".into(), refusal.clone().into());
    }
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
}

/// Whether the gateway is running.
#[utoipa::path(get, path = "/api/health", tag = "The server", responses((status = OK, body = Health)))]
async fn health() -> Json<Health> {
    Json(Health { status: "ok" })
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    /// The browser client's requests are typed from this file.
    #[test]
    fn the_committed_document_is_current() {
        let document = super::documented_routes().1.to_pretty_json().unwrap() + "\n";
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/openapi.json");
        if fs::read_to_string(&path).ok().as_ref() != Some(&document) {
            fs::write(&path, document).unwrap();
            panic!("{} was stale and has been rewritten: commit it", path.display());
        }
    }
}
