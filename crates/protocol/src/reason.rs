//! The causes behind refusals whose code is too broad to name one.

use hexmoot_board::Undealable;
use hexmoot_rules::{InvalidEdit, Module, Unplayable, UnreadableDeck};
use serde::Serialize;
use ts_rs::TS;

/// The `values` of such a refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Reason {
    /// Only a faulty program can cause it, so its sentence is for programmers.
    #[error("{message}")]
    Misuse {
        #[serde(skip)]
        message: String,
    },
    #[error("{what} can have up to {most} characters.")]
    TooLong {
        #[serde(skip)]
        what: &'static str,
        most: usize,
    },
    #[error("{what} cannot be empty.")]
    Empty {
        #[serde(skip)]
        what: &'static str,
    },
    #[error("This server does not allow \"{word}\".")]
    RefusedWord { word: String },
    #[error("\"{entry}\" has no letters, or is longer than {most} characters.")]
    BadListEntry { entry: String, most: usize },

    #[error("A password has {least} to {most} characters.")]
    PasswordLength { least: usize, most: usize },
    #[error("Give your current password too.")]
    CurrentPasswordNeeded,
    #[error("That password is not right.")]
    WrongOwnPassword,
    #[error("An e-mail address looks like ada@example.org.")]
    NotAnAddress,
    #[error("The e-mail could not be sent. Check the address, or try again later.")]
    MailNotSent,
    #[error("That is your own account.")]
    OwnAccount,
    #[error("Nobody can sanction an operator, and only an operator can sanction a moderator.")]
    Staff,
    #[error("The server would not know this person again.")]
    Unreachable,
    #[error("That has run out, or has been undone already.")]
    NotInForce,

    #[error("An avatar is a PNG, JPEG, WebP or GIF.")]
    UnknownPictureKind,
    #[error("An avatar has 1 to {most} pixels a side, and this has {width} by {height}.")]
    PictureSize { most: u32, width: u32, height: u32 },
    #[error("This animation has too many frames for its size.")]
    TooManyFrames,
    #[error("This picture is damaged or cut off.")]
    DamagedPicture,

    #[error("A published map needs a name.")]
    MapNeedsName,
    #[error("You cannot vote on your own map.")]
    OwnMap,
    #[error("You cannot vote on your own deck.")]
    VoteOnOwnDeck,
    #[error("This is not a deck: {detail}.")]
    NotADeck { detail: String },

    #[error("You cannot join this host's room.")]
    BlockedByHost,
    #[error("Names cannot be changed just now.")]
    NamesUnchecked,
    #[error("The host must be a person who is connected.")]
    HostNotPresent,
    #[error("A turn has {least} to {most} seconds.")]
    TurnSeconds { least: u32, most: u32 },
    #[error("A reserve has up to {most} seconds.")]
    ReserveSeconds { most: u32 },
    #[error("The room has {players} players: remove one before taking seats away.")]
    SeatsInUse { players: usize },
    #[error("That colour is only for rooms of seven and eight.")]
    ColourOfLargerRooms,
    #[error("This room has no teams.")]
    NoTeams,
    #[error("That team is full.")]
    TeamFull,
    #[error("{name} uses a program that cannot play {module}.")]
    PlayerLacksModule { name: String, module: Module },

    #[error("That place is taken, or it is not your turn to choose.")]
    PlaceNotFree,

    #[error("Choose a number from {least} to {most}.")]
    OutOfRange { least: u32, most: u32 },
    #[error("The start must lie within the next year.")]
    StartOutOfRange,
    #[error("A tournament has no teams.")]
    TeamsInTournament,
    #[error("Choose a club for that.")]
    NeedsClub,
    #[error("This tournament has no guests. Sign in to enter.")]
    NoGuestEntrants,
    #[error("This tournament is not open to bots' accounts.")]
    NoBotEntrants,
    #[error("An organiser has removed you from this tournament.")]
    RemovedByOrganiser,
    #[error("A result has a score for each player, and at most one winner, who was not absent.")]
    BadResult,
    #[error("Friends and teams can queue only for unrated matches.")]
    RatedWithFriends,
    #[error("No match of this kind seats {size} friends together.")]
    TooManyFriends { size: u8 },
    #[error("No team match has these seats, map and mode.")]
    NoTeamMatch,

    #[error("The server cannot save anything just now: its disk may be full.")]
    StoreUnwritable,
    #[error("The server has no memory for another room. Try again shortly.")]
    StoreFull,
    #[error("The server is restarting. Matches are safe, and go on when it is back.")]
    Restart,

    #[error(transparent)]
    #[serde(untagged)]
    Undealable(#[from] Undealable),
    #[error(transparent)]
    #[serde(untagged)]
    Unplayable(#[from] Unplayable),
    #[error(transparent)]
    #[serde(untagged)]
    InvalidEdit(#[from] InvalidEdit),
}

impl From<UnreadableDeck> for Reason {
    fn from(why: UnreadableDeck) -> Reason {
        match why {
            UnreadableDeck::Malformed(error) => Reason::NotADeck { detail: error.to_string() },
            UnreadableDeck::Bad(bad) => Unplayable::OwnDeck { bad }.into(),
        }
    }
}

/// What there can be too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Quota {
    #[strum(to_string = "members of a group")]
    Members,
    #[strum(to_string = "published maps")]
    Maps,
    #[strum(to_string = "published decks")]
    Decks,
    #[strum(to_string = "friends and blocks")]
    Relations,
    #[strum(to_string = "open reports")]
    Reports,
    #[strum(to_string = "API tokens")]
    ApiTokens,
    #[strum(to_string = "invitations")]
    Invitations,
    #[strum(to_string = "entries in a list")]
    ListEntries,
    #[strum(to_string = "entrants")]
    Entrants,
    #[strum(to_string = "tournaments of yours that are not over")]
    Tournaments,
    #[strum(to_string = "corrections of a result")]
    Corrections,
    #[strum(to_string = "clubs for an account")]
    Clubs,
    #[strum(to_string = "members of a club")]
    ClubMembers,
    #[strum(to_string = "leagues of a club")]
    Leagues,
}
