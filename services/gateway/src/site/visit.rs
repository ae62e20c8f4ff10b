//! Keeps one page told of the site, and of the sanctions on its person.

use std::sync::Arc;

use hexmoot_archive::Identifier;
use hexmoot_protocol::{Sanction, ServerFrame, Site, UserId};
use tokio::sync::watch;

use super::SiteState;
use crate::AppState;

pub(crate) struct SiteSubscription {
    pub(crate) device: Option<u32>,
    changes: watch::Receiver<Arc<SiteState>>,
    /// With no time in it.
    told: Option<(Site, Vec<Sanction>)>,
}

impl SiteSubscription {
    pub(crate) fn new(app: &AppState, device: Option<u32>) -> SiteSubscription {
        SiteSubscription { device, changes: app.site.state.subscribe(), told: None }
    }

    /// Safe to cancel.
    pub(crate) async fn changed(&mut self) {
        // The sender lives as long as the gateway.
        let _ = self.changes.changed().await;
    }

    /// `None` if the page knows it all, as most do after somebody else's sanction.
    pub(crate) fn news(&mut self, app: &AppState, account: Option<UserId>) -> Option<ServerFrame> {
        let (state, site) = (app.site.get(), app.public_site());
        let mut sanctions: Vec<Sanction> = Vec::new();
        let identifiers = [account.map(Identifier::Account), self.device.map(Identifier::Device)];
        for sanction in
            identifiers.into_iter().flatten().flat_map(|on| state.sanctions.on(on, site.now))
        {
            if sanctions.iter().all(|known| known.id != sanction.id) {
                sanctions.push(sanction.clone());
            }
        }
        let news = Some((Site { now: 0, ..site.clone() }, sanctions.clone()));
        (std::mem::replace(&mut self.told, news) != self.told)
            .then(|| ServerFrame::Site { site: site.into(), sanctions })
    }
}
