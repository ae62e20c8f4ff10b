//! The HTTP status of each refusal.

use axum::http::StatusCode;
use hexmoot_protocol::{FaultCode, Refusal};

pub(crate) fn status(refusal: &Refusal) -> StatusCode {
    match refusal.fault_code() {
        Some(code) => status_of_fault(code),
        None if refusal.retryable => StatusCode::SERVICE_UNAVAILABLE,
        None => StatusCode::BAD_REQUEST,
    }
}

/// With no wildcard arm, a new fault must choose its status to compile.
fn status_of_fault(code: FaultCode) -> StatusCode {
    use FaultCode::*;
    match code {
        BadToken | PasswordRequired | SignInRequired | WrongCredentials => StatusCode::UNAUTHORIZED,
        WrongPassword | OriginNotAllowed | Forbidden | Banned | Blocked | NotFriends
        | PrivateMatch | Removed | SignInAgain | Muted | SignUpClosed | BadInvitation
        | NoGuests | BadJoinCode | NotAMember | FinishRateTooLow => StatusCode::FORBIDDEN,
        NotFound | UnknownRoom | BadCode | NoArchive | NoMail | NoProvider | RoomClosed => {
            StatusCode::NOT_FOUND
        }
        RoomFull | MatchStarted | RoomBroken | NameTaken | LimitReached | NothingToAdvise
        | MapChanged | UnsupportedModule | NotUpgraded | IdentityTaken | NoPassword
        | Maintenance | LastOrganiser | EntryClosed | TournamentStarted | TournamentOver
        | TooFewEntrants | PositionOver | SeatForfeited | Unreviewable | DeckChanged => {
            StatusCode::CONFLICT
        }
        WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Overloaded | Unavailable | Reconnect | ProviderAway => StatusCode::SERVICE_UNAVAILABLE,
        Malformed | BadField | BadMap | HelloExpected | BadLink | ProviderRefused
        | TournamentTable | NoSpectators | HandsClosed | QueueWait | TicketSpent
        | AlreadyPlaying | CalledOff | NotAccepted | Replaced | Left | PutAside | Repeated
        | StaleTurn | NotHost | MatchNotStarted | MatchNotOver | TooFewPlayers | NotAllReady
        | ColourTaken | UnknownPlayer | NotOverdue | RatedMatch | CannotPutAside | PauseAsked
        | NotAlone | Spectating | ChatTooFast | NoDevTools => StatusCode::BAD_REQUEST,
    }
}
