//! Makes a room from a request.

use std::sync::Arc;

use hexmoot_protocol::{
    Fault, InField, Millis, Refusal, RoomCode, Settings, Stage, TournamentSettings, time::millis,
};
use hexmoot_rules::Secret;

use crate::{
    Change, NewRoom, Policy, Room,
    names::player_name,
    play_on::KeptPosition,
    room::Membership,
    setup::{CheckedSettings, Setup},
    transaction::Transaction,
};

/// By how much the clocks of two nodes may differ without a room being made twice.
const CREATION_MARGIN: Millis = 2_000;

impl Room {
    /// `root` must be random: all of the room's chance follows from it. It deals a board: see
    /// [`Input::may_deal`].
    pub fn create(
        code: RoomCode,
        new_room: NewRoom,
        root: Secret,
        now: Millis,
        policy: &Policy,
    ) -> Result<Change, Refusal> {
        let NewRoom {
            host,
            name,
            public,
            spectators,
            options,
            map,
            bots,
            party,
            rated,
            expires_at,
            tournament,
            kept,
        } = new_room;
        if expires_at.is_some_and(|at| at < now) {
            return Err(Fault::TicketSpent.into());
        }
        let host_name = player_name(&host.name, policy.name_chars_max).in_field("player_name")?;
        let name = name.filter(|name| !name.trim().is_empty()).unwrap_or(host_name);
        // A table bears the name of its tournament, which may be longer than a room's.
        let name_chars_max = if tournament.is_some() {
            TournamentSettings::NAME_CHARS_MAX
        } else {
            policy.name_chars_max
        };
        let settings = Settings { name, public, spectators, options };
        let choices = CheckedSettings::check(
            settings,
            map,
            None,
            &Policy { name_chars_max, ..policy.clone() },
        )?;
        let position = kept.map(KeptPosition::after).transpose()?;
        let (board_seed, deal) = match &position {
            Some(position) => (position.board_seed.clone(), position.deal.clone()),
            None => choices.deal(&root, 1)?,
        };
        let setup = Arc::new(Setup {
            code,
            created_at: now,
            kept_until: expires_at.map(|at| at + CREATION_MARGIN),
            address: host.origin.address,
            choices,
            password: host.password,
            root,
            match_number: 1,
            hands_delay: millis(policy.hands_delay),
            board_seed,
            deal,
            rated,
            dev_tools: policy.dev_tools,
            archives: policy.archives,
            tournament,
            played_on: None,
            last_recorded: 0,
            match_format: 0,
            chat_format: 0,
            bots_format: 0,
            unarchived: Vec::new(),
        });
        let membership = Membership { changed_at: now, ..Membership::default() };
        let mut transaction = Transaction {
            change: Change::to(Room { setup, membership, table: None }),
            now,
            policy,
        };
        transaction.change.setup_changed = true;
        transaction.admit_person(host)?;
        party.iter().flatten().try_for_each(|guest| transaction.admit_person(guest.clone()))?;
        bots.into_iter().try_for_each(|level| transaction.add_bot(level))?;
        transaction.membership().starts_at = party.map(|_| transaction.gathering_ends_at());
        position.map(|position| transaction.play_on(position)).transpose()?;
        transaction.finish(Stage::Waiting)
    }
}
