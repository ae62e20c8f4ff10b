//! The rooms that a club's members have shown it. Only each room knows whether it is still there.

use hexmoot_protocol::{Account, RoomCode};
use sqlx::query;

use crate::{
    Archive, Result,
    rows::{Columns, now},
};

/// Only the latest are remembered.
const ROOMS_MAX: i64 = 50;

impl Archive {
    /// The caller has made sure that the member has a place there.
    pub async fn show_room_to_club(&self, by: &Account, club: i64, room: RoomCode) -> Result<()> {
        self.require_member(club, by).await?;
        let mut transaction = self.begin().await?;
        let insert = query(
            "INSERT INTO club_rooms (club_id, room, shown_at) VALUES ($1, $2, $3)
               ON CONFLICT (club_id, room) DO UPDATE SET shown_at = $3",
        );
        insert.bind(club).bind(room.as_str()).bind(now()).execute(&mut *transaction).await?;
        let trim = query(
            "DELETE FROM club_rooms WHERE club_id = $1 AND room NOT IN
               (SELECT room FROM club_rooms WHERE club_id = $1 ORDER BY shown_at DESC LIMIT $2)",
        );
        trim.bind(club).bind(ROOMS_MAX).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The latest first.
    pub async fn club_rooms(&self, by: &Account, club: i64) -> Result<Vec<RoomCode>> {
        self.require_member(club, by).await?;
        let select = query("SELECT room FROM club_rooms WHERE club_id = $1 ORDER BY shown_at DESC")
            .bind(club);
        select.fetch_all(self.pool().await?).await?.iter().map(|row| row.word("room")).collect()
    }

    pub async fn forget_club_room(&self, club: i64, room: RoomCode) -> Result<()> {
        let delete = query("DELETE FROM club_rooms WHERE club_id = $1 AND room = $2");
        delete.bind(club).bind(room.as_str()).execute(self.pool().await?).await?;
        Ok(())
    }
}
