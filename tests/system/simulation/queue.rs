//! People who wait in the queue, asking after their tickets as a gateway does, and then play.

use std::{
    collections::{BTreeMap, BTreeSet},
    panic::catch_unwind,
    sync::{Arc, Mutex},
    time::Duration,
};

use hexmoot_board::MapName;
use hexmoot_cluster::{Answer, Ask, RoomRouter, TICKET_POLL, Ticket, TicketAccount};
use hexmoot_protocol::{FaultCode, MatchKind, RoomCode, Speed, UserId};
use hexmoot_room::Digest;
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use super::{network::Faults, player::Player, seeds, simulate, world::World};

const ACCOUNTS: i64 = 4;

/// The rooms that each ticket was given, but for those that were called off.
type Rooms = Arc<Mutex<BTreeMap<Digest, BTreeSet<RoomCode>>>>;

fn new_ticket(account: UserId, speed: Speed) -> Ticket {
    Ticket {
        id: Digest::of_text(&fastrand::u64(..).to_string()),
        name: format!("Player {}", account.0),
        owners: Default::default(),
        origin: Default::default(),
        entrant: Some(TicketAccount {
            account,
            rating: 1_000,
            is_bot: false,
            blocked: vec![],
            finish_rate: None,
        }),
        wish: MatchKind {
            seats: 2,
            map: MapName::Classic,
            speed,
            rated: true,
            mode: Default::default(),
            teams: false,
        }
        .into(),
        waited: Duration::ZERO,
        fill_with_bots: false,
        is_returned: false,
        friends: None,
    }
}

/// `None` if the ticket is refused for good.
async fn wait_for_room(gateways: &[RoomRouter], ticket: &Ticket) -> Option<RoomCode> {
    loop {
        sleep(TICKET_POLL).await;
        let gateway = fastrand::choice(gateways).unwrap();
        match gateway.ask_matchmaker(Ask::Queue(ticket.clone().into())).await {
            Ok(Answer::Joined { room, .. }) => return Some(room),
            Err(refusal) if !refusal.retryable => return None,
            _ => {}
        }
    }
}

/// Plays one match after another. It goes on asking after each ticket, as a second tab would.
async fn keep_playing(gateways: Vec<RoomRouter>, account: UserId, speed: Speed, rooms: Rooms) {
    let mut ticket = new_ticket(account, speed);
    loop {
        let Some(room) = wait_for_room(&gateways, &ticket).await else {
            ticket = new_ticket(account, speed);
            continue;
        };
        let player = Player::start(gateways.clone(), room, ticket.id);
        while !player.is_done() {
            sleep(TICKET_POLL).await;
        }
        let sent_out = player.seen.lock().unwrap().sent_out.take();
        if sent_out.is_none() {
            rooms.lock().unwrap().entry(ticket.id).or_default().insert(room);
            // Only once its room has gone is the ticket spent.
            drop(player);
            while let Some(again) = wait_for_room(&gateways, &ticket).await {
                rooms.lock().unwrap().entry(ticket.id).or_default().insert(again);
            }
        }
        if !sent_out.is_some_and(|why| why.is(FaultCode::CalledOff)) {
            ticket = new_ticket(account, speed);
        }
    }
}

fn assert_no_account_is_in_two_rated_matches(world: &World) {
    let rooms = world.stored_rooms();
    for account in (0..ACCOUNTS).map(UserId) {
        let count = rooms.iter().filter(|room| room.has_in_rated_match(account)).count();
        assert!(count <= 1, "{account:?} is in {count} rated matches");
    }
}

/// Each account waits in two rated queues at once.
fn run(seed: u64, faults: Faults) {
    simulate(seed, async || {
        let (mut world, rooms) = (World::new(0).await, Rooms::default());
        world.add_matchmakers(2).await;
        let waits =
            (0..ACCOUNTS).flat_map(|id| [Speed::Normal, Speed::Slow].map(|each| (id, each)));
        let start = |(id, speed)| {
            let playing = keep_playing(world.gateways.clone(), UserId(id), speed, rooms.clone());
            AbortOnDropHandle::new(tokio::spawn(playing))
        };
        let _people: Vec<_> = waits.map(start).collect();

        world.invariant = assert_no_account_is_in_two_rated_matches;
        world.suffer(faults, Duration::from_secs(40)).await;
        world.heal();
        let has_played = |world: &World, account| {
            let matches = &world.archive.state().matches;
            matches.iter().flat_map(|each| &each.summary.players).any(|each| each.user == account)
        };
        let all_have_played =
            |world: &World| (0..ACCOUNTS).all(|id| has_played(world, Some(UserId(id))));
        world.wait_until("every account has played a match", all_have_played).await;
        let has_no_ended_room = |world: &World| {
            let stored = &world.network.shared().memory.rooms;
            rooms.lock().unwrap().values().flatten().any(|room| !stored.contains_key(room))
        };
        world.wait_until("the room of a used ticket has gone", has_no_ended_room).await;
        sleep(TICKET_POLL * 4).await;

        assert!(rooms.lock().unwrap().values().all(|rooms| rooms.len() == 1), "a second room");
        let archive = world.archive.state();
        let tickets = || archive.matches.iter().flat_map(|each| each.tokens.iter().flatten());
        assert_eq!(tickets().count(), BTreeSet::from_iter(tickets()).len(), "a second match");
        assert_eq!(archive.conflicts, 0);
    });
}

const FAULTS: Faults = Faults { store_goes_back: false, ..Faults::ALL };

#[test]
fn a_ticket_makes_one_match_and_an_account_plays_one_rated_match_at_a_time() {
    for seed in seeds(6) {
        assert!(catch_unwind(|| run(seed, FAULTS)).is_ok(), "seed {seed} failed");
    }
}

#[test]
fn the_simulation_catches_a_store_that_books_twice() {
    let faults = Faults { store_books_twice: true, ..FAULTS };
    assert!((0..10).any(|seed| catch_unwind(|| run(seed, faults)).is_err()));
}
