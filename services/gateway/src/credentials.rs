//! Tokens and passwords stop here: rooms get only their digests.

use std::sync::Arc;

use argon2::Argon2;
use hexmoot_protocol::{Fault, RoomCode, Token};
use hexmoot_room::Digest;
use tokio::{sync::Semaphore, task::spawn_blocking};
use unicode_normalization::UnicodeNormalization;

use crate::{App, address::Address, limits::Rationed};

const PASSWORD_CHARS_MAX: usize = 128;
/// Each takes 19 MiB and a core.
const HASHES_AT_ONCE: usize = 2;
const HASHES_WAITING_MAX: usize = 64;

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub(crate) fn new_code() -> RoomCode {
    RoomCode::from_random(u64::from_le_bytes(random()))
}

pub(crate) fn new_token() -> (Token, Digest) {
    let token = hex::encode(random::<32>());
    let digest = Digest::of_token(&token);
    (Token(token), digest)
}

pub(crate) fn new_author() -> u32 {
    u32::from_le_bytes(random())
}

/// `None` for a blank password. Any other counts against the address.
pub(crate) async fn password_digest(
    app: &App,
    address: Address,
    code: RoomCode,
    typed: Option<&str>,
) -> Result<Option<Digest>, Fault> {
    let Some(password) = clean_password(typed)? else { return Ok(None) };
    app.limiter.take(address, Rationed::Password)?;
    app.passwords.digest(code, password).await.map(Some)
}

/// A password in one Unicode form and without the spaces around it, or `None` for a blank one.
fn clean_password(typed: Option<&str>) -> Result<Option<String>, Fault> {
    let password: String = typed.unwrap_or_default().trim().nfkc().collect();
    if password.chars().count() > PASSWORD_CHARS_MAX {
        return Err(Fault::BadField(format!(
            "A password can have up to {PASSWORD_CHARS_MAX} characters."
        )));
    }
    Ok(Some(password).filter(|password| !password.is_empty()))
}

pub(crate) struct PasswordHasher {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl PasswordHasher {
    pub(crate) fn new() -> PasswordHasher {
        PasswordHasher {
            running: Arc::new(Semaphore::new(HASHES_AT_ONCE)),
            waiting: Semaphore::new(HASHES_WAITING_MAX),
        }
    }

    /// Argon2id, salted with the room's code, so that any gateway gets the same digest.
    async fn digest(&self, room: RoomCode, password: String) -> Result<Digest, Fault> {
        let _place = self.waiting.try_acquire().map_err(|_| Fault::Overloaded)?;
        let permit = self.running.clone().acquire_owned().await;
        let hash = move || {
            let _permit = permit;
            let mut digest = Digest([0; 32]);
            let salt = format!("hexmoot/room/{room}");
            Argon2::default()
                .hash_password_into(password.as_bytes(), salt.as_bytes(), &mut digest.0)
                .map(|()| digest)
        };
        spawn_blocking(hash).await.ok().and_then(Result::ok).ok_or(Fault::Unavailable)
    }
}
