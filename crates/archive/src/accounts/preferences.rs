use hexmoot_protocol::{Preferences, UserId};
use sqlx::query;

use crate::{
    Archive, Result,
    rows::{Columns, to_json},
};

impl Archive {
    /// `None` until the user has saved some.
    pub async fn preferences(&self, user: UserId) -> Result<Option<Preferences>> {
        let select = query("SELECT chosen FROM preferences WHERE user_id = $1").bind(user.0);
        select.fetch_optional(self.pool().await?).await?.map(|row| row.json("chosen")).transpose()
    }

    pub async fn set_preferences(&self, user: UserId, preferences: &Preferences) -> Result<()> {
        query(
            "INSERT INTO preferences (user_id, chosen) VALUES ($1, $2)
             ON CONFLICT (user_id) DO UPDATE SET chosen = $2",
        )
        .bind(user.0)
        .bind(to_json(preferences))
        .execute(self.pool().await?)
        .await?;
        Ok(())
    }
}
