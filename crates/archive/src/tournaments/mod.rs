//! Reading and finding tournaments. Anybody who has the id of one may read it.

pub(crate) mod changes;
pub(crate) mod rows;

use std::{sync::Arc, time::Duration};

use hexmoot_protocol::{Account, Fault, Page, TournamentQuery, TournamentSummary, UserId};
use hexmoot_tournament::TournamentMeta;
use sqlx::{AssertSqlSafe, query, query_scalar};

use crate::{
    Archive, PageRange, Result, StoredTournament,
    rows::{Columns, after, now, now_millis},
    tournaments::{changes::may_organise, rows::unpack},
};

impl Archive {
    /// Gives `known` itself if that is still current, which spares reading and ranking it again.
    pub async fn tournament(
        &self,
        id: i64,
        known: Option<Arc<StoredTournament>>,
    ) -> Result<Arc<StoredTournament>> {
        let select = |columns: &str| {
            let sql = format!(
                "SELECT t.revision, t.organiser_id, u.name AS organiser_name, t.club_id, c.name AS club_name,
                   t.league_id, l.name AS league_name{columns}
                 FROM tournaments AS t LEFT JOIN users AS u ON u.id = t.organiser_id
                   LEFT JOIN clubs AS c ON c.id = t.club_id LEFT JOIN leagues AS l ON l.id = t.league_id
                 WHERE t.id = $1"
            );
            async move {
                let row =
                    query(AssertSqlSafe(sql)).bind(id).fetch_optional(self.pool().await?).await?;
                let row = row.ok_or(Fault::NotFound)?;
                let heading = TournamentMeta {
                    revision: row.number("revision")?,
                    organiser: row.named("organiser")?,
                    club: row.named("club")?,
                    league: row.named("league")?,
                };
                Result::Ok((heading, row))
            }
        };
        if let Some(known) = known
            && select("").await?.0 == known.heading
        {
            return Ok(known);
        }
        let (heading, row) = select(", t.packed").await?;
        let tournament = unpack(&row)?;
        Ok(Arc::new(StoredTournament { heading, standings: tournament.standings(), tournament }))
    }

    pub async fn may_organise(&self, by: &Account, heading: &TournamentMeta) -> Result<bool> {
        let organiser = heading.organiser.as_ref().map(|organiser| UserId(organiser.id));
        may_organise(self.pool().await?, by, organiser, heading.club.as_ref().map(|club| club.id))
            .await
    }

    pub async fn find_tournaments(
        &self,
        wanted: TournamentQuery,
        by: Option<UserId>,
        range: PageRange,
    ) -> Result<Page<TournamentSummary>> {
        let over = wanted.over.unwrap_or_default();
        let filter = match wanted {
            TournamentQuery { own: Some(true), .. } => {
                by.ok_or(Fault::SignInRequired)?;
                "t.id IN (SELECT id FROM tournaments WHERE organiser_id = $1
                   UNION SELECT tournament_id FROM tournament_entries WHERE user_id = $1)"
            }
            TournamentQuery { club: None, league: None, .. } => {
                "t.is_open = 1 AND NOT EXISTS (SELECT 1 FROM users WHERE users.id = t.organiser_id AND is_banned = 1)"
            }
            _ => {
                "(t.is_open = 1 OR t.club_id IN (SELECT club_id FROM club_members WHERE user_id = $1))"
            }
        };
        let order = if over { "DESC" } else { "ASC" };
        let sql = format!(
            "SELECT t.summary, t.club_id, c.name AS club_name FROM tournaments AS t LEFT JOIN clubs AS c ON c.id = t.club_id
             WHERE {filter} AND t.is_over = $2 AND ($3 IS NULL OR t.club_id = $3) AND ($4 IS NULL OR t.league_id = $4)
             ORDER BY t.starts_at {order}, t.id LIMIT $5 OFFSET $6"
        );
        let select = query(AssertSqlSafe(sql))
            .bind(by.map(|user| user.0))
            .bind(i64::from(over))
            .bind(wanted.club)
            .bind(wanted.league);
        self.fetch_page(select, range, |row| {
            Ok(TournamentSummary { club: row.named("club")?, ..row.json("summary")? })
        })
        .await
    }

    /// Up to `count` that need directing. They are kept from other callers for `lease`, and are due again after it.
    pub async fn take_due_tournaments(&self, count: usize, lease: Duration) -> Result<Vec<i64>> {
        let pool = self.pool().await?;
        let select =
            query_scalar("SELECT id FROM tournaments WHERE due_at <= $1 ORDER BY due_at LIMIT $2");
        let due: Vec<i64> = select.bind(now()).bind(count as i64).fetch_all(pool).await?;
        let mut taken = Vec::new();
        for id in due {
            let take = query("UPDATE tournaments SET due_at = $3 WHERE id = $1 AND due_at <= $2");
            let took = take.bind(id).bind(now()).bind(after(lease)).execute(pool).await?;
            taken.extend((took.rows_affected() > 0).then_some(id));
        }
        Ok(taken)
    }

    /// Makes it due when it says, but not within `rest`. A change since `stored` was read has had its own say.
    pub async fn reschedule_tournament(
        &self,
        stored: &StoredTournament,
        rest: Duration,
    ) -> Result<()> {
        let due_at = stored.tournament.due_at(now_millis());
        query("UPDATE tournaments SET due_at = $3 WHERE id = $1 AND revision = $2")
            .bind(stored.tournament.id())
            .bind(i64::from(stored.heading.revision))
            .bind(due_at.map(|at| at.cast_signed().max(after(rest))))
            .execute(self.pool().await?)
            .await?;
        Ok(())
    }
}
