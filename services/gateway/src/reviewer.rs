//! Makes the reviews that have been asked for, one at a time, off the threads that carry moves.
//!
//! Every gateway does this. If one dies, its claim runs out, and another makes the review from the start.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
    },
    time::Duration,
};

use hexmoot_archive::{Archive, ReviewClaim};
use hexmoot_protocol::Refusal;
use hexmoot_room::past;
use tokio::{
    task::spawn_blocking,
    time::{sleep, timeout},
};

use crate::{App, archive::with_timeout};

/// For reviews that were asked of a busy gateway, or whose claim has run out.
const POLL: Duration = Duration::from_secs(1);
const LEASE: Duration = Duration::from_secs(5);
/// How often the progress is stored, which renews the claim.
const PROGRESS_PERIOD: Duration = Duration::from_millis(300);

pub(crate) async fn run(app: App) {
    let Ok(archive) = app.archive() else { return };
    loop {
        // While the database is away, the claim runs out and the review waits again.
        if let Ok(Some(claim)) = with_timeout(archive.claim_review(LEASE)).await
            && make(archive, &claim).await.is_ok()
        {
            continue;
        }
        drop(timeout(POLL, app.review_asked.notified()).await);
    }
}

async fn make(archive: &Archive, claim: &ReviewClaim) -> Result<(), Refusal> {
    let record = with_timeout(archive.record_to_review(claim)).await?;
    let percent = Arc::new(AtomicU8::new(0));
    let progress = percent.clone();
    let mut work = spawn_blocking(move || {
        past::review(&record.text()?, &mut |done| progress.store(done, Ordering::Relaxed))
    });
    let outcome = loop {
        tokio::select! {
            outcome = &mut work => break outcome,
            () = sleep(PROGRESS_PERIOD) => {}
        }
        let renew = archive.renew_review_claim(claim, percent.load(Ordering::Relaxed), LEASE);
        drop(with_timeout(renew).await);
    };
    // A refusal or a panic would only come again, since the same record gives the same review.
    let review = outcome.ok().and_then(Result::ok);
    if review.is_none() {
        // Not with its id, which would open a shared match to whoever reads the log.
        tracing::error!("a match cannot be reviewed");
    }
    with_timeout(archive.finish_review(claim, review.as_ref())).await
}
