//! Accounts' passwords, under Argon2id with a random salt.

use std::{ops::RangeInclusive, time::Duration};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use hexmoot_archive::{Credentials, Rate};
use hexmoot_protocol::{Fault, FaultCode, Login, Password, Reason, Refusal, UserId};
use hexmoot_room::Digest;
use unicode_normalization::UnicodeNormalization;

use crate::{
    App,
    auth::{AuthUser, credentials::origin},
    limits::LimitedAction,
    net::address::Address,
};

pub(crate) const CHARS: RangeInclusive<usize> = 8..=128;
/// For one guesser at one account.
const WRONG_TRIES: Rate = Rate { most: 20, minutes: 10 };
/// For a known guesser, when others have used up what its address may try.
const SPARE_TRIES: Rate = Rate { most: 5, minutes: 10 };

/// For this long after signing in, an account with no password may do what needs one.
const FRESH_SIGN_IN: Duration = Duration::from_mins(10);

/// In one Unicode form, so that it is the same from any keyboard. `None` if no account can have it.
fn normal(typed: &Password) -> Option<String> {
    Some(typed.0.nfkc().collect::<String>())
        .filter(|normal| CHARS.contains(&normal.chars().count()))
}

pub(crate) async fn hash(app: &App, address: Address, typed: &Password) -> Result<String, Refusal> {
    let unfit = Reason::PasswordLength { least: *CHARS.start(), most: *CHARS.end() };
    let password = normal(typed).ok_or_else(|| Fault::BadField(unfit).about("password"))?;
    app.take_allowance(address, LimitedAction::Password).await?;
    let hash = move || {
        Argon2::default().hash_password(password.as_bytes()).map_err(|_| Fault::Unavailable)
    };
    Ok(app.hasher.run(hash).await?.to_string())
}

/// Wrong passwords are counted apart for each guesser, so that nobody's hold up anybody else.
enum Guesser {
    /// A device that has signed in to the account before, or a session of it.
    Known(String),
    Stranger,
}

/// Names are public, so the time that this takes need not hide whether one exists.
pub(crate) async fn check_sign_in(
    app: &App,
    address: Address,
    Login { name, password, device }: &Login,
) -> Result<UserId, Refusal> {
    let archive = app.archive()?;
    let user = archive.account_meant_by(name).await?.ok_or(Fault::WrongCredentials)?;
    let guesser = match device.as_ref().map(Digest::of) {
        Some(device) if archive.knows_device(user, device).await? => {
            Guesser::Known(format!("device:{}", hex::encode(device.0)))
        }
        _ => Guesser::Stranger,
    };
    verify(app, address, guesser, user, password).await.map(|()| user)
}

/// For somebody who is signed in. `field` is the request's that has the password.
pub(crate) async fn confirm(
    app: &App,
    address: Address,
    me: &AuthUser,
    typed: &Password,
    field: &str,
) -> Result<(), Refusal> {
    if me.archive.credentials(me.id()).await?.password_hash.is_none() {
        let is_fresh = me.session.age.is_some_and(|age| age < FRESH_SIGN_IN);
        return if is_fresh { Ok(()) } else { Err(Fault::SignInAgain.into()) };
    }
    let guesser = Guesser::Known(format!("session:{}", me.session.id));
    verify(app, address, guesser, me.id(), typed).await.map_err(|refusal| {
        let is_wrong = refusal.is(FaultCode::WrongCredentials);
        if is_wrong { refusal.because(Reason::WrongOwnPassword) } else { refusal }.about(field)
    })
}

async fn verify(
    app: &App,
    address: Address,
    guesser: Guesser,
    user: UserId,
    typed: &Password,
) -> Result<(), Refusal> {
    let archive = app.archive()?;
    let action = app.take_allowance(address, LimitedAction::Password).await;
    let counter = match guesser {
        Guesser::Known(known) => {
            if action.is_err() {
                archive.attempt(&format!("spare:{}:{known}", user.0), SPARE_TRIES).await?;
            }
            Some(known)
        }
        Guesser::Stranger => {
            action?;
            origin(app, address, None).address.map(|address| format!("address:{address}"))
        }
    };
    let counter = counter.map(|guesser| format!("password:{}:{guesser}", user.0));
    if let Some(counter) = &counter {
        archive.attempt(counter, WRONG_TRIES).await?;
    }

    let Credentials { password_hash, is_banned } = archive.credentials(user).await?;
    let (password, password_hash) = (normal(typed), password_hash.ok_or(Fault::WrongCredentials)?);
    let is_right = move || {
        let stored = PasswordHash::new(&password_hash).map_err(|_| Fault::Unavailable)?;
        Ok(password.is_some_and(|typed| {
            Argon2::default().verify_password(typed.as_bytes(), &stored).is_ok()
        }))
    };
    if !app.hasher.run(is_right).await? {
        return Err(Fault::WrongCredentials.into());
    }
    if let Some(counter) = &counter {
        archive.forget_attempts(counter).await?;
    }
    if is_banned { Err(app.explain_ban(user.into()).await.into()) } else { Ok(()) }
}
