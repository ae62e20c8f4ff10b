//! A gateway's part in tournaments. The archive has them, and a gateway keeps only what it has lately read.

pub(crate) mod director;
mod following;
mod live_scores;

use std::{sync::Arc, time::Duration};

use hexmoot_archive::StoredTournament;
use hexmoot_protocol::{Fault, Refusal, RoomCode, TournamentView};
use hexmoot_room::LiveScore;
use hexmoot_tournament::{EntrantKey, Viewer};
use quick_cache::sync::Cache;
use tokio::{sync::Mutex, time::Instant};

pub(crate) use self::{following::FollowedTournaments, live_scores::add_live_scores};
use crate::{AppState, archive::with_timeout, auth::Caller};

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

impl AppState {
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

    pub(crate) async fn viewer(
        &self,
        stored: &StoredTournament,
        caller: &Caller,
    ) -> Result<Viewer, Refusal> {
        let may_organise = match caller {
            Caller::Account(account) => {
                with_timeout(self.archive()?.may_organise(account, &stored.heading)).await?
            }
            // It may be an access token that has run out, which its holder can renew.
            &Caller::GuestToken(ticket)
                if stored.tournament.entrant_id(EntrantKey::Ticket(ticket)).is_none() =>
            {
                return Err(Fault::SignInRequired.into());
            }
            Caller::GuestToken(_) | Caller::Anonymous => false,
        };
        Ok(Viewer { key: caller.key(), may_organise })
    }

    pub(crate) async fn tournament_view(
        &self,
        id: i64,
        caller: &Caller,
    ) -> Result<TournamentView, Refusal> {
        let stored = self.tournament(id, Duration::ZERO).await?;
        Ok(stored.view(self.viewer(&stored, caller).await?))
    }
}
