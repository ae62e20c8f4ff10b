//! Coming and going: joining, sockets, bots, leaving.

use hexmoot_protocol::{
    BotLevel, ClientId, Colour, Fault, PlayableModules, PlayerId, Reason, Refusal, UserId,
};

use crate::{
    Digest, NewMember, Room, Socket,
    current_match::STAND_IN,
    member::{Member, MemberKind, Person, Presence},
    modules::unplayable,
    names::{guest_name, player_name},
    transaction::Transaction,
};

impl Room {
    pub(crate) fn place_of(&self, account: UserId) -> Option<PlayerId> {
        let people = self.membership.members.iter().filter(|member| member.person().is_some());
        people.filter(|member| member.account == Some(account)).map(|member| member.id).next()
    }

    /// This comes first, so that a stranger learns nothing else of the room.
    pub(crate) fn check_password(&self, given: Option<Digest>) -> Result<(), Fault> {
        match (self.setup.password, given) {
            (Some(_), None) => Err(Fault::PasswordRequired),
            (Some(wanted), Some(given)) if wanted != given => Err(Fault::WrongPassword),
            _ => Ok(()),
        }
    }
}

impl Transaction<'_> {
    pub(crate) fn join(&mut self, new_member: NewMember) -> Result<(), Refusal> {
        if self.membership().is_called_off {
            return Err(Fault::UnknownRoom.into());
        }
        if self.membership().is_closed {
            return Err(Fault::RoomClosed.into());
        }
        self.room().check_client(new_member.modules.as_ref())?;
        let NewMember { token, attempt, account, origin, .. } = new_member;
        if let Some(id) = account.and_then(|account| self.room().place_of(account)) {
            self.person(id)?.token = token;
            return Ok(());
        }
        self.room().check_password(new_member.password)?;
        let mut people = self.membership().members.iter_mut().filter_map(Member::person_mut);
        let asked_before = |person: &&mut Person| {
            person.token == token || (attempt.is_some() && person.attempt == attempt)
        };
        if let Some(person) = people.find(asked_before) {
            person.token = token;
            return Ok(());
        }
        if self.membership().starts_at.is_some() {
            return Err(Fault::MatchStarted.into());
        }
        if self.room().has_removed(&new_member.name, account, origin) {
            return Err(Fault::Removed.into());
        }
        if self.room().is_blocked_by_host(account, &new_member.blocks) {
            return Err(Refusal::from(Fault::Blocked).because(Reason::BlockedByHost));
        }
        self.room().check_finish_rate(&new_member)?;
        Ok(self.admit_person(new_member)?)
    }

    pub(crate) fn admit_person(&mut self, new_member: NewMember) -> Result<(), Fault> {
        let NewMember {
            name,
            account,
            token,
            attempt,
            owners,
            origin,
            blocks,
            finish_rate,
            team,
            ..
        } = new_member;
        let name = player_name(&name, self.policy.name_chars_max)?;
        let name = if account.is_some() { name } else { guest_name(name, &owners) };
        let person = Person {
            token,
            attempt,
            origin,
            unplayable: Vec::new(),
            presence: self.newly_away(),
            clients: Vec::new(),
            ready: false,
            nonce: None,
            stand_in: None,
            chat_rested_at: 0,
        };
        let member = self.admit(self.room().distinct_name(&name), MemberKind::Person(person))?;
        (member.account, member.finish_rate, member.team) = (account, finish_rate, team);
        // What it blocked on an earlier visit may have been unblocked since.
        self.membership().blocks.retain(|block| Some(block.by) != account);
        blocks.into_iter().for_each(|block| self.set_block(block, true));
        Ok(())
    }

    pub(crate) fn add_bot(&mut self, level: BotLevel) -> Result<(), Fault> {
        let name = self.room().free_bot_name().ok_or(Fault::RoomFull)?;
        self.admit(name.into(), MemberKind::Bot(level)).map(drop)
    }

    fn admit(&mut self, name: String, kind: MemberKind) -> Result<&mut Member, Fault> {
        self.room().require_waiting()?;
        let seats = self.room().setup.options().seats;
        let membership = self.membership();
        let is_free =
            |colour: &Colour| membership.members.iter().all(|member| member.colour != *colour);
        let colour = Colour::for_seats(seats).iter().copied().find(is_free);
        let colour =
            colour.filter(|_| membership.members.len() < seats.into()).ok_or(Fault::RoomFull)?;
        let id = membership.next_player;
        membership.members.push(Member {
            id,
            name,
            account: None,
            colour,
            team: None,
            finish_rate: None,
            excuse: None,
            kind,
        });
        membership.next_player.0 += 1;
        self.member(id)
    }

    pub(crate) fn connect(
        &mut self,
        token: Digest,
        socket: Socket,
        client: ClientId,
        fresh: bool,
        modules: Option<&PlayableModules>,
    ) -> Result<(), Fault> {
        let id = self.room().holder_of(token).ok_or(Fault::BadToken)?;
        if self.membership().is_called_off {
            return Err(Fault::CalledOff);
        }
        if self.membership().aside_since.is_some() && !fresh {
            return Err(Fault::PutAside);
        }
        self.room().check_client(modules).map_err(|fault| match fault {
            Fault::Unavailable => Fault::Reconnect,
            other => other,
        })?;
        let person = self.member(id)?.person_mut().ok_or(Fault::BadToken)?;
        // One client's two sockets can arrive in either order, so the loser may try again.
        let close_reason =
            if person.is_using(&client) { Fault::Reconnect } else { Fault::Replaced };
        let rival = match person.presence {
            Presence::Connected(other) if other != socket => Some(other),
            _ => None,
        };
        if rival.is_some() && !fresh {
            return Err(close_reason);
        }
        person.presence = Presence::Connected(socket);
        (person.attempt, person.unplayable) = (None, unplayable(modules));
        person.switch_to(client);
        self.change.dismissed.extend(rival.map(|other| (other, close_reason)));
        self.set_excuse(id, None)?;
        if fresh { self.take_back(id) } else { Ok(()) }
    }

    pub(crate) fn disconnect(&mut self, socket: Socket) -> Result<(), Fault> {
        let id = self.room().member_on(socket).ok_or(Fault::Replaced)?.id;
        self.excuse_if_last(id)?;
        self.set_presence(id, self.newly_away())
    }

    /// Their holders keep their places.
    pub(crate) fn close_sockets(&mut self, close_reason: Fault) -> Result<(), Refusal> {
        for socket in self.room().sockets().collect::<Vec<_>>() {
            self.disconnect(socket)?;
            self.change.dismissed.push((socket, close_reason.clone()));
        }
        Ok(())
    }

    pub(crate) fn set_presence(&mut self, id: PlayerId, presence: Presence) -> Result<(), Fault> {
        self.person(id)?.presence = presence;
        Ok(())
    }

    /// Ends the match, and sends out players and spectators. The room then goes as soon as it may.
    pub(crate) fn close(&mut self) -> Result<(), Refusal> {
        self.abandon();
        self.close_to_newcomers();
        let people = self.membership().members.iter().filter(|member| member.person().is_some());
        let people: Vec<PlayerId> = people.map(|member| member.id).collect();
        people.into_iter().try_for_each(|id| self.dismiss(id, Fault::RoomClosed))
    }

    /// Nobody else may join or watch, and no match starts.
    pub(crate) fn close_to_newcomers(&mut self) {
        let settings = &mut self.setup().choices.settings;
        (settings.public, settings.spectators) = (false, false);
        let membership = self.membership();
        (membership.is_closed, membership.starts_at) = (true, None);
    }

    /// Takes a member out for good. In a match the seat keeps its name, and forfeits unless a bot plays on.
    pub(crate) fn dismiss(&mut self, id: PlayerId, close_reason: Fault) -> Result<(), Refusal> {
        let room = self.room();
        let plays_on = match room.table {
            Some(_) => (room.has_teams() || room.table_replaces_leavers()) && room.is_playing(id),
            None => room.is_tournament_table(),
        };
        let member = self.member(id)?;
        let socket = member.socket();
        member.kind = if plays_on { MemberKind::Replaced(STAND_IN) } else { MemberKind::Left };
        self.change.dismissed.extend(socket.map(|socket| (socket, close_reason)));
        if self.room().table.is_none() && !plays_on {
            self.membership().members.retain(|member| member.id != id);
        }
        if plays_on { Ok(()) } else { self.forfeit_if_playing(id) }
    }
}
