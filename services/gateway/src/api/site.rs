//! What an operator says of the site.

use axum::{Json, extract::State, http::StatusCode};
use hexmoot_archive::SiteChange;
use hexmoot_protocol::{
    Announce, Announcement, EditPage, Fault, InField, Maintenance, Millis, PageText,
    PlanMaintenance, Quota, Reason, Refusal, Site, SiteDetails, SitePage, WordLists, time::MINUTE,
};
use hexmoot_room::text;
use utoipa_axum::routes;

use super::{JsonResult, Routes};
use crate::{
    App,
    auth::{AuthUser, Operator},
    http::Refused,
    input::{Body, InPath, LongBody},
};

const NAME_CHARS_MAX: usize = 40;
const CONTACT_CHARS_MAX: usize = 200;
const NOTICE_CHARS_MAX: usize = 300;
const ENTRIES_MAX: usize = 2_000;
const ENTRY_CHARS_MAX: usize = 64;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(site, set_site_details))
        .routes(routes!(site_page, set_site_page))
        .routes(routes!(announce, remove_announcement))
        .routes(routes!(plan_maintenance, end_maintenance))
        .routes(routes!(word_lists, set_word_lists))
}

async fn change(app: &App, me: &AuthUser, change: SiteChange) -> Result<StatusCode, Refused> {
    me.archive.change_site(me.account(), change).await?;
    app.publish_site().await;
    Ok(StatusCode::NO_CONTENT)
}

fn optional_line(
    typed: Option<String>,
    field: &str,
    chars_max: usize,
) -> Result<Option<String>, Refusal> {
    text::line(&typed.unwrap_or_default(), "That", chars_max).in_field(field)
}

fn span(minutes: u32, field: &str) -> Result<Millis, Refusal> {
    match minutes {
        0 => Err(Fault::misuse("That lasts at least a minute.").about(field)),
        _ => Ok(Millis::from(minutes) * MINUTE),
    }
}

/// The site's name, its pages and notices, and who may sign up.
#[utoipa::path(get, path = "/site", responses((status = OK, body = Site)))]
async fn site(State(app): State<App>) -> Json<Site> {
    Json(app.public_site())
}

/// For an operator.
#[utoipa::path(put, path = "/site", request_body = SiteDetails, security(("account" = [])), responses((status = NO_CONTENT)))]
async fn set_site_details(
    State(app): State<App>,
    Operator(me): Operator,
    Body(SiteDetails { name, contact }): Body<SiteDetails>,
) -> Result<StatusCode, Refused> {
    let name = optional_line(name, "name", NAME_CHARS_MAX)?;
    let contact = optional_line(contact, "contact", CONTACT_CHARS_MAX)?;
    change(&app, &me, SiteChange::Details(SiteDetails { name, contact })).await
}

/// The library shows HTML as text, and drops a link that is not to the web or to mail.
async fn render(app: &App, markdown: String) -> Result<PageText, Fault> {
    app.page_renderer
        .run(move || {
            let html = markdown::to_html_with_options(&markdown, &markdown::Options::gfm());
            Ok(PageText { html: html.map_err(|why| Fault::Malformed(why.reason))?, markdown })
        })
        .await
}

/// The terms, the privacy notice or the imprint.
#[utoipa::path(get, path = "/site/pages/{page}", params(("page" = inline(SitePage), Path)), responses((status = OK, body = PageText)))]
async fn site_page(State(app): State<App>, InPath(page): InPath<SitePage>) -> JsonResult<PageText> {
    let markdown = app.archive()?.page(page).await?.ok_or(Fault::NotFound)?;
    Ok(Json(render(&app, markdown).await?))
}

/// For an operator. The request may have up to 256 KiB.
#[utoipa::path(put, path = "/site/pages/{page}", params(("page" = inline(SitePage), Path)), request_body = EditPage,
    security(("account" = [])), responses((status = OK, body = PageText)))]
async fn set_site_page(
    State(app): State<App>,
    Operator(me): Operator,
    InPath(page): InPath<SitePage>,
    LongBody(EditPage { markdown }): LongBody<EditPage>,
) -> JsonResult<PageText> {
    let text = render(&app, markdown).await?;
    let stored = Some(text.markdown.clone()).filter(|markdown| !hexmoot_text::is_blank(markdown));
    change(&app, &me, SiteChange::Page(page, stored)).await?;
    Ok(Json(text))
}

/// For an operator: shows a line on every open page at once.
#[utoipa::path(put, path = "/site/announcement", request_body = Announce, security(("account" = [])), responses((status = NO_CONTENT)))]
async fn announce(
    State(app): State<App>,
    Operator(me): Operator,
    Body(Announce { text, minutes }): Body<Announce>,
) -> Result<StatusCode, Refused> {
    let text = text::name(&text, "An announcement", NOTICE_CHARS_MAX).in_field("text")?;
    let announcement = Announcement { text, until: app.now() + span(minutes, "minutes")? };
    change(&app, &me, SiteChange::Announcement(Some(announcement))).await
}

/// For an operator.
#[utoipa::path(delete, path = "/site/announcement", security(("account" = [])), responses((status = NO_CONTENT)))]
async fn remove_announcement(
    State(app): State<App>,
    Operator(me): Operator,
) -> Result<StatusCode, Refused> {
    change(&app, &me, SiteChange::Announcement(None)).await
}

/// For an operator: counts down on every page, and lets no match start from now until it is over.
#[utoipa::path(put, path = "/site/maintenance", request_body = PlanMaintenance, security(("account" = [])),
    responses((status = NO_CONTENT)))]
async fn plan_maintenance(
    State(app): State<App>,
    Operator(me): Operator,
    Body(plan): Body<PlanMaintenance>,
) -> Result<StatusCode, Refused> {
    let text = optional_line(plan.text, "text", NOTICE_CHARS_MAX)?;
    let starts_at = app.now() + Millis::from(plan.starts_in_minutes) * MINUTE;
    let ends_at = starts_at + span(plan.lasts_minutes, "lasts_minutes")?;
    change(&app, &me, SiteChange::Maintenance(Some(Maintenance { text, starts_at, ends_at }))).await
}

/// For an operator.
#[utoipa::path(delete, path = "/site/maintenance", security(("account" = [])), responses((status = NO_CONTENT)))]
async fn end_maintenance(
    State(app): State<App>,
    Operator(me): Operator,
) -> Result<StatusCode, Refused> {
    change(&app, &me, SiteChange::Maintenance(None)).await
}

/// For an operator.
#[utoipa::path(get, path = "/site/words", security(("account" = [])), responses((status = OK, body = WordLists)))]
async fn word_lists(State(app): State<App>, _: Operator) -> Json<WordLists> {
    app.refresh_site().await;
    Json(app.site.get().word_lists.clone())
}

/// For an operator. Names that are in use already stay.
#[utoipa::path(put, path = "/site/words", request_body = WordLists, security(("account" = [])), responses((status = NO_CONTENT)))]
async fn set_word_lists(
    State(app): State<App>,
    Operator(me): Operator,
    LongBody(lists): LongBody<WordLists>,
) -> Result<StatusCode, Refused> {
    let lists = WordLists {
        refused_words: clean_list(lists.refused_words).in_field("refused_words")?,
        reserved_names: clean_list(lists.reserved_names).in_field("reserved_names")?,
    };
    change(&app, &me, SiteChange::Words(lists)).await
}

/// Sorted, without blank lines and repeats.
fn clean_list(typed: Vec<String>) -> Result<Vec<String>, Fault> {
    let mut entries: Vec<String> = typed.iter().map(|entry| hexmoot_text::line(entry)).collect();
    entries.retain(|entry| !hexmoot_text::is_blank(entry));
    entries.sort_unstable();
    entries.dedup();
    if entries.len() > ENTRIES_MAX {
        return Err(Fault::LimitReached { most: ENTRIES_MAX as u32, of: Quota::ListEntries });
    }
    let is_fit =
        |entry| hexmoot_text::fits(entry, ENTRY_CHARS_MAX) && hexmoot_text::is_searchable(entry);
    match entries.iter().find(|entry| !is_fit(entry)) {
        Some(unfit) => {
            let entry = unfit.chars().take(ENTRY_CHARS_MAX).collect();
            Err(Fault::BadField(Reason::BadListEntry { entry, most: ENTRY_CHARS_MAX }))
        }
        None => Ok(entries),
    }
}
