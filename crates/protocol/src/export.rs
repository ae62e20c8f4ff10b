//! All that the server keeps of an account, for its owner.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Account, Club, DeckVote, EmailStatus, Friend, Identity, MatchSummary, Message, Preferences,
    Profile, Report, Sanction, SharedDeck, SharedMap, TournamentSummary, User, Vote,
};

/// All that is stored of an account, up to 500 of each list at a time.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Export {
    /// 1.
    pub format: u32,
    pub account: Account,
    pub profile: Profile,
    /// The picture's bytes, in hex.
    pub avatar: Option<String>,
    pub email: EmailStatus,
    pub identity: Option<Identity>,
    pub preferences: Option<Preferences>,
    pub matches: Vec<MatchSummary>,
    pub maps: Vec<SharedMap>,
    pub votes: Vec<Vote>,
    pub decks: Vec<SharedDeck>,
    pub deck_votes: Vec<DeckVote>,
    pub clubs: Vec<Club>,
    /// Those that it organises or has entered.
    pub tournaments: Vec<TournamentSummary>,
    pub friends: Vec<Friend>,
    pub blocked: Vec<User>,
    pub messages: Vec<Message>,
    pub reports: Vec<Report>,
    /// Those in force, and those that the log still has.
    pub sanctions: Vec<Sanction>,
    /// The `offset` of the next part, if there is one.
    pub next: Option<u32>,
}
