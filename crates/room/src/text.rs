//! Cleans what people type.

use hexmoot_protocol::Fault;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// More than any real character needs, and a stop to endless stacks of accents.
const BYTES_PER_CHARACTER_MAX: usize = 32;

/// Controls, and marks that are unseen or would reorder the text around them.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Allowed within a word, but no word by themselves.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
        || matches!(c, '\u{200c}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
}

/// One line with single spaces, or `None` if nothing is left to see.
pub fn line(typed: &str, what: &str, chars_max: usize) -> Result<Option<String>, Fault> {
    let shown: String =
        typed.chars().filter(|&c| c.is_whitespace() || !is_hidden(c)).nfc().collect();
    let line = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.len() > chars_max * BYTES_PER_CHARACTER_MAX || line.graphemes(true).count() > chars_max
    {
        return Err(Fault::BadField(format!("{what} can have up to {chars_max} characters.")));
    }
    Ok(Some(line).filter(|line| !line.chars().all(is_blank)))
}

pub fn name(typed: &str, what: &str, chars_max: usize) -> Result<String, Fault> {
    line(typed, what, chars_max)?.ok_or_else(|| Fault::BadField(format!("{what} cannot be empty.")))
}

pub fn message(typed: &str, bytes_max: usize) -> Result<String, Fault> {
    if typed.len() > bytes_max {
        return Err(Fault::TooLarge(bytes_max));
    }
    let shown: String =
        typed.chars().filter(|&c| matches!(c, '\n' | '\t') || !is_hidden(c)).collect();
    if shown.chars().all(is_blank) {
        return Err(Fault::BadField("A message cannot be empty.".into()));
    }
    Ok(shown.trim().to_owned())
}
