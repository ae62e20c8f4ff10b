//! What clients send, well or badly.

use hexmoot_protocol::*;
use hexmoot_rules::{Illegal, Move};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;
use strum::VariantNames;

fn decode(encoding: Encoding, bytes: &[u8]) -> Result<ClientFrame, Fault> {
    encoding.decode(bytes, NESTING_MAX)
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for typed in [
        "K7QM2X",
        " k7qm2x\r\n",
        "k7q-m2x",
        "K7Q M2X",
        "\u{feff}K7Q\u{2013}M2X",
        "Ｋ７ＱＭ２Ｘ",
        "https://example.org/r/k7qm2x",
        "http://localhost:8080/r/K7QM2X/?from=a/b#top",
    ] {
        assert_eq!(typed.parse::<RoomCode>().unwrap().as_str(), "K7QM2X", "{typed}");
    }
    for typed in ["", "K7QM2", "K7QM2XX", "K7QM2O", "K7QM2é", "https://example.org/"] {
        assert_eq!(typed.parse::<RoomCode>(), Err(Fault::BadCode), "{typed}");
    }
}

#[test]
fn both_encodings_carry_the_same_named_fields() {
    let written = json!({"type": "command", "seq": 3, "command":
        {"type": "move", "turn": 0, "move": {"type": "trail", "at": "0,1,NE", "free": true}}});
    let chosen = Move::Trail { at: "0,1,NE".parse().unwrap(), free: true };
    let frame = ClientFrame::Command { seq: 3, command: Command::Move { turn: 0, chosen } };
    for encoding in Encoding::ALL {
        assert_eq!(decode(encoding, &encoding.encode(&written)).as_ref(), Ok(&frame));
        assert_eq!(encoding.decode(&encoding.encode(&frame), NESTING_MAX), Ok(written.clone()));
    }
}

#[test]
fn nesting_is_refused_just_past_the_limit() {
    for encoding in Encoding::ALL {
        let nested = |depth| {
            let padding = (1..depth).fold(json!("[[[\\\"{"), |inner, _| json!([inner]));
            decode(encoding, &encoding.encode(&json!({"type": "ping", "padding": padding})))
        };
        assert_eq!(nested(NESTING_MAX), Ok(ClientFrame::Ping));
        assert_eq!(nested(NESTING_MAX + 1), Err(Fault::Malformed("depth limit exceeded".into())));
    }
}

#[test]
fn a_malformed_command_keeps_its_number_and_is_not_echoed_at_length() {
    for encoding in Encoding::ALL {
        let bytes = encoding
            .encode(&json!({"type": "command", "seq": 9, "command": {"type": "x".repeat(50_000)}}));
        assert!(decode(encoding, &bytes).unwrap_err().to_string().len() < 400);
        assert_eq!(encoding.salvage_seq(&bytes, NESTING_MAX), Some(9));
    }
}

#[test]
fn a_byte_order_mark_is_ignored() {
    assert_eq!(
        decode(Encoding::Json, "\u{feff}{\"type\":\"ping\"}\r\n".as_bytes()),
        Ok(ClientFrame::Ping)
    );
}

#[test]
fn a_token_is_never_printed() {
    let hello = json!({"type": "hello", "room": "K7QM2X", "token": "sesame", "client": "c"});
    let frame = decode(Encoding::Json, hello.to_string().as_bytes()).unwrap();
    assert!(!format!("{frame:?}").contains("sesame"));
}

/// Codes come from the names of variants, so this also stops a rename from breaking clients.
#[test]
fn the_documented_codes_are_the_real_ones() {
    let (_, table) = include_str!("../../../docs/bot-authors/protocol.md")
        .split_once("| About | Codes |")
        .unwrap();
    let mut documented: Vec<&str> = table.split('`').skip(1).step_by(2).collect();
    let mut real = [Fault::VARIANTS, Illegal::VARIANTS].concat();
    documented.sort_unstable();
    real.sort_unstable();
    assert_eq!(documented, real);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(3), ..Default::default() })]

    #[test]
    fn a_damaged_frame_is_refused_or_read_whole(damage in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let frame = json!({"type": "command", "seq": 3, "command": {"type": "move", "turn": 7,
            "move": {"type": "offer", "to": 1, "give": [1, 0, 0, 0, 0], "get": [0, 2, 0, 0, 0]}}});
        for encoding in Encoding::ALL {
            let mut bytes = encoding.encode(&frame);
            for &(place, byte) in &damage {
                let place = place % bytes.len();
                bytes[place] = byte;
            }
            match decode(encoding, &bytes) {
                Ok(frame) => prop_assert_eq!(decode(encoding, &encoding.encode(&frame)), Ok(frame)),
                Err(fault) => prop_assert_eq!(fault.code(), "malformed"),
            }
        }
    }
}
