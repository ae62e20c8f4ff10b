//! What anybody may learn of users.

use hexmoot_protocol::{
    Account, Earned, Fault, Mode, ModeStanding, Page, Profile, Ranked, User, UserId, UserQuery,
};
use sqlx::{any::AnyRow, query};

use crate::{
    Archive, PageRange, Result, SETTLED_AFTER,
    rows::{Columns, containing, now, statistics, user},
};

fn mode_standing(row: &AnyRow) -> Result<ModeStanding> {
    let statistics = statistics(row)?;
    let provisional = (1..SETTLED_AFTER).contains(&statistics.rated_matches);
    Ok(ModeStanding {
        mode: row.word("mode")?,
        rating: row.maybe("rating")?,
        provisional,
        statistics,
    })
}

impl Archive {
    pub async fn find_users(
        &self,
        wanted: &UserQuery,
        by: Option<&Account>,
        range: PageRange,
    ) -> Result<Page<User>> {
        let is_for_banned = wanted.banned == Some(true);
        if is_for_banned && !by.is_some_and(|account| account.operator) {
            return Err(Fault::Forbidden.into());
        }
        let sql = concat!(
            "SELECT ",
            user_columns!(),
            " FROM users AS u
             WHERE u.is_banned = $4 AND u.name_key LIKE $2 ESCAPE '!' AND ($3 = '' OR $3 = ",
            shown_status!(),
            ")
             ORDER BY u.name_key LIMIT $5 OFFSET $6"
        );
        let select = query(sql)
            .bind(now())
            .bind(containing(wanted.search.as_deref()))
            .bind(wanted.status.map_or("", <&str>::from))
            .bind(i64::from(is_for_banned));
        self.fetch_page(select, range, user).await
    }

    pub async fn profile(&self, id: UserId) -> Result<Profile> {
        let pool = self.pool().await?;
        let sql = concat!(
            "SELECT ",
            user_columns!(),
            ", created_at, is_banned, matches, wins, finished, points
             FROM users AS u WHERE u.id = $2"
        );
        let row =
            query(sql).bind(now()).bind(id.0).fetch_optional(pool).await?.ok_or(Fault::NotFound)?;
        let earned = query(
            "SELECT code, earned_at FROM achievements WHERE user_id = $1 ORDER BY earned_at, code",
        );
        let earned = earned.bind(id.0).fetch_all(pool).await?;
        // One that a newer node has awarded is left out.
        let earned = earned.iter().filter_map(|row| {
            Some(Earned { achievement: row.word("code").ok()?, at: row.number("earned_at").ok()? })
        });
        let modes = query(
            "SELECT mode, rating, rated_matches, matches, wins, finished, points FROM mode_standings WHERE user_id = $1 ORDER BY mode",
        );
        let modes = modes.bind(id.0).fetch_all(pool).await?;
        Ok(Profile {
            user: user(&row)?,
            created_at: row.number("created_at")?,
            banned: row.flag("is_banned")?,
            statistics: statistics(&row)?,
            achievements: earned.collect(),
            // So is a mode that only a newer node has.
            modes: modes.iter().flat_map(mode_standing).collect(),
            seasons: self.season_standings(id).await?,
        })
    }

    /// Settled ratings only. The 10 is `SETTLED_AFTER`, spelled out so that its index is used.
    pub async fn leaderboard(
        &self,
        of_bots: bool,
        mode: Mode,
        range: PageRange,
    ) -> Result<Page<Ranked>> {
        macro_rules! ranked {
            ($users:literal) => {
                concat!(
                    "SELECT ",
                    user_columns!(),
                    ", matches, wins, finished, points FROM ",
                    $users,
                    " AS u
                     WHERE u.is_bot = $2 AND u.rated_matches >= 10 AND u.is_banned = 0
                     ORDER BY u.rating DESC, u.id LIMIT $4 OFFSET $5"
                )
            };
        }
        let select = match mode {
            Mode::Classic => query(ranked!("(SELECT * FROM users WHERE $3 = 'classic')")),
            _ => query(ranked!(
                "(SELECT s.user_id AS id, name, status, is_bot, is_banned, avatar_version, recent_matches, recent_leaves,
                    s.rating, s.rated_matches,
                    s.matches, s.wins, s.finished, s.points
                  FROM mode_standings AS s JOIN users ON users.id = s.user_id WHERE s.mode = $3)"
            )),
        };
        let select = select.bind(now()).bind(i64::from(of_bots)).bind(<&str>::from(mode));
        let rows = self.fetch_rows(select, range).await?;
        range.ranked(&rows)
    }
}
