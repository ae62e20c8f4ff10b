//! A room that is a tournament's table: it gathers its players, seats them as told, and keeps to a time limit.

use hexmoot_board::MapFile;
use hexmoot_protocol::{
    Command, Excuse, Fault, PlaceChoice, PlayerId, Reason, Refusal, RoomOptions, RoundKind,
    Settings, Speed, Stage, TournamentRoom, time::millis,
};
use hexmoot_rules::{Ruleset, Secret, Viewer};

use crate::{
    LiveScore, Policy, Room, TableOrders,
    member::{Member, Person},
    setup::{CheckedSettings, SEATS_MIN},
    transaction::Transaction,
};

/// The time to choose a place in the turn order, as a multiple of `Policy::gathering`.
const CHOOSING_GATHERINGS: u64 = 3;

/// Options that every table of a tournament can be played with.
pub struct TableOptions {
    pub options: RoomOptions,
    pub map_title: String,
    /// That of a full table.
    pub ruleset: Ruleset,
}

/// It deals a board, and so is slow.
pub fn check_table_options(
    mut options: RoomOptions,
    map: Option<MapFile>,
    policy: &Policy,
) -> Result<TableOptions, Fault> {
    options.speed.get_or_insert(Speed::Normal);
    let settings = Settings { name: "-".into(), public: false, spectators: true, options };
    let choices = CheckedSettings::check(settings, map, None, policy)?;
    choices.deal(&Secret([0; 32]), 1)?;
    let seats = choices.settings.options.seats;
    for smaller in RoomOptions::PLAYERS_MIN..seats {
        choices.ruleset(smaller.into())?;
    }
    let (ruleset, map_title) = (choices.ruleset(seats.into())?, choices.map().title().into());
    Ok(TableOptions { options: choices.settings.options, map_title, ruleset })
}

/// These would hold up all other tables, or make the result another than the tournament's.
pub(crate) fn is_refused_at_table(command: &Command) -> bool {
    matches!(
        command,
        Command::Rename { .. } | Command::Pause { .. } | Command::PutAside | Command::Dev { .. }
    )
}

impl Room {
    pub(crate) fn is_tournament_table(&self) -> bool {
        self.setup.tournament.is_some()
    }

    /// With two seats the other wins at once, rather than having to beat a bot.
    pub(crate) fn table_replaces_leavers(&self) -> bool {
        self.is_tournament_table() && self.setup.options().seats > SEATS_MIN
    }

    pub(crate) fn tournament_view(&self) -> Option<TournamentRoom> {
        let table = self.setup.tournament?;
        let choosing = self.chooser().map(|chooser| PlaceChoice {
            chooser: chooser.id,
            places: self.membership.places.clone(),
        });
        Some(TournamentRoom {
            id: table.id,
            kind: table.kind,
            ends_at: self.membership.ends_at,
            choosing,
        })
    }

    /// Members are in the order of their ranks.
    fn chooser(&self) -> Option<&Member> {
        let (members, places) = (&self.membership.members, &self.membership.places);
        members.iter().find(|member| !places.is_empty() && !places.contains(&Some(member.id)))
    }

    /// `None` if this is not that table's room.
    pub fn is_changed_by(&self, orders: &TableOrders) -> Option<bool> {
        self.setup.tournament.filter(|table| table.id == orders.id)?;
        let must_end =
            orders.is_over && self.stage() != Stage::PostGame && !self.membership.is_closed;
        Some(must_end || self.is_newly_called(orders) || self.ordered_out(orders).next().is_some())
    }

    fn is_newly_called(&self, orders: &TableOrders) -> bool {
        let membership = &self.membership;
        orders.is_called
            && !membership.is_called
            && membership.starts_at.is_some()
            && membership.places.is_empty()
    }

    fn ordered_out(&self, orders: &TableOrders) -> impl Iterator<Item = (PlayerId, Fault)> {
        let withdrawn = orders.withdrawn.iter().filter(|_| self.stage() == Stage::Waiting);
        let removed = orders.removed.iter().map(|&id| (id, Fault::Removed));
        let all = withdrawn.map(|&id| (id, Fault::Left)).chain(removed);
        all.filter(|&(id, _)| self.member(id).is_ok_and(|member| member.person().is_some()))
    }

    pub fn live_score(&self) -> LiveScore {
        let Some(table) = &self.table else { return LiveScore::default() };
        let view = table.game.view(Viewer::Public);
        let seats = self.membership.members.iter().filter_map(|member| self.seat_of(member.id));
        LiveScore { turn: Some(view.turn()), points: seats.map(|seat| view.points(seat)).collect() }
    }
}

impl Transaction<'_> {
    pub(crate) fn follow_orders(&mut self, orders: &TableOrders) -> Result<(), Refusal> {
        if self.room().is_newly_called(orders) {
            let starts_at = self.room().setup.tournament.map(|table| self.now + table.wait);
            let membership = self.membership();
            (membership.is_called, membership.starts_at) = (true, starts_at);
        }
        for (id, close_reason) in Vec::from_iter(self.room().ordered_out(orders)) {
            self.member(id)?.excuse = Some(Excuse::NobodyWaited);
            self.dismiss(id, close_reason)?;
        }
        match self.room().stage() {
            Stage::Waiting if orders.is_over => self.close()?,
            Stage::Playing if orders.is_over => self.abandon(),
            _ => {}
        }
        Ok(())
    }

    /// `is_due` says that the wait for the players, or for the one who chooses, is over.
    pub(crate) fn gather_table(&mut self, kind: RoundKind, is_due: bool) -> Result<(), Refusal> {
        let members = &self.room().membership.members;
        let ids = Vec::from_iter(members.iter().map(|member| member.id));
        if self.room().membership.places.is_empty() {
            if !is_due && !members.iter().all(Member::is_ready) {
                return Ok(());
            }
            self.stand_in_for_the_missing();
            if kind == RoundKind::Preliminary {
                return self.start_table(ids);
            }
            self.membership().places = vec![None; ids.len()];
            self.call_next_chooser();
        } else if is_due {
            self.take_place(None)?;
        }
        while let Some(chooser) = self.room().chooser() {
            if chooser.played_by().is_none() && ids.last() != Some(&chooser.id) {
                return Ok(());
            }
            self.take_place(None)?;
        }
        let places = std::mem::take(&mut self.membership().places);
        self.start_table(places.into_iter().flatten().collect())
    }

    pub(crate) fn pick_place(&mut self, sender: PlayerId, place: u8) -> Result<(), Fault> {
        if self.room().chooser().is_none_or(|chooser| chooser.id != sender) {
            return Err(Fault::BadField(Reason::PlaceNotFree));
        }
        self.take_place(Some(place.into()))
    }

    /// For the chooser. With none named, it is the first that is free.
    fn take_place(&mut self, wanted: Option<usize>) -> Result<(), Fault> {
        let chooser = self.room().chooser().map(|chooser| chooser.id);
        let mut places = self.membership().places.iter_mut().enumerate();
        let free = places.find(|(place, holder)| {
            holder.is_none() && wanted.is_none_or(|wanted| wanted == *place)
        });
        *free.ok_or(Fault::BadField(Reason::PlaceNotFree))?.1 = chooser;
        self.call_next_chooser();
        Ok(())
    }

    fn call_next_chooser(&mut self) {
        let until = self.now + millis(self.policy.gathering) * CHOOSING_GATHERINGS;
        self.membership().starts_at = Some(until);
    }

    fn start_table(&mut self, players: Vec<PlayerId>) -> Result<(), Refusal> {
        let time_limit = self.room().setup.tournament.and_then(|table| table.time_limit);
        let ends_at = time_limit.map(|limit| self.now + limit);
        let membership = self.membership();
        (membership.starts_at, membership.ends_at) = (None, ends_at);
        self.start_match(Some(players.clone()))?;
        for id in players {
            if !self.room().table_replaces_leavers() && self.room().member(id)?.stand_in().is_some()
            {
                self.forfeit_if_playing(id)?;
            }
        }
        Ok(())
    }

    /// A table of bots alone would keep the round waiting for a result that counts for nobody.
    pub(crate) fn stop_table_if_due(&mut self) {
        let room = self.room();
        if !room.is_tournament_table() || room.stage() != Stage::Playing {
            return;
        }
        let mut people = room.membership.members.iter().filter_map(Member::person);
        if room.membership.ends_at.is_some_and(|at| at <= self.now) || !people.any(Person::has_come)
        {
            self.abandon();
        }
    }
}
