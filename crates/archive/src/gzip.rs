use std::io::{self, Read};

use flate2::{
    Compression,
    read::{GzDecoder, GzEncoder},
};

fn read_all(mut reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map(|_| bytes)
}

pub(crate) fn pack(bytes: &[u8]) -> sqlx::Result<Vec<u8>> {
    Ok(read_all(GzEncoder::new(bytes, Compression::fast()))?)
}

pub(crate) fn unpack(gzipped: &[u8]) -> sqlx::Result<Vec<u8>> {
    Ok(read_all(GzDecoder::new(gzipped))?)
}

pub(crate) fn unpack_text(gzipped: &[u8]) -> io::Result<String> {
    io::read_to_string(GzDecoder::new(gzipped))
}
