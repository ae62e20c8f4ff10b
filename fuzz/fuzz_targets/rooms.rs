//! A stored room is refused, or loads as one that can be stored and loaded again.

#![no_main]

use hexmoot_room::Room;

// The input is the length of the setup in two bytes, the setup, and the state.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&length, rest)) = bytes.split_first_chunk() else { return };
    let Some((setup, state)) = rest.split_at_checked(u16::from_be_bytes(length).into()) else {
        return;
    };
    if let Ok(room) = Room::load(setup, state) {
        Room::load(&room.save_setup(), &room.save_state()).expect("what was stored can be loaded");
    }
});
