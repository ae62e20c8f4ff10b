//! Deletes what has outlived its time. Any number of nodes may do so at once.

use std::time::Duration;

use sqlx::{query, query_scalar};

use crate::{
    Archive, REFRESH_LIFE_MS, Result,
    attempts::ATTEMPTS_KEPT,
    rows::{millis, now},
};

const MATCHES_AT_ONCE: i64 = 100;

impl Archive {
    /// `unowned_life` is that of a match with no account among its players.
    pub async fn tidy(&self, unowned_life: Duration) -> Result<()> {
        let pool = self.pool().await?;
        query("DELETE FROM links WHERE expires_at < $1").bind(now()).execute(pool).await?;
        query("DELETE FROM identity_proofs WHERE expires_at < $1")
            .bind(now())
            .execute(pool)
            .await?;
        let attempts = query("DELETE FROM attempts WHERE made_at < $1");
        attempts.bind(now() - millis(ATTEMPTS_KEPT)).execute(pool).await?;
        query("DELETE FROM invitations WHERE expires_at < $1 OR uses_left = 0")
            .bind(now())
            .execute(pool)
            .await?;
        let sessions = query("DELETE FROM sessions WHERE label IS NULL AND issued_at < $1");
        sessions.bind(now() - REFRESH_LIFE_MS).execute(pool).await?;
        query("DELETE FROM aside_rooms WHERE expires_at < $1").bind(now()).execute(pool).await?;
        self.forget_failed_reviews().await?;
        self.delete_old_reports().await?;
        self.delete_old_acts().await?;
        while self.delete_matches_unowned_before(now() - millis(unowned_life)).await? {}
        self.fill_in_name_keys().await
    }

    /// Deletes a few, and says whether there were any.
    async fn delete_matches_unowned_before(&self, moment: i64) -> Result<bool> {
        let select = query_scalar(
            "SELECT id FROM matches WHERE unowned_since < $1
               AND NOT EXISTS (SELECT 1 FROM tournaments WHERE tournaments.id = tournament_id)
             ORDER BY unowned_since, id LIMIT $2",
        );
        let ids: Vec<String> =
            select.bind(moment).bind(MATCHES_AT_ONCE).fetch_all(self.pool().await?).await?;
        if ids.is_empty() {
            return Ok(false);
        }
        let mut transaction = self.begin().await?;
        for id in ids {
            for statement in [
                "DELETE FROM finishers WHERE match_id = $1",
                "DELETE FROM records WHERE match_id = $1",
                "DELETE FROM matches WHERE id = $1",
            ] {
                query(statement).bind(&id).execute(&mut *transaction).await?;
            }
        }
        transaction.commit().await?;
        Ok(true)
    }
}
