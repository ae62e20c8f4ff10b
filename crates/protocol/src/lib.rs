//! What clients send and receive. The browser's TypeScript types are generated from these.

mod accounts;
mod activity;
mod any_of;
mod bot_level;
mod clubs;
mod code;
mod command;
mod dev;
mod encoding;
mod export;
pub mod formats;
mod frame;
mod halves;
mod history;
mod identity;
mod leaving;
mod legal;
mod limits;
mod listing;
mod match_view;
mod matches;
mod mode;
mod moderation;
mod modules;
mod options;
mod overview;
mod page;
pub mod patch;
mod planner;
mod play_on;
mod preferences;
mod profiles;
mod progress;
mod prompt;
mod queue;
mod reason;
mod recovery;
mod refusal;
mod reports;
mod review;
mod room_requests;
mod room_view;
mod seasons;
mod sessions;
mod shared_decks;
mod shared_maps;
mod sharing;
mod siege_view;
mod site;
mod social;
mod spectating;
mod standings;
pub mod time;
mod token;
mod tournament_room;
mod tournament_settings;
mod tournaments;
mod update;
mod wish;

pub use accounts::{Account, DeleteAccount, EditAccount, Status, User, UserId, UserQuery};
pub use activity::Activity;
pub use any_of::AnyOf;
pub use bot_level::BotLevel;
pub use clubs::{
    Club, ClubMember, ClubRole, EditClub, EditLeague, JoinClub, LeagueStanding, SetClubRole,
};
pub use code::RoomCode;
pub use command::{AbsenceChoice, Command, NameOwners};
pub use dev::{DevTool, DevView, Finding};
pub use encoding::{Encoding, NESTING_MAX};
pub use export::Export;
pub use frame::{ClientFrame, ClientId, Seq, ServerFrame};
pub use halves::{OwnHalf, SharedHalf};
pub use hexmoot_rules::SeatOrder;
pub use history::{ChatLine, GalleryLine, SeenStep};
pub use identity::{
    Identity, LinkIdentity, OidcFinish, OidcFinished, OidcLogin, OidcStarted, SignInMethods,
    UnlinkIdentity,
};
pub use leaving::{Excuse, FinishRate};
pub use legal::{ClosedActions, Legal, PickBounds, TradeBounds};
pub use limits::{Bounds, Limits, ModuleInfo};
pub use listing::{ListedRoom, RoomList, RoomMode, RoomOrder, RoomQuery};
pub use match_view::{AwardView, Costs, MatchView, SeatView};
pub use matches::{
    Advice, Finisher, MatchId, MatchSummary, ReplayFrame, ReplayPage, ReplayQuery, SeatResult,
};
pub use mode::{Mode, ModeQuery};
pub use moderation::{
    Act, ActKind, ActQuery, Grounds, ImposeSanction, Sanction, SanctionKind, SanctionTarget,
};
pub use modules::PlayableModules;
pub use options::{OwnClock, RoomOptions, Speed, TimeBank};
pub use overview::{
    FoundRooms, NodeHealth, NodeState, Overview, Role, RoomChat, RoomSearch, RoomSummary,
    StoreHealth,
};
pub use page::{Page, Paging};
pub use planner::{MapInfo, RulesetQuery, Setup, SetupQuery};
pub use play_on::{PlayOn, PlayedOn};
pub use preferences::{AnimationPace, DeclinedOffers, Preferences};
pub use profiles::{
    Achievement, Earned, LeaderboardQuery, ModeStanding, Profile, Ranked, Statistics,
};
pub use progress::{RatingHistory, RatingPoint, Rival};
pub use prompt::{Choice, OwnPrompt, Shape};
pub use queue::{BotFill, FriendGroup, Proposal, QueueRequest, QueueStatus, Wait};
pub use reason::{Quota, Reason};
pub use recovery::{
    AuthOptions, EmailStatus, ForgotPassword, ResetPassword, SetEmail, VerifyEmail,
};
pub use refusal::{Fault, FaultCode, InField, Refusal};
pub use reports::{FileReport, QuotedLine, Report, Subject};
pub use review::{
    CostlyDecision, Luck, MatchReview, ReviewState, SeatReview, SwingCause, TurningPoint,
    WhyBetter, WinChances,
};
pub use room_requests::{ChatPage, CreateRoom, JoinRoom, Joined, Place, StepPage};
pub use room_view::{
    AgreedPause, BotPace, Colour, Pause, PlayerId, PlayerView, Proof, RemovedPlayer, RoomInfo,
    RoomState, SeatClock, Settings, Stage,
};
pub use seasons::{Season, SeasonStanding, Seasons};
pub use sessions::{ApiToken, CreateApiToken, Login, Password, Refresh, Register, SignedIn};
pub use shared_decks::{DeckVote, SharedDeck};
pub use shared_maps::{SharedMap, Vote};
pub use sharing::{CastVote, MapEdit, MapOrder, MapQuery};
pub use siege_view::{
    CapitalView, GuardView, HexNumber, HordeView, PeddlerView, SiegeSeatView, SiegeView, TrackView,
};
pub use site::{
    Announce, Announcement, EditPage, Invitation, Invite, Maintenance, PageText, PlanMaintenance,
    SignUp, Site, SiteDetails, SitePage, WordLists,
};
pub use social::{
    Conversation, CreateConversation, EditMessage, Friend, Friendship, MarkRead, Message,
    MessageQuery, Notice, RenameGroup, SendMessage,
};
pub use spectating::{Audience, Recollection, Scene, WatchRequest};
pub use standings::{EntrantStanding, EntrantStatus, RoundResult, Score, TieBreak};
pub use time::Millis;
pub use token::Token;
pub use tournament_room::{PlaceChoice, TableId, TournamentRoom};
pub use tournament_settings::{
    PlanTournament, TournamentAccess, TournamentLimits, TournamentSettings,
};
pub use tournaments::{
    Correction, Enter, EntrantId, Named, OrganiserAction, OwnEntry, RoundKind, RoundSummary,
    TablePlayer, TableView, TournamentAnnouncement, TournamentQuery, TournamentState,
    TournamentSummary, TournamentView,
};
pub use update::{PartnersHand, Update};
pub use wish::{MatchKind, Wish};
