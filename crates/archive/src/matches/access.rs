//! The match of a private room is its players' alone, until one of them shares it.

use hexmoot_protocol::{Fault, Finisher, MatchId, MatchSummary, UserId};
use hexmoot_requests::Digest;
use hexmoot_text::DELETED_NAME;
use sqlx::query;

use crate::{Archive, Result};

#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Anonymous,
    Account(UserId),
    /// Somebody with a token that is no account's, and may be that of a place in the match's room.
    GuestToken(Digest),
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
        let mut summary = self.any_summary(id).await?;
        if !summary.public && !summary.shared && summary.tournament.is_none() {
            self.check_has_played(&summary, reader, Fault::PrivateMatch).await?;
        } else if summary.played_on.is_some() && !self.has_played(&summary, reader).await? {
            // Sharing this match must not share the one that it was played on from.
            summary.played_on.iter_mut().for_each(|played_on| played_on.source = None);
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
        match reader {
            _ if self.has_played(summary, reader).await? => Ok(()),
            Reader::Account(_) | Reader::Anonymous => Err(otherwise.into()),
            // It may be an access token that has run out, which its holder can renew.
            Reader::GuestToken(_) => Err(Fault::SignInRequired.into()),
        }
    }

    pub async fn has_played(&self, summary: &MatchSummary, reader: Reader) -> Result<bool> {
        Ok(match reader {
            Reader::Anonymous => false,
            Reader::Account(user) => summary.players.iter().any(|player| player.user == Some(user)),
            Reader::GuestToken(token) => {
                let select = query("SELECT 1 FROM seat_tokens WHERE match_id = $1 AND digest = $2");
                let select = select.bind(summary.id.to_string()).bind(token.to_vec());
                select.fetch_optional(self.pool().await?).await?.is_some()
            }
        })
    }
}
