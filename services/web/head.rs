//! What search engines and link previews read of a page, which they do without running its script.

use std::{fmt::Write, sync::Arc};

use hexmoot_locales::Language;
use html_escape::encode_double_quoted_attribute as escape;

/// Those that anybody may find, each with the name of its texts in the catalogs.
const PAGES: [(&str, &str); 4] =
    [("/", "home"), ("/planner", "planner"), ("/learn", "learn"), ("/learn/siege", "siege")];
/// What `index.html` shows when the client cannot run.
const NOTICES: [&str; 3] = ["noScript", "notLoaded", "oldBrowser"];

#[derive(Clone)]
pub(crate) struct Site {
    pub(crate) public_url: Option<String>,
    pub(crate) name: Arc<dyn Fn() -> String + Send + Sync>,
}

impl Site {
    pub(crate) fn fill_in(&self, index: &str, path: &str, language: &Language) -> String {
        let path = if path == "/" { path } else { path.trim_end_matches('/') };
        let listed = PAGES.iter().find(|page| page.0 == path).map(|page| page.1);
        let (page, code) = listed.map_or_else(|| unlisted(path), |page| (page, String::new()));
        let name = (self.name)();
        let values = [("code", &*code), ("site", &name)];
        let part = |part| language.format(&format!("page.{page}.{part}"), &values);
        let (title, description) = (part("title"), part("description"));
        let (title, description) = (escape(&title), escape(&description));
        let (base, name) = (escape(self.public_url.as_deref().unwrap_or_default()), escape(&name));
        let mut head = format!(
            r#"<title>{title}</title>
    <meta name="description" content="{description}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="{name}" />
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{description}" />
    <meta property="og:image" content="{base}/preview.png" />
    <meta name="twitter:card" content="summary_large_image" />
    "#
        );
        match (listed, &self.public_url) {
            (None, _) => head.push_str(r#"<meta name="robots" content="noindex" />"#),
            (Some(_), Some(_)) => {
                // No `og:url`: a preview would take it for the link, and drop a planner's seed.
                let _ = write!(head, r#"<link rel="canonical" href="{base}{path}" />"#);
            }
            (Some(_), None) => {}
        }
        let mut text = format!("<noscript><h1>{title}</h1><p>{description}</p>");
        let numbered = |part, number| language.text(&format!("page.{page}.{part}{number}"));
        let faq =
            (1..).map_while(|number| numbered("question", number).zip(numbered("answer", number)));
        for (question, answer) in faq.filter(|_| listed.is_some()) {
            let _ = write!(text, "<h2>{}</h2><p>{}</p>", escape(question), escape(answer));
        }
        let index = NOTICES.iter().fold(index.to_owned(), |index, name| {
            let notice = language.format(&format!("notice.{name}"), &[]);
            index.replacen(&format!("{{{{{name}}}}}"), &escape(&notice), 1)
        });
        index
            .replacen(r#"lang="en""#, &format!(r#"lang="{}""#, language.tag()), 1)
            .replacen("<title>Hexmoot</title>", &head, 1)
            .replacen("<noscript>", &text, 1)
    }

    pub(crate) fn robots(&self) -> String {
        let sitemap = self.public_url.as_ref().map(|base| format!("Sitemap: {base}/sitemap.xml\n"));
        format!("User-agent: *\nDisallow: /api/v1/rooms\n{}", sitemap.unwrap_or_default())
    }

    /// A sitemap's addresses must be whole, so without the public one there is none.
    pub(crate) fn sitemap(&self) -> Option<String> {
        let base = escape(self.public_url.as_ref()?);
        let urls = PAGES.iter().map(|page| format!("<url><loc>{base}{}</loc></url>\n", page.0));
        Some(format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
            urls.collect::<String>()
        ))
    }
}

/// A room's page tells nothing of the room that its link does not.
fn unlisted(path: &str) -> (&'static str, String) {
    let code = |prefix| {
        let code = path.strip_prefix(prefix)?;
        (code.len() == 6 && code.chars().all(|c| c.is_ascii_alphanumeric()))
            .then(|| code.to_uppercase())
    };
    match (code("/r/"), code("/watch/")) {
        (Some(code), _) => ("room", code),
        (_, Some(code)) => ("watch", code),
        _ if path.starts_with("/tournaments/") => ("tournament", String::new()),
        _ if path.starts_with("/clubs/") => ("club", String::new()),
        _ => ("other", String::new()),
    }
}
