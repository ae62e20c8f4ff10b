//! A session's pairs of tokens.
//!
//! Each pair follows from the refresh token that is spent on it, and a salt that the database keeps.
//! So a refresh whose answer was lost gives the same pair again, though no token is stored.

use hexmoot_archive::{Grant, Refreshed};
use hexmoot_protocol::{Fault, Notice, Refusal, SignedIn, Token, UserId};
use hexmoot_room::Digest;

use crate::{App, auth::credentials::new_token};

/// A refresh token begins as the one before it did, so that one of any age leads to its session.
const FAMILY_CHARS: usize = 32;

struct Pair {
    access: Token,
    refresh: Token,
}

pub(crate) fn family(refresh: &Token) -> &str {
    refresh.0.get(..FAMILY_CHARS).unwrap_or(&refresh.0)
}

impl Pair {
    fn following(spent: &Token, salt: &str) -> Pair {
        let derive =
            |purpose| hex::encode(Digest::of_text(&format!("{purpose}:{salt}:{}", spent.0)).0);
        let refresh = format!("{}{}", family(spent), &derive("refresh")[FAMILY_CHARS..]);
        Pair { access: Token(derive("access")), refresh: Token(refresh) }
    }

    fn grant(&self, app: &App) -> Grant {
        Grant {
            access: Digest::of(&self.access),
            access_life: app.config.access_life,
            refresh: Digest::of(&self.refresh),
            family: Digest::of_text(family(&self.refresh)),
        }
    }

    async fn hand_to(self, app: &App, user: UserId) -> Result<SignedIn, Refusal> {
        Ok(SignedIn {
            access_token: self.access,
            expires_in: app.config.access_life.as_secs() as u32,
            refresh_token: self.refresh,
            account: app.archive()?.account(user).await?,
        })
    }
}

pub(crate) async fn sign_in(
    app: &App,
    user: UserId,
    device: Option<Token>,
) -> Result<SignedIn, Refusal> {
    let (archive, pair) = (app.archive()?, Pair { access: new_token().0, refresh: new_token().0 });
    if let Some(device) = device {
        archive.remember_device(user, Digest::of(&device)).await?;
    }
    archive.sign_in(user, pair.grant(app)).await?;
    pair.hand_to(app, user).await
}

pub(crate) async fn refresh(app: &App, spent: &Token) -> Result<SignedIn, Refusal> {
    let (Token(salt), _) = new_token();
    let pair = Pair::following(spent, &salt);
    match app.archive()?.refresh(Digest::of(spent), &salt, pair.grant(app)).await? {
        Refreshed::Granted(user) => pair.hand_to(app, user).await,
        Refreshed::Repeated(user, salt) => Pair::following(spent, &salt).hand_to(app, user).await,
        Refreshed::Revoked(user) => {
            app.router.notify(vec![user], Notice::ListenAgain);
            Err(Fault::SignInRequired.into())
        }
    }
}
