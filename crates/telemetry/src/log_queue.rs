//! A thread of its own writes the log, so that a reader who stalls costs lines and never play.

use std::{
    io::stderr,
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

use tracing_appender::non_blocking::{ErrorCounter, NonBlocking, NonBlockingBuilder, WorkerGuard};

const LINES_MAX: usize = 8_192;
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

static DROPPED: OnceLock<ErrorCounter> = OnceLock::new();

/// Writes the last lines when it is dropped.
pub(crate) struct LogQueue(Option<WorkerGuard>);

impl LogQueue {
    pub(crate) fn start() -> (NonBlocking, LogQueue) {
        let builder = NonBlockingBuilder::default().lossy(true).buffered_lines_limit(LINES_MAX);
        let (writer, guard) = builder.finish(stderr());
        DROPPED.get_or_init(|| writer.error_counter());
        (writer, LogQueue(Some(guard)))
    }
}

pub(crate) fn dropped_lines() -> u64 {
    DROPPED.get().map_or(0, |counter| counter.dropped_lines() as u64)
}

impl Drop for LogQueue {
    /// With its queue full, the guard complains on standard output, which may be the same full pipe.
    fn drop(&mut self) {
        let (guard, (done, finished)) = (self.0.take(), mpsc::channel::<()>());
        thread::spawn(move || drop((guard, done)));
        let _ = finished.recv_timeout(FLUSH_TIMEOUT);
    }
}
