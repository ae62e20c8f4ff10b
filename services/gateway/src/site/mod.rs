//! What operators and moderators have decided. Each gateway holds it in memory, so that no socket waits
//! for the database, and so that it still holds while that is away.

mod admission;
mod sanctions;
mod visit;

use std::{sync::Arc, time::Duration};

use hexmoot_archive::{Archive, Error, StoredSite};
use hexmoot_protocol::{Announcement, Maintenance, Millis, Site, SiteDetails, SitePage, WordLists};
use hexmoot_text::{NameKeys, WordFilter};
use tokio::{
    sync::{Mutex, watch},
    task::spawn_blocking,
    time::timeout,
};

use self::sanctions::Sanctions;
pub(crate) use self::visit::SiteSubscription;
use crate::{App, AppState, auth::credentials::new_token};

/// News comes over the bus at once. This finds what the bus has dropped, and what has run out.
const POLL: Duration = Duration::from_secs(1);
const READ_TIMEOUT: Duration = Duration::from_secs(4);
/// A gateway whose database hangs starts without it.
const FIRST_READ_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) struct SiteState {
    /// `None` until the archive has been read.
    revision: Option<Option<i64>>,
    pub(crate) address_key: String,
    details: SiteDetails,
    pages: Vec<SitePage>,
    announcement: Option<Announcement>,
    maintenance: Option<Maintenance>,
    pub(crate) word_lists: WordLists,
    refused_words: WordFilter,
    reserved_names: Vec<NameKeys>,
    sanctions: Sanctions,
}

impl SiteState {
    fn new(revision: Option<Option<i64>>, stored: StoredSite) -> SiteState {
        let StoredSite {
            address_key,
            details,
            pages,
            announcement,
            maintenance,
            words,
            sanctions,
            ..
        } = stored;
        SiteState {
            revision,
            address_key,
            details,
            pages,
            announcement,
            maintenance,
            refused_words: WordFilter::new(words.refused_words.clone()),
            reserved_names: words.reserved_names.iter().map(|name| NameKeys::of(name)).collect(),
            word_lists: words,
            sanctions: Sanctions::new(sanctions),
        }
    }

    fn maintenance_at(&self, now: Millis) -> Option<&Maintenance> {
        self.maintenance.as_ref().filter(|maintenance| now < maintenance.ends_at)
    }
}

#[derive(Clone)]
pub struct SiteCache {
    state: watch::Sender<Arc<SiteState>>,
    /// Readings take turns, so that an older one never replaces a newer.
    reading: Arc<Mutex<()>>,
}

impl SiteCache {
    pub async fn read_from(archive: Option<&Archive>) -> SiteCache {
        let state = watch::Sender::new(SiteState::new(None, StoredSite::default()).into());
        let cache = SiteCache { state, reading: Arc::default() };
        if let Some(archive) = archive {
            drop(timeout(FIRST_READ_TIMEOUT, cache.read_if_changed(archive)).await);
        }
        cache
    }

    /// The operator's name for the site, or the game's.
    pub fn name(&self) -> String {
        self.get().details.name.clone().unwrap_or("Hexmoot".into())
    }

    pub(crate) fn get(&self) -> Arc<SiteState> {
        self.state.borrow().clone()
    }

    async fn read_if_changed(&self, archive: &Archive) -> Result<(), Error> {
        let _turn = self.reading.lock().await;
        if self.get().revision != Some(archive.site_revision().await?) {
            let stored = archive.site(&new_token().0.0).await?;
            let indexed = spawn_blocking(|| SiteState::new(Some(stored.revision), stored)).await;
            indexed.into_iter().for_each(|state| drop(self.state.send_replace(state.into())));
        }
        Ok(())
    }
}

impl AppState {
    pub(crate) fn now(&self) -> Millis {
        self.router.node().clock().now()
    }

    pub(crate) fn public_site(&self) -> Site {
        let (state, now) = (self.site.get(), self.now());
        Site {
            now,
            details: state.details.clone(),
            pages: state.pages.clone(),
            accounts: self.archive().is_ok(),
            sign_up: self.config.sign_up,
            guests: self.config.allows_guests,
            announcement: state
                .announcement
                .clone()
                .filter(|announcement| now < announcement.until),
            maintenance: state.maintenance_at(now).cloned(),
        }
    }

    /// If it fails, the next poll makes up for it. Requests log a database that is away.
    pub(crate) async fn refresh_site(&self) {
        let Ok(archive) = self.archive() else { return };
        let refresh = async {
            if self.site.get().sanctions.has_expired(self.now()) {
                drop(archive.end_expired_sanctions().await);
            }
            self.site.read_if_changed(archive).await
        };
        drop(timeout(READ_TIMEOUT, refresh).await);
    }

    /// After a change has been stored. It holds on this gateway once this returns.
    pub(crate) async fn publish_site(&self) {
        self.router.announce_site_change();
        self.refresh_site().await;
    }
}

pub(crate) async fn follow(app: App) {
    while app.archive().is_ok() {
        let _ = timeout(POLL, app.router.site_changed()).await;
        app.refresh_site().await;
    }
}
