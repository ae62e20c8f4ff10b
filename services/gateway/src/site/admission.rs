//! Who may come in and write, and which words.

use hexmoot_protocol::{Fault, InField, Reason, Refusal, SanctionKind, SignUp, Token};
use hexmoot_room::{Digest, Origin, Visitor};
use hexmoot_text::NameKeys;

use crate::AppState;

impl AppState {
    /// Before somebody takes a place in a room or the queue.
    pub(crate) fn check_entry(&self, visitor: Visitor) -> Result<(), Fault> {
        if visitor.account.is_none() && !self.config.allows_guests {
            return Err(Fault::NoGuests);
        }
        self.check_not_banned(visitor)
    }

    pub(crate) fn check_not_banned(&self, visitor: Visitor) -> Result<(), Fault> {
        let ban = self.site.get().sanctions.grounds(SanctionKind::Ban, visitor, self.now());
        ban.map_or(Ok(()), |grounds| Err(Fault::Banned(grounds)))
    }

    pub(crate) fn check_not_muted(&self, visitor: Visitor) -> Result<(), Fault> {
        let mute = self.site.get().sanctions.grounds(SanctionKind::Mute, visitor, self.now());
        mute.map_or(Ok(()), |grounds| Err(Fault::Muted(grounds)))
    }

    pub(crate) fn has_mutes(&self) -> bool {
        self.site.get().sanctions.has_mutes
    }

    /// For anything that is written for others to read.
    pub(crate) fn check_post(&self, visitor: Visitor, text: &str) -> Result<(), Fault> {
        self.check_not_muted(visitor)?;
        self.check_words(text)
    }

    pub(crate) fn check_words(&self, text: &str) -> Result<(), Fault> {
        let word = self.site.get().refused_words.find(text).map(str::to_owned);
        word.map_or(Ok(()), |word| Err(Fault::BadField(Reason::RefusedWord { word })))
    }

    /// For the name of a person who is neither an operator nor a moderator.
    pub(crate) fn check_name(&self, name: &str) -> Result<(), Fault> {
        self.check_words(name)?;
        let reserved = &self.site.get().reserved_names;
        let keys = (!reserved.is_empty()).then(|| NameKeys::of(name));
        match keys.is_some_and(|keys| reserved.iter().any(|other| keys.look_like(other))) {
            true => Err(Fault::NameTaken),
            false => Ok(()),
        }
    }

    pub(crate) fn check_no_maintenance(&self) -> Result<(), Fault> {
        self.site.get().maintenance_at(self.now()).map_or(Ok(()), |_| Err(Fault::Maintenance))
    }

    /// Gives the invitation that the new account must spend, if it needs one. A new account would be a way
    /// round a guest's mute too.
    pub(crate) fn check_sign_up(
        &self,
        origin: Origin,
        name: &str,
        invitation: Option<&Token>,
    ) -> Result<Option<Digest>, Refusal> {
        let visitor = Visitor { account: None, origin };
        self.check_not_banned(visitor)?;
        self.check_not_muted(visitor)?;
        self.check_name(name).in_field("name")?;
        match (self.config.sign_up, invitation) {
            (SignUp::Open, _) => Ok(None),
            (SignUp::Invitation, Some(token)) => Ok(Some(Digest::of_text(token.0.trim()))),
            (SignUp::Invitation, None) => Err(Fault::BadInvitation.into()),
            (SignUp::Closed, _) => Err(Fault::SignUpClosed.into()),
        }
    }

    /// Returns once a ban reaches the person. One on their address throws nobody out who is in already.
    pub(crate) async fn wait_for_ban(&self, mut visitor: Visitor) -> Fault {
        visitor.origin.address = None;
        let mut changes = self.site.state.subscribe();
        loop {
            if let Err(ban) = self.check_not_banned(visitor) {
                return ban;
            }
            let _ = changes.changed().await;
        }
    }

    /// For one who is known to be banned: the refusal with its reason.
    pub(crate) async fn explain_ban(&self, visitor: Visitor) -> Fault {
        if self.check_not_banned(visitor).is_ok() {
            self.refresh_site().await;
        }
        self.check_not_banned(visitor).err().unwrap_or_else(Fault::banned)
    }
}
