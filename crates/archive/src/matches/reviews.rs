//! Reviews of finished matches, and the queue in which they wait for a gateway.

use std::time::Duration;

use hexmoot_protocol::{Fault, MatchId, MatchReview, ReviewState};
use hexmoot_telemetry::METRICS;
use sqlx::{query, query_as};

use crate::{
    Archive, GzippedRecord, Reader, Result,
    rows::{Columns, after, lock, millis, now, to_json},
};

/// About a quarter of an hour's work for one gateway.
const WAITING_MAX: i64 = 200;
const WAITING_PER_ADDRESS_MAX: i64 = 4;
/// A review that this many gateways have taken and not finished may be what stopped them.
const CLAIMS_MAX: i64 = 3;
/// After this it may be asked for again, since a newer version may do better.
const FAILURE_KEPT: Duration = Duration::from_hours(24);

/// A review that one gateway has taken. It is the gateway's for as long as that renews the claim.
pub struct ReviewClaim {
    match_id: MatchId,
    /// Tells it from a later claim on the same review.
    number: i64,
}

impl Archive {
    /// Fails with `not_found` if nobody has asked for it.
    pub async fn review(&self, id: &MatchId, reader: Reader) -> Result<ReviewState> {
        self.summary(id, reader).await?;
        Ok(self.review_state(id).await?.ok_or(Fault::NotFound)?)
    }

    /// Asking again changes nothing. `address` is a short hash of the asker's.
    pub async fn ask_for_review(
        &self,
        id: &MatchId,
        reader: Reader,
        address: Option<u32>,
    ) -> Result<ReviewState> {
        self.summary(id, reader).await?;
        if let Some(state) = self.review_state(id).await? {
            return Ok(state);
        }
        self.queue_review(id, address.map(i64::from)).await?;
        Ok(self.review_state(id).await?.ok_or(Fault::NotFound)?)
    }

    async fn queue_review(&self, id: &MatchId, address: Option<i64>) -> Result<()> {
        let mut transaction = self.begin().await?;
        // One at a time, so that the bounds hold exactly.
        lock(&mut transaction, "reviews").await?;
        let insert = query(
            "INSERT INTO reviews (match_id, state, asked_at, address) VALUES ($1, 'waiting', $2, $3)
               ON CONFLICT (match_id) DO NOTHING",
        );
        let insert = insert.bind(id.to_string()).bind(now()).bind(address);
        if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        let counts = query_as(
            "SELECT COUNT(*), COUNT(CASE WHEN address = $1 THEN 1 END) FROM reviews WHERE state = 'waiting'",
        );
        let (all, own): (i64, i64) = counts.bind(address).fetch_one(&mut *transaction).await?;
        if own > WAITING_PER_ADDRESS_MAX {
            return Err(Fault::RateLimited.into());
        }
        if all > WAITING_MAX {
            return Err(Fault::Overloaded.into());
        }
        Ok(transaction.commit().await?)
    }

    async fn review_state(&self, id: &MatchId) -> Result<Option<ReviewState>> {
        let select = query(
            "SELECT state, claimed_until, percent, review,
               (SELECT COUNT(*) FROM reviews AS o WHERE r.state = 'waiting' AND o.state = 'waiting'
                  AND (o.asked_at, o.match_id) < (r.asked_at, r.match_id)) AS ahead
             FROM reviews AS r WHERE match_id = $1",
        );
        let row = select.bind(id.to_string()).fetch_optional(self.pool().await?).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(match row.text("state")?.as_str() {
            "done" => ReviewState::Done { review: row.json("review")? },
            "failed" => return Err(Fault::Unreviewable.into()),
            _ if row.number::<i64>("claimed_until")? > now() => {
                ReviewState::Working { percent: row.number("percent")? }
            }
            _ => ReviewState::Queued { ahead: row.number("ahead")? },
        }))
    }

    /// Takes the review that has waited longest of those that nobody has, and keeps it from others for `lease`.
    pub async fn claim_review(&self, lease: Duration) -> Result<Option<ReviewClaim>> {
        let pool = self.pool().await?;
        let select = query(
            "SELECT match_id, claims, claimed_until FROM reviews WHERE state = 'waiting' ORDER BY asked_at, match_id",
        );
        let waiting = select.fetch_all(pool).await?;
        METRICS.reviews_waiting.set(waiting.len() as i64);
        for row in waiting {
            if row.number::<i64>("claimed_until")? > now() {
                continue;
            }
            let claim = ReviewClaim {
                match_id: row.word("match_id")?,
                number: row.number::<i64>("claims")? + 1,
            };
            let take = query(
                "UPDATE reviews SET claims = $2, claimed_until = $3, percent = 0
                   WHERE match_id = $1 AND state = 'waiting' AND claims = $2 - 1 AND claimed_until <= $4",
            );
            let take = take.bind(claim.match_id.to_string()).bind(claim.number);
            match take.bind(after(lease)).bind(now()).execute(pool).await?.rows_affected() {
                0 => {}
                _ if claim.number > CLAIMS_MAX => self.finish_review(&claim, None).await?,
                _ => return Ok(Some(claim)),
            }
        }
        Ok(None)
    }

    pub async fn record_to_review(&self, claim: &ReviewClaim) -> Result<GzippedRecord> {
        self.any_record(&claim.match_id).await
    }

    /// It does nothing if another gateway has taken the review over.
    pub async fn renew_review_claim(
        &self,
        claim: &ReviewClaim,
        percent: u8,
        lease: Duration,
    ) -> Result<()> {
        let renew = query(
            "UPDATE reviews SET claimed_until = $3, percent = $4 WHERE match_id = $1 AND claims = $2",
        );
        let renew = renew.bind(claim.match_id.to_string()).bind(claim.number).bind(after(lease));
        renew.bind(i64::from(percent)).execute(self.pool().await?).await?;
        Ok(())
    }

    /// `None` gives it up. The first outcome stands, whichever claim it comes from.
    pub async fn finish_review(
        &self,
        claim: &ReviewClaim,
        review: Option<&MatchReview>,
    ) -> Result<()> {
        let (state, counter) = match review {
            Some(_) => ("done", &METRICS.reviews_made),
            None => ("failed", &METRICS.reviews_failed),
        };
        let finish = query(
            "UPDATE reviews SET state = $2, review = $3, address = NULL WHERE match_id = $1 AND state = 'waiting'",
        );
        let finish = finish.bind(claim.match_id.to_string()).bind(state).bind(review.map(to_json));
        counter.inc_by(finish.execute(self.pool().await?).await?.rows_affected());
        Ok(())
    }

    pub(crate) async fn forget_failed_reviews(&self) -> Result<()> {
        let delete = query("DELETE FROM reviews WHERE state = 'failed' AND asked_at < $1");
        delete.bind(now() - millis(FAILURE_KEPT)).execute(self.pool().await?).await?;
        Ok(())
    }
}
