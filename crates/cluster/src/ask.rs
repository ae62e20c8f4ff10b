//! What gateways ask of matchmakers. A gateway asks again for as long as it cares, so a matchmaker
//! that takes over from a dead one learns everything within a second or two.

use std::time::Duration;

use hexmoot_protocol::{
    Audience, Encoding, Fault, FinishRate, MatchKind, Mode, NameOwners, RoomCode, RoomQuery,
    UserId, Wish, formats,
};
use hexmoot_requests::{Digest, Origin, SpectatorAccess, SpectatorLine};
use serde::{Deserialize, Serialize};

/// How often a gateway asks after a ticket.
pub const TICKET_POLL: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    List(RoomQuery),
    Queue(Box<Ticket>),
    Unqueue {
        ticket: Digest,
        wish: Wish,
    },
    /// Who waits for what.
    Waits,
    Spectate(RoomCode, Spectate),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub id: Digest,
    pub name: String,
    /// Those of a guest's name.
    #[serde(default)]
    pub owners: NameOwners,
    #[serde(default)]
    pub origin: Origin,
    pub entrant: Option<TicketAccount>,
    pub wish: Wish,
    /// The gateway keeps the time, so that a change of matchmaker costs nobody their place.
    pub waited: Duration,
    pub fill_with_bots: bool,
    /// It has come back from a match that was called off, and goes before all others.
    #[serde(default)]
    pub is_returned: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friends: Option<Friends>,
}

/// Tickets with the same are matched together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Friends {
    pub code: Digest,
    pub size: u8,
}

impl Ticket {
    pub fn account(&self) -> Option<UserId> {
        self.entrant.as_ref().map(|entrant| entrant.account)
    }
}

/// The account behind a ticket.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TicketAccount {
    pub account: UserId,
    /// In the mode of the wish.
    pub rating: i32,
    pub is_bot: bool,
    /// The accounts that it has blocked.
    #[serde(default)]
    pub blocked: Vec<UserId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish_rate: Option<FinishRate>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spectate {
    Admit {
        password: Option<Digest>,
        audience: Audience,
    },
    /// Answered when the channel has a frame other than `known`, or with nothing after a while.
    Follow {
        channel: Channel,
        watchers: u32,
        known: Option<u64>,
    },
    Recall {
        channel: Channel,
        from: u32,
    },
    Say {
        #[serde(rename = "gate")]
        access: SpectatorAccess,
        #[serde(rename = "remark")]
        spectator_line: SpectatorLine,
    },
}

/// The spectators of one room who are all sent the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Channel {
    #[serde(rename = "gate")]
    pub access: SpectatorAccess,
    pub audience: Audience,
    pub encoding: Encoding,
}

impl Ask {
    /// Asks with the same topic must reach the same matchmaker.
    pub(crate) fn topic(&self) -> Option<Vec<u8>> {
        match self {
            Ask::List(_) => None,
            // Any two wishes may overlap, so one matchmaker has the whole queue.
            Ask::Queue(_) | Ask::Unqueue { .. } | Ask::Waits => Some(b"queue".into()),
            Ask::Spectate(room, _) => Some(room.as_str().into()),
        }
    }

    pub(crate) fn is_about_queue(&self) -> bool {
        matches!(self, Ask::Queue(_) | Ask::Unqueue { .. } | Ask::Waits)
    }

    /// The first format holds one kind of match for a ticket, which then waits for its preferred one.
    pub(crate) fn in_first_format(mut self) -> Result<Ask, Fault> {
        let wish = match &mut self {
            Ask::Queue(ticket) if ticket.friends.is_some() => return Err(Fault::NotUpgraded),
            Ask::Queue(ticket) => &mut ticket.wish,
            Ask::Unqueue { wish, .. } => wish,
            Ask::Waits => return Err(Fault::NotUpgraded),
            Ask::List(_) | Ask::Spectate(..) => return Ok(self),
        };
        let is_later = |kind: &MatchKind| kind.options().format() > formats::FIRST;
        if wish.mode != Mode::Classic || wish.kinds().first().is_some_and(is_later) {
            return Err(Fault::NotUpgraded);
        }
        *wish = Wish::from(*wish.kinds().first().ok_or(Fault::NotUpgraded)?);
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use hexmoot_protocol::{NESTING_MAX, Speed};

    use super::*;

    /// As a matchmaker of the first format reads it.
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum FirstAsk {
        Unqueue { wish: MatchKind },
    }

    #[test]
    fn a_matchmaker_of_the_first_format_is_told_one_kind_of_match() {
        let wish =
            Wish { speed: [Speed::Fast, Speed::Slow].into_iter().collect(), ..Wish::default() };
        let ask = Ask::Unqueue { ticket: Digest([0; 32]), wish };
        let read = |ask: &Ask| {
            let bytes = Encoding::MessagePack.encode(ask);
            Encoding::MessagePack.decode(&bytes, NESTING_MAX).map(|FirstAsk::Unqueue { wish }| wish)
        };
        assert!(read(&ask).is_err());
        let kind = read(&ask.in_first_format().unwrap()).unwrap();
        assert_eq!((kind.seats, kind.speed), (4, Speed::Fast));
    }

    #[test]
    fn it_is_never_told_of_another_mode_which_it_would_take_for_the_classic_one() {
        let wish = Wish { mode: Mode::Siege, ..Wish::default() };
        let ask = Ask::Unqueue { ticket: Digest([0; 32]), wish };
        assert_eq!(ask.in_first_format().err(), Some(Fault::NotUpgraded));
    }
}
