use hexmoot_json::{Documents, LineBreaks, forgiving, from_slice};
use serde_json::{Value, json};

/// Each document, or its error, with its first line.
fn read(text: &str, line_breaks: LineBreaks) -> Vec<(usize, Result<Value, String>)> {
    let documents = Documents::new(text.as_bytes(), line_breaks, 1 << 20).map(|document| {
        let line = document.as_ref().map_or(0, |document| document.first_line());
        let value = document.and_then(|document| forgiving(document.json()?, &["name"]));
        (line, value.map_err(|error| error.to_string()))
    });
    documents.collect()
}

#[test]
fn what_is_around_the_json_is_left_out() {
    let expected = json!({"name": " A // b /* # `c` \" ,]", "list": [6, "wood"]});
    let name = &expected["name"];
    for written in [
        format!(r#"{{"name": {name}, "list": [6, "wood"]}}"#),
        format!(r#"{{" Name ": {name}, "LIST": [6.0, "\u00a0Wood\t"]}}"#),
        format!("// a\n# b\n{{/* \"{{ */\"name\": {name}, // }}\r\n\"list\": [6, \"wood\"]}} // é"),
        format!("{{\"name\": {name}, \"list\": [6, \"wood\", /* , */ ],\n}},\n"),
        format!("```json\r\n{{\"name\": {name},\r\n\"list\": [6, \"wood\"]}}\r\n```\r\n"),
        format!("\u{feff}`{{\"name\": {name}, \"list\": [6, \"wood\"]}}`"),
    ] {
        let values: Vec<_> =
            read(&written, LineBreaks::NeverEnd).into_iter().map(|(_, value)| value).collect();
        assert_eq!(values, [Ok(expected.clone())], "{written}");
    }
}

#[test]
fn a_line_that_is_cut_off_anywhere_spoils_only_itself() {
    let line = r#"{"a": [1, {"b": "c\"}"}], "d": null}"#;
    for line_breaks in [LineBreaks::EndBeforeNextObject, LineBreaks::EndAtOnce] {
        for end in 1..line.len() {
            let documents = read(&format!("{}\n\n{line}{line}\n", &line[..end]), line_breaks);
            let outcomes: Vec<_> = documents.iter().map(|(n, value)| (*n, value.is_ok())).collect();
            assert_eq!(outcomes, [(1, false), (3, true), (3, true)], "{}", &line[..end]);
        }
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (written, message) in [
        ("{'a': 1}", "at line 1, column 2, JSON needs double quotes, not single ones"),
        ("\n  {/* é */“a”: 1}", "at line 2, column 11, JSON needs straight double quotes"),
        ("{\n\"é\": 1 \"b\": 2}", "at line 2, column 8, a comma or a closing bracket is missing"),
        ("{a: 1}", "a field's name needs double quotes"),
        ("{\"a\" = 1}", "a colon is missing"),
        ("{\"a\": wood}", "a word needs double quotes, unless it is true, false or null"),
        ("{\"a\": True}", "a word needs double quotes"),
        ("{\"a\": nan}", "a word needs double quotes"),
        ("{\"a\": }", "a value is missing"),
        ("{\"a\": [1,,2]}", "there is a comma too many"),
        ("{\"a\": −1}", "a minus sign must be the plain hyphen"),
        ("{\"a\": 06}", "with no 0 in front"),
        ("{\"a\": \"C:\\maps\"}", "a backslash in a text must be written twice"),
        ("{\"a\": \"b\n}", "a text has no closing quote"),
        ("{\u{a0}\"a\": 1}", "the invisible character U+00A0"),
        ("{\"a\": [1", "it is cut off, or a bracket or a quote is never closed"),
        ("{\"a\": 1}}", "column 9, more text follows the end of the JSON"),
        ("Here is your map:", "at line 1, column 1, the text is not JSON"),
        ("\n/* a\n{}", "the comment that begins on line 2 is never closed"),
        ("{\0\"\0", "it is not text in UTF-8, or in UTF-16 with a byte order mark"),
        ("{\"a\": [{\"b\": 1, \"B\": 2}]}", "a[0]: the field \"b\" is given twice"),
        (&format!("{}{}", "[".repeat(200), "]".repeat(200)), "nest too deeply"),
        (&format!("[{}]", "0,".repeat(1 << 20)), "it is larger than 1 MiB"),
    ] {
        let said = read(written, LineBreaks::NeverEnd).remove(0).1.unwrap_err();
        assert!(said.contains(message), "{written:.50}: {said}");
    }
}

#[test]
fn strict_json_has_no_comments_and_says_so() {
    for (sent, message) in [
        ("// a\n{}", "at line 1, column 1, a comment is not allowed here"),
        ("```json\n{}\n```", "at line 1, column 1, a Markdown fence is not allowed here"),
        ("[1,]", "at line 1, column 4, there is a comma too many"),
        (" ", "it is empty"),
    ] {
        assert_eq!(from_slice::<Value>(sent.as_bytes()).unwrap_err().to_string(), message);
    }
}
