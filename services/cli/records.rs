//! Reads a file of match records as people and programs save it.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use hexmoot_rules::record::Record;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Several times the longest match that the turn limit allows.
const RECORD_BYTES_MAX: u64 = 64 << 20;

/// Gives each record with the number of its first line. After a record that is not valid, it goes
/// on with the next.
pub(crate) struct Records {
    text: Box<dyn BufRead>,
    lines_read: usize,
    has_failed: bool,
}

impl Records {
    /// Plain or gzip; UTF-8 or, with a byte order mark, UTF-16; `-` for standard input.
    pub(crate) fn open(path: &Path) -> Result<Records> {
        let unreadable = || format!("cannot read {}", path.display());
        let mut bytes: Box<dyn BufRead> = match path.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ => Box::new(BufReader::new(File::open(path).with_context(unreadable)?)),
        };
        if bytes.fill_buf().with_context(unreadable)?.starts_with(&GZIP_MAGIC) {
            bytes = Box::new(BufReader::new(MultiGzDecoder::new(bytes)));
        }
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Ok(Records { text: Box::new(BufReader::new(text)), lines_read: 0, has_failed: false })
    }

    /// Appends a line, and says whether there was one.
    fn read_line(&mut self, record: &mut Vec<u8>) -> Result<bool> {
        let room = RECORD_BYTES_MAX - record.len() as u64;
        let read = self.text.by_ref().take(room).read_until(b'\n', record)?;
        if record.len() as u64 >= RECORD_BYTES_MAX {
            bail!("a record can have up to {} MiB", RECORD_BYTES_MAX >> 20);
        }
        self.lines_read += 1;
        Ok(read > 0)
    }

    /// One line, or all the lines of a record that a formatter has spread out.
    fn read_record(&mut self, record: &mut Vec<u8>) -> Result<bool> {
        let has_line = self.read_line(record)?;
        if record.trim_ascii() == b"{" {
            let mut line_start = record.len();
            while self.read_line(record)? && record[line_start] != b'}' {
                line_start = record.len();
            }
        }
        Ok(has_line)
    }
}

impl Iterator for Records {
    type Item = (usize, Result<Record>);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_failed {
            let line = self.lines_read + 1;
            let mut record = Vec::new();
            match self.read_record(&mut record) {
                Ok(false) => break,
                Ok(true) if record.trim_ascii().is_empty() => {}
                Ok(true) if record.trim_ascii().starts_with(b"[") => {
                    self.has_failed = true;
                    return Some((
                        line,
                        Err(anyhow!("give one record to a line, not a JSON array")),
                    ));
                }
                Ok(true) => {
                    let parsed = serde_json::from_slice(&record);
                    return Some((
                        line,
                        parsed.map_err(|error| anyhow!("this is not a match record: {error}")),
                    ));
                }
                Err(error) => {
                    self.has_failed = true;
                    return Some((line, Err(error)));
                }
            }
        }
        None
    }
}
