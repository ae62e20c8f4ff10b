use hexmoot_board::MapFile;
use hexmoot_rules::{Move, is_default};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{BotLevel, BotPace, Colour, DevTool, PlayerId, Settings, UserId, formats};

/// What a player asks of their room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    /// `turn` is the one that the move was chosen in, so that it cannot land in a later one.
    Move {
        turn: u16,
        #[serde(rename = "move")]
        chosen: Move,
    },
    /// `nonce` is random text that is mixed into the dice.
    Ready {
        ready: bool,
        #[ts(optional)]
        nonce: Option<String>,
    },
    Rename {
        name: String,
        /// The gateway fills it in, whatever a client sends.
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(skip)]
        #[schema(ignore, value_type = Object)]
        owners: NameOwners,
    },
    PickColour {
        colour: Colour,
    },
    Chat {
        text: String,
    },
    /// In a team match: a line that only the team can read.
    TeamChat {
        text: String,
    },
    /// Before a team match: puts a player in team 0 or 1. Only the host can move somebody else.
    PickTeam {
        player: PlayerId,
        team: u8,
    },
    /// Takes the seat back from the bot that stands in. So does any move, or a new hello.
    TakeBack,
    /// Asks for a pause of an unrated match, or agrees to one. `false` turns it down, or ends it.
    Pause {
        agree: bool,
    },
    /// Asks that the match be put aside, or agrees to that. It happens once all who are there have agreed, as
    /// with a pause, or at once during one. Every socket is then closed with `put_aside`.
    PutAside,
    /// In a tournament, for the room's `chooser`: takes a place in the turn order, from 0.
    PickPlace {
        place: u8,
    },
    /// Says that the player is putting a trade together in a bot's turn, so that the bot waits.
    Drafting {
        on: bool,
    },
    /// For the only person in a match.
    SetBotPace {
        pace: BotPace,
    },
    /// In a match, this forfeits. In a team, or at a tournament's table of more than two, a bot plays on.
    Leave,
    /// For the host.
    Configure {
        settings: Box<Settings>,
        /// For the map `custom`, unless the room has it already.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        map_file: Option<Box<MapFile>>,
    },
    /// For the host.
    AddBot {
        level: BotLevel,
    },
    /// For the host. The person cannot join again until they are readmitted.
    Remove {
        player: PlayerId,
    },
    /// For the host: lets one of the room's `removed` join again.
    Readmit {
        player: PlayerId,
    },
    /// For the host.
    MakeHost {
        player: PlayerId,
    },
    /// For the host.
    Start,
    /// For the host, once the player's grace period is over.
    SettleAbsence {
        player: PlayerId,
        choice: AbsenceChoice,
    },
    /// For the host.
    Rematch,
    /// Only on a server started with `--dev`.
    Dev {
        tool: DevTool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbsenceChoice {
    /// Starts another grace period.
    Wait,
    /// A bot plays the seat until its owner returns.
    SeatBot,
    /// The seat forfeits.
    Drop,
    /// The match ends with no winner.
    EndMatch,
}

/// The accounts for whose name a name could be taken. Rooms have no database, so gateways tell them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NameOwners {
    #[default]
    Nobody,
    Accounts(Vec<UserId>),
    /// The database did not answer.
    Unknown,
}

impl Command {
    /// The lowest that a node must read to carry it out.
    pub fn format(&self) -> u32 {
        match self {
            Command::Configure { settings, map_file } => map_file
                .as_deref()
                .map_or(formats::FIRST, MapFile::lowest_format)
                .max(settings.options.format()),
            Command::TeamChat { .. }
            | Command::PickTeam { .. }
            | Command::PickColour { colour: Colour::Pink | Colour::Black } => formats::SECOND,
            Command::Move { chosen, .. } => chosen.format(),
            Command::AddBot { level } => level.format(false),
            Command::Pause { .. }
            | Command::PutAside
            | Command::PickPlace { .. }
            | Command::Drafting { .. }
            | Command::SetBotPace { .. } => formats::SECOND,
            Command::Dev {
                tool:
                    DevTool::SetBoons { .. }
                    | DevTool::SetLevel { .. }
                    | DevTool::SetHorde { .. }
                    | DevTool::ForceEvent { .. },
            } => formats::SECOND,
            _ => formats::FIRST,
        }
    }
}

impl NameOwners {
    /// Whether this account, or a guest, passes for nobody else under the name.
    pub fn allow(&self, bearer: Option<UserId>) -> bool {
        match self {
            NameOwners::Nobody => true,
            NameOwners::Accounts(owners) => bearer.is_some_and(|bearer| owners.contains(&bearer)),
            NameOwners::Unknown => false,
        }
    }
}
