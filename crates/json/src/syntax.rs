//! Says why a text is not JSON, and where.

use serde::Deserialize;

use crate::{Error, plain, wording::without_position};

pub const NOT_TEXT: &str = "it is not text in UTF-8, or in UTF-16 with a byte order mark";

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Position {
    pub(crate) const START: Position = Position { line: 1, column: 1 };

    pub(crate) fn advance(&mut self, byte: u8) {
        if byte == b'\n' {
            *self = Position { line: self.line + 1, column: 1 };
        } else if starts_character(byte) {
            self.column += 1;
        }
    }
}

pub(crate) fn starts_character(byte: u8) -> bool {
    byte & 0b1100_0000 != 0b1000_0000
}

/// Reads strict JSON, as programs send it.
pub fn from_slice<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, Error> {
    parse(json, Position::START)
}

/// `start` is where `json` begins in its file.
pub(crate) fn parse<'a, T: Deserialize<'a>>(json: &'a [u8], start: Position) -> Result<T, Error> {
    serde_json::from_slice(json).map_err(|error| match str::from_utf8(json) {
        _ if error.is_data() => plain(without_position(&error)),
        Ok(text) if text.trim().is_empty() => Error::new("it is empty"),
        Ok(text) if !text.contains('\0') => explain(text, &error, start),
        _ => Error::new("it is not text in UTF-8"),
    })
}

fn explain(text: &str, error: &serde_json::Error, mut position: Position) -> Error {
    if error.is_eof() {
        return Error::new("it is cut off, or a bracket or a quote is never closed");
    }
    let earlier_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = earlier_lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (before, rest) = text.split_at(text.floor_char_boundary(offset));
    before.bytes().for_each(|byte| position.advance(byte));
    let Position { line, column } = position;
    let cause = cause(&without_position(error), before, rest.chars().next().unwrap_or(' '));
    Error::new(format!("at line {line}, column {column}, {cause}"))
}

/// From the parser's message, the text before the fault, and the character at it.
fn cause(message: &str, before: &str, found: char) -> String {
    let says = |words| message.contains(words);
    let follows_comma = before.trim_end().ends_with(',');
    let words = match found {
        _ if says("control character") => "a text has no closing quote, or holds a tab",
        _ if says("escape") || says("unicode") => "a backslash in a text must be written twice",
        _ if says("invalid number") => "a number must be written like 6 or -1, with no 0 in front",
        '\'' => "JSON needs double quotes, not single ones",
        '“' | '”' | '„' | '‘' | '’' => {
            "JSON needs straight double quotes, not curly ones"
        }
        '−' | '–' | '—' => "a minus sign must be the plain hyphen",
        '/' | '#' => "a comment is not allowed here",
        '`' => "a Markdown fence is not allowed here",
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => {
            return format!("the invisible character U+{:04X} is not a space", u32::from(found));
        }
        ',' | ']' | '}' if follows_comma => "there is a comma too many",
        _ if says("trailing characters") => "more text follows the end of the JSON",
        _ if says("key must be") => "a field's name needs double quotes",
        _ if says("expected `:`") => "a colon is missing",
        _ if says("expected `,`") => "a comma or a closing bracket is missing",
        _ if !says("expected") => return plain(message).to_string(),
        _ if !before.contains(['{', '[']) => "the text is not JSON, which begins with {",
        _ if says("ident") || found.is_alphabetic() => {
            "a word needs double quotes, unless it is true, false or null"
        }
        ',' | ']' | '}' => "a value is missing",
        _ => return format!("a value cannot begin with {found:?}"),
    };
    words.into()
}
