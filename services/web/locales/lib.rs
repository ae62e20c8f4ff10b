//! The browser client's catalogs also hold the texts that the server writes: mail, and what a page
//! says without its script. `src/app/serverTexts.ts` gives each a context, by which it is found here.

use std::{collections::HashMap, sync::LazyLock};

use rust_embed::Embed;

const SOURCE_LANGUAGE: &str = "en";

#[derive(Embed)]
#[folder = "."]
#[include = "*.po"]
struct Catalogs;

static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| Catalogs::iter().map(|file| Language::read(&file)).collect());

pub struct Language {
    tag: String,
    texts: HashMap<String, String>,
}

impl Language {
    /// The one that an `Accept-Language` header prefers, or else English.
    pub fn preferred(accept_language: &str) -> &'static Language {
        let wanted = accept_language::parse(accept_language);
        let mut found = wanted.iter().filter_map(|tag| Language::tagged(tag));
        found.next().unwrap_or_else(Language::source)
    }

    pub fn source() -> &'static Language {
        Language::tagged(SOURCE_LANGUAGE).expect("there is an English catalog")
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// In English, if it has not been translated yet.
    pub fn text(&self, context: &str) -> Option<&str> {
        self.texts.get(context).or(Language::source().texts.get(context)).map(String::as_str)
    }

    /// The text, with each `{name}` replaced. A value is never searched for names.
    pub fn format(&self, context: &str, values: &[(&str, &str)]) -> String {
        let mut parts = self.text(context).unwrap_or(context).split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |text, part| {
            let (name, rest) = part.split_once('}').unwrap_or(("", part));
            let value = values.iter().find(|(each, _)| *each == name);
            text + value.map_or("", |(_, value)| value) + rest
        })
    }

    /// Whatever the region: `de-CH` finds `de`.
    fn tagged(tag: &str) -> Option<&'static Language> {
        fn primary(tag: &str) -> &str {
            tag.split('-').next().unwrap_or(tag)
        }
        LANGUAGES.iter().find(|each| primary(&each.tag).eq_ignore_ascii_case(primary(tag)))
    }

    fn read(file: &str) -> Language {
        let bytes = Catalogs::get(file).expect("the file was listed").data;
        Language::parse(file.trim_end_matches(".po"), &String::from_utf8_lossy(&bytes))
    }

    fn parse(tag: &str, text: &str) -> Language {
        // The library panics at an empty comment, which some translators' tools write.
        let lines: Vec<&str> = text.lines().filter(|line| line.trim() != "#").collect();
        let catalog = polib::po_file::parse_from_reader(lines.join("\n").as_bytes());
        let catalog = catalog.expect("a catalog is sound");
        let texts = catalog.messages().filter_map(|message| {
            let text = message.msgstr().ok().filter(|text| !text.is_empty())?;
            Some((message.msgctxt()?.to_owned(), text.to_owned()))
        });
        Language { tag: tag.into(), texts: texts.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_has_a_catalog_is_taken() {
        let tag = |header| Language::preferred(header).tag();
        assert_eq!(tag("de-CH,de;q=0.9,en;q=0.8"), "de");
        assert_eq!(tag("tlh, en;q=0.4, DE;q=0.5"), "de");
        assert_eq!([tag("pt"), tag("zh-CN,zh;q=0.9")], ["pt-BR", "zh-Hans"]);
        assert_eq!([tag("en-US,de;q=0.5"), tag("tlh"), tag("*"), tag(""), tag(";q=,")], ["en"; 5]);
    }

    #[test]
    fn a_catalog_may_have_an_empty_comment_and_crlf() {
        let english = String::from_utf8(Catalogs::get("en.po").unwrap().data.into()).unwrap();
        let saved = format!("#\n{english}").replace('\n', "\r\n");
        assert_eq!(Language::parse("en", &saved).texts, Language::source().texts);
    }

    #[test]
    fn a_value_stays_as_it_was_typed() {
        for language in LANGUAGES.iter() {
            let text = language.format("mail.reset.body", &[("name", "{link}"), ("link", "URL")]);
            assert_eq!((text.matches("{link}").count(), text.matches("URL").count()), (1, 1));
        }
    }
}
