//! Accounts' passwords, under Argon2id with a random salt.

use std::ops::RangeInclusive;

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use hexmoot_protocol::{Fault, Password, Refusal, UserId};
use unicode_normalization::UnicodeNormalization;

use crate::{App, address::Address, limits::Rationed};

const CHARS: RangeInclusive<usize> = 8..=128;

/// In one Unicode form, so that it is the same from any keyboard. `None` if no account can have it.
fn normal(typed: &Password) -> Option<String> {
    Some(typed.0.nfkc().collect::<String>())
        .filter(|normal| CHARS.contains(&normal.chars().count()))
}

pub(crate) async fn hash(app: &App, address: Address, typed: &Password) -> Result<String, Refusal> {
    let unfit = format!("A password has {} to {} characters.", CHARS.start(), CHARS.end());
    let password = normal(typed).ok_or_else(|| Fault::BadField(unfit).about("password"))?;
    app.limiter.take(address, Rationed::Password)?;
    let hash = move || {
        Argon2::default().hash_password(password.as_bytes()).map_err(|_| Fault::Unavailable)
    };
    Ok(app.hasher.run(hash).await?.to_string())
}

/// Why a password is asked for.
#[derive(PartialEq, Eq)]
pub(crate) enum Occasion {
    SigningIn,
    /// By somebody who is signed in, and whom a stranger's wrong guesses must not hold up.
    Confirming,
}

/// Names are public, so the time that this takes need not hide whether one exists.
pub(crate) async fn verify(
    app: &App,
    address: Address,
    name: &str,
    typed: &Password,
    occasion: Occasion,
) -> Result<UserId, Refusal> {
    app.limiter.take(address, Rationed::Password)?;
    let archive = app.archive()?;
    let credentials = archive.credentials(name).await?.ok_or(Fault::WrongCredentials)?;
    if credentials.is_paused && occasion == Occasion::SigningIn {
        return Err(Fault::RateLimited.into());
    }
    let (password, stored) = (normal(typed), credentials.password_hash);
    let is_right = move || {
        let stored = PasswordHash::new(&stored).map_err(|_| Fault::Unavailable)?;
        Ok(password.is_some_and(|typed| {
            Argon2::default().verify_password(typed.as_bytes(), &stored).is_ok()
        }))
    };
    let is_right = app.hasher.run(is_right).await?;
    archive.note_try(credentials.user, is_right).await?;
    match (is_right, credentials.is_banned) {
        (false, _) => Err(Fault::WrongCredentials.into()),
        (true, true) => Err(Fault::Banned.into()),
        (true, false) => Ok(credentials.user),
    }
}
