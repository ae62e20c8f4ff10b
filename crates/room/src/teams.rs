//! Who is in which team. People pick theirs, and everybody else fills the places that are left.

use hexmoot_protocol::{Fault, PlayerId, Reason, Refusal};
use hexmoot_rules::Module;

use crate::{Room, member::Member, transaction::Transaction};

const TEAMS: [u8; 2] = [0, 1];

impl Room {
    pub(crate) fn has_teams(&self) -> bool {
        self.setup.options().modules.contains(&Module::Teams)
    }

    /// `None` in a room without teams.
    pub(crate) fn team_of(&self, id: PlayerId) -> Option<u8> {
        if !self.has_teams() {
            return None;
        }
        let before_start =
            || self.planned_teams().into_iter().find(|&(each, _)| each == id).map(|(_, team)| team);
        self.seat_of(id).map(|seat| seat.team()).or_else(before_start)
    }

    /// Picks come first, as far as there is room for them, and then the smaller team gets the next player.
    fn planned_teams(&self) -> Vec<(PlayerId, u8)> {
        let (size, mut sizes) = (self.setup.options().seats / 2, [0; 2]);
        let mut members: Vec<&Member> = self.membership.members.iter().collect();
        members.sort_by_key(|member| member.team.is_none());
        let place = |member: &Member| {
            let picked = member.team.filter(|&team| sizes[usize::from(team)] < size);
            let team = picked.unwrap_or(u8::from(sizes[1] < sizes[0]));
            sizes[usize::from(team)] += 1;
            (member.id, team)
        };
        members.into_iter().map(place).collect()
    }

    /// The player's whole team, in a match.
    pub(crate) fn teammates(&self, id: PlayerId) -> Result<Vec<PlayerId>, Fault> {
        let team = self.team_of(id).ok_or(Fault::BadField(Reason::NoTeams))?;
        let players = self.table.as_ref().ok_or(Fault::MatchNotStarted)?.progress.players.iter();
        Ok(players.copied().filter(|&other| self.team_of(other) == Some(team)).collect())
    }
}

impl Transaction<'_> {
    pub(crate) fn pick_team(
        &mut self,
        sender: PlayerId,
        player: PlayerId,
        team: u8,
    ) -> Result<(), Refusal> {
        let room = self.room();
        room.require_waiting()?;
        room.member(player)?;
        let left = room.team_of(player).ok_or(Fault::BadField(Reason::NoTeams))?;
        if !TEAMS.contains(&team) {
            return Err(Fault::misuse("A team is 0 or 1.".to_owned()).into());
        }
        let is_host = sender == room.membership.host;
        if sender != player && !is_host {
            return Err(Fault::NotHost.into());
        }
        if left == team {
            return Ok(());
        }
        // In a full team, a bot makes way before a person. Only the host can move a person out.
        let before = room.planned_teams();
        let mut there: Vec<&Member> = room
            .membership
            .members
            .iter()
            .filter(|member| before.contains(&(member.id, team)))
            .collect();
        there.sort_by_key(|member| (member.bot().is_some(), member.team.is_none()));
        let ousted =
            there.last().filter(|_| there.len() >= usize::from(room.setup.options().seats / 2));
        if ousted.is_some_and(|member| member.bot().is_none() && !is_host) {
            return Err(Fault::BadField(Reason::TeamFull).into());
        }
        let moves = ousted.map(|member| (member.id, left)).into_iter().chain([(player, team)]);
        // All others stay where they are.
        for (id, team) in before.into_iter().chain(moves.collect::<Vec<_>>()) {
            self.member(id)?.team = Some(team);
        }
        Ok(())
    }
}
