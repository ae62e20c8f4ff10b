//! The devices that have signed in to an account, whose tries at its password are counted apart.

use hexmoot_protocol::UserId;
use hexmoot_requests::Digest;
use sqlx::query;

use crate::{Archive, Result, rows::now};

/// Only the latest are remembered.
const DEVICES_MAX: i64 = 20;

impl Archive {
    pub async fn knows_device(&self, user: UserId, device: Digest) -> Result<bool> {
        let select = query("SELECT 1 FROM devices WHERE user_id = $1 AND digest = $2");
        let select = select.bind(user.0).bind(device.to_vec());
        Ok(select.fetch_optional(self.pool().await?).await?.is_some())
    }

    pub async fn remember_device(&self, user: UserId, device: Digest) -> Result<()> {
        let mut transaction = self.begin().await?;
        query(
            "INSERT INTO devices (user_id, digest, seen_at) VALUES ($1, $2, $3)
               ON CONFLICT (user_id, digest) DO UPDATE SET seen_at = $3",
        )
        .bind(user.0)
        .bind(device.to_vec())
        .bind(now())
        .execute(&mut *transaction)
        .await?;
        query(
            "DELETE FROM devices WHERE user_id = $1 AND digest NOT IN
               (SELECT digest FROM devices WHERE user_id = $1 ORDER BY seen_at DESC LIMIT $2)",
        )
        .bind(user.0)
        .bind(DEVICES_MAX)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }
}
