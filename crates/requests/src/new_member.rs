use hexmoot_board::MapFile;
use hexmoot_protocol::{
    BotLevel, FinishRate, Millis, NameOwners, PlayableModules, RoomOptions, UserId, formats,
};
use serde::{Deserialize, Serialize};

use crate::{Block, Digest, KeptMoves, Origin, TournamentTable};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewRoom {
    /// The host's password becomes the room's.
    pub host: NewMember,
    pub name: Option<String>,
    pub public: bool,
    pub spectators: bool,
    pub options: RoomOptions,
    pub map: Option<MapFile>,
    pub bots: Vec<BotLevel>,
    /// The rest of a party from the queue, or of a table. With it, the room starts by itself.
    pub party: Option<Vec<NewMember>>,
    /// Whether the room's first match is rated. All of the party must accept that.
    pub rated: bool,
    /// The queue may ask for it many times. The room is not made after this time and does not go before
    /// it, so it is made only once.
    #[serde(default)]
    pub expires_at: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentTable>,
    /// With them, the match is running from the start, and the bots take the other seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<KeptMoves>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewMember {
    pub name: String,
    pub account: Option<UserId>,
    pub token: Digest,
    pub password: Option<Digest>,
    /// A request that repeats this gets the same place again.
    pub attempt: Option<Digest>,
    /// For a guest: the accounts whose names look like this one.
    #[serde(default)]
    pub owners: NameOwners,
    #[serde(default)]
    pub origin: Origin,
    /// Either way between the account and the others that have been in the room.
    #[serde(default)]
    pub blocks: Vec<Block>,
    /// `None` from a gateway that knows only the first format.
    pub modules: Option<PlayableModules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish_rate: Option<FinishRate>,
    /// From the queue, which keeps friends together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
}

impl NewRoom {
    /// A private room with nobody else in it.
    pub fn new(host: NewMember, options: RoomOptions) -> NewRoom {
        NewRoom {
            host,
            name: None,
            public: false,
            spectators: false,
            options,
            map: None,
            bots: Vec::new(),
            party: None,
            rated: false,
            expires_at: None,
            tournament: None,
            kept: None,
        }
    }

    /// The lowest that a node must read to make it.
    pub fn format(&self) -> u32 {
        let is_later = self.tournament.is_some() || self.kept.is_some();
        let least = if is_later { formats::SECOND } else { formats::FIRST };
        let bots = self.bots.iter().map(|level| level.format(self.rated));
        let map = self.map.as_ref().map(MapFile::lowest_format);
        bots.chain(map).fold(least.max(self.options.format()), u32::max)
    }
}

impl NewMember {
    /// A guest of whom nothing else is known.
    pub fn new(name: String, token: Digest) -> NewMember {
        NewMember {
            name,
            account: None,
            token,
            password: None,
            attempt: None,
            owners: NameOwners::Nobody,
            origin: Origin::default(),
            blocks: Vec::new(),
            modules: Some(PlayableModules::default()),
            finish_rate: None,
            team: None,
        }
    }
}
