//! Who may give which command, and the small ones themselves.

use hexmoot_board::MapFile;
use hexmoot_protocol::{Command, Fault, PlayerId, Reason, Refusal, Seq, Settings};

use crate::{
    Socket, member::Member, setup::CheckedSettings, tournament::is_refused_at_table,
    transaction::Transaction,
};

const NONCE_BYTES_MAX: usize = 64;

fn is_for_host(command: &Command) -> bool {
    match command {
        Command::Move { .. }
        | Command::Ready { .. }
        | Command::Rename { .. }
        | Command::PickColour { .. }
        | Command::Chat { .. }
        | Command::TeamChat { .. }
        | Command::PickTeam { .. }
        | Command::TakeBack
        | Command::Pause { .. }
        | Command::PutAside
        | Command::PickPlace { .. }
        | Command::Drafting { .. }
        | Command::SetBotPace { .. }
        | Command::Dev { .. }
        | Command::Leave => false,
        Command::Configure { .. }
        | Command::AddBot { .. }
        | Command::Remove { .. }
        | Command::Readmit { .. }
        | Command::MakeHost { .. }
        | Command::Start
        | Command::SettleAbsence { .. }
        | Command::Rematch => true,
    }
}

impl Transaction<'_> {
    pub(crate) fn command(
        &mut self,
        socket: Socket,
        seq: Seq,
        command: Command,
    ) -> Result<(), Refusal> {
        // The hello may be lost or late; the gateway's next reminder settles it either way.
        let sender = self.room().member_on(socket).ok_or(Fault::Unavailable)?.id;
        self.acknowledge(sender, seq)?;
        self.set_excuse(sender, None)?;
        if self.room().is_tournament_table()
            && (is_for_host(&command) || is_refused_at_table(&command))
        {
            return Err(Fault::TournamentTable.into());
        }
        let membership = &self.room().membership;
        if is_for_host(&command) && (sender != membership.host || membership.starts_at.is_some()) {
            return Err(Fault::NotHost.into());
        }
        match command {
            Command::Move { turn, chosen } => self.play_as(sender, turn, chosen, seq)?,
            Command::Ready { ready, nonce } => self.set_ready(sender, ready, nonce)?,
            Command::Rename { name, owners } => self.rename(sender, &name, &owners)?,
            Command::PickColour { colour } => self.pick_colour(sender, colour)?,
            Command::Chat { text } => self.chat(sender, &text, Vec::new())?,
            Command::TeamChat { text } => {
                self.chat(sender, &text, self.room().teammates(sender)?)?
            }
            Command::PickTeam { player, team } => self.pick_team(sender, player, team)?,
            Command::TakeBack => self.take_back(sender)?,
            Command::Pause { agree } => self.answer_pause(sender, agree)?,
            Command::PutAside => self.ask_to_put_aside(sender)?,
            Command::PickPlace { place } => self.pick_place(sender, place)?,
            Command::Drafting { on } => self.set_drafting(sender, on)?,
            Command::SetBotPace { pace } => self.set_bot_pace(pace)?,
            Command::Leave => {
                self.excuse_if_nobody_waits(sender)?;
                self.dismiss(sender, Fault::Left)?
            }
            Command::Configure { settings, map_file } => {
                self.configure(*settings, map_file.map(|file| *file))?
            }
            Command::AddBot { level } => self.add_bot(level)?,
            Command::Remove { player } => self.remove(player)?,
            Command::Readmit { player } => self.readmit(player)?,
            Command::MakeHost { player } => self.make_host(player)?,
            Command::Start => self.start()?,
            Command::SettleAbsence { player, choice } => self.settle_absence(player, choice)?,
            Command::Rematch => self.rematch()?,
            Command::Dev { tool } => self.use_tool(tool)?,
        }
        Ok(())
    }

    fn set_ready(&mut self, id: PlayerId, ready: bool, nonce: Option<String>) -> Result<(), Fault> {
        self.room().require_waiting()?;
        if nonce.as_ref().is_some_and(|nonce| nonce.len() > NONCE_BYTES_MAX) {
            return Err(Fault::misuse(format!("A nonce can have up to {NONCE_BYTES_MAX} bytes.")));
        }
        let person = self.person(id)?;
        (person.ready, person.nonce) = (ready, nonce);
        Ok(())
    }

    pub(crate) fn clear_ready_marks(&mut self) {
        for person in self.membership().members.iter_mut().filter_map(Member::person_mut) {
            (person.ready, person.nonce) = (false, None);
        }
    }

    fn configure(&mut self, settings: Settings, map: Option<MapFile>) -> Result<(), Refusal> {
        self.room().require_waiting()?;
        let before = self.room().setup.choices.clone();
        let choices = CheckedSettings::check(settings, map, Some(&before), self.policy)?;
        let present = self.membership().members.len();
        if present > choices.settings.options.seats.into() {
            let reason = Reason::SeatsInUse { players: present };
            return Err(Fault::BadField(reason).into());
        }
        self.room().check_members_can_play(&choices.needed_modules())?;
        let deals_anew = !choices.deals_like(&before);
        if deals_anew || choices.settings.options != before.settings.options {
            self.clear_ready_marks();
        }
        self.setup().choices = choices;
        self.recolour();
        if deals_anew {
            self.setup().deal_board()?;
        }
        Ok(())
    }

    fn make_host(&mut self, player: PlayerId) -> Result<(), Fault> {
        if self.room().member(player)?.socket().is_none() {
            return Err(Fault::BadField(Reason::HostNotPresent));
        }
        self.membership().host = player;
        Ok(())
    }
}
