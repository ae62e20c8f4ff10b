//! Decks as files, and the three that come with the game.

use hexmoot_json::{Documents, Error, LineBreaks, NOT_TEXT, forgiving, from_value};
use serde_json::Value;

use super::deck::{BadDeck, Deck};

const BUILT_IN: [&str; 3] = [
    include_str!("../../decks/market-day.json"),
    include_str!("../../decks/border-feud.json"),
    include_str!("../../decks/master-builders.json"),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnreadableDeck {
    #[error("this is not a deck: {0}")]
    Malformed(Error),
    #[error(transparent)]
    Bad(#[from] BadDeck),
}

impl From<Error> for UnreadableDeck {
    fn from(error: Error) -> UnreadableDeck {
        UnreadableDeck::Malformed(error)
    }
}

impl Deck {
    pub const FILE_BYTES_MAX: usize = 64 * 1024;

    pub fn built_in() -> Vec<Deck> {
        BUILT_IN.map(|file| Deck::read(file.as_bytes()).expect("a test reads them")).into()
    }

    /// Reads JSON as people save it: UTF-8 or, with a byte order mark, UTF-16, in any letter case,
    /// with comments. The deck is tidied and checked.
    pub fn read(bytes: &[u8]) -> Result<Deck, UnreadableDeck> {
        let deck: Deck = from_value(&only_value(bytes)?)?;
        let deck = deck.tidied();
        deck.check()?;
        Ok(deck)
    }
}

fn only_value(bytes: &[u8]) -> Result<Value, Error> {
    if bytes.len() > Deck::FILE_BYTES_MAX {
        return Err(Error::new(format!("it is larger than {} KiB", Deck::FILE_BYTES_MAX >> 10)));
    }
    let text = hexmoot_json::decode(bytes).ok_or_else(|| Error::new(NOT_TEXT))?;
    let mut documents = Documents::new(text.as_bytes(), LineBreaks::NeverEnd, usize::MAX);
    let first = documents.next().ok_or_else(|| Error::new("the file is empty"))??;
    match documents.next().transpose()? {
        None => forgiving(first.json()?, &["name"]),
        Some(_) => Err(Error::new("the file has more than one object")),
    }
}
