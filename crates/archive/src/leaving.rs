//! Which of its latest matches an account has left, and the wait for the queue that this earns.

use hexmoot_protocol::{FinishRate, MatchSummary, SeatResult, UserId};
use sqlx::{AnyConnection, any::AnyRow, query};

use crate::{Result, rows::Columns};

/// After leaving a match, by how many of the latest it has left. Once is an accident.
const WAIT_MINUTES: [i64; 6] = [0, 2, 10, 30, 120, 720];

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
    query("UPDATE users SET recent_matches = $2, recent_leaves = $3, queue_opens_at = COALESCE($4, queue_opens_at) WHERE id = $1")
        .bind(user.0)
        .bind(i64::from(matches))
        .bind(leaves)
        .bind(minutes.map(|minutes| summary.ended_at.cast_signed() + minutes * 60_000))
        .execute(connection)
        .await?;
    Ok(())
}
