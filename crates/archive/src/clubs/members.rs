//! Who is in a club. A club always has an organiser.

use hexmoot_protocol::{Account, ClubMember, ClubRole, Fault, Page, Quota, UserId};
use sqlx::{Any, AnyConnection, Executor, query, query_as, query_scalar};

use crate::{
    Archive, PageRange, Result,
    rows::{Columns, found, now, user, within_limit},
};

const MEMBERS_MAX: i64 = 5_000;
const CLUBS_EACH_MAX: i64 = 50;

pub(crate) async fn role_in(
    connection: impl Executor<'_, Database = Any>,
    club: Option<i64>,
    user: UserId,
) -> Result<Option<ClubRole>> {
    let Some(club) = club else { return Ok(None) };
    let select = query("SELECT role FROM club_members WHERE club_id = $1 AND user_id = $2");
    let row = select.bind(club).bind(user.0).fetch_optional(connection).await?;
    row.map(|row| row.word("role")).transpose()
}

/// An operator counts as one.
pub(crate) async fn require_organiser(
    connection: impl Executor<'_, Database = Any>,
    club: i64,
    by: &Account,
) -> Result<()> {
    let may = by.operator
        || role_in(connection, Some(club), by.user.id).await? == Some(ClubRole::Organiser);
    if may { Ok(()) } else { Err(Fault::Forbidden.into()) }
}

/// So that two organisers cannot leave at once. Gives its join code.
async fn lock(connection: &mut AnyConnection, club: i64) -> Result<String> {
    let lock =
        query_scalar("UPDATE clubs SET name = name WHERE id = $1 RETURNING join_code").bind(club);
    Ok(lock.fetch_all(connection).await?.pop().ok_or(Fault::NotFound)?)
}

/// One who is in it already keeps their role.
pub(crate) async fn add_member(
    connection: &mut AnyConnection,
    club: i64,
    user: UserId,
    role: ClubRole,
) -> Result<()> {
    let insert = query(
        "INSERT INTO club_members (club_id, user_id, role, joined_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    );
    insert
        .bind(club)
        .bind(user.0)
        .bind(<&str>::from(role))
        .bind(now())
        .execute(&mut *connection)
        .await?;
    let counts = query_as(
        "SELECT (SELECT COUNT(*) FROM club_members WHERE club_id = $1), (SELECT COUNT(*) FROM club_members WHERE user_id = $2)",
    );
    let (members, clubs) = counts.bind(club).bind(user.0).fetch_one(connection).await?;
    within_limit(members, MEMBERS_MAX, Quota::ClubMembers)?;
    within_limit(clubs, CLUBS_EACH_MAX, Quota::Clubs)
}

async fn has_organiser(connection: &mut AnyConnection, club: i64) -> Result<bool> {
    let select =
        query("SELECT 1 FROM club_members WHERE club_id = $1 AND role = 'organiser' LIMIT 1");
    Ok(select.bind(club).fetch_optional(connection).await?.is_some())
}

async fn remove(connection: &mut AnyConnection, club: i64, user: UserId) -> Result<()> {
    let delete = query("DELETE FROM club_members WHERE club_id = $1 AND user_id = $2");
    found(delete.bind(club).bind(user.0).execute(connection).await?)
}

/// For a deleted account. Where it was the last organiser the oldest member follows it, and an empty club goes.
pub(crate) async fn leave_all_clubs(connection: &mut AnyConnection, user: UserId) -> Result<()> {
    let select =
        query_scalar("SELECT club_id FROM club_members WHERE user_id = $1 ORDER BY club_id");
    let clubs: Vec<i64> = select.bind(user.0).fetch_all(&mut *connection).await?;
    for club in clubs {
        lock(connection, club).await?;
        remove(connection, club, user).await?;
        if has_organiser(connection, club).await? {
            continue;
        }
        for statement in [
            "UPDATE club_members SET role = 'organiser' WHERE club_id = $1 AND user_id =
               (SELECT user_id FROM club_members WHERE club_id = $1 ORDER BY joined_at, user_id LIMIT 1)",
            "DELETE FROM clubs WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM club_members WHERE club_id = $1)",
        ] {
            query(statement).bind(club).execute(&mut *connection).await?;
        }
    }
    Ok(())
}

impl Archive {
    /// An operator counts as one.
    pub(crate) async fn require_member(&self, club: i64, by: &Account) -> Result<()> {
        let may =
            by.operator || role_in(self.pool().await?, Some(club), by.user.id).await?.is_some();
        if may { Ok(()) } else { Err(Fault::NotAMember.into()) }
    }

    /// Organisers first, and then by name.
    pub async fn club_members(
        &self,
        by: &Account,
        club: i64,
        range: PageRange,
    ) -> Result<Page<ClubMember>> {
        self.require_member(club, by).await?;
        let sql = concat!(
            "SELECT ",
            user_columns!(),
            ", m.role, m.joined_at FROM club_members AS m JOIN users AS u ON u.id = m.user_id
             WHERE m.club_id = $2 ORDER BY m.role DESC, u.name_key LIMIT $3 OFFSET $4"
        );
        let select = query(sql).bind(now()).bind(club);
        self.fetch_page(select, range, |row| {
            Ok(ClubMember {
                user: user(row)?,
                role: row.word("role")?,
                joined_at: row.number("joined_at")?,
            })
        })
        .await
    }

    pub async fn join_club(&self, user: UserId, club: i64, join_code: &str) -> Result<()> {
        let mut transaction = self.begin().await?;
        if !lock(&mut transaction, club).await?.eq_ignore_ascii_case(join_code.trim()) {
            return Err(Fault::BadJoinCode.into());
        }
        add_member(&mut transaction, club, user, ClubRole::Member).await?;
        Ok(transaction.commit().await?)
    }

    /// With no role they are out of the club, which anybody may choose for themselves.
    pub async fn set_club_role(
        &self,
        by: &Account,
        club: i64,
        user: UserId,
        role: Option<ClubRole>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        lock(&mut transaction, club).await?;
        if role.is_some() || user != by.user.id {
            require_organiser(&mut *transaction, club, by).await?;
        }
        match role {
            Some(role) => {
                let update =
                    query("UPDATE club_members SET role = $3 WHERE club_id = $1 AND user_id = $2");
                found(
                    update
                        .bind(club)
                        .bind(user.0)
                        .bind(<&str>::from(role))
                        .execute(&mut *transaction)
                        .await?,
                )?
            }
            None => remove(&mut transaction, club, user).await?,
        }
        if !has_organiser(&mut transaction, club).await? {
            return Err(Fault::LastOrganiser.into());
        }
        Ok(transaction.commit().await?)
    }
}
