//! Clubs. Anybody who has the id of one may read its name and its leagues.

pub(crate) mod leagues;
pub(crate) mod members;
pub(crate) mod rooms;

use hexmoot_protocol::{Account, Club, ClubRole, EditClub, Fault, Named, Page, UserId};
use sqlx::{query, query_as, query_scalar};

use crate::{
    Archive, PageRange, Result,
    clubs::members::{add_member, require_organiser, role_in},
    rows::{Columns, found},
};

impl Archive {
    /// Its texts are clean, and its id cannot be guessed.
    pub async fn create_club(
        &self,
        by: UserId,
        id: i64,
        club: EditClub,
        join_code: &str,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let insert =
            query("INSERT INTO clubs (id, name, description, join_code) VALUES ($1, $2, $3, $4)");
        insert
            .bind(id)
            .bind(club.name)
            .bind(club.description)
            .bind(join_code)
            .execute(&mut *transaction)
            .await?;
        add_member(&mut transaction, id, by, ClubRole::Organiser).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn club(&self, id: i64, by: Option<UserId>) -> Result<Club> {
        let pool = self.pool().await?;
        let select = query(
            "SELECT name, description, join_code, (SELECT COUNT(*) FROM club_members WHERE club_id = $1) AS member_count
             FROM clubs WHERE id = $1",
        );
        let row = select.bind(id).fetch_optional(pool).await?.ok_or(Fault::NotFound)?;
        let role = match by {
            Some(user) => role_in(pool, Some(id), user).await?,
            None => None,
        };
        let leagues = query_as(
            "SELECT id, name FROM leagues WHERE club_id = $1 ORDER BY created_at DESC, id",
        );
        let leagues: Vec<(i64, String)> = leagues.bind(id).fetch_all(pool).await?;
        Ok(Club {
            id,
            name: row.text("name")?,
            description: row.text("description")?,
            member_count: row.number("member_count")?,
            role,
            join_code: Some(row.text("join_code")?).filter(|_| role == Some(ClubRole::Organiser)),
            leagues: leagues.into_iter().map(|(id, name)| Named { id, name }).collect(),
        })
    }

    /// By name.
    pub async fn clubs_of(&self, user: UserId, range: PageRange) -> Result<Page<Club>> {
        let select = query_scalar(
            "SELECT id FROM clubs JOIN club_members ON club_id = id WHERE user_id = $1 ORDER BY name, id",
        );
        let ids: Vec<i64> = select.bind(user.0).fetch_all(self.pool().await?).await?;
        let (Page { items: ids, next }, mut items) = (range.slice(ids.into_iter()), Vec::new());
        for id in ids {
            items.push(self.club(id, Some(user)).await?);
        }
        Ok(Page { items, next })
    }

    pub async fn edit_club(&self, by: &Account, id: i64, club: EditClub) -> Result<()> {
        let pool = self.pool().await?;
        require_organiser(pool, id, by).await?;
        let update = query("UPDATE clubs SET name = $2, description = $3 WHERE id = $1");
        found(update.bind(id).bind(club.name).bind(club.description).execute(pool).await?)
    }

    pub async fn renew_join_code(&self, by: &Account, id: i64, join_code: &str) -> Result<()> {
        let pool = self.pool().await?;
        require_organiser(pool, id, by).await?;
        found(
            query("UPDATE clubs SET join_code = $2 WHERE id = $1")
                .bind(id)
                .bind(join_code)
                .execute(pool)
                .await?,
        )
    }

    /// Its leagues go with it, and its tournaments stay.
    pub async fn delete_club(&self, by: &Account, id: i64) -> Result<()> {
        let pool = self.pool().await?;
        require_organiser(pool, id, by).await?;
        found(query("DELETE FROM clubs WHERE id = $1").bind(id).execute(pool).await?)
    }
}
