//! The match of a private room is its players' alone, until one of them shares it.

use hexmoot_protocol::{Fault, Finisher, MatchId, MatchSummary, UserId};
use hexmoot_text::DELETED_NAME;
use sqlx::query;

use crate::{Archive, Result, TokenDigest};

#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Stranger,
    Account(UserId),
    /// Somebody with a token that is no account's, and may be that of a place in the match's room.
    Holder(TokenDigest),
}

/// Where a match was stored without its seats' tokens, its id is the only key that a guest has.
pub(crate) fn is_shared(stored: Option<bool>, players: &[Finisher]) -> bool {
    let is_guest = |player: &Finisher| {
        player.user.is_none() && player.result.bot.is_none() && player.name != DELETED_NAME
    };
    stored.unwrap_or_else(|| players.iter().any(is_guest))
}

impl Archive {
    pub async fn summary(&self, id: &MatchId, reader: Reader) -> Result<MatchSummary> {
        let summary = self.any_summary(id).await?;
        if !summary.public && !summary.shared && summary.tournament.is_none() {
            self.check_has_played(&summary, reader, Fault::PrivateMatch).await?;
        }
        Ok(summary)
    }

    /// For any of its players.
    pub async fn share_match(&self, id: &MatchId, by: Reader, is_shared: bool) -> Result<()> {
        self.check_has_played(&self.any_summary(id).await?, by, Fault::Forbidden).await?;
        let update = query("UPDATE matches SET is_shared = $2 WHERE id = $1").bind(id.to_string());
        update.bind(i64::from(is_shared)).execute(self.pool().await?).await?;
        Ok(())
    }

    async fn check_has_played(
        &self,
        summary: &MatchSummary,
        reader: Reader,
        otherwise: Fault,
    ) -> Result<()> {
        let is_theirs = |user| summary.players.iter().any(|player| player.user == Some(user));
        match reader {
            Reader::Account(user) if is_theirs(user) => Ok(()),
            Reader::Account(_) | Reader::Stranger => Err(otherwise.into()),
            Reader::Holder(token) => {
                let select = query("SELECT 1 FROM seat_tokens WHERE match_id = $1 AND digest = $2");
                let select = select.bind(summary.id.to_string()).bind(token.to_vec());
                // It may be an access token that has run out, which its holder can renew.
                select.fetch_optional(self.pool().await?).await?.ok_or(Fault::SignInRequired)?;
                Ok(())
            }
        }
    }
}
