//! A user's rating over time and record against each rival, worked out from their latest matches.

use std::{cmp::Reverse, collections::BTreeMap};

use hexmoot_protocol::{
    Millis, Mode, Page, RatingHistory, RatingPoint, Rival, SeatResult, User, UserId, formats,
};
use sqlx::{AssertSqlSafe, query};

use crate::{
    Archive, PageRange, Result, UNRATED,
    rows::{Columns, now, user},
};

const MATCHES_MAX: i64 = 500;

#[derive(Default)]
struct Tally {
    matches: u32,
    ahead: u32,
    behind: u32,
    last_met_at: Millis,
}

impl Archive {
    /// The same for every reader, since rated matches are public.
    pub async fn rating_history(&self, player: UserId, mode: Mode) -> Result<RatingHistory> {
        // One statement, so that the rating and the changes that led to it are of one moment.
        let select = query(
            "SELECT ended_at, rating_change,
               CASE WHEN $3 = 'classic' THEN (SELECT rating FROM users WHERE id = $1)
                 ELSE (SELECT rating FROM mode_standings WHERE user_id = $1 AND mode = $3) END AS rating
             FROM finishers WHERE user_id = $1 AND mode = $3 AND rating_change IS NOT NULL
             ORDER BY ended_at DESC, match_id LIMIT $2",
        );
        let select = select.bind(player.0).bind(MATCHES_MAX).bind(<&str>::from(mode));
        let rows = select.fetch_all(self.pool().await?).await?;
        let (mut points, mut gained_since) = (Vec::new(), 0);
        for row in &rows {
            let rating = row.maybe("rating")?.unwrap_or(UNRATED) - gained_since;
            let change: i32 = row.number("rating_change")?;
            points.push(RatingPoint { at: row.number("ended_at")?, rating, change });
            gained_since += change;
        }
        points.reverse();
        Ok(RatingHistory { points })
    }

    /// It counts the matches that [`Archive::history`] shows to this reader.
    pub async fn rivals(
        &self,
        player: UserId,
        reader: Option<UserId>,
        range: PageRange,
    ) -> Result<Page<Rival>> {
        let mut tallies = Vec::from_iter(self.tallies(player, reader).await?);
        tallies.sort_by_key(|(_, tally)| Reverse((tally.matches, tally.last_met_at)));
        let from = tallies.len().min(range.offset as usize);
        let Page { items: ids, next } = range.page(&tallies[from..], |(id, _)| Ok(*id))?;
        let mut users = self.users_by_id(&ids).await?;
        let rival = |(id, Tally { matches, ahead, behind, last_met_at }): (UserId, Tally)| {
            Some(Rival { user: users.remove(&id)?, matches, ahead, behind, last_met_at })
        };
        Ok(Page { items: tallies.drain(from..).filter_map(rival).collect(), next })
    }

    async fn tallies(
        &self,
        player: UserId,
        reader: Option<UserId>,
    ) -> Result<BTreeMap<UserId, Tally>> {
        let rows = query(
            "SELECT f.user_id, f.result, own.result AS own_result, own.ended_at
             FROM (SELECT match_id, ended_at, result FROM finishers
                   WHERE user_id = $1 AND COALESCE(was_public, is_public) >= $2 AND format <= $3
                   ORDER BY ended_at DESC, match_id LIMIT $4) AS own
             JOIN finishers AS f ON f.match_id = own.match_id WHERE f.user_id <> $1",
        )
        .bind(player.0)
        .bind(i64::from(reader != Some(player)))
        .bind(i64::from(formats::newest()))
        .bind(MATCHES_MAX)
        .fetch_all(self.pool().await?)
        .await?;
        let mut tallies: BTreeMap<UserId, Tally> = BTreeMap::new();
        for row in &rows {
            let (own, theirs): (SeatResult, SeatResult) =
                (row.json("own_result")?, row.json("result")?);
            let tally = tallies.entry(UserId(row.number("user_id")?)).or_default();
            tally.matches += 1;
            tally.ahead += u32::from(own.place < theirs.place);
            tally.behind += u32::from(own.place > theirs.place);
            tally.last_met_at = tally.last_met_at.max(row.number("ended_at")?);
        }
        Ok(tallies)
    }

    async fn users_by_id(&self, ids: &[UserId]) -> Result<BTreeMap<UserId, User>> {
        if ids.is_empty() {
            return Ok(BTreeMap::new());
        }
        // The two databases bind lists differently, and these are plain numbers.
        let list = Vec::from_iter(ids.iter().map(|id| id.0.to_string())).join(", ");
        let sql = format!("SELECT {} FROM users AS u WHERE u.id IN ({list})", user_columns!());
        let rows = query(AssertSqlSafe(sql)).bind(now()).fetch_all(self.pool().await?).await?;
        rows.iter().map(|row| user(row).map(|user| (user.id, user))).collect()
    }
}
