//! Which of its latest matches an account has left, and the wait for the queue that this earns.

use hexmoot_protocol::{Account, FinishRate, MatchSummary, Millis, SeatResult, UserId};
use sqlx::{AnyConnection, any::AnyRow, query, query_scalar};

use crate::{
    Archive, Result,
    rows::{Columns, now},
};

/// After leaving a match, by how many of the latest it has left. Once is an accident.
const WAIT_MINUTES: [i64; 6] = [0, 2, 5, 15, 30, 60];

pub(crate) fn finish_rate(row: &AnyRow) -> Result<Option<FinishRate>> {
    let (of, leaves): (u8, u32) = (row.number("recent_matches")?, row.number("recent_leaves")?);
    Ok((of > 0).then(|| FinishRate { finished: of - leaves.count_ones() as u8, of }))
}

/// A match against bots alone does not count, either way. The user's row is locked already.
pub(crate) async fn count(
    connection: &mut AnyConnection,
    user: UserId,
    summary: &MatchSummary,
    result: &SeatResult,
) -> Result<()> {
    let people = summary.players.iter().filter(|player| player.result.bot.is_none());
    if people.count() < 2 || result.excuse.is_some() {
        return Ok(());
    }
    let select =
        query("SELECT recent_matches, recent_leaves FROM users WHERE id = $1").bind(user.0);
    let row = select.fetch_one(&mut *connection).await?;
    let matches = (row.number::<u8>("recent_matches")? + 1).min(FinishRate::MATCHES);
    let leaves = (row.number::<i64>("recent_leaves")? << 1 | i64::from(result.left))
        % (1 << FinishRate::MATCHES);
    let minutes =
        WAIT_MINUTES.iter().take(leaves.count_ones() as usize).next_back().filter(|_| result.left);
    query("UPDATE users SET recent_matches = $2, recent_leaves = $3, queue_wait_minutes = COALESCE($4, queue_wait_minutes) WHERE id = $1")
        .bind(user.0)
        .bind(i64::from(matches))
        .bind(leaves)
        .bind(minutes.copied())
        .execute(connection)
        .await?;
    Ok(())
}

impl Archive {
    /// Until when the account must wait, if it must. A wait that it has earned begins now: had it begun with the end
    /// of the match, it would have run out while the leaver played the next.
    pub async fn ask_for_queue(&self, account: &Account) -> Result<Option<Millis>> {
        if account.user.finish_rate.is_none_or(|rate| rate.finished == rate.of) {
            return Ok(account.queue_opens_at);
        }
        let begin = query_scalar(
            "UPDATE users SET queue_opens_at = $2 + queue_wait_minutes * 60000, queue_wait_minutes = 0
               WHERE id = $1 AND queue_wait_minutes > 0 RETURNING queue_opens_at",
        );
        let begun: Vec<i64> =
            begin.bind(account.user.id.0).bind(now()).fetch_all(self.pool().await?).await?;
        Ok(begun.first().map(|at| at.cast_unsigned()).or(account.queue_opens_at))
    }
}
