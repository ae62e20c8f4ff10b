//! Access tokens, the refresh tokens that replace them, and bots' API tokens.

use std::time::Duration;

use hexmoot_protocol::{Account, ApiToken, Fault, Page, UserId};
use sqlx::{query, query_scalar};

use crate::{
    Archive, Result, Window,
    accounts::account,
    rows::{Columns, found, new_id, now, within_limit},
};

const REFRESH_LIFE_MS: i64 = 30 * 24 * 3_600_000;
/// Two tabs may refresh at once. Later than this, a spent token shows that it was stolen.
const REUSE_FORGIVEN_MS: i64 = 10_000;
/// Past this, signing in ends the session that has been idle longest.
const SESSIONS_MAX: i64 = 50;
const API_TOKENS_MAX: i64 = 20;

/// The SHA-256 of a token.
pub type TokenDigest = [u8; 32];

/// A new pair of tokens.
#[derive(Clone, Copy)]
pub struct Grant {
    pub access: TokenDigest,
    pub access_life: Duration,
    pub refresh: TokenDigest,
}

impl Grant {
    fn access_until(self) -> i64 {
        now().saturating_add(self.access_life.as_millis().try_into().unwrap_or(i64::MAX))
    }
}

pub struct Session {
    pub id: i64,
    pub account: Account,
    /// How much longer its access token is good.
    pub life_left: Duration,
    pub is_api_token: bool,
}

impl Archive {
    pub async fn sign_in(&self, user: UserId, grant: Grant) -> Result<()> {
        let mut transaction = self.begin().await?;
        query(
            "INSERT INTO sessions (id, user_id, issued_at, access_digest, access_until, refresh_digest)
               VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(new_id())
        .bind(user.0)
        .bind(now())
        .bind(grant.access.to_vec())
        .bind(grant.access_until())
        .bind(grant.refresh.to_vec())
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

    /// Spends a refresh token on a new pair.
    pub async fn refresh(&self, spent: TokenDigest, grant: Grant) -> Result<UserId> {
        let pool = self.pool().await?;
        let users: Vec<i64> = query_scalar(
            "UPDATE sessions SET spent_digest = refresh_digest, refresh_digest = $2, access_digest = $3,
               access_until = $4, issued_at = $5 WHERE refresh_digest = $1 AND issued_at > $6 RETURNING user_id",
        )
        .bind(spent.to_vec())
        .bind(grant.refresh.to_vec())
        .bind(grant.access.to_vec())
        .bind(grant.access_until())
        .bind(now())
        .bind(now() - REFRESH_LIFE_MS)
        .fetch_all(pool)
        .await?;
        if let [user] = users[..] {
            return Ok(UserId(user));
        }
        let revoke = query("DELETE FROM sessions WHERE spent_digest = $1 AND issued_at < $2");
        revoke.bind(spent.to_vec()).bind(now() - REUSE_FORGIVEN_MS).execute(pool).await?;
        Err(Fault::SignInRequired.into())
    }

    pub async fn session(&self, access: TokenDigest) -> Result<Session> {
        let sql = concat!(
            "SELECT ",
            user_columns!(),
            ", u.status, u.is_operator, s.id, s.access_until - $1 AS life_left,
               CASE WHEN s.label IS NULL THEN 0 ELSE 1 END AS is_api_token
             FROM sessions AS s JOIN users AS u ON u.id = s.user_id
             WHERE s.access_digest = $2 AND s.access_until > $1 AND u.is_banned = 0"
        );
        let row =
            query(sql).bind(now()).bind(access.to_vec()).fetch_optional(self.pool().await?).await?;
        let row = row.ok_or(Fault::SignInRequired)?;
        Ok(Session {
            id: row.number("id")?,
            account: account(&row)?,
            life_left: Duration::from_millis(row.number("life_left")?),
            is_api_token: row.flag("is_api_token")?,
        })
    }

    /// Ends the session of either of its tokens. Gives its user, if there was one.
    pub async fn sign_out(&self, token: TokenDigest) -> Result<Option<UserId>> {
        let delete = query_scalar(
            "DELETE FROM sessions WHERE access_digest = $1 OR refresh_digest = $1 RETURNING user_id",
        );
        Ok(delete.bind(token.to_vec()).fetch_all(self.pool().await?).await?.pop().map(UserId))
    }

    pub async fn create_api_token(
        &self,
        user: UserId,
        label: String,
        digest: TokenDigest,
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
            "API tokens",
        )?;
        transaction.commit().await?;
        Ok(ApiToken { id, label, created_at: created_at as u64, token: None })
    }

    pub async fn api_tokens(&self, user: UserId, window: Window) -> Result<Page<ApiToken>> {
        let rows = query(
            "SELECT id, label, issued_at FROM sessions WHERE user_id = $1 AND label IS NOT NULL
               ORDER BY issued_at, id LIMIT $2 OFFSET $3",
        )
        .bind(user.0)
        .bind(window.sql_limit())
        .bind(window.sql_offset())
        .fetch_all(self.pool().await?)
        .await?;
        window.page(&rows, |row| {
            Ok(ApiToken {
                id: row.number("id")?,
                label: row.text("label")?,
                created_at: row.number("issued_at")?,
                token: None,
            })
        })
    }

    pub async fn revoke_api_token(&self, user: UserId, id: i64) -> Result<()> {
        let delete =
            query("DELETE FROM sessions WHERE user_id = $1 AND id = $2 AND label IS NOT NULL");
        found(delete.bind(user.0).bind(id).execute(self.pool().await?).await?)
    }
}
