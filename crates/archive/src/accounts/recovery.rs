//! E-mail addresses, and the one-time links that verify one or reset a password.

use std::time::Duration;

use hexmoot_protocol::{EmailStatus, Fault, UserId};
use hexmoot_requests::Digest;
use sqlx::{Any, AnyConnection, Executor, query, query_as, query_scalar};

use crate::{
    Archive, Result,
    accounts::identities,
    rows::{after, now},
};

/// One person may have an account for themselves and a few for their bots.
const ACCOUNTS_PER_ADDRESS_MAX: i64 = 10;

/// A link must not outlast the password or the address that it was made under.
pub(crate) async fn end_links(connection: &mut AnyConnection, user: UserId) -> Result<()> {
    query("DELETE FROM links WHERE user_id = $1").bind(user.0).execute(connection).await?;
    Ok(())
}

async fn add_link(
    connection: impl Executor<'_, Database = Any>,
    user: UserId,
    link: Digest,
    address: Option<&str>,
    life: Duration,
) -> Result<()> {
    query("INSERT INTO links (digest, user_id, address, expires_at) VALUES ($1, $2, $3, $4)")
        .bind(link.to_vec())
        .bind(user.0)
        .bind(address.map(str::to_owned))
        .bind(after(life))
        .execute(connection)
        .await?;
    Ok(())
}

/// Gives its account and its address. A caller that refuses the link rolls this back.
async fn use_link(
    connection: &mut AnyConnection,
    link: Digest,
) -> Result<(UserId, Option<String>)> {
    let delete = query_as(
        "DELETE FROM links WHERE digest = $1 AND expires_at > $2 RETURNING user_id, address",
    );
    let mut rows = delete.bind(link.to_vec()).bind(now()).fetch_all(&mut *connection).await?;
    let (user, address) = rows.pop().ok_or(Fault::BadLink)?;
    end_links(connection, UserId(user)).await?;
    Ok((UserId(user), address))
}

impl Archive {
    pub async fn email_status(&self, user: UserId) -> Result<EmailStatus> {
        let pool = self.pool().await?;
        let verified = query_scalar("SELECT address FROM emails WHERE user_id = $1").bind(user.0);
        let pending = query_scalar(
            "SELECT address FROM links WHERE user_id = $1 AND address IS NOT NULL AND expires_at > $2",
        );
        Ok(EmailStatus {
            verified: verified.fetch_optional(pool).await?,
            pending: pending.bind(user.0).bind(now()).fetch_optional(pool).await?,
        })
    }

    /// The address becomes the account's when the link is used.
    pub async fn propose_email(
        &self,
        user: UserId,
        address: &str,
        link: Digest,
        life: Duration,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        end_links(&mut transaction, user).await?;
        add_link(&mut *transaction, user, link, Some(address), life).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn verify_email(&self, link: Digest) -> Result<()> {
        let mut transaction = self.begin().await?;
        let (user, address) = use_link(&mut transaction, link).await?;
        let address = address.ok_or(Fault::BadLink)?;
        query(
            "INSERT INTO emails (user_id, address, address_key) VALUES ($1, $2, $3)
               ON CONFLICT (user_id) DO UPDATE SET address = $2, address_key = $3",
        )
        .bind(user.0)
        .bind(&address)
        .bind(address.to_lowercase())
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn remove_email(&self, user: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        end_links(&mut transaction, user).await?;
        let delete = query("DELETE FROM emails WHERE user_id = $1").bind(user.0);
        delete.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The accounts of this name or this address that a link can be sent for, each with its name
    /// and its address.
    pub async fn recoverable(&self, typed: &str) -> Result<Vec<(UserId, String, String)>> {
        let named = self.account_meant_by(typed).await?;
        let select = query_as(
            "SELECT u.id, u.name, e.address FROM emails AS e JOIN users AS u ON u.id = e.user_id
               WHERE (e.user_id = $1 OR e.address_key = $2) AND u.is_banned = 0 LIMIT $3",
        );
        let select = select.bind(named.map_or(0, |user| user.0)).bind(typed.to_lowercase());
        let rows = select.bind(ACCOUNTS_PER_ADDRESS_MAX).fetch_all(self.pool().await?).await?;
        Ok(rows.into_iter().map(|(id, name, address)| (UserId(id), name, address)).collect())
    }

    /// Earlier links stay good, so that a stranger who asks for one cannot spoil the owner's.
    pub async fn allow_reset(&self, user: UserId, link: Digest, life: Duration) -> Result<()> {
        add_link(self.pool().await?, user, link, None, life).await
    }

    /// Ends all of the account's sessions and API tokens and its link to a provider, which an intruder may
    /// have made.
    pub async fn reset_password(&self, link: Digest, password_hash: &str) -> Result<UserId> {
        let mut transaction = self.begin().await?;
        let (user, None) = use_link(&mut transaction, link).await? else {
            return Err(Fault::BadLink.into());
        };
        let update = query("UPDATE users SET password_hash = $2 WHERE id = $1 AND is_banned = 0");
        let updated = update.bind(user.0).bind(password_hash).execute(&mut *transaction).await?;
        if updated.rows_affected() == 0 {
            return Err(Fault::banned().into());
        }
        let sessions = query("DELETE FROM sessions WHERE user_id = $1").bind(user.0);
        sessions.execute(&mut *transaction).await?;
        identities::unlink(&mut transaction, user).await?;
        transaction.commit().await?;
        Ok(user)
    }
}
