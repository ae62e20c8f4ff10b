//! Access tokens, the refresh tokens that replace them, and bots' API tokens.

use std::time::Duration;

use hexmoot_protocol::{Account, ApiToken, Fault, Page, Quota, UserId};
use hexmoot_requests::Digest;
use sqlx::{query, query_as, query_scalar};

use crate::{
    Archive, PageRange, Result,
    accounts::account,
    rows::{Columns, after, found, new_id, now, within_limit},
};

pub const REFRESH_LIFE_MS: i64 = 30 * 24 * 3_600_000;
/// Until its new pair is used, the answer to a refresh may have been lost, so it may be repeated.
const NOT_YET_USED: i64 = i64::MAX;
/// And for this long afterwards, because two tabs may refresh at once.
const RETRY_AFTER_USE_MS: i64 = 10_000;
/// Past this, signing in ends the session that has been idle longest.
const SESSIONS_MAX: i64 = 50;
const API_TOKENS_MAX: i64 = 20;

/// A new pair of tokens.
#[derive(Clone, Copy)]
pub struct Grant {
    pub access: Digest,
    pub access_life: Duration,
    pub refresh: Digest,
    /// The part that all of a session's refresh tokens have in common.
    pub family: Digest,
}

pub enum Refreshed {
    /// The session has the new pair.
    Granted(UserId),
    /// The refresh had been done before, with this salt.
    Repeated(UserId, String),
    /// The token was spent earlier, so two people have it. Its session has ended.
    Revoked(UserId),
}

pub struct Session {
    pub id: i64,
    pub account: Account,
    /// How much longer its access token is good.
    pub life_left: Duration,
    /// The time since its owner signed in, if that is known.
    pub age: Option<Duration>,
    pub is_api_token: bool,
}

impl Archive {
    pub async fn sign_in(&self, user: UserId, grant: Grant) -> Result<()> {
        let mut transaction = self.begin().await?;
        query(
            "INSERT INTO sessions (id, user_id, issued_at, access_digest, access_until, refresh_digest, family_digest, signed_in_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $3)",
        )
        .bind(new_id())
        .bind(user.0)
        .bind(now())
        .bind(grant.access.to_vec())
        .bind(after(grant.access_life))
        .bind(grant.refresh.to_vec())
        .bind(grant.family.to_vec())
        .execute(&mut *transaction)
        .await?;
        query(
            "DELETE FROM sessions WHERE user_id = $1 AND label IS NULL AND id NOT IN
               (SELECT id FROM sessions WHERE user_id = $1 AND label IS NULL ORDER BY issued_at DESC LIMIT $2)",
        )
        .bind(user.0)
        .bind(SESSIONS_MAX)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// Spends a refresh token on a new pair, which follows from it and from `salt`.
    pub async fn refresh(&self, spent: Digest, salt: &str, grant: Grant) -> Result<Refreshed> {
        let pool = self.pool().await?;
        let mut users = query_scalar(
            "UPDATE sessions SET spent_digest = refresh_digest, refresh_digest = $2, access_digest = $3,
               access_until = $4, issued_at = $5, family_digest = $7, salt = $8, retry_until = $9
               WHERE refresh_digest = $1 AND issued_at > $6 RETURNING user_id",
        )
        .bind(spent.to_vec())
        .bind(grant.refresh.to_vec())
        .bind(grant.access.to_vec())
        .bind(after(grant.access_life))
        .bind(now())
        .bind(now() - REFRESH_LIFE_MS)
        .bind(grant.family.to_vec())
        .bind(salt)
        .bind(NOT_YET_USED)
        .fetch_all(pool)
        .await?;
        if let Some(user) = users.pop() {
            return Ok(Refreshed::Granted(UserId(user)));
        }
        let mut repeated = query_as(
            "UPDATE sessions SET access_until = $2
               WHERE spent_digest = $1 AND retry_until > $3 AND issued_at > $4 RETURNING user_id, salt",
        )
        .bind(spent.to_vec())
        .bind(after(grant.access_life))
        .bind(now())
        .bind(now() - REFRESH_LIFE_MS)
        .fetch_all(pool)
        .await?;
        if let Some((user, salt)) = repeated.pop() {
            return Ok(Refreshed::Repeated(UserId(user), salt));
        }
        let revoke = query_scalar(
            "DELETE FROM sessions WHERE family_digest = $1 OR spent_digest = $2 RETURNING user_id",
        );
        let mut users =
            revoke.bind(grant.family.to_vec()).bind(spent.to_vec()).fetch_all(pool).await?;
        Ok(Refreshed::Revoked(UserId(users.pop().ok_or(Fault::SignInRequired)?)))
    }

    pub async fn session(&self, access: Digest) -> Result<Session> {
        let sql = concat!(
            "SELECT ",
            account_columns!(),
            ", s.id, s.retry_until, s.access_until - $1 AS life_left,
               $1 - s.signed_in_at AS age,
               CASE WHEN s.label IS NULL THEN 0 ELSE 1 END AS is_api_token
             FROM sessions AS s JOIN users AS u ON u.id = s.user_id
             WHERE s.access_digest = $2 AND s.access_until > $1 AND u.is_banned = 0"
        );
        let row =
            query(sql).bind(now()).bind(access.to_vec()).fetch_optional(self.pool().await?).await?;
        let row = row.ok_or(Fault::SignInRequired)?;
        if row.number::<i64>("retry_until")? == NOT_YET_USED {
            let used = query("UPDATE sessions SET retry_until = $2 WHERE access_digest = $1");
            let used = used.bind(access.to_vec()).bind(now() + RETRY_AFTER_USE_MS);
            // A database that can only be read is no reason to refuse the token.
            drop(used.execute(self.pool().await?).await);
        }
        Ok(Session {
            id: row.number("id")?,
            account: account(&row)?,
            life_left: Duration::from_millis(row.number("life_left")?),
            age: row.maybe::<i64>("age")?.map(|age| Duration::from_millis(age.max(0) as u64)),
            is_api_token: row.flag("is_api_token")?,
        })
    }

    /// Ends the session of any of its latest tokens. Gives its user, if there was one.
    pub async fn sign_out(&self, token: Digest) -> Result<Option<UserId>> {
        let delete = query_scalar(
            "DELETE FROM sessions WHERE access_digest = $1 OR refresh_digest = $1 OR spent_digest = $1 RETURNING user_id",
        );
        Ok(delete.bind(token.to_vec()).fetch_all(self.pool().await?).await?.pop().map(UserId))
    }

    pub async fn create_api_token(
        &self,
        user: UserId,
        label: String,
        digest: Digest,
    ) -> Result<ApiToken> {
        let (id, created_at) = (new_id(), now());
        let mut transaction = self.begin().await?;
        query("INSERT INTO sessions (id, user_id, label, issued_at, access_digest, access_until) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(id)
            .bind(user.0)
            .bind(&label)
            .bind(created_at)
            .bind(digest.to_vec())
            .bind(i64::MAX)
            .execute(&mut *transaction)
            .await?;
        let count =
            query_scalar("SELECT COUNT(*) FROM sessions WHERE user_id = $1 AND label IS NOT NULL");
        within_limit(
            count.bind(user.0).fetch_one(&mut *transaction).await?,
            API_TOKENS_MAX,
            Quota::ApiTokens,
        )?;
        transaction.commit().await?;
        Ok(ApiToken { id, label, created_at: created_at as u64, token: None })
    }

    pub async fn api_tokens(&self, user: UserId, range: PageRange) -> Result<Page<ApiToken>> {
        let select = query(
            "SELECT id, label, issued_at FROM sessions WHERE user_id = $1 AND label IS NOT NULL
               ORDER BY issued_at, id LIMIT $2 OFFSET $3",
        )
        .bind(user.0);
        self.fetch_page(select, range, |row| {
            Ok(ApiToken {
                id: row.number("id")?,
                label: row.text("label")?,
                created_at: row.number("issued_at")?,
                token: None,
            })
        })
        .await
    }

    pub async fn revoke_api_token(&self, user: UserId, id: i64) -> Result<()> {
        let delete =
            query("DELETE FROM sessions WHERE user_id = $1 AND id = $2 AND label IS NOT NULL");
        found(delete.bind(user.0).bind(id).execute(self.pool().await?).await?)
    }
}
