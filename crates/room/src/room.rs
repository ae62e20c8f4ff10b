use std::sync::Arc;

use hexmoot_protocol::{Fault, Millis, PlayerId, Refusal, RoomCode, Settings, Stage};
use hexmoot_rules::{Secret, is_default};
use serde::{Deserialize, Serialize};

use crate::{
    Block, Change, Digest, Founding, Input, Policy, Socket,
    member::{Member, Person},
    names::player_name,
    policy::millis,
    removal::Removed,
    setup::{Choices, Setup},
    step::Mover,
    table::Table,
};

/// By how much the clocks of two nodes may differ without a room being made twice.
const FOUNDING_MARGIN: Millis = 2_000;

#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) setup: Arc<Setup>,
    pub(crate) company: Company,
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
pub(crate) struct Company {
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
    /// Set while a room that the queue has formed gathers.
    pub(crate) starts_at: Option<Millis>,
    pub(crate) is_closed: bool,
    /// It is closed because not all of a rated party accepted.
    pub(crate) is_called_off: bool,
    pub(crate) empty_since: Option<Millis>,
    pub(crate) changed_at: Millis,
}

/// A change in the making. If any part of it is refused, all of it is dropped.
pub(crate) struct Draft<'a> {
    pub(crate) change: Change,
    pub(crate) now: Millis,
    pub(crate) policy: &'a Policy,
}

impl Room {
    /// `root` must be random: all of the room's chance follows from it. It deals a board: see
    /// [`Input::may_deal`].
    pub fn found(
        code: RoomCode,
        founding: Founding,
        root: Secret,
        now: Millis,
        policy: &Policy,
    ) -> Result<Change, Refusal> {
        let Founding {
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
        } = founding;
        if expires_at.is_some_and(|at| at < now) {
            return Err(Fault::TicketSpent.into());
        }
        let host_name = player_name(&host.name, policy.name_chars_max)
            .map_err(|fault| fault.about("player_name"))?;
        let name = name.filter(|name| !name.trim().is_empty()).unwrap_or(host_name);
        let choices =
            Choices::check(Settings { name, public, spectators, options }, map, None, policy)?;
        let (board_seed, deal) = choices.deal(&root, 1)?;
        let setup = Arc::new(Setup {
            code,
            created_at: now,
            kept_until: expires_at.map(|at| at + FOUNDING_MARGIN),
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
            last_sealed: 0,
            unarchived: Vec::new(),
        });
        let company = Company {
            members: Vec::new(),
            removed: Vec::new(),
            blocks: Vec::new(),
            host: PlayerId(0),
            next_player: PlayerId(0),
            chat_count: 0,
            gallery_count: 0,
            watchers: 0,
            starts_at: None,
            is_closed: false,
            is_called_off: false,
            empty_since: None,
            changed_at: now,
        };
        let mut draft =
            Draft { change: Change::to(Room { setup, company, table: None }), now, policy };
        draft.change.setup_changed = true;
        draft.admit_person(host)?;
        party.iter().flatten().try_for_each(|guest| draft.admit_person(guest.clone()))?;
        bots.into_iter().try_for_each(|level| draft.add_bot(level))?;
        draft.company().starts_at = party.map(|_| draft.gathering_ends_at());
        draft.finish(Stage::Waiting)
    }

    pub fn apply(&self, input: Input, now: Millis, policy: &Policy) -> Result<Change, Refusal> {
        let mut draft = Draft { change: Change::to(self.clone()), now, policy };
        match input {
            Input::Join(joining) => draft.join(joining)?,
            Input::Connect { token, socket, client, fresh, modules } => {
                draft.connect(token, socket, client, fresh, modules.as_ref())?;
            }
            Input::Disconnect(socket) => draft.disconnect(socket)?,
            Input::Command { socket, seq, command } => draft.command(socket, seq, command)?,
            Input::BotMove { seat, chosen } => draft.play(seat, chosen, Mover::Server)?,
            Input::TimedOut { seat, chosen } => draft.play(seat, chosen, Mover::Clock)?,
            Input::Stuck(seat) => draft.play_anything(seat)?,
            Input::Watchers(count) => draft.company().watchers = count,
            Input::Remark(remark) => draft.remark(remark)?,
            Input::Sealed(sealed) => draft.keep_sealed(sealed),
            Input::Archived(id) => draft.forget_sealed(&id),
            Input::Close => draft.close()?,
            Input::Expel(account) => {
                draft.dismiss(self.place_of(account).ok_or(Fault::UnknownPlayer)?, Fault::Banned)?
            }
            Input::Erase(deleted) => draft.erase(&deleted)?,
            Input::SetBlock { block, is_blocked } => draft.set_block(block, is_blocked),
            Input::Tick => {
                draft.mark_overdue();
                draft.abandon_if_deserted();
            }
            Input::Resume => {
                draft.forgive_outage();
                if self.setup.dev_tools != policy.dev_tools {
                    draft.setup().dev_tools = policy.dev_tools;
                }
            }
        }
        draft.finish(self.stage())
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
        self.company.members.iter().filter_map(Member::socket)
    }

    pub fn holder_of(&self, token: Digest) -> Option<PlayerId> {
        let holds = |member: &&Member| member.person().is_some_and(|person| person.token == token);
        self.company.members.iter().find(holds).map(|member| member.id)
    }

    pub(crate) fn member(&self, id: PlayerId) -> Result<&Member, Fault> {
        self.company.members.iter().find(|member| member.id == id).ok_or(Fault::UnknownPlayer)
    }

    pub(crate) fn member_on(&self, socket: Socket) -> Option<&Member> {
        self.company.members.iter().find(|member| member.socket() == Some(socket))
    }

    pub(crate) fn require_waiting(&self) -> Result<(), Fault> {
        if self.table.is_none() { Ok(()) } else { Err(Fault::MatchStarted) }
    }
}

impl Draft<'_> {
    pub(crate) fn room(&self) -> &Room {
        &self.change.room
    }

    pub(crate) fn company(&mut self) -> &mut Company {
        &mut self.change.room.company
    }

    pub(crate) fn setup(&mut self) -> &mut Setup {
        self.change.setup_changed = true;
        Arc::make_mut(&mut self.change.room.setup)
    }

    pub(crate) fn member(&mut self, id: PlayerId) -> Result<&mut Member, Fault> {
        self.company().members.iter_mut().find(|member| member.id == id).ok_or(Fault::UnknownPlayer)
    }

    pub(crate) fn person(&mut self, id: PlayerId) -> Result<&mut Person, Fault> {
        self.member(id)?.person_mut().ok_or(Fault::UnknownPlayer)
    }

    fn finish(mut self, stage_before: Stage) -> Result<Change, Refusal> {
        self.end_gathering_if_due()?;
        if self.room().stage() == Stage::PostGame && stage_before != Stage::PostGame {
            self.note_leavers();
        }
        self.feed_if_match_moved(stage_before);
        self.pass_on_absent_host();
        let now = self.now;
        let is_empty = self.room().sockets().next().is_none();
        let company = self.company();
        company.empty_since = is_empty.then(|| company.empty_since.unwrap_or(now));
        company.changed_at = now;
        Ok(self.change)
    }
}
