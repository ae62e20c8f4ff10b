//! A run's progress, drawn on standard error if that is a terminal.

use std::time::Duration;

use hexmoot_loadtest::Counters;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use tokio::time::sleep;

const REDRAW: Duration = Duration::from_millis(500);

/// Never returns. Dropping it clears the display.
pub(crate) async fn show(counters: &Counters, matches: usize) -> ! {
    let template = "{spinner} {elapsed} {bar:16} {pos}/{len} matches, {msg}";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar =
        ProgressBar::new(matches as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let mut moves_before = 0;
    loop {
        let so_far = counters.so_far();
        let rate = (so_far.moves - moves_before) as f64 / REDRAW.as_secs_f64();
        moves_before = so_far.moves;
        bar.set_position(so_far.matches_finished);
        bar.set_message(format!(
            "{} moves ({}/s), {} errors",
            HumanCount(so_far.moves),
            HumanCount(rate as u64),
            so_far.errors
        ));
        bar.tick();
        sleep(REDRAW).await;
    }
}
