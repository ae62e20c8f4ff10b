//! Whatever a client sends is refused, or read as something that can be written and read again.

#![no_main]

use hexmoot_protocol::*;
use serde::{Serialize, de::DeserializeOwned};

fn check<T: Serialize + DeserializeOwned>(encoding: Encoding, bytes: &[u8]) {
    let Ok(message) = encoding.decode::<T>(bytes, NESTING_MAX) else { return };
    // A gateway passes what it has read on to a room in MessagePack, whatever it came in.
    for onward in Encoding::ALL {
        let written = onward.encode(&message);
        let read: T = onward.decode(&written, NESTING_MAX).expect("what was written can be read");
        assert_eq!(onward.encode(&read), written);
    }
}

fn check_bodies(bytes: &[u8]) {
    macro_rules! each {
        ($($body:ty)*) => { $(check::<$body>(Encoding::Json, bytes);)* };
    }
    each! {
        Announce CastVote CreateApiToken CreateConversation CreateRoom DeleteAccount EditAccount
        EditClub EditLeague EditMessage EditPage Enter FileReport ForgotPassword ImposeSanction
        Invite JoinClub JoinRoom LinkIdentity Login MarkRead OidcFinish OidcLogin OrganiserAction
        PlanMaintenance PlanTournament PlayOn Preferences Refresh Register RenameGroup ResetPassword
        SendMessage SetClubRole SetEmail SiteDetails UnlinkIdentity VerifyEmail WordLists
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for encoding in Encoding::ALL {
        check::<ClientFrame>(encoding, bytes);
        encoding.salvage_seq(bytes, NESTING_MAX);
    }
    check_bodies(bytes);
    let _ = patch::Reader::default().read(bytes);
    if let Ok(Ok(code)) = str::from_utf8(bytes).map(str::parse::<RoomCode>) {
        assert_eq!(code.as_str().parse(), Ok(code));
    }
    // Random bytes seldom make a frame in MessagePack, so each one in JSON is damaged in that too.
    if let Ok(frame) = Encoding::Json.decode::<ClientFrame>(bytes, NESTING_MAX) {
        let mut packed = Encoding::MessagePack.encode(&frame);
        let hash =
            bytes.iter().fold(0_usize, |hash, &byte| hash.wrapping_mul(31) ^ usize::from(byte));
        let place = (hash >> 8) % packed.len();
        packed[place] = hash as u8;
        check::<ClientFrame>(Encoding::MessagePack, &packed);
    }
});
