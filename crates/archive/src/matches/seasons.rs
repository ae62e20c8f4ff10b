//! Each season's ratings, which start anew and are then kept.

use hexmoot_protocol::{
    Finisher, MatchSummary, Mode, Page, Ranked, Season, SeasonStanding, Seasons, UserId,
};
use skillratings::weng_lin::WengLinRating;
use sqlx::{AnyConnection, query};

use crate::{
    Archive, PageRange, Result,
    matches::ratings::{after_rated_match, rated_account, rating_in, shown},
    rows::{Columns, now, now_millis, statistics},
};

const PLACEMENT_MATCHES: u32 = 5;
const OWN_STANDINGS_MAX: i64 = 60;

/// For a rated match, whose players' rows are locked already.
pub(crate) async fn rate(
    connection: &mut AnyConnection,
    summary: &MatchSummary,
    players: &[Finisher],
) -> Result<()> {
    let (season, mode) =
        (Season::at(summary.ended_at).to_string(), <&str>::from(summary.options.mode()));
    let mut before = Vec::new();
    for player in players {
        let select = query(
            "SELECT skill, uncertainty FROM season_standings WHERE user_id = $1 AND season = $2 AND mode = $3",
        );
        let select = select.bind(player.user.map(|user| user.0)).bind(&season).bind(mode);
        let row = select.fetch_optional(&mut *connection).await?;
        before.push(row.as_ref().map_or(Ok(WengLinRating::new()), rating_in)?);
    }
    for (player, after) in players.iter().zip(after_rated_match(players, &before)) {
        let Some(user) = rated_account(player) else { continue };
        query(
            "INSERT INTO season_standings AS s (user_id, season, mode, is_bot, skill, uncertainty, rating, matches, wins, finished, points)
               VALUES ($1, $2, $3, (SELECT is_bot FROM users WHERE id = $1), $4, $5, $6, 1, $7, $8, $9)
               ON CONFLICT (user_id, season, mode) DO UPDATE SET skill = $4, uncertainty = $5, rating = $6,
                 matches = s.matches + 1, wins = s.wins + $7, finished = s.finished + $8, points = s.points + $9",
        )
        .bind(user.0)
        .bind(&season)
        .bind(mode)
        .bind(after.rating)
        .bind(after.uncertainty)
        .bind(i64::from(shown(after)))
        .bind(i64::from(player.result.won))
        .bind(i64::from(!player.result.left))
        .bind(i64::from(player.result.points))
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

impl Archive {
    pub async fn seasons(&self) -> Result<Seasons> {
        let present = Season::at(now_millis());
        // It steps from season to season along the index, where DISTINCT would read every row.
        let earlier = query(
            "WITH RECURSIVE found (season) AS (
               SELECT MAX(season) FROM season_standings WHERE season < $1
               UNION ALL
               SELECT (SELECT MAX(season) FROM season_standings WHERE season < found.season) FROM found
                 WHERE found.season IS NOT NULL)
             SELECT season FROM found WHERE season IS NOT NULL ORDER BY season DESC",
        );
        let earlier = earlier.bind(present.to_string()).fetch_all(self.pool().await?).await?;
        let seasons = [Ok(present)].into_iter().chain(earlier.iter().map(|row| row.word("season")));
        Ok(Seasons {
            seasons: seasons.collect::<Result<_>>()?,
            ends_at: present.ends_at(),
            placement_matches: PLACEMENT_MATCHES,
        })
    }

    pub async fn season_leaderboard(
        &self,
        season: Season,
        of_bots: bool,
        mode: Mode,
        range: PageRange,
    ) -> Result<Page<Ranked>> {
        let sql = concat!(
            "SELECT ",
            user_columns!(),
            ", matches, wins, finished, points
             FROM (SELECT s.user_id AS id, name, status, s.is_bot, is_banned, avatar_version, recent_matches, recent_leaves,
                     s.rating, s.matches AS rated_matches, s.matches, s.wins, s.finished, s.points
                   FROM season_standings AS s JOIN users ON users.id = s.user_id WHERE s.season = $3 AND s.mode = $4) AS u
             WHERE u.is_bot = $2 AND u.is_banned = 0 AND u.matches >= $5
             ORDER BY u.rating DESC, u.id LIMIT $6 OFFSET $7"
        );
        let select = query(sql)
            .bind(now())
            .bind(i64::from(of_bots))
            .bind(season.to_string())
            .bind(<&str>::from(mode))
            .bind(i64::from(PLACEMENT_MATCHES));
        let rows = self.fetch_rows(select, range).await?;
        let mut page = range.ranked(&rows)?;
        page.items.iter_mut().for_each(|ranked| ranked.user.provisional = false);
        Ok(page)
    }

    /// The latest first.
    pub(crate) async fn season_standings(&self, user: UserId) -> Result<Vec<SeasonStanding>> {
        let rows = query(
            "SELECT s.season, s.mode, s.rating, s.matches AS rated_matches, s.matches, s.wins, s.finished, s.points,
               CASE WHEN s.matches >= $2 AND u.is_banned = 0 THEN 1 +
                 (SELECT COUNT(*) FROM season_standings AS o
                  WHERE o.season = s.season AND o.mode = s.mode AND o.rating >= s.rating
                    AND (o.rating > s.rating OR o.user_id < s.user_id)
                    AND o.is_bot = s.is_bot AND o.matches >= $2
                    AND o.user_id NOT IN (SELECT id FROM users WHERE is_banned = 1)) END AS place
             FROM season_standings AS s JOIN users AS u ON u.id = s.user_id
             WHERE s.user_id = $1 ORDER BY s.season DESC, s.mode LIMIT $3",
        );
        let rows = rows.bind(user.0).bind(i64::from(PLACEMENT_MATCHES)).bind(OWN_STANDINGS_MAX);
        let standing = |row: &_| -> Result<SeasonStanding> {
            Ok(SeasonStanding {
                statistics: statistics(row)?,
                season: row.word("season")?,
                mode: row.word("mode")?,
                rating: row.number("rating")?,
                rank: row.maybe("place")?,
            })
        };
        // A mode that only a newer node has is left out.
        Ok(rows.fetch_all(self.pool().await?).await?.iter().flat_map(standing).collect())
    }
}
