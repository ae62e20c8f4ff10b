//! What search engines and link previews read of a page, which they do without running its script.

use std::{fmt::Write, sync::LazyLock};

use html_escape::encode_double_quoted_attribute as escape;
use serde::Deserialize;

const INVITATION: &str = "Take a seat at this table. It is played in the browser, with no account.";
const SPECTACLE: &str = "Watch this match live, in the browser.";

/// Those that anybody may find. The client reads the same file.
static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("src/game/routes/pages.json"))
        .expect("the list of pages is sound")
});

#[derive(Clone, Deserialize)]
struct Page {
    path: String,
    title: String,
    description: String,
    faq: Vec<Question>,
}

#[derive(Clone, Deserialize)]
struct Question {
    question: String,
    answer: String,
}

/// The server's public address, if the operator has given it.
#[derive(Clone)]
pub(crate) struct Site(pub(crate) Option<String>);

impl Site {
    pub(crate) fn fill_in(&self, index: &str, path: &str) -> String {
        let path = if path == "/" { path } else { path.trim_end_matches('/') };
        let listed = PAGES.iter().find(|page| page.path == path);
        let page = listed.cloned().unwrap_or_else(|| unlisted(path));
        let (title, description) = (escape(&page.title), escape(&page.description));
        let base = escape(self.0.as_deref().unwrap_or_default());
        let mut head = format!(
            r#"<title>{title}</title>
    <meta name="description" content="{description}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Hexmoot" />
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{description}" />
    <meta property="og:image" content="{base}/preview.png" />
    <meta name="twitter:card" content="summary_large_image" />
    "#
        );
        match (listed, &self.0) {
            (None, _) => head.push_str(r#"<meta name="robots" content="noindex" />"#),
            (Some(_), Some(_)) => {
                // No `og:url`: a preview would take it for the link, and drop a planner's seed.
                let _ = write!(head, r#"<link rel="canonical" href="{base}{path}" />"#);
            }
            (Some(_), None) => {}
        }
        let mut text = format!("<noscript><h1>{title}</h1><p>{description}</p>");
        for Question { question, answer } in &page.faq {
            let _ = write!(text, "<h2>{}</h2><p>{}</p>", escape(question), escape(answer));
        }
        index.replacen("<title>Hexmoot</title>", &head, 1).replacen("<noscript>", &text, 1)
    }

    pub(crate) fn robots(&self) -> String {
        let sitemap = self.0.as_ref().map(|base| format!("Sitemap: {base}/sitemap.xml\n"));
        format!("User-agent: *\nDisallow: /api/v1/rooms\n{}", sitemap.unwrap_or_default())
    }

    /// A sitemap's addresses must be whole, so without the public one there is none.
    pub(crate) fn sitemap(&self) -> Option<String> {
        let base = escape(self.0.as_ref()?);
        let urls = PAGES.iter().map(|page| format!("<url><loc>{base}{}</loc></url>\n", page.path));
        Some(format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
            urls.collect::<String>()
        ))
    }
}

/// A room's page tells nothing of the room that its link does not.
fn unlisted(path: &str) -> Page {
    let code = |prefix| {
        let code = path.strip_prefix(prefix)?;
        (code.len() == 6 && code.chars().all(|c| c.is_ascii_alphanumeric()))
            .then(|| code.to_uppercase())
    };
    let (title, description) = match (code("/r/"), code("/watch/")) {
        (Some(code), _) => (format!("You are invited to room {code} | Hexmoot"), INVITATION),
        (_, Some(code)) => (format!("Watch room {code} | Hexmoot"), SPECTACLE),
        _ => ("Hexmoot".into(), PAGES[0].description.as_str()),
    };
    Page { path: path.into(), title, description: description.into(), faq: Vec::new() }
}
