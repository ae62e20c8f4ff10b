use std::sync::Arc;

use hexmoot_protocol::{Excuse, Fault, Millis, PlayerId, Refusal, Stage};
use hexmoot_rules::is_default;
use serde::{Deserialize, Serialize};

use crate::{
    Block, Change, Digest, Input, Policy, Socket, current_match::CurrentMatch, member::Member,
    removal::Removed, setup::Setup, step::Mover, transaction::Transaction,
};

#[derive(Clone, Debug)]
pub struct Room {
    pub(crate) setup: Arc<Setup>,
    pub(crate) membership: Membership,
    /// From the start of a match until the rematch.
    pub(crate) table: Option<CurrentMatch>,
}

/// Who is in the room.
#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
    bool => #[serde(default, skip_serializing_if = "is_default")],
    u32 => #[serde(default, skip_serializing_if = "is_default")],
    Vec => #[serde(default, skip_serializing_if = "Vec::is_empty")],
)]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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

impl Room {
    pub fn apply(&self, input: Input, now: Millis, policy: &Policy) -> Result<Change, Refusal> {
        let mut transaction = Transaction { change: Change::to(self.clone()), now, policy };
        match input {
            Input::Resume => {}
            // The clock can be set back at any moment, and this change would hide that it was.
            _ if now < self.changed_at() => transaction.shift_deadlines(),
            _ if self.waits_for_players() => transaction.freeze_clocks(),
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
                transaction.shift_deadlines();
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
