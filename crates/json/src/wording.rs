//! Rewrites serde's messages, which name Rust's types, in the words of JSON.

use std::fmt::Display;

use crate::{Error, shortened};

const QUOTED_CHARS_MAX: usize = 40;

/// Takes the message of any serde decoder. One that a type wrote for itself is kept.
pub fn plain<M: Display>(message: M) -> Error {
    let message = message.to_string();
    if let Some(field) = message.strip_prefix("missing field `") {
        return Error::missing(field.trim_end_matches('`'));
    }
    Error::new(reworded(&message).unwrap_or(message))
}

pub(crate) fn without_position(error: &serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&position).into()
}

fn reworded(message: &str) -> Option<String> {
    if let Some(field) = message.strip_prefix("duplicate field ") {
        return Some(format!("the field {} is given twice", quoted(field)));
    }
    let Some((given, wanted)) = message.rsplit_once(", expected ") else {
        return from_parsing(message).map(Into::into);
    };
    let choices = || wanted.trim_start_matches("one of ").replace(" or ", ", ").replace('`', "");
    Some(if let Some(word) = given.strip_prefix("unknown variant ") {
        format!("{} is not one of {}", quoted(word), choices())
    } else if let Some(field) = given.strip_prefix("unknown field ") {
        format!("there is no field {}; the fields are {}", quoted(field), choices())
    } else if let Some(length) = given.strip_prefix("invalid length ") {
        match wanted.strip_prefix("an array with no more than ") {
            Some(most) => format!("the list can have up to {most}"),
            None => format!("expected {}, not a list of {length}", expected(wanted)),
        }
    } else {
        let value =
            given.strip_prefix("invalid type: ").or(given.strip_prefix("invalid value: "))?;
        format!("expected {}, not {}", expected(wanted), found(value))
    })
}

/// The messages of the parsers that decoders call on text.
fn from_parsing(message: &str) -> Option<&'static str> {
    Some(match message {
        "invalid digit found in string" | "cannot parse integer from empty string" => {
            "expected a whole number, in digits alone"
        }
        "number too large to fit in target type" | "number out of range" => {
            "the number is too large"
        }
        "number too small to fit in target type" => "the number is too small",
        "provided string was not `true` or `false`" => "expected true or false",
        "Invalid string length" | "Odd number of digits" => "it has too many or too few hex digits",
        "recursion limit exceeded" => "its lists and objects nest too deeply",
        _ => return None,
    })
}

fn expected(wanted: &str) -> String {
    let between = |least: i32, most: i32| format!("a whole number from {least} to {most}");
    let length = || wanted.split(' ').find_map(|word| word.parse::<usize>().ok());
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| wanted.starts_with(prefix));
    let words = match wanted {
        "u8" => return between(0, u8::MAX.into()),
        "u16" => return between(0, u16::MAX.into()),
        "i8" => return between(i8::MIN.into(), i8::MAX.into()),
        "i16" => return between(i16::MIN.into(), i16::MAX.into()),
        "u32" => return format!("a whole number from 0 to {}", u32::MAX),
        "u64" | "usize" => "a whole number from 0 up",
        "i32" | "i64" | "isize" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" | "string" | "a borrowed string" | "a hex encoded string" => "a text",
        "string or map" | "variant identifier" | "field identifier" | "map with a single key" => {
            "a word"
        }
        "fewer elements in array" => "a shorter list",
        "a sequence" => "a list",
        "a map" => "an object",
        "unit" => "null",
        _ if starts(&["a nonzero "]) => "a whole number from 1 up",
        _ if starts(&["enum ", "variant index ", "unit variant"]) => "a word",
        _ if starts(&["struct ", "internally tagged ", "field index "]) => "an object",
        _ if starts(&["an array with no more than "]) => "a list",
        _ if starts(&["tuple ", "a tuple ", "an array "]) || wanted.ends_with(" in sequence") => {
            return length().map_or("a list".into(), |length| format!("a list of {length}"));
        }
        _ => wanted,
    };
    words.into()
}

fn found(value: &str) -> String {
    if let Some(text) = value.strip_prefix("string \"") {
        let text = text.strip_suffix('"').unwrap_or(text);
        return format!("the text \"{}\"", shortened(text, QUOTED_CHARS_MAX));
    }
    let words = match value {
        "sequence" => "a list",
        "map" => "an object",
        "unit value" => "null",
        "byte array" => "bytes",
        // As in "integer `300`" and "boolean `true`".
        _ => value.split('`').nth(1).unwrap_or(value),
    };
    words.into()
}

fn quoted(word: &str) -> String {
    format!("{:?}", shortened(word.trim_matches('`'), QUOTED_CHARS_MAX))
}
