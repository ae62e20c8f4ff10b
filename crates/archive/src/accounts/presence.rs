//! Where users are: on which gateways they listen, and in which rooms they may have a place.

use std::time::Duration;

use hexmoot_protocol::{Fault, RoomCode, UserId};
use sqlx::query;

use crate::{
    Archive, Result,
    rows::{Columns, after, now},
};

/// Only the latest are remembered, and those whose matches are put aside.
const PLACES_MAX: i64 = 200;

impl Archive {
    pub async fn arrive(&self, user: UserId, gateway: u64, life: Duration) -> Result<()> {
        query(
            "INSERT INTO presence (user_id, gateway, seen_until) VALUES ($1, $2, $3)
               ON CONFLICT (user_id, gateway) DO UPDATE SET seen_until = $3",
        )
        .bind(user.0)
        .bind(gateway.cast_signed())
        .bind(after(life))
        .execute(self.pool().await?)
        .await?;
        Ok(())
    }

    pub async fn depart(&self, user: UserId, gateway: u64) -> Result<()> {
        let delete = query("DELETE FROM presence WHERE user_id = $1 AND gateway = $2");
        delete.bind(user.0).bind(gateway.cast_signed()).execute(self.pool().await?).await?;
        Ok(())
    }

    /// Keeps a gateway's users present, and clears away those of dead ones. Gives how many it has.
    pub async fn renew_presence(&self, gateway: u64, life: Duration) -> Result<usize> {
        let pool = self.pool().await?;
        let renew = query("UPDATE presence SET seen_until = $2 WHERE gateway = $1");
        let renewed = renew.bind(gateway.cast_signed()).bind(after(life)).execute(pool).await?;
        query("DELETE FROM presence WHERE seen_until < $1").bind(now()).execute(pool).await?;
        Ok(renewed.rows_affected() as usize)
    }

    /// Refuses a banned account. A ban that comes later finds the place.
    pub async fn note_place(&self, user: UserId, room: RoomCode) -> Result<()> {
        let mut transaction = self.begin().await?;
        query(
            "INSERT INTO places (user_id, room, joined_at) VALUES ($1, $2, $3)
               ON CONFLICT (user_id, room) DO UPDATE SET joined_at = $3",
        )
        .bind(user.0)
        .bind(room.as_str())
        .bind(now())
        .execute(&mut *transaction)
        .await?;
        query(
            "DELETE FROM places WHERE user_id = $1 AND NOT EXISTS (SELECT 1 FROM aside_rooms WHERE code = room) AND room NOT IN
               (SELECT room FROM places WHERE user_id = $1 ORDER BY joined_at DESC LIMIT $2)",
        )
        .bind(user.0)
        .bind(PLACES_MAX)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        if self.credentials(user).await?.is_banned { Err(Fault::banned().into()) } else { Ok(()) }
    }

    /// The latest first. Only each room knows whether the place is still there.
    pub async fn places(&self, user: UserId) -> Result<Vec<RoomCode>> {
        let select = query("SELECT room FROM places WHERE user_id = $1 ORDER BY joined_at DESC")
            .bind(user.0);
        select.fetch_all(self.pool().await?).await?.iter().map(|row| row.word("room")).collect()
    }

    /// The rooms that both have been in.
    pub async fn common_places(&self, one: UserId, other: UserId) -> Result<Vec<RoomCode>> {
        let select = query(
            "SELECT room FROM places WHERE user_id = $1 AND room IN (SELECT room FROM places WHERE user_id = $2)",
        );
        let rows = select.bind(one.0).bind(other.0).fetch_all(self.pool().await?).await?;
        rows.iter().map(|row| row.word("room")).collect()
    }

    pub async fn forget_place(&self, user: UserId, room: RoomCode) -> Result<()> {
        let delete = query("DELETE FROM places WHERE user_id = $1 AND room = $2");
        delete.bind(user.0).bind(room.as_str()).execute(self.pool().await?).await?;
        Ok(())
    }
}
