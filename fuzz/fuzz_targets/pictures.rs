//! An uploaded picture is accepted or refused, without a panic or much memory.

#![no_main]

#[path = "../../services/gateway/src/picture.rs"]
mod picture;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = picture::check(bytes);
});
