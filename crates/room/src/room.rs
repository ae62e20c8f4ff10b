use std::sync::Arc;

use hexmoot_protocol::{
    Excuse, Fault, Millis, PlayerId, Refusal, RoomCode, Settings, Stage, TournamentSettings,
    formats,
};
use hexmoot_rules::{Secret, is_default};
use serde::{Deserialize, Serialize};

use crate::{
    Block, Change, Digest, Input, NewRoom, Policy, Socket,
    member::{Member, Person},
    names::player_name,
    play_on::KeptPosition,
    policy::millis,
    removal::Removed,
    setup::{Choices, Setup},
    step::Mover,
    table::Table,
};

/// By how much the clocks of two nodes may differ without a room being made twice.
const CREATION_MARGIN: Millis = 2_000;

#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) setup: Arc<Setup>,
    pub(crate) membership: Membership,
    /// From the start of a match until the rematch.
    pub(crate) table: Option<Table>,
}

/// Who is in the room.
#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
    bool => #[serde(default, skip_serializing_if = "is_default")],
    u32 => #[serde(default, skip_serializing_if = "is_default")],
    Vec => #[serde(default, skip_serializing_if = "Vec::is_empty")],
)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Membership {
    /// In the order that they joined.
    #[serde_with(skip_apply)]
    pub(crate) members: Vec<Member>,
    pub(crate) removed: Vec<Removed>,
    pub(crate) blocks: Vec<Block>,
    pub(crate) host: PlayerId,
    pub(crate) next_player: PlayerId,
    pub(crate) chat_count: u32,
    pub(crate) gallery_count: u32,
    pub(crate) watchers: u32,
    /// Set while a room that the queue or a tournament has formed gathers.
    pub(crate) starts_at: Option<Millis>,
    /// Whether a table's players have been told of it.
    pub(crate) is_called: bool,
    /// While a table's players choose their places: who has each.
    pub(crate) places: Vec<Option<PlayerId>>,
    /// When a table's match is stopped.
    pub(crate) ends_at: Option<Millis>,
    pub(crate) aside_since: Option<Millis>,
    pub(crate) is_closed: bool,
    /// It is closed because not all of a rated party accepted.
    pub(crate) is_called_off: bool,
    pub(crate) empty_since: Option<Millis>,
    pub(crate) changed_at: Millis,
}

/// A change in the making. If any part of it is refused, all of it is dropped.
pub(crate) struct Transaction<'a> {
    pub(crate) change: Change,
    pub(crate) now: Millis,
    pub(crate) policy: &'a Policy,
}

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
        let host_name = player_name(&host.name, policy.name_chars_max)
            .map_err(|fault| fault.about("player_name"))?;
        let name = name.filter(|name| !name.trim().is_empty()).unwrap_or(host_name);
        // A table bears the name of its tournament, which may be longer than a room's.
        let name_chars_max = if tournament.is_some() {
            TournamentSettings::NAME_CHARS_MAX
        } else {
            policy.name_chars_max
        };
        let settings = Settings { name, public, spectators, options };
        let choices =
            Choices::check(settings, map, None, &Policy { name_chars_max, ..policy.clone() })?;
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
        let membership = Membership {
            members: Vec::new(),
            removed: Vec::new(),
            blocks: Vec::new(),
            host: PlayerId(0),
            next_player: PlayerId(0),
            chat_count: 0,
            gallery_count: 0,
            watchers: 0,
            starts_at: None,
            is_called: false,
            places: Vec::new(),
            ends_at: None,
            aside_since: None,
            is_closed: false,
            is_called_off: false,
            empty_since: None,
            changed_at: now,
        };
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

    pub fn apply(&self, input: Input, now: Millis, policy: &Policy) -> Result<Change, Refusal> {
        let mut transaction = Transaction { change: Change::to(self.clone()), now, policy };
        match input {
            Input::Resume => {}
            // The clock can be set back at any moment, and this change would hide that it was.
            _ if now < self.changed_at() => transaction.forgive_outage(),
            _ if self.waits_for_players() => transaction.stand_still(),
            _ => {}
        }
        if self.setup.archives != policy.archives {
            transaction.setup().archives = policy.archives;
        }
        match input {
            Input::Join(new_member) => transaction.join(new_member)?,
            Input::Connect { token, socket, client, fresh, modules } => {
                transaction.connect(token, socket, client, fresh, modules.as_ref())?;
            }
            Input::Disconnect(socket) => transaction.disconnect(socket)?,
            Input::CutOff(socket) => {
                let id = self.member_on(socket).ok_or(Fault::Replaced)?.id;
                transaction.set_excuse(id, Some(Excuse::ServerFault))?;
                transaction.disconnect(socket)?;
            }
            Input::Command { socket, seq, command } => transaction.command(socket, seq, command)?,
            Input::BotMove { seat, chosen } => transaction.play(seat, chosen, Mover::Server)?,
            Input::TimedOut { seat, chosen } => transaction.play(seat, chosen, Mover::Clock)?,
            Input::Stuck(seat) => transaction.play_anything(seat)?,
            Input::Watchers(count) => transaction.membership().watchers = count,
            Input::SpectatorLine(spectator_line) => transaction.spectator_line(spectator_line)?,
            Input::FinishedMatch(finished) => transaction.keep_finished(finished),
            Input::Archived(id) => transaction.forget_finished(&id),
            Input::Close => transaction.close()?,
            Input::Expel(account) => transaction
                .dismiss(self.place_of(account).ok_or(Fault::UnknownPlayer)?, Fault::banned())?,
            Input::ExpelPlayer(id) => {
                transaction.person(id)?;
                transaction.dismiss(id, Fault::banned())?;
            }
            Input::Erase(deleted) => transaction.erase(&deleted)?,
            Input::SetBlock { block, is_blocked } => transaction.set_block(block, is_blocked),
            Input::TableOrders(orders) => transaction.follow_orders(&orders)?,
            Input::Tick => {
                transaction.mark_overdue();
                transaction.put_aside_if_given_up()?;
                transaction.abandon_if_deserted();
            }
            Input::Resume => {
                transaction.forgive_outage();
                transaction.excuse_all_present()?;
                if self.setup.dev_tools != policy.dev_tools {
                    transaction.setup().dev_tools = policy.dev_tools;
                }
            }
        }
        transaction.finish(self.stage())
    }

    pub fn stage(&self) -> Stage {
        match &self.table {
            None => Stage::Waiting,
            Some(table) if table.game.outcome().is_none() => Stage::Playing,
            Some(_) => Stage::PostGame,
        }
    }

    pub fn match_number(&self) -> u32 {
        self.setup.match_number
    }

    pub fn sockets(&self) -> impl Iterator<Item = Socket> {
        self.membership.members.iter().filter_map(Member::socket)
    }

    pub fn holder_of(&self, token: Digest) -> Option<PlayerId> {
        let holds = |member: &&Member| member.person().is_some_and(|person| person.token == token);
        self.membership.members.iter().find(holds).map(|member| member.id)
    }

    pub(crate) fn member(&self, id: PlayerId) -> Result<&Member, Fault> {
        self.membership.members.iter().find(|member| member.id == id).ok_or(Fault::UnknownPlayer)
    }

    pub(crate) fn member_on(&self, socket: Socket) -> Option<&Member> {
        self.membership.members.iter().find(|member| member.socket() == Some(socket))
    }

    pub(crate) fn require_waiting(&self) -> Result<(), Fault> {
        if self.table.is_none() { Ok(()) } else { Err(Fault::MatchStarted) }
    }
}

impl Transaction<'_> {
    pub(crate) fn room(&self) -> &Room {
        &self.change.room
    }

    pub(crate) fn membership(&mut self) -> &mut Membership {
        &mut self.change.room.membership
    }

    pub(crate) fn setup(&mut self) -> &mut Setup {
        self.change.setup_changed = true;
        Arc::make_mut(&mut self.change.room.setup)
    }

    /// For what an older node would misread in the match.
    pub(crate) fn raise_format(&mut self, format: u32) {
        let setup = &self.room().setup;
        if format > setup.choices.format().max(setup.match_format) {
            self.setup().match_format = format;
        }
    }

    fn follow_bots_format(&mut self) {
        let Room { setup, membership, .. } = self.room();
        let bots = membership.members.iter().filter_map(Member::bot);
        let needed = bots.map(|level| level.format(setup.rated)).max();
        let needed = needed.filter(|&format| format > formats::FIRST).unwrap_or_default();
        if needed != setup.bots_format {
            self.setup().bots_format = needed;
        }
    }

    pub(crate) fn member(&mut self, id: PlayerId) -> Result<&mut Member, Fault> {
        self.membership()
            .members
            .iter_mut()
            .find(|member| member.id == id)
            .ok_or(Fault::UnknownPlayer)
    }

    pub(crate) fn person(&mut self, id: PlayerId) -> Result<&mut Person, Fault> {
        self.member(id)?.person_mut().ok_or(Fault::UnknownPlayer)
    }

    fn finish(mut self, stage_before: Stage) -> Result<Change, Refusal> {
        self.end_gathering_if_due()?;
        self.follow_bots_format();
        self.stop_table_if_due();
        if self.room().stage() == Stage::PostGame && stage_before != Stage::PostGame {
            self.note_leavers();
        }
        self.feed_if_match_moved(stage_before);
        self.pass_on_absent_host();
        self.begin_pause_if_agreed()?;
        let now = self.now;
        let is_empty = self.room().sockets().next().is_none();
        let membership = self.membership();
        membership.empty_since = is_empty.then(|| membership.empty_since.unwrap_or(now));
        membership.changed_at = now;
        self.take_up_if_anybody_is_back();
        Ok(self.change)
    }
}
