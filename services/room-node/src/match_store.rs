use std::fmt::Debug;

use async_trait::async_trait;
use hexmoot_archive::{Archive, Provenance};
use hexmoot_protocol::Refusal;
use hexmoot_room::FinishedMatch;

/// Where finished matches go: the archive, or what a simulation puts in its place.
#[async_trait]
pub trait MatchStore: Debug + Send + Sync {
    /// Safe to repeat. A call that fails may still have stored the match.
    async fn store(&self, finished: &FinishedMatch) -> Result<(), Refusal>;
}

#[async_trait]
impl MatchStore for Archive {
    async fn store(
        &self,
        FinishedMatch { summary, record, tokens, address }: &FinishedMatch,
    ) -> Result<(), Refusal> {
        let seat_tokens =
            tokens.as_ref().map(|tokens| tokens.iter().map(|token| token.0).collect());
        Ok(self
            .store_match(summary, record, &Provenance { seat_tokens, address: *address })
            .await?)
    }
}
