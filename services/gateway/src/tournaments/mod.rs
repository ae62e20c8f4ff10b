//! A gateway's part in tournaments. The archive has them, and a gateway keeps only what it has lately read.

pub(crate) mod director;
mod following;
mod live_scores;

use std::{sync::Arc, time::Duration};

use hexmoot_archive::StoredTournament;
use hexmoot_protocol::{Account, Fault, Refusal, RoomCode, TournamentView};
use hexmoot_room::{Digest, LiveScore};
use hexmoot_tournament::{EntrantKey, Viewer};
use quick_cache::sync::Cache;
use tokio::{sync::Mutex, time::Instant};

pub(crate) use self::{following::Following, live_scores::add_live_scores};
use crate::{Shared, archive::with_timeout};

/// The largest takes about a megabyte.
const TOURNAMENTS_KEPT: usize = 128;
const SCORES_KEPT: usize = 4_096;

/// With when it was asked for.
type Read<T> = (Instant, T);
/// The lock makes all who ask at once share one query.
type Slot = Arc<Mutex<Option<Read<Arc<StoredTournament>>>>>;

pub(crate) struct TournamentCache {
    tournaments: Cache<i64, Slot>,
    scores: Cache<RoomCode, Read<LiveScore>>,
}

impl TournamentCache {
    pub(crate) fn new() -> TournamentCache {
        TournamentCache {
            tournaments: Cache::new(TOURNAMENTS_KEPT),
            scores: Cache::new(SCORES_KEPT),
        }
    }
}

/// Who asks about a tournament.
pub(crate) enum Asker {
    Stranger,
    Account(Box<Account>),
    /// Somebody with a token that is no account's, and may be the ticket of an entry.
    Holder(Digest),
}

impl Asker {
    pub(crate) fn key(&self) -> Option<EntrantKey> {
        match self {
            Asker::Stranger => None,
            Asker::Account(account) => Some(EntrantKey::Account(account.user.id)),
            Asker::Holder(ticket) => Some(EntrantKey::Ticket(*ticket)),
        }
    }
}

impl Shared {
    /// With every change that was stored more than `age_max` ago.
    pub(crate) async fn tournament(
        &self,
        id: i64,
        age_max: Duration,
    ) -> Result<Arc<StoredTournament>, Refusal> {
        let (archive, asked_at) = (self.archive()?, Instant::now());
        let slot = self
            .tournaments
            .tournaments
            .get_or_insert_with(&id, || Ok::<_, Fault>(Arc::default()))?;
        let read = async {
            let mut slot = slot.lock().await;
            let known = match slot.clone() {
                Some((read_at, stored)) if read_at + age_max >= asked_at => return Ok(stored),
                other => other.map(|(_, stored)| stored),
            };
            let read_at = Instant::now();
            let stored = archive.tournament(id, known).await?;
            *slot = Some((read_at, stored.clone()));
            Ok(stored)
        };
        with_timeout(read).await
    }

    pub(crate) async fn asker(&self, token: Option<Digest>) -> Result<Asker, Refusal> {
        let Some(token) = token else { return Ok(Asker::Stranger) };
        match self.session(token).await {
            Ok(session) => Ok(Asker::Account(session.account.into())),
            Err(refusal) if refusal.is(&Fault::SignInRequired) => Ok(Asker::Holder(token)),
            Err(refusal) => Err(refusal),
        }
    }

    pub(crate) async fn viewer(
        &self,
        stored: &StoredTournament,
        asker: &Asker,
    ) -> Result<Viewer, Refusal> {
        let may_organise = match asker {
            Asker::Account(account) => {
                with_timeout(self.archive()?.may_organise(account, &stored.heading)).await?
            }
            // It may be an access token that has run out, which its holder can renew.
            &Asker::Holder(ticket)
                if stored.tournament.entrant_id(EntrantKey::Ticket(ticket)).is_none() =>
            {
                return Err(Fault::SignInRequired.into());
            }
            Asker::Holder(_) | Asker::Stranger => false,
        };
        Ok(Viewer { key: asker.key(), may_organise })
    }

    pub(crate) async fn tournament_view(
        &self,
        id: i64,
        asker: &Asker,
    ) -> Result<TournamentView, Refusal> {
        let stored = self.tournament(id, Duration::ZERO).await?;
        Ok(stored.view(self.viewer(&stored, asker).await?))
    }
}
