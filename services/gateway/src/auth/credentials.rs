//! Tokens and passwords stop here: rooms get only their digests.

use argon2::Argon2;
use hexmoot_protocol::{Fault, Reason, Refusal, RoomCode, Token};
use hexmoot_room::{Digest, Origin};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use unicode_normalization::UnicodeNormalization;

use crate::{App, AppState, limits::LimitedAction, net::address::Address};

const PASSWORD_CHARS_MAX: usize = 128;
const TICKET_BYTES_MIN: usize = 32;
/// Each takes 19 MiB and a core.
pub(crate) const HASHES_AT_ONCE: usize = 2;

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub(crate) fn new_code() -> RoomCode {
    RoomCode::from_random(u64::from_le_bytes(random()))
}

/// For what anybody may read who has its link. JavaScript counts it exactly.
pub(crate) fn new_link_id() -> i64 {
    (u64::from_le_bytes(random()) >> 11).max(1).cast_signed()
}

pub(crate) fn new_join_code() -> String {
    hex::encode(random::<8>())
}

/// A ticket becomes a token, so it must be as hard to guess.
pub(crate) fn ticket_digest(ticket: &Token) -> Result<Digest, Refusal> {
    random_text_digest(ticket, TICKET_BYTES_MIN, "ticket")
}

/// For a secret that a client has made up.
pub(crate) fn random_text_digest(
    text: &Token,
    bytes_least: usize,
    field: &str,
) -> Result<Digest, Refusal> {
    if text.0.len() < bytes_least {
        return Err(Fault::misuse(format!(
            "A {field} is random text of at least {bytes_least} bytes."
        ))
        .about(field));
    }
    Ok(Digest::of(text))
}

pub(crate) fn new_token() -> (Token, Digest) {
    let token = hex::encode(random::<32>());
    let digest = Digest::of_text(&token);
    (Token(token), digest)
}

/// All that is ever stored of an address comes from this.
pub(crate) fn address_digest(app: &AppState, address: Address) -> Digest {
    let keyed = Hmac::<Sha256>::new_from_slice(app.site.get().address_key.as_bytes());
    let keyed = keyed.expect("a key may have any length").chain_update(address.to_string());
    Digest(keyed.finalize().into_bytes().into())
}

pub(crate) fn device_hash(device: &Token) -> u32 {
    Digest::of(device).short()
}

pub(crate) fn origin(app: &App, address: Address, device: Option<&Token>) -> Origin {
    Origin {
        // Hundreds of addresses share each value of 24 bits, so even with the key it names none of them.
        address: app.config.rate_limits.map(|_| address_digest(app, address).short() >> 8),
        device: device.map(device_hash),
    }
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
    app.take_allowance(address, LimitedAction::Password).await?;
    app.hasher.run(move || hash(code, &password)).await.map(Some)
}

/// A password in one Unicode form and without the spaces around it, or `None` for a blank one.
fn clean_password(typed: Option<&str>) -> Result<Option<String>, Fault> {
    let password: String = typed.unwrap_or_default().trim().nfkc().collect();
    if password.chars().count() > PASSWORD_CHARS_MAX {
        return Err(Fault::BadField(Reason::TooLong {
            what: "A password",
            most: PASSWORD_CHARS_MAX,
        }));
    }
    Ok(Some(password).filter(|password| !password.is_empty()))
}

/// Argon2id, salted with the room's code, so that any gateway gets the same digest.
fn hash(room: RoomCode, password: &str) -> Result<Digest, Fault> {
    let mut digest = Digest([0; 32]);
    let salt = format!("hexmoot/room/{room}");
    let hashed =
        Argon2::default().hash_password_into(password.as_bytes(), salt.as_bytes(), &mut digest.0);
    hashed.map(|()| digest).map_err(|_| Fault::Unavailable)
}
