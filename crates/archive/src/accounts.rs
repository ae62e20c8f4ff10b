//! Making, changing and deleting accounts. Passwords arrive here hashed.

use hexmoot_protocol::{Account, Fault, Refusal, Status, UserId};
use sqlx::{Row, any::AnyRow, query};

use crate::{
    Archive, Error, Result,
    rows::{Columns, found, key_of, new_id, now, user},
};

/// After this many wrong passwords running, an account takes one try in each pause.
const FREE_TRIES: i64 = 10;
const PAUSE_MS: i64 = 30_000;
pub(crate) const DELETED_NAME: &str = "Former player";

pub struct Credentials {
    pub user: UserId,
    pub password_hash: String,
    pub is_banned: bool,
    /// Signing in must wait, because of wrong passwords.
    pub is_paused: bool,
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
    })
}

impl Archive {
    pub async fn register(&self, name: &str, password_hash: &str, is_bot: bool) -> Result<UserId> {
        let id = new_id();
        query("INSERT INTO users (id, name, name_key, password_hash, created_at, is_bot) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(id)
            .bind(name)
            .bind(key_of(name))
            .bind(password_hash)
            .bind(now())
            .bind(i64::from(is_bot))
            .execute(self.pool().await?)
            .await
            .map_err(name_taken)?;
        Ok(UserId(id))
    }

    pub async fn account(&self, id: UserId) -> Result<Account> {
        let sql = concat!(
            "SELECT ",
            user_columns!(),
            ", u.status, u.is_operator FROM users AS u WHERE u.id = $2"
        );
        let row = query(sql).bind(now()).bind(id.0).fetch_optional(self.pool().await?).await?;
        account(&row.ok_or(Fault::NotFound)?)
    }

    /// For a try at its password, whose outcome goes to [`Archive::note_try`].
    pub async fn credentials(&self, name: &str) -> Result<Option<Credentials>> {
        let row = query("SELECT id, password_hash, is_banned, failed_sign_ins, failed_at FROM users WHERE name_key = $1")
            .bind(key_of(name))
            .fetch_optional(self.pool().await?)
            .await?;
        let Some(row) = row else { return Ok(None) };
        let is_paused = row.number::<i64>("failed_sign_ins")? >= FREE_TRIES
            && now() < row.number::<i64>("failed_at")? + PAUSE_MS;
        let (user, is_banned) = (UserId(row.number("id")?), row.flag("is_banned")?);
        Ok(Some(Credentials {
            user,
            password_hash: row.text("password_hash")?,
            is_banned,
            is_paused,
        }))
    }

    pub async fn note_try(&self, id: UserId, was_right: bool) -> Result<()> {
        query("UPDATE users SET failed_sign_ins = (failed_sign_ins + 1) * $2, failed_at = $3 WHERE id = $1")
            .bind(id.0)
            .bind(i64::from(!was_right))
            .bind(now())
            .execute(self.pool().await?)
            .await?;
        Ok(())
    }

    /// A new password ends every session but `kept`. API tokens are revoked one by one.
    pub async fn change_account(&self, id: UserId, change: AccountChange, kept: i64) -> Result<()> {
        let mut transaction = self.begin().await?;
        query(
            "UPDATE users SET name = COALESCE($2, name), name_key = COALESCE($3, name_key),
               status = COALESCE($4, status), password_hash = COALESCE($5, password_hash) WHERE id = $1",
        )
        .bind(id.0)
        .bind(change.name.clone())
        .bind(change.name.as_deref().map(key_of))
        .bind(change.status.map(|status| <&str>::from(status).to_owned()))
        .bind(change.password_hash.clone())
        .execute(&mut *transaction)
        .await
        .map_err(name_taken)?;
        if change.password_hash.is_some() {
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
        let unname = query("UPDATE finishers SET user_id = NULL, name = $2 WHERE user_id = $1");
        unname.bind(id.0).bind(DELETED_NAME).execute(&mut *transaction).await?;
        for statement in [
            "UPDATE maps SET score = score - (SELECT value FROM votes WHERE map_id = maps.id AND user_id = $1)
               WHERE id IN (SELECT map_id FROM votes WHERE user_id = $1)",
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

    /// For the command line alone: no route can make an operator.
    pub async fn set_operator(&self, name: &str, is_operator: bool) -> Result<()> {
        let update =
            query("UPDATE users SET is_operator = $2 WHERE name_key = $1").bind(key_of(name));
        found(update.bind(i64::from(is_operator)).execute(self.pool().await?).await?)
    }
}
