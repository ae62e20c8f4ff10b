//! Signing in through an OpenID Connect provider, and linking an account to it.

use axum::{Extension, Json, extract::State};
use hexmoot_protocol::{
    Fault, LinkIdentity, OidcFinish, OidcFinished, OidcLogin, OidcStarted, SignInMethods, SignedIn,
    UnlinkIdentity,
};
use hexmoot_room::Digest;
use utoipa_axum::routes;

use super::{JsonResult, Routes, sessions::account_name};
use crate::{
    App, OidcProvider,
    auth::{
        AuthUser,
        credentials::{new_token, origin},
        passwords,
        session_cookies::{Cookies, WithCookies},
        tokens,
    },
    http::Refused,
    input::Body,
    limits::LimitedAction,
    net::address::Address,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(start_oidc))
        .routes(routes!(finish_oidc))
        .routes(routes!(oidc_login))
        .routes(routes!(sign_in_methods, link_identity, unlink_identity))
}

fn provider(app: &App) -> Result<&OidcProvider, Fault> {
    app.archive()?;
    app.config.oidc.as_deref().ok_or(Fault::NoProvider)
}

/// Gives the address at which the provider asks who the caller is.
#[utoipa::path(post, path = "/auth/oidc/start", responses((status = OK, body = OidcStarted)))]
async fn start_oidc(State(app): State<App>) -> JsonResult<OidcStarted> {
    Ok(Json(provider(&app)?.start().await?))
}

/// Checks the provider's answer, and gives a proof with which to sign in or to link an account.
#[utoipa::path(post, path = "/auth/oidc/finish", request_body = OidcFinish, responses((status = OK, body = OidcFinished)))]
async fn finish_oidc(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    Body(answer): Body<OidcFinish>,
) -> JsonResult<OidcFinished> {
    let provider = provider(&app)?;
    app.take_allowance(address, LimitedAction::Password).await?;
    let ((identity, name), (proof, digest)) = (provider.finish(answer).await?, new_token());
    let linked = app.archive()?.add_proof(digest, &identity).await?;
    let name = name.and_then(|name| account_name(&app, &name).ok());
    Ok(Json(OidcFinished { proof, linked, name }))
}

/// Signs in to the account that is linked to the proven identity, or makes one.
#[utoipa::path(post, path = "/auth/oidc/login", request_body = OidcLogin, responses((status = OK, body = SignedIn)))]
async fn oidc_login(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    cookies: Cookies,
    Body(OidcLogin { proof, name, device, invitation }): Body<OidcLogin>,
) -> Result<WithCookies, Refused> {
    provider(&app)?;
    let (archive, name) = (app.archive()?, name.map(|name| account_name(&app, &name)).transpose()?);
    let origin = origin(&app, address, device.as_ref());
    let sign_up = name.as_deref().map(|name| app.check_sign_up(origin, name, invitation.as_ref()));
    let (proof, invitation) = (Digest::of(&proof), sign_up.transpose()?.flatten());
    let user = archive.account_for_proof(proof, name.as_deref(), invitation).await?;
    if archive.credentials(user).await?.is_banned {
        return Err(app.explain_ban(user.into()).await.into());
    }
    Ok(cookies.keep(tokens::sign_in(&app, user, device).await?))
}

#[utoipa::path(get, path = "/me/identity", security(("account" = [])), responses((status = OK, body = SignInMethods)))]
async fn sign_in_methods(me: AuthUser) -> JsonResult<SignInMethods> {
    Ok(Json(me.archive.sign_in_methods(me.id()).await?))
}

/// Lets the proven identity sign in to the caller's account, in place of any other.
#[utoipa::path(put, path = "/me/identity", request_body = LinkIdentity, security(("account" = [])),
    responses((status = OK, body = SignInMethods)))]
async fn link_identity(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    me: AuthUser,
    Body(LinkIdentity { proof, password }): Body<LinkIdentity>,
) -> JsonResult<SignInMethods> {
    provider(&app)?;
    passwords::confirm(&app, address, &me, &password, "password").await?;
    me.archive.link_identity(me.id(), Digest::of(&proof)).await?;
    sign_in_methods(me).await
}

/// The account needs a password first.
#[utoipa::path(delete, path = "/me/identity", request_body = UnlinkIdentity, security(("account" = [])),
    responses((status = OK, body = SignInMethods)))]
async fn unlink_identity(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    me: AuthUser,
    Body(UnlinkIdentity { password }): Body<UnlinkIdentity>,
) -> JsonResult<SignInMethods> {
    passwords::confirm(&app, address, &me, &password, "password").await?;
    me.archive.unlink_identity(me.id()).await?;
    sign_in_methods(me).await
}
