//! Commands that run to their end.

use std::process::Output;

use serde_json::Value;

use super::hexmoot;

pub(crate) async fn run(arguments: &[&str]) -> Output {
    hexmoot(arguments).output().await.unwrap()
}

pub(crate) fn lines(text: &[u8]) -> Vec<Value> {
    serde_json::Deserializer::from_slice(text).into_iter().map(Result::unwrap).collect()
}

#[track_caller]
pub(crate) fn assert_fails_in_one_line(output: Output, wanted: &str) -> String {
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.contains(wanted), "{said}");
    said
}
