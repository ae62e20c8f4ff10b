//! Signing up, in and out, and bots' API tokens.

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_protocol::{
    ApiToken, CreateApiToken, Fault, InField, Login, Notice, Page, Paging, Refresh, Refusal,
    Register, SignedIn,
};
use hexmoot_room::{Digest, text};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{
        AuthUser,
        credentials::{new_token, origin},
        passwords,
        session_cookies::{Cookies, WithCookies},
        tokens,
    },
    http::Refused,
    input::{Bearer, Body, InPath, Paged, read_body},
    net::address::Address,
};

pub(super) const LABEL_CHARS_MAX: usize = 64;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(register))
        .routes(routes!(login))
        .routes(routes!(refresh))
        .routes(routes!(logout))
        .routes(routes!(api_tokens, create_api_token))
        .routes(routes!(revoke_api_token))
}

pub(super) fn account_name(app: &App, typed: &str) -> Result<String, Refusal> {
    text::name(typed, "A name", app.config.name_chars_max).in_field("name")
}

/// Makes an account, and signs in to it.
#[utoipa::path(post, path = "/users", request_body = Register, responses((status = CREATED, body = SignedIn)))]
async fn register(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    cookies: Cookies,
    Body(request): Body<Register>,
) -> Result<(StatusCode, WithCookies), Refused> {
    let (archive, name) = (app.archive()?, account_name(&app, &request.name)?);
    let origin = origin(&app, address, request.device.as_ref());
    let invitation = app.check_sign_up(origin, &name, request.invitation.as_ref())?;
    let hash = passwords::hash(&app, address, &request.password).await?;
    let user = archive.register(&name, &hash, request.bot.unwrap_or_default(), invitation).await?;
    Ok((StatusCode::CREATED, cookies.keep(tokens::sign_in(&app, user, request.device).await?)))
}

#[utoipa::path(post, path = "/auth/login", request_body = Login, responses((status = OK, body = SignedIn)))]
async fn login(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    cookies: Cookies,
    Body(request): Body<Login>,
) -> Result<WithCookies, Refused> {
    let user = passwords::check_sign_in(&app, address, &request).await?;
    Ok(cookies.keep(tokens::sign_in(&app, user, request.device).await?))
}

/// Spends a refresh token on a new pair of tokens. Until that pair is used, a repeat gives it again.
#[utoipa::path(post, path = "/auth/refresh", request_body = Refresh, responses((status = OK, body = SignedIn)))]
async fn refresh(
    State(app): State<App>,
    cookies: Cookies,
    Body(request): Body<Refresh>,
) -> Result<WithCookies, Refused> {
    let spent = cookies.whole(request.refresh_token);
    Ok(cookies.keep(tokens::refresh(&app, &spent).await?))
}

/// Ends the session of the access token, or of a refresh token in the body.
#[utoipa::path(post, path = "/auth/logout", request_body = Option<Refresh>, security((), ("account" = [])),
    responses((status = NO_CONTENT)))]
async fn logout(
    State(app): State<App>,
    request: axum::extract::Request,
) -> Result<StatusCode, Refused> {
    let access = Bearer::of(request.headers());
    let body = read_body(request, app.config.frame_bytes_max).await?;
    let refresh = serde_json::from_slice(&body)
        .ok()
        .map(|Refresh { refresh_token }| Digest::of(&refresh_token));
    access.or(refresh).ok_or(Fault::SignInRequired)?;
    for token in access.into_iter().chain(refresh) {
        if let Some(user) = app.archive()?.sign_out(token).await? {
            app.router.notify(vec![user], Notice::ListenAgain);
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(get, path = "/me/api-tokens", params(Paging), security(("account" = [])),
    responses((status = OK, body = Page<ApiToken>)))]
async fn api_tokens(me: AuthUser, Paged(range): Paged) -> JsonResult<Page<ApiToken>> {
    Ok(Json(me.archive.api_tokens(me.id(), range).await?))
}

/// For a bot's account, signed in by its password.
#[utoipa::path(post, path = "/me/api-tokens", request_body = CreateApiToken, security(("account" = [])),
    responses((status = CREATED, body = ApiToken)))]
async fn create_api_token(
    me: AuthUser,
    Body(request): Body<CreateApiToken>,
) -> Result<(StatusCode, Json<ApiToken>), Refused> {
    if !me.session.account.user.bot || me.session.is_api_token {
        return Err(Fault::Forbidden.into());
    }
    let label = text::name(&request.label, "A label", LABEL_CHARS_MAX).in_field("label")?;
    let (token, digest) = new_token();
    let made = me.archive.create_api_token(me.id(), label, digest).await?;
    Ok((StatusCode::CREATED, Json(ApiToken { token: Some(token), ..made })))
}

#[utoipa::path(delete, path = "/me/api-tokens/{id}", params(("id" = i64, Path)), security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn revoke_api_token(
    State(app): State<App>,
    me: AuthUser,
    InPath(id): InPath<i64>,
) -> Result<StatusCode, Refused> {
    me.archive.revoke_api_token(me.id(), id).await?;
    app.router.notify(vec![me.id()], Notice::ListenAgain);
    Ok(StatusCode::NO_CONTENT)
}
