//! Has the archive delete what has outlived its time.

use std::time::Duration;

use hexmoot_protocol::Refusal;
use tokio::time::sleep;

use crate::App;

const PERIOD_MAX: Duration = Duration::from_secs(60);
const PERIOD_MIN: Duration = Duration::from_secs(1);

pub(crate) async fn run(app: App) {
    let Ok(archive) = app.archive() else { return };
    let life = app.config.unowned_match_life;
    loop {
        // Becoming a refusal logs it, and the next round makes up for it.
        drop(archive.tidy(life).await.map_err(Refusal::from));
        sleep(life.clamp(PERIOD_MIN, PERIOD_MAX)).await;
    }
}
