//! Reads JSON as people write it, and says in plain words what is wrong with it.

mod documents;
mod forgiving;
mod parts;
mod syntax;
mod wording;

use std::{borrow::Cow, fmt::Display};

use serde::Deserialize;
use serde_json::Value;

pub use documents::{Document, Documents, LineBreaks};
pub use forgiving::forgiving;
pub use parts::{fields, for_each_item};
pub use serde_json::value::RawValue;
pub use syntax::{NOT_TEXT, from_slice};
pub use wording::plain;

/// A message can quote its input, which is not echoed at length.
const MESSAGE_CHARS_MAX: usize = 400;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}{}{cause}", if path.is_empty() { "" } else { ": " })]
pub struct Error {
    /// Such as `hexes[3].terrain`. Empty for the whole document.
    path: String,
    cause: String,
    missing_field: Option<String>,
}

impl Error {
    pub fn new(cause: impl Display) -> Error {
        let cause = shortened(&cause.to_string(), MESSAGE_CHARS_MAX);
        Error { path: String::new(), cause, missing_field: None }
    }

    pub fn missing(field: &str) -> Error {
        let error = Error::new(format!("the field {field:?} is missing"));
        Error { missing_field: Some(field.into()), ..error }
    }

    /// The same error, as seen from the document that has this part at `place`.
    pub fn within(self, place: impl Display) -> Error {
        let path = joined(&place.to_string(), &self.path);
        Error { path: shortened(&path, MESSAGE_CHARS_MAX / 4), ..self }
    }

    /// The path of the field that is wrong or missing.
    pub fn field(&self) -> Option<String> {
        let path = joined(&self.path, self.missing_field.as_deref().unwrap_or_default());
        Some(path).filter(|path| !path.is_empty())
    }

    fn at(path: &serde_path_to_error::Path, error: &serde_json::Error) -> Error {
        let error = plain(wording::without_position(error));
        if path.iter().next().is_some() { error.within(path) } else { error }
    }
}

pub fn from_value<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value).map_err(|error| Error::at(error.path(), error.inner()))
}

/// Reads UTF-8, or UTF-16 with a byte order mark. `None` if it is neither.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    (!is_damaged).then_some(text)
}

fn joined(outer: &str, inner: &str) -> String {
    let needs_dot = !outer.is_empty() && !inner.is_empty() && !inner.starts_with('[');
    format!("{outer}{}{inner}", if needs_dot { "." } else { "" })
}

fn shortened(text: &str, chars_max: usize) -> String {
    match text.char_indices().nth(chars_max) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
