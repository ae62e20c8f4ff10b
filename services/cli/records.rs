//! Reads a file of match records as people and programs save it.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use hexmoot_json::{Document, Documents, LineBreaks};
use hexmoot_rules::record::{Record, Unreadable};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Several times the longest match that the turn limit allows.
const RECORD_BYTES_MAX: usize = 64 << 20;

/// Gives each record with the number of its first line. After a record that is not valid, it goes
/// on with the next.
pub(crate) struct Records {
    documents: Documents<'static>,
    has_failed: bool,
}

impl Records {
    /// Plain or gzip; UTF-8 or, with a byte order mark, UTF-16; `-` for standard input.
    pub(crate) fn open(path: &Path, line_breaks: LineBreaks) -> Result<Records> {
        let unreadable = || format!("cannot read {}", path.display());
        let mut bytes: Box<dyn BufRead> = match path == "-" {
            true => Box::new(io::stdin().lock()),
            false => Box::new(BufReader::new(File::open(path).with_context(unreadable)?)),
        };
        if bytes.fill_buf().with_context(unreadable)?.starts_with(&GZIP_MAGIC) {
            bytes = Box::new(BufReader::new(MultiGzDecoder::new(bytes)));
        }
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        let documents = Documents::new(text, line_breaks, RECORD_BYTES_MAX);
        Ok(Records { documents, has_failed: false })
    }
}

fn read(document: &Document) -> Result<Record, Unreadable> {
    Record::read(document.json()?)
}

impl Iterator for Records {
    type Item = (usize, Result<Record>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        Some(match self.documents.next()? {
            Ok(document) if document.is_list() => {
                self.has_failed = true;
                (document.first_line(), Err(anyhow!("give one record to a line, not a JSON array")))
            }
            Ok(document) => (document.first_line(), read(&document).map_err(Into::into)),
            Err(error) => (self.documents.line(), Err(error.into())),
        })
    }
}
