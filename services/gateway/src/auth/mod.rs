//! Who is calling. Each route names the kind of caller that it takes.

pub(crate) mod credentials;
pub(crate) mod oidc;
pub(crate) mod passwords;
pub(crate) mod session_cookies;
pub(crate) mod tokens;

use axum::{extract::FromRequestParts, http::request::Parts};
use hexmoot_archive::{Archive, Reader, Session, require_operator};
use hexmoot_protocol::{Account, Fault, FaultCode, FinishRate, Refusal, UserId};
use hexmoot_room::Digest;
use hexmoot_tournament::EntrantKey;

use crate::{
    App, AppState, archive::with_timeout, http::Refused, input::Bearer, limits::LimitedAction,
};

impl AppState {
    pub(crate) async fn session(&self, token: Digest) -> Result<Session, Refusal> {
        with_timeout(self.archive()?.session(token)).await
    }

    pub(crate) async fn caller(&self, token: Option<Digest>) -> Result<Caller, Refusal> {
        let Some(token) = token else { return Ok(Caller::Anonymous) };
        match self.session(token).await {
            Ok(session) => Ok(Caller::Account(session.account.into())),
            Err(refusal) if refusal.is(FaultCode::SignInRequired) => Ok(Caller::GuestToken(token)),
            Err(refusal) => Err(refusal),
        }
    }
}

/// Anybody at all. A token that is no account's is not refused.
pub(crate) enum Caller {
    Anonymous,
    Account(Box<Account>),
    /// Somebody with a token that is no account's, and may be a place's, or the ticket of an entry.
    GuestToken(Digest),
}

impl Caller {
    pub(crate) fn key(&self) -> Option<EntrantKey> {
        match self {
            Caller::Anonymous => None,
            Caller::Account(account) => Some(EntrantKey::Account(account.user.id)),
            Caller::GuestToken(ticket) => Some(EntrantKey::Ticket(*ticket)),
        }
    }
}

/// A caller who is signed in.
pub(crate) struct AuthUser {
    pub(crate) archive: Archive,
    pub(crate) session: Session,
}

impl AuthUser {
    pub(crate) fn account(&self) -> &Account {
        &self.session.account
    }

    pub(crate) fn id(&self) -> UserId {
        self.session.account.user.id
    }
}

impl FromRequestParts<App> for AuthUser {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let archive = app.archive()?.clone();
        let token = Bearer::of(&parts.headers).ok_or(Fault::SignInRequired)?;
        Ok(AuthUser { archive, session: app.session(token).await? })
    }
}

/// The same, who is an operator. It is refused before its body is read.
pub(crate) struct Operator(pub(crate) AuthUser);

impl FromRequestParts<App> for Operator {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let signed = AuthUser::from_request_parts(parts, app).await?;
        require_operator(signed.account())?;
        Ok(Operator(signed))
    }
}

/// One who is signed in, about to do something that others will see, which has a rate limit.
pub(crate) struct RateLimitedUser(pub(crate) AuthUser);

impl FromRequestParts<App> for RateLimitedUser {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let signed = AuthUser::from_request_parts(parts, app).await?;
        let address = *parts.extensions.get().ok_or(Fault::Unavailable)?;
        app.take_allowance(address, LimitedAction::Post).await?;
        Ok(RateLimitedUser(signed))
    }
}

/// A guest, or a caller who is signed in. A token that is sent must be good.
pub(crate) struct OptionalUser(Option<Account>);

impl OptionalUser {
    pub(crate) fn account(&self) -> Option<&Account> {
        self.0.as_ref()
    }

    pub(crate) fn id(&self) -> Option<UserId> {
        self.account().map(|account| account.user.id)
    }

    pub(crate) fn finish_rate(&self) -> Option<FinishRate> {
        self.account()?.user.finish_rate
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.account().map(|account| &*account.user.name)
    }
}

impl FromRequestParts<App> for OptionalUser {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        match Bearer::of(&parts.headers) {
            Some(token) => Ok(OptionalUser(Some(app.session(token).await?.account))),
            None => Ok(OptionalUser(None)),
        }
    }
}

/// A caller who asks for a finished match, with an account's token, a place's, or none.
pub(crate) struct MatchReader(pub(crate) Reader);

impl FromRequestParts<App> for MatchReader {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        Ok(MatchReader(Reader::from(&Caller::from_request_parts(parts, app).await?)))
    }
}

impl From<&Caller> for Reader {
    fn from(caller: &Caller) -> Reader {
        match caller {
            Caller::Anonymous => Reader::Anonymous,
            Caller::Account(account) => Reader::Account(account.user.id),
            Caller::GuestToken(token) => Reader::GuestToken(*token),
        }
    }
}

/// The holder of a place's token is a guest.
impl From<Caller> for OptionalUser {
    fn from(caller: Caller) -> OptionalUser {
        match caller {
            Caller::Account(account) => OptionalUser(Some(*account)),
            Caller::Anonymous | Caller::GuestToken(_) => OptionalUser(None),
        }
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        Ok(app.caller(Bearer::of(&parts.headers)).await?)
    }
}
