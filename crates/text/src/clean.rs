//! The one cleaning of all that people write. Cleaning a clean text changes nothing.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory},
};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Pointed Hebrew needs five. A taller stack of accents covers the lines around it.
const STACKED_MARKS_MAX: usize = 5;
/// The longest emoji has ten.
const CODE_POINTS_PER_CHARACTER_MAX: usize = 16;
/// On average over a text, so that its limit in characters also bounds its size.
const BYTES_PER_CHARACTER_MAX: usize = 32;
/// Further lines are joined to the last.
const LINES_MAX: usize = 50;

/// Controls, and marks that cannot be seen or would reorder the text around them.
fn is_hidden(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Allowed within a word, where it may join letters or emoji, but nothing to see by itself.
pub(crate) fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    c == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn is_stacking_mark(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    matches!(category, GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark)
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(crate) fn without_hidden(typed: &str) -> String {
    typed.chars().filter(|&c| !is_hidden(c)).nfc().collect()
}

fn without_stacks(text: &str) -> String {
    let mut marks = 0;
    let is_kept = |&c: &char| {
        if is_stacking_mark(c) {
            marks += 1;
            return marks <= STACKED_MARKS_MAX;
        }
        if !is_invisible(c) {
            marks = 0;
        }
        true
    };
    let lowered: String = text.chars().filter(is_kept).collect();
    let characters = lowered.graphemes(true);
    characters.flat_map(|character| character.chars().take(CODE_POINTS_PER_CHARACTER_MAX)).collect()
}

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// One line with single spaces.
pub fn line(typed: &str) -> String {
    single_spaced(&without_stacks(&seed(typed)))
}

/// As [`line`], but with every accent, because a seed that has been shared must keep its board.
pub fn seed(typed: &str) -> String {
    single_spaced(&without_hidden(typed))
}

/// A limited number of lines, with at most one empty line in a row.
pub fn message(typed: &str) -> String {
    let text = without_stacks(&without_hidden(typed)).replace("\r\n", "\n");
    let mut lines: Vec<&str> = text
        .split(is_line_break)
        .map(|line| if is_blank(line) { "" } else { line.trim_end() })
        .skip_while(|line| line.is_empty())
        .collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    let (first, rest) = lines.split_at(lines.len().min(LINES_MAX));
    let joined = format!("{} {}", first.join("\n"), single_spaced(&rest.join(" ")));
    joined.trim().to_owned()
}

/// Whether there is nothing to see.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

/// Counts characters as a reader would: a letter with its accents is one, and so is an emoji.
pub fn fits(text: &str, chars_max: usize) -> bool {
    text.len() <= chars_max * BYTES_PER_CHARACTER_MAX && text.graphemes(true).count() <= chars_max
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_text_of_any_script_is_kept() {
        for text in [
            "Zoë Straße",
            "Nguyễn Thị Hường",
            "בְּרֵאשִׁ֖ית",
            "می\u{200c}خواهم",
            "क्षत्रिय",
            "น้ำผึ้ง",
            "བསྒྲུབས",
            "👨🏽\u{200d}❤\u{fe0f}\u{200d}💋\u{200d}👨🏿 1\u{fe0f}\u{20e3}",
        ] {
            let text: String = text.nfc().collect();
            assert_eq!((line(&text), message(&text)), (text.clone(), text));
        }
    }

    #[test]
    fn a_stack_of_accents_is_cut_however_it_is_spaced() {
        for accent in ["\u{301}", "\u{301}\u{200d}", "\u{301}\u{ad}", "\u{301}\u{200b}", "\u{20dd}"]
        {
            let typed = format!("x{}y", accent.repeat(400));
            for cleaned in [line(&typed), message(&typed)] {
                assert_eq!(cleaned.chars().filter(|&c| is_stacking_mark(c)).count(), 5);
                assert!(cleaned.ends_with('y'));
            }
        }
        assert_eq!(line(&format!("क{}", "\u{93e}".repeat(400))).chars().count(), 16);
    }

    #[test]
    fn a_seed_keeps_its_accents() {
        let typed = format!("x{}", "\u{301}".repeat(9));
        assert_eq!(seed(&format!(" {typed}\u{202e}")), typed);
    }

    #[test]
    fn what_reorders_or_hides_is_dropped() {
        assert_eq!(line("\u{feff} Reef\u{202e}\0 \r\n two "), "Reef two");
        assert!(is_blank(&line("\u{3164}\u{2800} \u{200d}")));
    }

    #[test]
    fn a_message_keeps_its_words_in_few_lines() {
        assert_eq!(message(&format!("a{}b", "\n".repeat(16_000))), "a\n\nb");
        assert_eq!(message("a \r\n\tb\u{2028}\u{3164}\n \nc\n"), "a\n\tb\n\nc");
        let flood = message(&"a\n".repeat(8_000));
        assert_eq!((flood.lines().count(), flood.matches('a').count()), (50, 8_000));
        assert_eq!(message(&flood), flood);
    }
}
