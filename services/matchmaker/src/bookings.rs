//! Which room each ticket and each rated account has been matched into, as the store has it.
//!
//! One write books a whole party or none of it, so nobody is matched twice. Whichever matchmaker is
//! then polled with one of its tickets has the room made, so nobody is lost.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    time::Duration,
};

use hexmoot_cluster::{Answer, Node, QueueKey, Reservation, Ticket, note_failure};
use hexmoot_protocol::{BotLevel, Encoding, Fault, MatchKind, Millis, RoomCode, UserId, formats};
use hexmoot_room::{Block, NewMember, NewRoom, Room, TicketOutcome};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::bot_levels;

/// If no room node has made the party's room in this time, its tickets are spent.
const CREATION_WINDOW: Duration = Duration::from_secs(15);
/// Long enough for a laptop that was shut as its ticket was matched.
const BOOKING_LIFE: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BookedRoom {
    pub(crate) room: RoomCode,
    #[serde(rename = "founding")]
    pub(crate) new_room: NewRoom,
}

#[derive(Serialize, Deserialize)]
struct Booking {
    room: RoomCode,
    /// As in its [`NewRoom`].
    expires_at: Millis,
    waited: Duration,
}

pub(crate) enum TicketStatus {
    /// It may be matched.
    Free,
    /// Its room has yet to be made.
    Booked(Box<BookedRoom>),
    Settled(Result<Answer, Fault>),
}

fn rated_account(ticket: &Ticket) -> Option<UserId> {
    ticket.account().filter(|_| ticket.wish.rated)
}

fn keys(ticket: &Ticket) -> impl Iterator<Item = QueueKey> + use<> {
    let own = [QueueKey::Party(ticket.id), QueueKey::Used(ticket.id)];
    own.into_iter().chain(rated_account(ticket).map(QueueKey::Rated))
}

/// Takes each ticket with its team. `None` if any of them is booked already.
pub(crate) async fn book(
    node: &Node,
    kind: MatchKind,
    seats: &[(Ticket, Option<u8>)],
) -> Result<Option<BookedRoom>, Fault> {
    let expires_at = node.clock().after(CREATION_WINDOW);
    let party = party_of(kind, seats, expires_at);
    let format = party.new_room.format();
    let reservation = |ticket: &Ticket, key| {
        let booking = Booking { room: party.room, expires_at, waited: ticket.waited };
        let (value, life) = match key {
            QueueKey::Party(_) => {
                (formats::encode(Encoding::MessagePack, format, &party), CREATION_WINDOW)
            }
            _ => (formats::encode(Encoding::MessagePack, formats::FIRST, &booking), BOOKING_LIFE),
        };
        Reservation { key, value, life }
    };
    let reservations: Vec<Reservation> = seats
        .iter()
        .flat_map(|(ticket, _)| keys(ticket).map(move |key| reservation(ticket, key)))
        .collect();
    let is_booked = note_failure("book a party", node.store().reserve(&reservations).await);
    Ok(is_booked.ok_or(Fault::Unavailable)?.then_some(party))
}

fn party_of(kind: MatchKind, tickets: &[(Ticket, Option<u8>)], expires_at: Millis) -> BookedRoom {
    let MatchKind { seats, rated, .. } = kind;
    let accounts = || tickets.iter().filter_map(|(ticket, _)| ticket.entrant.as_ref());
    let new_member = |(ticket, team): &(Ticket, Option<u8>)| {
        let blocks = ticket.entrant.iter().flat_map(|entrant| {
            let blocked = accounts().filter(|rival| entrant.blocked.contains(&rival.account));
            blocked.map(|rival| Block { by: entrant.account, of: rival.account })
        });
        NewMember {
            account: ticket.account(),
            owners: ticket.owners.clone(),
            origin: ticket.origin,
            blocks: blocks.collect(),
            finish_rate: ticket.entrant.as_ref().and_then(|entrant| entrant.finish_rate),
            team: *team,
            ..NewMember::new(ticket.name.clone(), ticket.id)
        }
    };
    let empty_seats = usize::from(seats) - tickets.len();
    let bots = if rated {
        let total: i32 = accounts().map(|entrant| entrant.rating).sum();
        bot_levels::nearest_to(total / tickets.len() as i32, empty_seats)
    } else {
        vec![BotLevel::Normal; empty_seats]
    };
    let new_room = NewRoom {
        public: true,
        spectators: true,
        bots,
        party: Some(tickets[1..].iter().map(new_member).collect()),
        rated,
        expires_at: Some(expires_at),
        ..NewRoom::new(new_member(&tickets[0]), kind.options())
    };
    BookedRoom { room: RoomCode::from_random(fastrand::u64(..)), new_room }
}

/// One for each ticket.
pub(crate) async fn statuses(node: &Node, tickets: &[&Ticket]) -> Result<Vec<TicketStatus>, Fault> {
    let all: Vec<QueueKey> = tickets.iter().flat_map(|ticket| keys(ticket)).collect();
    let values = note_failure("look up tickets", node.store().reserved(&all).await);
    let stored = all.into_iter().zip(values.ok_or(Fault::Unavailable)?);
    let stored = stored.filter_map(|(key, value)| Some((key, value?))).collect();
    let mut lookup = Lookup { node, stored, rooms: BTreeMap::new() };
    let mut statuses = Vec::new();
    for ticket in tickets {
        let ticket_status = lookup.ticket_status(ticket).await;
        statuses.push(ticket_status.unwrap_or_else(|fault| TicketStatus::Settled(Err(fault))));
    }
    Ok(statuses)
}

/// Reads each room once, however many tickets lead to it.
struct Lookup<'a> {
    node: &'a Node,
    stored: BTreeMap<QueueKey, Vec<u8>>,
    rooms: BTreeMap<RoomCode, Option<Room>>,
}

impl Lookup<'_> {
    async fn ticket_status(&mut self, ticket: &Ticket) -> Result<TicketStatus, Fault> {
        let party: Option<BookedRoom> = self.read(QueueKey::Party(ticket.id))?;
        let used: Option<Booking> = self.read(QueueKey::Used(ticket.id))?;
        let Some(code) =
            party.as_ref().map(|party| party.room).or(used.as_ref().map(|used| used.room))
        else {
            if let Some(account) = rated_account(ticket) {
                self.check_not_playing(account).await?;
            }
            return Ok(TicketStatus::Free);
        };
        let answer = match self.room(code).await?.map(|room| room.outcome_of_ticket(ticket.id)) {
            None => return Ok(TicketStatus::Booked(party.ok_or(Fault::TicketSpent)?.into())),
            Some(TicketOutcome::Spent) => return Err(Fault::TicketSpent),
            Some(TicketOutcome::Seated(player)) => Answer::Joined { room: code, player },
            Some(TicketOutcome::Returned) => {
                self.free(QueueKey::Party(ticket.id)).await?;
                self.free(QueueKey::Used(ticket.id)).await?;
                Answer::Returned(used.map_or(Duration::ZERO, |used| used.waited))
            }
        };
        Ok(TicketStatus::Settled(Ok(answer)))
    }

    async fn check_not_playing(&mut self, account: UserId) -> Result<(), Fault> {
        let key = QueueKey::Rated(account);
        let Some(latest) = self.read::<Booking>(key)? else { return Ok(()) };
        let may_yet_be_made = self.node.clock().now() <= latest.expires_at;
        let room = self.room(latest.room).await?;
        if room.map_or(may_yet_be_made, |room| room.has_in_rated_match(account)) {
            return Err(Fault::AlreadyPlaying);
        }
        self.free(key).await
    }

    fn read<T: DeserializeOwned>(&self, key: QueueKey) -> Result<Option<T>, Fault> {
        let decode = |value: &Vec<u8>| formats::decode(Encoding::MessagePack, value);
        self.stored.get(&key).map(decode).transpose().map_err(|_| Fault::Unavailable)
    }

    async fn free(&self, key: QueueKey) -> Result<(), Fault> {
        let Some(value) = self.stored.get(&key) else { return Ok(()) };
        let freed = self.node.store().unreserve(key, value).await;
        note_failure("free a booking", freed).ok_or(Fault::Unavailable)
    }

    async fn room(&mut self, code: RoomCode) -> Result<Option<&Room>, Fault> {
        if let Entry::Vacant(place) = self.rooms.entry(code) {
            let stored = note_failure("read a room", self.node.store().peek(code).await);
            let stored = stored.ok_or(Fault::Unavailable)?;
            let room = stored.map(|stored| Room::load(&stored.setup, &stored.state)).transpose();
            place.insert(room.map_err(|_| Fault::Unavailable)?);
        }
        Ok(self.rooms[&code].as_ref())
    }
}
