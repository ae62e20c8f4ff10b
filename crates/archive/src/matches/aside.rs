//! Rooms whose matches have been put aside. What is inside one is its node's affair.

use hexmoot_protocol::{Fault, MatchId, Millis, RoomCode};
use sqlx::{query, query_scalar};

use crate::{Archive, Result, gzip, rows::now};

/// For the rooms that one address has made. Past it, the oldest goes.
const FROM_ONE_ADDRESS_MAX: i64 = 1_000;

#[derive(Clone, Debug)]
pub struct AsideRoom {
    pub code: RoomCode,
    pub match_id: MatchId,
    /// It rises with each change of the room.
    pub version: u64,
    pub expires_at: Millis,
    pub address: Option<u32>,
    pub packed: Vec<u8>,
}

impl Archive {
    /// Safe to repeat. It is refused if it comes late, after a newer copy or the match's end, or if another
    /// room that is put aside has the code.
    pub async fn put_aside(&self, room: &AsideRoom) -> Result<()> {
        let (gzipped, address) = (gzip::pack(&room.packed)?, room.address.map(i64::from));
        let mut transaction = self.begin().await?;
        let stored = query(
            "INSERT INTO aside_rooms AS old (code, match_id, version, expires_at, address, gzipped)
               SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (SELECT 1 FROM matches WHERE id = $2)
               ON CONFLICT (code) DO UPDATE SET match_id = $2, version = $3, expires_at = $4, address = $5, gzipped = $6
               WHERE (old.match_id = $2 AND old.version <= $3) OR old.expires_at < $7",
        )
        .bind(room.code.as_str())
        .bind(room.match_id.to_string())
        .bind(room.version.cast_signed())
        .bind(room.expires_at.cast_signed())
        .bind(address)
        .bind(gzipped)
        .bind(now())
        .execute(&mut *transaction)
        .await?;
        if stored.rows_affected() == 0 {
            return Err(Fault::Unavailable.into());
        }
        query(
            "DELETE FROM aside_rooms WHERE address = $1 AND expires_at <=
               (SELECT expires_at FROM aside_rooms WHERE address = $1 ORDER BY expires_at DESC LIMIT 1 OFFSET $2)",
        )
        .bind(address)
        .bind(FROM_ONE_ADDRESS_MAX)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// Gives it as it was packed.
    pub async fn aside_room(&self, code: RoomCode) -> Result<Option<Vec<u8>>> {
        let select = query_scalar(
            "SELECT gzipped FROM aside_rooms WHERE code = $1 AND expires_at > $2
               AND NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id)",
        );
        let select = select.bind(code.as_str()).bind(now());
        let gzipped: Option<Vec<u8>> = select.fetch_optional(self.pool().await?).await?;
        Ok(gzipped.map(|gzipped| gzip::unpack(&gzipped)).transpose()?)
    }

    pub async fn has_aside_room(&self, code: RoomCode) -> Result<bool> {
        let select = query("SELECT 1 FROM aside_rooms WHERE code = $1").bind(code.as_str());
        Ok(select.fetch_optional(self.pool().await?).await?.is_some())
    }
}
