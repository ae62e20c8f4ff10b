//! Answers about finished matches. Each is worked out, encoded and compressed off the threads that
//! carry moves, and is then kept, since a record never changes.

use std::io::Write;

use axum::{
    extract::FromRequestParts,
    http::{HeaderValue, header, request::Parts},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use hexmoot_archive::Reader;
use hexmoot_protocol::{Encoding, Fault, MatchId, ReplayQuery};
use hexmoot_room::past;
use hexmoot_telemetry::METRICS;
use quick_cache::{Weighter, sync::Cache};

use crate::{App, auth::MatchReader, blocking_pool::BlockingPool, http::Refused};

const CACHE_BYTES: u64 = 16 << 20;
/// About what a page of a replay takes, compressed.
const USUAL_BYTES: u64 = 16 << 10;
/// For an entry's key and its place in the cache.
const ENTRY_BYTES: u64 = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Question {
    Record,
    Moves { from: u32 },
    Replay(ReplayQuery),
    Advice { number: u32 },
}

/// Who asks, and whether they take gzip.
pub(crate) struct ReplayRequest {
    reader: Reader,
    takes_gzip: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    id: MatchId,
    question: Question,
    is_gzipped: bool,
}

#[derive(Clone)]
struct ByLength;

impl Weighter<Key, Bytes> for ByLength {
    fn weight(&self, _: &Key, body: &Bytes) -> u64 {
        ENTRY_BYTES + body.len() as u64
    }
}

pub(crate) struct Replays {
    cache: Cache<Key, Bytes, ByLength>,
    worker: BlockingPool,
}

impl Replays {
    pub(crate) fn new() -> Replays {
        let cache =
            Cache::with_weighter((CACHE_BYTES / USUAL_BYTES) as usize, CACHE_BYTES, ByLength);
        Replays { cache, worker: BlockingPool::new(1) }
    }
}

pub(crate) async fn answer(
    app: &App,
    request: ReplayRequest,
    id: MatchId,
    question: Question,
) -> Result<Response, Refused> {
    let (ReplayRequest { reader, takes_gzip }, Replays { cache, worker }) = (request, &app.replays);
    // Asked each time, since a match can be deleted or closed again.
    let summary = app.archive()?.summary(&id, reader).await?;
    let key = Key { id, question, is_gzipped: takes_gzip };
    let work_out = async {
        METRICS.replays_worked_out.inc();
        let record = app.archive()?.record(&summary).await?;
        let body = worker.run(move || {
            let json = question.answer(record.text()?)?;
            Ok(Bytes::from(if takes_gzip { gzip(&json) } else { json }.into_boxed_slice()))
        });
        Ok::<Bytes, Refused>(body.await?)
    };
    let body = cache.get_or_insert_async(&key, work_out).await?;
    let headers = [
        (header::CONTENT_TYPE, HeaderValue::from_static("application/json")),
        (header::VARY, HeaderValue::from(header::ACCEPT_ENCODING)),
    ];
    Ok((headers, takes_gzip.then_some([(header::CONTENT_ENCODING, "gzip")]), body).into_response())
}

impl Question {
    fn answer(self, record: String) -> Result<Vec<u8>, Fault> {
        let json = Encoding::Json;
        Ok(match self {
            Question::Record => (record + "\n").into(),
            Question::Moves { from } => json.encode(&past::moves(&record, from)?),
            Question::Replay(query) => json.encode(&past::replay(&record, query)?),
            Question::Advice { number } => json.encode(&past::advice(&record, number)?),
        })
    }
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("into memory")
}

impl FromRequestParts<App> for ReplayRequest {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<ReplayRequest, Refused> {
        let MatchReader(reader) = MatchReader::from_request_parts(parts, app).await?;
        // Browsers name it with no weight. Any other way of asking is left to the compression layer.
        let codings =
            parts.headers.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
        let takes_gzip =
            codings.is_some_and(|list| list.split(',').any(|coding| coding.trim() == "gzip"));
        Ok(ReplayRequest { reader, takes_gzip })
    }
}
