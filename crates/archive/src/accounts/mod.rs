//! Making, changing and deleting accounts. Passwords arrive here hashed.

pub(crate) mod devices;
pub(crate) mod identities;
pub(crate) mod invitations;
pub(crate) mod names;
pub(crate) mod preferences;
pub(crate) mod presence;
pub(crate) mod profiles;
pub(crate) mod recovery;
pub(crate) mod sessions;

use hexmoot_protocol::{Account, Fault, Refusal, SharedDeck, SharedMap, Status, UserId};
use hexmoot_requests::Digest;
use hexmoot_text::{DELETED_NAME, fold};
use sqlx::{AnyConnection, Row, any::AnyRow, query};

use crate::{
    Archive, Error, Result,
    accounts::recovery::end_links,
    clubs::members::leave_all_clubs,
    rows::{Columns, new_id, now, now_millis, user},
    sharing::withdraw_votes,
    tournaments::changes::erase_from_tournaments,
};

/// The `password_hash` of an account that signs in only through a provider.
pub(crate) const NO_PASSWORD: &str = "";

pub struct Credentials {
    pub password_hash: Option<String>,
    pub is_banned: bool,
}

#[derive(Default)]
pub struct AccountChange {
    pub name: Option<String>,
    pub status: Option<Status>,
    pub password_hash: Option<String>,
}

pub struct Avatar {
    pub media_type: String,
    pub image: Vec<u8>,
}

fn name_taken(error: sqlx::Error) -> Error {
    match error.as_database_error() {
        Some(refusal) if refusal.is_unique_violation() => {
            Refusal::from(Fault::NameTaken).about("name").into()
        }
        _ => error.into(),
    }
}

pub(crate) fn account(row: &AnyRow) -> Result<Account> {
    Ok(Account {
        user: user(row)?,
        chosen_status: row.word("status")?,
        operator: row.flag("is_operator")?,
        moderator: row.flag("is_moderator")?,
        queue_opens_at: row.maybe("queue_opens_at")?.filter(|&at| at > now_millis()),
    })
}

pub(crate) async fn insert_user(
    connection: &mut AnyConnection,
    name: &str,
    password_hash: &str,
    is_bot: bool,
) -> Result<UserId> {
    let id = new_id();
    names::claim(connection, UserId(id), name).await?;
    query("INSERT INTO users (id, name, name_key, password_hash, created_at, is_bot) VALUES ($1, $2, $3, $4, $5, $6)")
        .bind(id)
        .bind(name)
        .bind(fold(name))
        .bind(password_hash)
        .bind(now())
        .bind(i64::from(is_bot))
        .execute(&mut *connection)
        .await
        .map_err(name_taken)?;
    names::write_keys(connection, id, name).await?;
    Ok(UserId(id))
}

impl Archive {
    /// An invitation that is given must be good.
    pub async fn register(
        &self,
        name: &str,
        password_hash: &str,
        is_bot: bool,
        invitation: Option<Digest>,
    ) -> Result<UserId> {
        self.fill_in_name_keys().await?;
        let mut transaction = self.begin().await?;
        invitations::spend(&mut transaction, invitation).await?;
        let user = insert_user(&mut transaction, name, password_hash, is_bot).await?;
        transaction.commit().await?;
        Ok(user)
    }

    pub async fn account(&self, id: UserId) -> Result<Account> {
        let sql = concat!("SELECT ", account_columns!(), " FROM users AS u WHERE u.id = $2");
        let row = query(sql).bind(now()).bind(id.0).fetch_optional(self.pool().await?).await?;
        account(&row.ok_or(Fault::NotFound)?)
    }

    pub async fn credentials(&self, id: UserId) -> Result<Credentials> {
        let select = query("SELECT password_hash, is_banned FROM users WHERE id = $1").bind(id.0);
        let row =
            select.fetch_optional(self.pool().await?).await?.ok_or(Fault::WrongCredentials)?;
        Ok(Credentials {
            password_hash: Some(row.text("password_hash")?).filter(|hash| hash != NO_PASSWORD),
            is_banned: row.flag("is_banned")?,
        })
    }

    /// A new password ends every session but `kept`. API tokens are revoked one by one.
    pub async fn change_account(&self, id: UserId, change: AccountChange, kept: i64) -> Result<()> {
        self.fill_in_name_keys().await?;
        let mut transaction = self.begin().await?;
        if let Some(name) = &change.name {
            names::claim(&mut transaction, id, name).await?;
        }
        query(
            "UPDATE users SET name = COALESCE($2, name), name_key = COALESCE($3, name_key),
               status = COALESCE($4, status), password_hash = COALESCE($5, password_hash) WHERE id = $1",
        )
        .bind(id.0)
        .bind(change.name.clone())
        .bind(change.name.as_deref().map(fold))
        .bind(change.status.map(|status| <&str>::from(status).to_owned()))
        .bind(change.password_hash.clone())
        .execute(&mut *transaction)
        .await
        .map_err(name_taken)?;
        if let Some(name) = &change.name {
            names::write_keys(&mut transaction, id.0, name).await?;
        }
        if change.password_hash.is_some() {
            end_links(&mut transaction, id).await?;
            let others =
                query("DELETE FROM sessions WHERE user_id = $1 AND id <> $2 AND label IS NULL");
            others.bind(id.0).bind(kept).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn set_avatar(&self, id: UserId, avatar: Option<Avatar>) -> Result<()> {
        let mut transaction = self.begin().await?;
        let version = query("UPDATE users SET avatar_version = $2 WHERE id = $1").bind(id.0);
        version.bind(avatar.as_ref().map(|_| now())).execute(&mut *transaction).await?;
        query("DELETE FROM avatars WHERE user_id = $1")
            .bind(id.0)
            .execute(&mut *transaction)
            .await?;
        if let Some(Avatar { media_type, image }) = avatar {
            let insert =
                query("INSERT INTO avatars (user_id, media_type, image) VALUES ($1, $2, $3)");
            insert.bind(id.0).bind(media_type).bind(image).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn avatar(&self, id: UserId) -> Result<Option<Avatar>> {
        let select = query("SELECT media_type, image FROM avatars WHERE user_id = $1").bind(id.0);
        let Some(row) = select.fetch_optional(self.pool().await?).await? else { return Ok(None) };
        Ok(Some(Avatar { media_type: row.text("media_type")?, image: row.try_get("image")? }))
    }

    /// Its matches stay in the other players' histories, without its name. All else goes.
    pub async fn delete_account(&self, id: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        // This waits for a match that is being archived, and holds off the next.
        query("UPDATE users SET is_banned = 1 WHERE id = $1")
            .bind(id.0)
            .execute(&mut *transaction)
            .await?;
        query(
            "UPDATE matches SET unowned_since = $2
               WHERE id IN (SELECT match_id FROM finishers WHERE user_id = $1) AND is_shared IS NOT NULL
               AND NOT EXISTS (SELECT 1 FROM finishers WHERE match_id = matches.id AND user_id <> $1)",
        )
        .bind(id.0)
        .bind(now())
        .execute(&mut *transaction)
        .await?;
        let unname = query("UPDATE finishers SET user_id = NULL, name = $2 WHERE user_id = $1");
        unname.bind(id.0).bind(DELETED_NAME).execute(&mut *transaction).await?;
        // A room that is given no name takes its host's, and a report of the room quotes that.
        query("UPDATE filed_reports SET quote = $2 WHERE quote = (SELECT name FROM users WHERE id = $1)")
            .bind(id.0)
            .bind(DELETED_NAME)
            .execute(&mut *transaction)
            .await?;
        erase_from_tournaments(&mut transaction, id).await?;
        leave_all_clubs(&mut transaction, id).await?;
        withdraw_votes::<SharedMap>(&mut transaction, id).await?;
        withdraw_votes::<SharedDeck>(&mut transaction, id).await?;
        for statement in [
            "DELETE FROM conversations WHERE id IN (SELECT conversation_id FROM members WHERE user_id = $1)
               AND NOT EXISTS (SELECT 1 FROM members WHERE conversation_id = conversations.id AND user_id <> $1)",
            "DELETE FROM presence WHERE user_id = $1",
            "DELETE FROM users WHERE id = $1",
        ] {
            query(statement).bind(id.0).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        self.erase_deleted().await;
        Ok(())
    }
}
