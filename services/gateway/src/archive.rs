//! Who is calling, and the few things that rooms take from the archive. A guest needs none of it.

use std::time::Duration;

use axum::{extract::FromRequestParts, http::request::Parts};
use hexmoot_archive::{Archive, Error, Reader, Session, require_operator};
use hexmoot_board::{MapFile, MapName};
use hexmoot_protocol::{Account, Fault, FinishRate, Refusal, SharedMap, UserId};
use hexmoot_room::Digest;
use tokio::time::timeout;

use crate::{App, Shared, http::Refused, input::Bearer, limits::LimitedAction, tournaments::Asker};

/// A database that hangs is treated as one that is away.
const WAIT_MAX: Duration = Duration::from_secs(4);

impl Shared {
    pub(crate) fn archive(&self) -> Result<&Archive, Fault> {
        self.config.archive.as_ref().ok_or(Fault::NoArchive)
    }

    pub(crate) async fn session(&self, token: Digest) -> Result<Session, Refusal> {
        with_timeout(self.archive()?.session(token.0)).await
    }
}

pub(crate) async fn with_timeout<T>(
    query: impl Future<Output = Result<T, Error>>,
) -> Result<T, Refusal> {
    Ok(timeout(WAIT_MAX, query).await.map_err(|_| Fault::Unavailable)??)
}

/// A caller who is signed in.
pub(crate) struct Signed {
    pub(crate) archive: Archive,
    pub(crate) session: Session,
}

impl Signed {
    pub(crate) fn account(&self) -> &Account {
        &self.session.account
    }

    pub(crate) fn id(&self) -> UserId {
        self.session.account.user.id
    }
}

impl FromRequestParts<App> for Signed {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let archive = app.archive()?.clone();
        let token = Bearer::of(&parts.headers).ok_or(Fault::SignInRequired)?;
        Ok(Signed { archive, session: app.session(token).await? })
    }
}

/// The same, who is an operator. It is refused before its body is read.
pub(crate) struct Operator(pub(crate) Signed);

impl FromRequestParts<App> for Operator {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let signed = Signed::from_request_parts(parts, app).await?;
        require_operator(signed.account())?;
        Ok(Operator(signed))
    }
}

/// One who is signed in, about to do something that others will see, which has a rate limit.
pub(crate) struct Posting(pub(crate) Signed);

impl FromRequestParts<App> for Posting {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let signed = Signed::from_request_parts(parts, app).await?;
        let address = *parts.extensions.get().ok_or(Fault::Unavailable)?;
        app.take_allowance(address, LimitedAction::Post).await?;
        Ok(Posting(signed))
    }
}

/// A guest, or a caller who is signed in. A token that is sent must be good.
pub(crate) struct Anybody(Option<Account>);

impl Anybody {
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

impl FromRequestParts<App> for Anybody {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        match Bearer::of(&parts.headers) {
            Some(token) => Ok(Anybody(Some(app.session(token).await?.account))),
            None => Ok(Anybody(None)),
        }
    }
}

/// A caller who asks for a finished match, with an account's token, a place's, or none.
pub(crate) struct MatchReader(pub(crate) Reader);

impl FromRequestParts<App> for MatchReader {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        Ok(MatchReader(Reader::from(&Asker::from_request_parts(parts, app).await?)))
    }
}

impl From<&Asker> for Reader {
    fn from(asker: &Asker) -> Reader {
        match asker {
            Asker::Stranger => Reader::Stranger,
            Asker::Account(account) => Reader::Account(account.user.id),
            Asker::Holder(token) => Reader::Holder(token.0),
        }
    }
}

/// The holder of a place's token is a guest.
impl From<Asker> for Anybody {
    fn from(asker: Asker) -> Anybody {
        match asker {
            Asker::Account(account) => Anybody(Some(*account)),
            Asker::Stranger | Asker::Holder(_) => Anybody(None),
        }
    }
}

impl FromRequestParts<App> for Asker {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        Ok(app.asker(Bearer::of(&parts.headers)).await?)
    }
}

/// The file to go with a room's options. That of a shared map is never taken from a client.
pub(crate) async fn map_for_room(
    app: &App,
    name: MapName,
    given: Option<MapFile>,
) -> Result<Option<MapFile>, Refusal> {
    let MapName::Shared(id) = name else { return Ok(given) };
    let shared = with_timeout(app.archive()?.shared::<SharedMap>(id, None)).await;
    shared.map(|shared| Some(shared.file)).map_err(|refusal| refusal.about("map"))
}
