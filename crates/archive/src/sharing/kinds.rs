//! What users can share: maps and decks.

use hexmoot_board::{Map, MapFile, MapName};
use hexmoot_protocol::{
    ActKind, DeckVote, Fault, MapInfo, Quota, Reason, SharedDeck, SharedMap, Vote,
};
use hexmoot_rules::Deck;
use hexmoot_text::line;
use serde_json::json;
use sqlx::any::AnyRow;

use crate::{
    Result,
    rows::{Columns, to_json, user},
};

/// All that differs between the kinds. Their tables have the same columns.
pub trait Shareable: Sized {
    type Content: Sync;
    type Vote;

    const TABLE: &str;
    const VOTES: &str;
    /// The column of `VOTES` that refers to `TABLE`.
    const KEY: &str;
    const QUOTA: Quota;
    const REMOVED: ActKind;
    const CHANGED: Fault;
    const VOTE_ON_OWN: Reason;

    fn title(content: &Self::Content) -> &str;
    /// The columns `info`, which has a `title`, and `file`.
    fn columns(id: i64, content: &Self::Content) -> (String, String);
    fn read(row: &AnyRow) -> Result<Self>;
    fn vote(id: i64, value: i8) -> Self::Vote;
}

impl Shareable for SharedMap {
    type Content = Map;
    type Vote = Vote;

    const TABLE: &str = "maps";
    const VOTES: &str = "votes";
    const KEY: &str = "map_id";
    const QUOTA: Quota = Quota::Maps;
    const REMOVED: ActKind = ActKind::MapRemoved;
    const CHANGED: Fault = Fault::MapChanged;
    const VOTE_ON_OWN: Reason = Reason::OwnMap;

    fn title(map: &Map) -> &str {
        map.title()
    }

    fn columns(id: i64, map: &Map) -> (String, String) {
        (to_json(&MapInfo::new(MapName::Shared(id), map)), to_json(map))
    }

    fn read(row: &AnyRow) -> Result<SharedMap> {
        let (info, file): (MapInfo, MapFile) = (row.json("info")?, row.json("file")?);
        Ok(SharedMap {
            id: row.number("id")?,
            info: MapInfo { title: line(&info.title), ..info },
            author: user(row)?,
            score: row.number("score")?,
            own_vote: row.number("own_vote")?,
            updated_at: row.number("updated_at")?,
            file: MapFile { name: file.name.as_deref().map(line), ..file },
        })
    }

    fn vote(map: i64, value: i8) -> Vote {
        Vote { map, value }
    }
}

impl Shareable for SharedDeck {
    type Content = Deck;
    type Vote = DeckVote;

    const TABLE: &str = "decks";
    const VOTES: &str = "deck_votes";
    const KEY: &str = "deck_id";
    const QUOTA: Quota = Quota::Decks;
    const REMOVED: ActKind = ActKind::DeckRemoved;
    const CHANGED: Fault = Fault::DeckChanged;
    const VOTE_ON_OWN: Reason = Reason::VoteOnOwnDeck;

    fn title(deck: &Deck) -> &str {
        &deck.name
    }

    fn columns(_: i64, deck: &Deck) -> (String, String) {
        (to_json(&json!({"title": deck.name})), to_json(deck))
    }

    fn read(row: &AnyRow) -> Result<SharedDeck> {
        Ok(SharedDeck {
            id: row.number("id")?,
            author: user(row)?,
            score: row.number("score")?,
            own_vote: row.number("own_vote")?,
            updated_at: row.number("updated_at")?,
            deck: row.json("file")?,
        })
    }

    fn vote(deck: i64, value: i8) -> DeckVote {
        DeckVote { deck, value }
    }
}
