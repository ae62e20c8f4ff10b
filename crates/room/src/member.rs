use hexmoot_protocol::{
    BotLevel, ClientId, Colour, Excuse, FinishRate, Millis, PlayerId, Seq, UserId,
};
use hexmoot_rules::is_default;
use serde::{Deserialize, Serialize};

use crate::{Digest, Origin, Socket, sequence::Acked};

/// Enough for a few tabs to take a seat in turn, each with a command unanswered.
const CLIENTS_REMEMBERED: usize = 4;

#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) account: Option<UserId>,
    pub(crate) colour: Colour,
    /// The one that they have picked, or been put in.
    pub(crate) team: Option<u8>,
    pub(crate) finish_rate: Option<FinishRate>,
    /// What would excuse them if they did not come back.
    pub(crate) excuse: Option<Excuse>,
    pub(crate) kind: MemberKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MemberKind {
    Person(Person),
    Bot(BotLevel),
    /// Gone for good, and kept only because a seat bears the name.
    Left,
    /// The same, where the seat is a team's or a tournament's: this bot plays on.
    Replaced(BotLevel),
}

#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
    bool => #[serde(default, skip_serializing_if = "is_default")],
    Millis => #[serde(default, skip_serializing_if = "is_default")],
    Origin => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) token: Digest,
    /// Lets a lost answer to joining be asked for again, until the first hello.
    pub(crate) attempt: Option<Digest>,
    pub(crate) origin: Origin,
    /// The names of the modules that their client cannot play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) unplayable: Vec<String>,
    pub(crate) presence: Presence,
    /// Each client's latest stored command, the newest client first.
    pub(crate) clients: Vec<Acked>,
    pub(crate) ready: bool,
    pub(crate) nonce: Option<String>,
    /// The bot that plays until they return.
    pub(crate) stand_in: Option<BotLevel>,
    /// When their allowance of chat lines is full again.
    pub(crate) chat_rested_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Presence {
    Connected(Socket),
    /// Within the grace period.
    Away {
        until: Millis,
    },
    /// Past it, since then.
    Overdue {
        since: Millis,
    },
}

impl Member {
    pub(crate) fn person(&self) -> Option<&Person> {
        match &self.kind {
            MemberKind::Person(person) => Some(person),
            MemberKind::Bot(_) | MemberKind::Left | MemberKind::Replaced(_) => None,
        }
    }

    pub(crate) fn person_mut(&mut self) -> Option<&mut Person> {
        match &mut self.kind {
            MemberKind::Person(person) => Some(person),
            MemberKind::Bot(_) | MemberKind::Left | MemberKind::Replaced(_) => None,
        }
    }

    pub(crate) fn presence(&self) -> Option<Presence> {
        self.person().map(|person| person.presence)
    }

    pub(crate) fn socket(&self) -> Option<Socket> {
        match self.presence()? {
            Presence::Connected(socket) => Some(socket),
            Presence::Away { .. } | Presence::Overdue { .. } => None,
        }
    }

    /// Somebody within the grace period may only be reloading the page.
    pub(crate) fn is_still_there(&self) -> bool {
        matches!(self.kind, MemberKind::Bot(_))
            || matches!(self.presence(), Some(Presence::Connected(_) | Presence::Away { .. }))
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.person().is_none_or(|person| person.ready)
    }

    pub(crate) fn bot(&self) -> Option<BotLevel> {
        self.played_by().filter(|_| matches!(self.kind, MemberKind::Bot(_)))
    }

    pub(crate) fn stand_in(&self) -> Option<BotLevel> {
        self.played_by().filter(|_| self.bot().is_none())
    }

    /// The bot that makes this member's moves now.
    pub(crate) fn played_by(&self) -> Option<BotLevel> {
        match &self.kind {
            MemberKind::Bot(level) | MemberKind::Replaced(level) => Some(*level),
            MemberKind::Person(person) => person.stand_in,
            MemberKind::Left => None,
        }
    }
}

impl Person {
    /// Whether they have ever said hello.
    pub(crate) fn has_come(&self) -> bool {
        !self.clients.is_empty()
    }

    pub(crate) fn is_using(&self, client: &ClientId) -> bool {
        self.clients.first().is_some_and(|newest| newest.client == *client)
    }

    pub(crate) fn switch_to(&mut self, client: ClientId) {
        let known = self.clients.iter().position(|acked| acked.client == client);
        let acked = known.map_or(Acked::new(client), |place| self.clients.remove(place));
        self.clients.insert(0, acked);
        self.clients.truncate(CLIENTS_REMEMBERED);
    }

    pub(crate) fn acked(&self) -> Seq {
        self.clients.first().map_or(0, |newest| newest.seq)
    }
}
