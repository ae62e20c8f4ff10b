//! Reads a request's body, query, path and token, within the limits.

use std::{error::Error, time::Duration};

use axum::{
    body::{Bytes, to_bytes},
    extract::{FromRequest, FromRequestParts, Path, Query, Request, rejection::QueryRejection},
    http::{HeaderMap, header, request::Parts},
};
use hexmoot_archive::PageRange;
use hexmoot_board::{Map, MapFile};
use hexmoot_json::plain;
use hexmoot_locales::Language;
use hexmoot_protocol::{Encoding, Fault, InField, Paging, RoomCode};
use hexmoot_room::{Digest, check_map};
use hexmoot_rules::Deck;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::{App, http::Refused};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);
const LONG_BODY_BYTES_MAX: usize = 256 * 1024;
pub(crate) const SEARCH_CHARS_MAX: usize = 64;

pub(crate) async fn read_body(request: Request, limit: usize) -> Result<Bytes, Fault> {
    let read = timeout(BODY_TIMEOUT, to_bytes(request.into_body(), limit)).await;
    let bytes = read.map_err(|_| Fault::Malformed("the body did not arrive in time".into()))?;
    bytes.map_err(|_| Fault::TooLarge { bytes: limit })
}

/// A JSON body, whatever content type it claims.
pub(crate) struct Body<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refused> {
        let bytes = read_body(request, app.config.frame_bytes_max).await?;
        Ok(Body(Encoding::decode_form(&bytes, app.config.nesting_max)?))
    }
}

/// The same, for an operator's pages and lists.
pub(crate) struct LongBody<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequest<App> for LongBody<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refused> {
        let bytes = read_body(request, LONG_BODY_BYTES_MAX).await?;
        Ok(LongBody(Encoding::decode_form(&bytes, app.config.nesting_max)?))
    }
}

pub(crate) struct Parameters<T>(pub(crate) T);

impl<T: DeserializeOwned> FromRequestParts<App> for Parameters<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        Ok(Parameters(Query::try_from_uri(&parts.uri).map_err(unreadable_query)?.0))
    }
}

fn unreadable_query(rejection: QueryRejection) -> Fault {
    let why = rejection.source().map(ToString::to_string).unwrap_or_default();
    let error = match why.split_once(": ") {
        Some((name, why)) if !name.contains(' ') => plain(why).within(name),
        _ => plain(why),
    };
    Fault::Malformed(error.to_string())
}

/// The part of a list that the query asks for.
pub(crate) struct Paged(pub(crate) PageRange);

impl FromRequestParts<App> for Paged {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let Parameters(Paging { offset, limit }) =
            Parameters::from_request_parts(parts, app).await?;
        let limit = Paging::checked_limit(limit).in_field("limit")?;
        Ok(Paged(PageRange { offset: offset.unwrap_or(0), limit: limit.into() }))
    }
}

/// A map file as its author saved it, checked.
pub(crate) struct MapUpload(pub(crate) Map);

impl FromRequest<App> for MapUpload {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refused> {
        let (bytes, hexes_max) =
            (read_body(request, app.config.map_bytes_max).await?, app.config.map_hexes_max);
        Ok(MapUpload(app.dealer.run(move || check_map(MapFile::read(&bytes)?, hexes_max)).await?))
    }
}

/// The same for a deck.
pub(crate) struct DeckUpload(pub(crate) Deck);

impl FromRequest<App> for DeckUpload {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &App) -> Result<Self, Refused> {
        let bytes = read_body(request, Deck::FILE_BYTES_MAX).await?;
        Ok(DeckUpload(Deck::read(&bytes).map_err(|why| Fault::BadField(why.into()))?))
    }
}

/// The ids in the path. What cannot be one names nothing.
pub(crate) struct InPath<T>(pub(crate) T);

impl<T: DeserializeOwned + Send> FromRequestParts<App> for InPath<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let Path(ids) = Path::from_request_parts(parts, app).await.map_err(|_| Fault::NotFound)?;
        Ok(InPath(ids))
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

impl Bearer {
    pub(crate) fn of(headers: &HeaderMap) -> Option<Digest> {
        let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| Digest::of_text(token.trim()))
    }
}

impl FromRequestParts<App> for Bearer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        Ok(Bearer(Bearer::of(&parts.headers).ok_or(Fault::BadToken)?))
    }
}

/// The language that the caller's `Accept-Language` prefers.
pub(crate) struct InLanguage(pub(crate) &'static Language);

impl FromRequestParts<App> for InLanguage {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        let wanted =
            parts.headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        Ok(InLanguage(Language::preferred(wanted.unwrap_or_default())))
    }
}
