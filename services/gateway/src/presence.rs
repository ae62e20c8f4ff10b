//! Keeps the archive's list of who listens on this gateway in step with the sockets.

use std::{collections::BTreeSet, time::Duration};

use hexmoot_archive::{Archive, Error};
use hexmoot_protocol::{Notice, UserId};
use tokio::time::{Instant, sleep};

use crate::{App, archive::with_timeout};

/// Going from page to page within this time does not show as leaving.
const PERIOD: Duration = Duration::from_secs(1);
const RENEWAL: Duration = Duration::from_secs(10);
/// How long the users of a gateway that has died still seem to be there.
const LIFE: Duration = Duration::from_secs(30);

pub(crate) async fn keep(app: App) {
    let Ok(archive) = app.archive() else { return };
    let (mut written, mut renewed_at) = (BTreeSet::new(), Instant::now());
    let gateway = app.router.node().id().0;
    loop {
        sleep(PERIOD).await;
        let listening = app.router.listening();
        let changed: Vec<UserId> = listening.symmetric_difference(&written).copied().collect();
        for user in changed {
            if with_timeout(write(&app, archive, user, listening.contains(&user))).await.is_err() {
                break;
            }
            if !written.remove(&user) {
                written.insert(user);
            }
        }
        if renewed_at.elapsed() >= RENEWAL && !written.is_empty() {
            renewed_at = Instant::now();
            // After an outage, another gateway may have cleared this one's rows away.
            if with_timeout(archive.renew_presence(gateway, LIFE))
                .await
                .is_ok_and(|rows| rows < written.len())
            {
                written.retain(|user| !listening.contains(user));
            }
        }
    }
}

async fn write(app: &App, archive: &Archive, user: UserId, is_here: bool) -> Result<(), Error> {
    let gateway = app.router.node().id().0;
    if is_here {
        archive.arrive(user, gateway, LIFE).await?;
    } else {
        archive.depart(user, gateway).await?;
    }
    app.router.notify(archive.friend_ids(user).await?, Notice::FriendsChanged);
    Ok(())
}
