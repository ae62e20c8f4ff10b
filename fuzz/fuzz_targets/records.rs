//! A record is refused, or is replayed and verified without a panic.

#![no_main]

use hexmoot_json::{Documents, LineBreaks};
use hexmoot_rules::record::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let documents = Documents::new(bytes, LineBreaks::EndBeforeNextObject, bytes.len());
    for document in documents.map_while(Result::ok) {
        if let Ok(Ok(record)) = document.json().map(Record::read) {
            let _ = (record.replay(), record.verify());
        }
    }
});
