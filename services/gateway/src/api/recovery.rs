//! An account's e-mail address, and resetting a forgotten password.

use axum::{Extension, Json, extract::State, http::StatusCode};
use hexmoot_archive::Rate;
use hexmoot_protocol::{
    AuthOptions, EmailStatus, Fault, ForgotPassword, InField, Notice, Reason, Refusal,
    ResetPassword, SetEmail, SignedIn, VerifyEmail,
};
use hexmoot_room::{Digest, text};
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App, Mailer,
    auth::{
        AuthUser, passwords,
        session_cookies::{Cookies, WithCookies},
        tokens,
    },
    http::Refused,
    input::{Body, InLanguage},
    limits::LimitedAction,
    net::address::Address,
};

const ADDRESS_CHARS_MAX: usize = 254;
/// For one account, and for one recipient, so that nobody's inbox can be flooded.
const MAILS: Rate = Rate { most: 3, minutes: 30 };

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(auth_options))
        .routes(routes!(email_status, set_email))
        .routes(routes!(verify_email))
        .routes(routes!(forgot_password))
        .routes(routes!(reset_password))
}

fn mailer(app: &App) -> Result<&Mailer, Fault> {
    app.config.mailer.as_ref().ok_or(Fault::NoMail)
}

#[utoipa::path(get, path = "/auth/options", responses((status = OK, body = AuthOptions)))]
async fn auth_options(State(app): State<App>) -> Json<AuthOptions> {
    let provider = app.config.oidc.as_ref().filter(|_| app.archive().is_ok());
    Json(AuthOptions {
        email: mailer(&app).is_ok(),
        provider: provider.map(|oidc| oidc.name.clone()),
    })
}

#[utoipa::path(get, path = "/me/email", security(("account" = [])), responses((status = OK, body = EmailStatus)))]
async fn email_status(me: AuthUser) -> JsonResult<EmailStatus> {
    Ok(Json(me.archive.email_status(me.id()).await?))
}

/// Sends a link to the address, which counts once the link is used. Or removes the address.
#[utoipa::path(put, path = "/me/email", request_body = SetEmail, security(("account" = [])),
    responses((status = OK, body = EmailStatus)))]
async fn set_email(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    me: AuthUser,
    InLanguage(language): InLanguage,
    Body(SetEmail { email, password }): Body<SetEmail>,
) -> JsonResult<EmailStatus> {
    let email = email.as_deref().map(parse_address).transpose()?;
    passwords::confirm(&app, address, &me, &password, "password").await?;
    match email {
        Some(to) => {
            let (mailer, inbox) = (mailer(&app)?, Digest::of_text(&to.to_string().to_lowercase()));
            me.archive.attempt(&format!("verification:{}", me.id().0), MAILS).await?;
            me.archive.attempt(&format!("inbox:{}", hex::encode(&inbox.0[..8])), MAILS).await?;
            mailer
                .send_verification(
                    &me.archive,
                    (me.id(), &me.session.account.user.name),
                    to,
                    language,
                )
                .await?;
        }
        None => me.archive.remove_email(me.id()).await?,
    }
    email_status(me).await
}

fn parse_address(typed: &str) -> Result<lettre::Address, Refusal> {
    let unfit = || Fault::BadField(Reason::NotAnAddress);
    let address = text::name(typed, "An e-mail address", ADDRESS_CHARS_MAX);
    address.and_then(|address| address.parse().map_err(|_| unfit())).in_field("email")
}

#[utoipa::path(post, path = "/auth/verify-email", request_body = VerifyEmail, responses((status = NO_CONTENT)))]
async fn verify_email(
    State(app): State<App>,
    Body(VerifyEmail { token }): Body<VerifyEmail>,
) -> Result<StatusCode, Refused> {
    app.archive()?.verify_email(Digest::of_text(token.0.trim())).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Sends a link to the account's verified address. The answer does not show whether it has one.
#[utoipa::path(post, path = "/auth/forgot-password", request_body = ForgotPassword, responses((status = NO_CONTENT)))]
async fn forgot_password(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    InLanguage(language): InLanguage,
    Body(ForgotPassword { name }): Body<ForgotPassword>,
) -> Result<StatusCode, Refused> {
    let (archive, mailer) = (app.archive()?.clone(), mailer(&app)?.clone());
    let name = text::name(&name, "A name or an address", ADDRESS_CHARS_MAX);
    let name = name.in_field("name")?;
    app.take_allowance(address, LimitedAction::Password).await?;
    let accounts = archive.recoverable(&name).await?;
    // Apart from the request, whose time would tell what its answer does not.
    app.tasks.spawn(async move {
        for (user, name, to) in accounts {
            if let Ok(to) = to.parse()
                && archive.attempt(&format!("reset:{}", user.0), MAILS).await.is_ok()
            {
                drop(mailer.send_reset(&archive, (user, &name), to, language).await);
            }
        }
    });
    Ok(StatusCode::NO_CONTENT)
}

/// Sets the password, signs out every device and API token, and signs the caller in.
#[utoipa::path(post, path = "/auth/reset-password", request_body = ResetPassword, responses((status = OK, body = SignedIn)))]
async fn reset_password(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    cookies: Cookies,
    Body(ResetPassword { token, password, device }): Body<ResetPassword>,
) -> Result<WithCookies, Refused> {
    let (archive, hash) = (app.archive()?, passwords::hash(&app, address, &password).await?);
    let user = archive.reset_password(Digest::of_text(token.0.trim()), &hash).await?;
    app.router.notify(vec![user], Notice::ListenAgain);
    Ok(cookies.keep(tokens::sign_in(&app, user, device).await?))
}
