//! The rooms that a tournament needs. Whoever directs it makes them, and says what it has found.

use fastrand::Rng;
use hexmoot_protocol::{
    BotLevel, EntrantStatus, Millis, PlayerId, RoomCode, RoomOptions, Score, TableId, UserId,
    time::MINUTE,
};
use hexmoot_requests::{Digest, NewMember, NewRoom, TableOrders, TournamentTable};

use crate::{
    Tournament,
    tournament::{Entrant, Round, Table},
};

/// How often rooms are visited, which finds one that the store has lost.
const VISIT_INTERVAL: Millis = 5_000;
/// How long a round with no time limit waits for a room that is broken.
const BROKEN_ROOM_WAIT: Millis = 90 * MINUTE;

/// A table's room, as its tournament wants it.
#[derive(Clone, Debug)]
pub struct TableRoom {
    pub code: RoomCode,
    pub orders: TableOrders,
    pub accounts: Vec<UserId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomReport {
    Opened,
    /// It was told that its table is over, or is gone since that was so.
    Ended,
    /// Another room has its code, or the store has lost it. A new code calls its players again.
    Lost,
    /// It keeps crashing, or cannot be made.
    Broken,
}

impl Tournament {
    fn tables(&self) -> impl Iterator<Item = (TableId, &Round, &Table)> {
        (1..).zip(&self.rounds).flat_map(move |(number, round)| {
            let id = move |table| TableId { tournament: self.id, round: number, table };
            (1..).zip(&round.tables).map(move |(table, each)| (id(table), round, each))
        })
    }

    pub fn rooms(&self) -> impl Iterator<Item = TableRoom> {
        self.tables().filter_map(|(id, _, table)| {
            let code = table.room?;
            let entrants = || table.entrants.iter().map(|&id| self.entrant(id));
            let with = |status| {
                let players = (0..).map(PlayerId).zip(entrants());
                players
                    .filter(|(_, entrant)| entrant.status == status)
                    .map(|(player, _)| player)
                    .collect()
            };
            let orders = TableOrders {
                id,
                withdrawn: with(EntrantStatus::Withdrawn),
                removed: with(EntrantStatus::Removed),
                is_called: table.has_opened,
                is_over: table.is_finished() || self.is_over(),
            };
            let accounts = entrants().filter_map(|entrant| entrant.user).collect();
            Some(TableRoom { code, orders, accounts })
        })
    }

    /// `unknown_token` is for entrants without a ticket, who take their seats as accounts.
    pub fn new_room(
        &self,
        wanted: TableId,
        expires_at: Millis,
        unknown_token: impl Fn() -> Digest,
    ) -> Option<NewRoom> {
        let (id, round, table) = self.tables().find(|(id, ..)| *id == wanted)?;
        let settings = self.settings();
        let member = |entrant: &Entrant| NewMember {
            account: entrant.user,
            origin: entrant.origin,
            ..NewMember::new(entrant.name.clone(), entrant.ticket.unwrap_or_else(&unknown_token))
        };
        let mut members = table.entrants.iter().map(|&id| member(self.entrant(id)));
        Some(NewRoom {
            host: members.next()?,
            name: Some(settings.name.clone()),
            public: false,
            spectators: true,
            options: RoomOptions {
                board_seed: round.board_seed.clone(),
                finish_rate_least: None,
                ..settings.options.clone()
            },
            map: self.plan.map.clone(),
            bots: vec![
                BotLevel::Normal;
                usize::from(RoomOptions::PLAYERS_MIN)
                    .min(self.seats())
                    .saturating_sub(table.entrants.len())
            ],
            party: Some(members.collect()),
            rated: false,
            kept: None,
            expires_at: Some(expires_at),
            tournament: Some(TournamentTable {
                id,
                kind: round.kind,
                wait: settings.wait(),
                time_limit: settings.time_limit(),
            }),
        })
    }

    /// A report about a code that the table no longer has is passed over.
    pub fn apply_room_report(
        &mut self,
        room: &TableRoom,
        report: RoomReport,
        now: Millis,
        rng: &mut Rng,
    ) {
        let (TableId { round, table, .. }, settings) = (room.orders.id, self.settings());
        let length = settings.wait() + settings.time_limit().unwrap_or(BROKEN_ROOM_WAIT);
        let is_overdue = self.rounds.last().is_some_and(|last| last.seated_at + length <= now);
        let Some(table) =
            self.table_mut(round, table).filter(|table| table.room == Some(room.code))
        else {
            return;
        };
        match report {
            RoomReport::Opened => table.has_opened = true,
            RoomReport::Ended => table.room = None,
            // Nobody wins, and nobody is blamed.
            RoomReport::Broken if is_overdue && !table.is_finished() => {
                (table.room, table.scores) = (None, vec![Score::default(); table.entrants.len()]);
                self.end_round_if_complete(now);
            }
            RoomReport::Broken => {}
            RoomReport::Lost => {
                (table.room, table.has_opened) = (Some(RoomCode::from_random(rng.u64(..))), false)
            }
        }
    }

    /// When it next needs its director, who advances it and visits its rooms.
    pub fn due_at(&self, now: Millis) -> Option<Millis> {
        let visit = |room: TableRoom| {
            if room.orders.is_called && !room.orders.is_over { now + VISIT_INTERVAL } else { now }
        };
        self.rooms().map(visit).chain(self.next_step_at()).min()
    }
}
