use std::fmt::Debug;

use async_trait::async_trait;
use hexmoot_archive::{Archive, AsideRoom, Provenance};
use hexmoot_protocol::{Refusal, RoomCode};
use hexmoot_room::FinishedMatch;

/// Where matches go that are finished or put aside: the archive, or what a simulation puts in its place.
/// Each write is safe to repeat, and one that fails may still have happened.
#[async_trait]
pub trait MatchStore: Debug + Send + Sync {
    async fn store(&self, finished: &FinishedMatch) -> Result<(), Refusal>;

    async fn put_aside(&self, room: &AsideRoom) -> Result<(), Refusal>;

    /// Gives it as it was packed.
    async fn aside_room(&self, code: RoomCode) -> Result<Option<Vec<u8>>, Refusal>;
}

#[async_trait]
impl MatchStore for Archive {
    async fn store(&self, finished: &FinishedMatch) -> Result<(), Refusal> {
        let FinishedMatch { summary, record, tokens, address, table_seats } = finished;
        let provenance = Provenance {
            seat_tokens: tokens.clone(),
            address: *address,
            table_seats: table_seats.clone(),
        };
        Ok(self.store_match(summary, record, &provenance).await?)
    }

    async fn put_aside(&self, room: &AsideRoom) -> Result<(), Refusal> {
        Ok(Archive::put_aside(self, room).await?)
    }

    async fn aside_room(&self, code: RoomCode) -> Result<Option<Vec<u8>>, Refusal> {
        Ok(Archive::aside_room(self, code).await?)
    }
}
