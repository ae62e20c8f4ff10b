use hexmoot_board::MapError;
use hexmoot_rules::{Illegal, Module};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Grounds, Millis, Quota, Reason};

/// Any "no", over HTTP or the WebSocket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[error("{message} ({code})")]
pub struct Refusal {
    /// Stable, for programs.
    pub code: String,
    /// An English sentence, fit to show a player.
    pub message: String,
    /// Whether the same request may succeed after a short wait.
    pub retryable: bool,
    /// The field of the request that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub field: Option<String>,
    /// What a client needs to say it in its own words. A broad code has a `reason` here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(type = "object", optional)]
    #[schema(value_type = Option<Object>)]
    pub values: Option<Box<Value>>,
}

/// Every reason for a refusal that is not a rule of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[derive(Serialize, TS)]
#[derive(strum::EnumDiscriminants, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
#[strum_discriminants(name(FaultCode), derive(strum::EnumString, strum::IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
#[serde(tag = "code", content = "values", rename_all = "snake_case")]
pub enum Fault {
    #[error("That could not be read: {0}.")]
    Malformed(#[serde(skip)] String),
    #[error("That is larger than the limit of {bytes} bytes.")]
    TooLarge { bytes: usize },
    #[error("{0}")]
    BadField(Reason),
    #[error("That map cannot be used: {0}.")]
    BadMap(MapError),
    #[error("There is nothing at this address.")]
    NotFound,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("A socket begins with hello, browse, queue or watch, and keeps to that.")]
    HelloExpected,
    #[error("Pages from that origin may not use this server.")]
    OriginNotAllowed,

    #[error("This server keeps no accounts or finished matches.")]
    NoArchive,
    #[error("Sign in to do that.")]
    SignInRequired,
    #[error("That name and password do not match an account.")]
    WrongCredentials,
    #[error("This link has been used, or has run out. Ask for a new one.")]
    BadLink,
    #[error("This server sends no e-mail. Its operator can make you a link to reset a password.")]
    NoMail,
    #[error("This server has no provider to sign in through.")]
    NoProvider,
    #[error("The provider cannot be reached. Try again shortly.")]
    ProviderAway,
    #[error("The provider has not confirmed who you are, or that has run out. Start again.")]
    ProviderRefused,
    #[error("Another account is linked to that identity.")]
    IdentityTaken,
    #[error("Set a password first, or you could no longer sign in.")]
    NoPassword,
    #[error("Sign in through the provider again to confirm that it is you.")]
    SignInAgain,
    #[error("That name is taken, or looks like one that is.")]
    NameTaken,
    #[error("You have been banned.{0}")]
    Banned(Grounds),
    #[error("You have been muted.{0}")]
    Muted(Grounds),
    #[error("This server makes no new accounts.")]
    SignUpClosed,
    #[error("A new account needs an invitation that has not been used up or run out.")]
    BadInvitation,
    #[error("This server has no guests. Sign in to do that.")]
    NoGuests,
    #[error("You may not do that.")]
    Forbidden,
    #[error("That user cannot be reached.")]
    Blocked,
    #[error("Only your friends can be added to a group.")]
    NotFriends,
    #[error("There can be up to {most} {of}.")]
    LimitReached { most: u32, of: Quota },
    #[error("This match was played in a private room, and its players have not shared it.")]
    PrivateMatch,
    #[error("The match is over by that move. Choose an earlier one to play on from.")]
    PositionOver,
    #[error("That seat has left the match by that move. Choose another seat, or an earlier move.")]
    SeatForfeited,
    #[error("This match cannot be reviewed.")]
    Unreviewable,
    #[error("This map has been saved from somewhere else since you opened it.")]
    MapChanged,
    #[error("This deck has been saved from somewhere else since you opened it.")]
    DeckChanged,

    #[error("That needs the link that an organiser shares. Ask them for the latest one.")]
    BadJoinCode,
    #[error("That is only for the members of the club.")]
    NotAMember,
    #[error("A club needs an organiser. Name another first, or delete the club.")]
    LastOrganiser,
    #[error("This tournament takes no new entrants.")]
    EntryClosed,
    #[error("This tournament has started, so its settings are fixed.")]
    TournamentStarted,
    #[error("This tournament is over.")]
    TournamentOver,
    #[error("A tournament needs at least {least} entrants who are ready.")]
    TooFewEntrants { least: u16 },
    #[error("That cannot be done at a tournament's table.")]
    TournamentTable,

    #[error("A room code has six letters and digits, such as K7QM2X.")]
    BadCode,
    #[error("No room has that code. It may have closed.")]
    UnknownRoom,
    #[error("This room needs a password.")]
    PasswordRequired,
    #[error("That is not the room's password.")]
    WrongPassword,
    #[error("Every seat in this room is taken.")]
    RoomFull,
    #[error("You have no place in this room.")]
    BadToken,
    #[error("This room does not allow spectators.")]
    NoSpectators,
    #[error("This room does not show hands to spectators.")]
    HandsClosed,
    #[error(
        "This room plays with {module}, which this page or program does not know yet. Reload or update it."
    )]
    UnsupportedModule { module: Module },
    #[error(
        "The server is being upgraded, and cannot play with these options yet. Try again in a few minutes."
    )]
    NotUpgraded,
    #[error("No match can start until the server's maintenance is over.")]
    Maintenance,
    #[error("You have left several matches lately, so you must wait before you queue again.")]
    QueueWait { until: Millis },
    #[error("This is for accounts that have finished at least {least}% of their latest matches.")]
    FinishRateTooLow { least: u8 },
    #[error("That ticket has been used. Queue again with a new one.")]
    TicketSpent,
    #[error("You are in a rated match already. Finish or leave it before you queue for another.")]
    AlreadyPlaying,
    #[error("Somebody did not accept the match. You keep your place at the head of the queue.")]
    CalledOff,
    #[error("You did not accept the match in time, so it was called off. It does not count.")]
    NotAccepted,
    #[error("This seat is now open in another tab or on another device.")]
    Replaced,
    #[error("The host has removed you from the room.")]
    Removed,
    #[error("You have left the room.")]
    Left,
    #[error("This room has hit a fault in the server, and cannot go on for now.")]
    RoomBroken,
    #[error("An operator has closed this room.")]
    RoomClosed,
    #[error("The match has been put aside. Open it again to go on.")]
    PutAside,

    #[error("That command has already been carried out.")]
    Repeated,
    #[error("That move was for another turn.")]
    StaleTurn,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("The match has already started.")]
    MatchStarted,
    #[error("The match has not started.")]
    MatchNotStarted,
    #[error("The match is not over.")]
    MatchNotOver,
    #[error("The match needs at least {least} players. Invite somebody, or add a bot.")]
    TooFewPlayers { least: u8 },
    #[error("Not everybody is ready.")]
    NotAllReady,
    #[error("That colour is taken.")]
    ColourTaken,
    #[error("There is no such player in this room.")]
    UnknownPlayer,
    #[error("That player is not away, or still has time to return.")]
    NotOverdue,
    #[error("A rated match cannot be paused.")]
    RatedMatch,
    #[error("Only a private match, or one against bots, can be put aside.")]
    CannotPutAside,
    #[error("You have asked for a pause in this turn already.")]
    PauseAsked,
    #[error("The bots' pace can be set only in a match with one person.")]
    NotAlone,
    #[error("Spectators cannot do that.")]
    Spectating,
    #[error("You are writing too fast. Wait a moment.")]
    ChatTooFast,
    #[error("There is no move to make just now.")]
    NothingToAdvise,
    #[error("Developer tools need a server that was started with --dev.")]
    NoDevTools,

    #[error("That is too much at once. Wait a moment.")]
    RateLimited,
    #[error("The server is full. Try again shortly.")]
    Overloaded,
    #[error("The server cannot do that just now. Try again shortly.")]
    Unavailable,
    #[error("Connect again to go on.")]
    Reconnect,
}

impl Fault {
    pub fn code(&self) -> &'static str {
        FaultCode::from(self).into()
    }

    /// From where the reason is not known. A gateway fills it in.
    pub fn banned() -> Fault {
        Fault::Banned(Grounds::default())
    }

    pub fn misuse(message: impl Into<String>) -> Fault {
        Fault::BadField(Reason::Misuse { message: message.into() })
    }

    pub fn about(self, field: &str) -> Refusal {
        Refusal::from(self).about(field)
    }
}

impl Refusal {
    /// The same code, with a more exact cause.
    pub fn because(self, reason: Reason) -> Refusal {
        let values = serde_json::to_value(&reason).ok().map(Box::new);
        Refusal { message: reason.to_string(), values, ..self }
    }

    pub fn is(&self, code: FaultCode) -> bool {
        self.code == <&str>::from(code)
    }

    /// `None` for a rule of the game, and for a code from a newer node.
    pub fn fault_code(&self) -> Option<FaultCode> {
        self.code.parse().ok()
    }

    /// Names the field, unless one is named already or it is the server that is at fault.
    pub fn about(self, field: &str) -> Refusal {
        let field = self.field.clone().or((!self.retryable).then(|| field.into()));
        Refusal { field, ..self }
    }
}

/// [`Refusal::about`] for the error of a result.
pub trait InField<T> {
    fn in_field(self, field: &str) -> Result<T, Refusal>;
}

impl<T, E: Into<Refusal>> InField<T> for Result<T, E> {
    fn in_field(self, field: &str) -> Result<T, Refusal> {
        self.map_err(|error| error.into().about(field))
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        let retryable = matches!(
            fault,
            Fault::RateLimited
                | Fault::Overloaded
                | Fault::Unavailable
                | Fault::Reconnect
                | Fault::ProviderAway
        );
        Refusal {
            code: fault.code().into(),
            message: fault.to_string(),
            retryable,
            field: None,
            values: values_of(fault),
        }
    }
}

impl From<MapError> for Fault {
    fn from(error: MapError) -> Fault {
        Fault::BadMap(error)
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal {
            code: illegal.code().into(),
            message: illegal.to_string(),
            retryable: false,
            field: None,
            values: values_of(illegal),
        }
    }
}

pub(crate) fn values_of(refused: impl Serialize) -> Option<Box<Value>> {
    Some(Box::new(serde_json::to_value(refused).ok()?.get_mut("values")?.take()))
}

#[cfg(test)]
mod tests {
    use hexmoot_board::{BoardError, Supply};
    use hexmoot_rules::Unplayable;
    use serde_json::json;

    use super::*;

    fn values(refusal: impl Into<Refusal>) -> Value {
        serde_json::to_value(refusal.into()).unwrap()["values"].take()
    }

    #[test]
    fn a_refusal_has_the_values_of_its_sentence() {
        let rate = Illegal::WrongRate { supply: Supply::Wool, rate: 3 };
        assert_eq!(values(rate), json!({"supply": "wool", "rate": 3}));
        assert_eq!(values(Fault::TooFewPlayers { least: 3 }), json!({"least": 3}));
        assert_eq!(values(Fault::RoomFull), Value::Null);
        assert_eq!(values(Fault::Malformed("no".into())), Value::Null);
    }

    #[test]
    fn a_broad_code_names_its_reason() {
        let unplayable = Fault::BadField(Unplayable::OutOfReach { most: 12 }.into());
        assert_eq!(values(unplayable), json!({"reason": "out_of_reach", "most": 12}));
        let map = Fault::BadMap(BoardError::Size { hexes: 0 }.into());
        assert_eq!(values(map), json!({"reason": "size", "hexes": 0}));
        let own = Refusal::from(Fault::Forbidden).because(Reason::OwnMap);
        assert_eq!(
            (own.code.as_str(), values(own.clone())),
            ("forbidden", json!({"reason": "own_map"}))
        );
    }
}
