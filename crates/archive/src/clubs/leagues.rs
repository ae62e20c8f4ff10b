//! A league: a series of a club's tournaments, with one table over all of them.

use hexmoot_protocol::{
    Account, EntrantStanding, Fault, LeagueStanding, Page, Quota, TournamentState, UserId,
};
use hexmoot_text::{DELETED_NAME, fold};
use hexmoot_tournament::{Standings, Tournament};
use sqlx::{AnyConnection, query, query_scalar};

use crate::{
    Archive, PageRange, Result,
    clubs::members::require_organiser,
    rows::{Columns, now, within_limit},
};

const LEAGUES_MAX: i64 = 100;

fn player_key(tournament: i64, standing: &EntrantStanding) -> String {
    match standing.user {
        Some(user) => format!("account {}", user.0),
        // Deleted accounts share one name, and are not one player.
        None if standing.name == DELETED_NAME => {
            format!("entrant {tournament} {}", standing.entrant.0)
        }
        None => format!("name {}", fold(&standing.name)),
    }
}

/// Again with each change of a finished tournament, since its results can be corrected.
pub(crate) async fn write_results(
    connection: &mut AnyConnection,
    tournament: &Tournament,
    standings: &Standings,
) -> Result<()> {
    if tournament.state() != TournamentState::Finished {
        return Ok(());
    }
    let id = tournament.id();
    query("DELETE FROM league_results WHERE tournament_id = $1")
        .bind(id)
        .execute(&mut *connection)
        .await?;
    let is_in_league = tournament.settings().league.is_some();
    let ranked =
        Vec::from_iter(standings.iter().filter(|standing| is_in_league && standing.rank.is_some()));
    for (above, standing) in ranked.iter().enumerate() {
        query("INSERT INTO league_results (tournament_id, rank, player_key, user_id, name, points, wins) VALUES ($1, $2, $3, $4, $5, $6, $7)")
            .bind(id)
            .bind(above as i64 + 1)
            .bind(player_key(id, standing))
            .bind(standing.user.map(|user| user.0))
            .bind(&standing.name)
            .bind((ranked.len() - above) as i64)
            .bind(i64::from(standing.wins))
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

impl Archive {
    /// Its name is clean, and its id cannot be guessed.
    pub async fn create_league(&self, by: &Account, club: i64, id: i64, name: &str) -> Result<()> {
        let mut transaction = self.begin().await?;
        require_organiser(&mut *transaction, club, by).await?;
        let insert =
            query("INSERT INTO leagues (id, club_id, name, created_at) VALUES ($1, $2, $3, $4)");
        insert.bind(id).bind(club).bind(name).bind(now()).execute(&mut *transaction).await?;
        let count = query_scalar("SELECT COUNT(*) FROM leagues WHERE club_id = $1").bind(club);
        within_limit(count.fetch_one(&mut *transaction).await?, LEAGUES_MAX, Quota::Leagues)?;
        Ok(transaction.commit().await?)
    }

    async fn club_of_league(&self, league: i64) -> Result<i64> {
        let select = query_scalar("SELECT club_id FROM leagues WHERE id = $1").bind(league);
        Ok(select.fetch_optional(self.pool().await?).await?.ok_or(Fault::NotFound)?)
    }

    pub async fn rename_league(&self, by: &Account, id: i64, name: &str) -> Result<()> {
        let pool = self.pool().await?;
        require_organiser(pool, self.club_of_league(id).await?, by).await?;
        query("UPDATE leagues SET name = $2 WHERE id = $1")
            .bind(id)
            .bind(name)
            .execute(pool)
            .await?;
        Ok(())
    }

    /// Its tournaments stay.
    pub async fn delete_league(&self, by: &Account, id: i64) -> Result<()> {
        let pool = self.pool().await?;
        require_organiser(pool, self.club_of_league(id).await?, by).await?;
        query("DELETE FROM leagues WHERE id = $1").bind(id).execute(pool).await?;
        Ok(())
    }

    pub async fn league_standings(
        &self,
        id: i64,
        range: PageRange,
    ) -> Result<Page<LeagueStanding>> {
        self.club_of_league(id).await?;
        let select = query(
            "SELECT RANK() OVER (ORDER BY p.points DESC, p.titles DESC, p.wins DESC) AS place,
               COALESCE(u.name, p.name) AS name, p.user_id, p.points, p.tournaments, p.titles, p.wins
             FROM (SELECT player_key, MAX(r.user_id) AS user_id, MIN(r.name) AS name, COUNT(*) AS tournaments,
                     CAST(SUM(r.points) AS BIGINT) AS points, CAST(SUM(r.wins) AS BIGINT) AS wins,
                     COUNT(CASE WHEN r.rank = 1 THEN 1 END) AS titles
                   FROM league_results AS r JOIN tournaments AS t ON t.id = r.tournament_id
                   WHERE t.league_id = $1 GROUP BY player_key) AS p
               LEFT JOIN users AS u ON u.id = p.user_id
             ORDER BY place, p.player_key LIMIT $2 OFFSET $3",
        );
        let select = select.bind(id);
        self.fetch_page(select, range, |row| {
            Ok(LeagueStanding {
                rank: row.number("place")?,
                name: row.text("name")?,
                user: row.maybe("user_id")?.map(UserId),
                points: row.number("points")?,
                tournaments: row.number("tournaments")?,
                titles: row.number("titles")?,
                wins: row.number("wins")?,
            })
        })
        .await
    }
}
