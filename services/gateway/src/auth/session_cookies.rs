//! A browser's spare copy of its refresh token.
//!
//! Safari empties a site's storage after seven idle days, but keeps the cookies that its server set.
//! The token is split over two cookies. The page can read and delete the first, so it knows when there
//! is a sign-in to restore, and can sign out while offline. The rest goes only to the refresh route.

use std::convert::Infallible;

use axum::{
    Json,
    extract::FromRequestParts,
    http::{HeaderName, header, request::Parts},
    response::AppendHeaders,
};
use cookie::{Cookie, SameSite, time::Duration};
use hexmoot_archive::REFRESH_LIFE_MS;
use hexmoot_protocol::{SignedIn, Token};

use crate::{App, auth::tokens::family, net::headers::own_origin};

const START: &str = "hexmoot_session";
const REST: &str = "hexmoot_session_rest";

pub(crate) type WithCookies = (AppendHeaders<Vec<(HeaderName, String)>>, Json<SignedIn>);

/// Only the server's own pages get cookies. Programs and other sites keep their tokens themselves.
pub(crate) struct Cookies(Option<OwnPage>);

struct OwnPage {
    is_secure: bool,
    rest: Option<String>,
}

impl FromRequestParts<App> for Cookies {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Infallible> {
        let lines = parts.headers.get_all(header::COOKIE).iter().flat_map(|line| line.to_str());
        let rest = lines.flat_map(Cookie::split_parse).flatten().find(|each| each.name() == REST);
        Ok(Cookies(own_origin(&parts.headers).map(|origin| OwnPage {
            is_secure: origin.starts_with("https:"),
            rest: rest.map(|cookie| cookie.value().into()),
        })))
    }
}

impl Cookies {
    /// Completes a token of which the page has sent only the start.
    pub(crate) fn whole(&self, sent: Token) -> Token {
        match self.0.as_ref().and_then(|page| page.rest.as_ref()) {
            Some(rest) if family(&sent) == sent.0 => Token(sent.0 + rest),
            _ => sent,
        }
    }

    pub(crate) fn keep(self, signed_in: SignedIn) -> WithCookies {
        let token = &signed_in.refresh_token;
        let (start, rest) = token.0.split_at(family(token).len());
        let headers = self.0.iter().flat_map(|page| {
            let start = Cookie::build((START, start)).path("/");
            let rest = Cookie::build((REST, rest)).path("/api/v1/auth/refresh").http_only(true);
            [start, rest].map(|cookie| {
                let cookie = cookie.secure(page.is_secure).same_site(SameSite::Strict);
                let life = Duration::milliseconds(REFRESH_LIFE_MS);
                (header::SET_COOKIE, cookie.max_age(life).to_string())
            })
        });
        (AppendHeaders(headers.collect()), Json(signed_in))
    }
}
