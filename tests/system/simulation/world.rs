//! A simulated cluster with its players, the faults that befall whole nodes, and the checks.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use futures_util::future::join_all;
use hexmoot_cluster::*;
use hexmoot_matchmaker::Matchmaker;
use hexmoot_protocol::{RoomCode, RoomOptions, Stage};
use hexmoot_room::{Digest, Entry, NewMember, NewRoom, Policy, Room, SharedParts, Step};
use hexmoot_room_node::{Config, RoomNode};
use hexmoot_rules::{Secret, record::Record};
use tokio::time::{Instant, sleep};

use super::{
    archive::Archive,
    network::{Cable, Faults, Network},
    player::Player,
};

const TICK: Duration = Duration::from_millis(500);
/// Simulated time, which costs little.
const WAIT_MAX: Duration = Duration::from_secs(1_200);
pub(super) const BROKEN_ROOM_LIFE: Duration = Duration::from_mins(10);

pub(super) struct World {
    pub(super) network: Network,
    pub(super) gateways: Vec<RoomRouter>,
    pub(super) players: Vec<Player>,
    pub(super) archive: Arc<Archive>,
    /// Checked at every tick.
    pub(super) invariant: fn(&World),
    room_nodes: Vec<RoomNode>,
    matchmakers: Vec<Matchmaker>,
    cables: Vec<Cable>,
}

pub(super) fn new_member() -> NewMember {
    NewMember::new("Player".into(), Digest::of_text(&fastrand::u64(..).to_string()))
}

impl World {
    /// Three room nodes, two gateways, and rooms of three that play themselves.
    pub(super) async fn new(rooms: usize) -> World {
        World::on(Network::default(), rooms).await
    }

    pub(super) async fn on(network: Network, rooms: usize) -> World {
        let mut world = World {
            network,
            gateways: vec![],
            players: vec![],
            archive: Arc::default(),
            invariant: |_| {},
            room_nodes: vec![],
            matchmakers: vec![],
            cables: vec![],
        };
        for _ in 0..3 {
            world.add_room_node().await;
        }
        for _ in 0..2 {
            let (node, inbox) = world.join(Role::Gateway).await;
            world.gateways.push(RoomRouter::start(node, inbox));
        }
        for _ in 0..rooms {
            let (room, host) = world.create().await;
            let mut tokens = vec![host];
            for guest in [new_member(), new_member()] {
                tokens.push(guest.token);
                world.gateways[1].call_room(room, Call::Join(guest.into())).await.unwrap();
            }
            world.players.extend(
                tokens.into_iter().map(|token| Player::start(world.gateways.clone(), room, token)),
            );
        }
        world
    }

    pub(super) async fn create(&self) -> (RoomCode, Digest) {
        let (room, host) = (RoomCode::from_random(fastrand::u64(..)), new_member());
        let options = RoomOptions { points_to_win: Some(5), ..RoomOptions::default() };
        let new_room = NewRoom {
            rated: false,
            host: host.clone(),
            name: None,
            public: true,
            spectators: true,
            options,
            map: None,
            bots: vec![],
            party: None,
            expires_at: None,
            tournament: None,
            kept: None,
        };
        self.gateways[0]
            .call_room(room, Call::Create { new_room: new_room.into(), token: host.token })
            .await
            .unwrap();
        (room, host.token)
    }

    async fn join(&mut self, role: Role) -> (Node, Inbox) {
        let (backend, cable) = self.network.backend();
        self.cables.push(cable);
        loop {
            if let Ok(joined) = Node::join(backend.clone(), role, Timing::default()).await {
                return joined;
            }
        }
    }

    async fn add_room_node(&mut self) {
        let (node, inbox) = self.join(Role::RoomNode).await;
        let config = Config {
            entropy: || Secret([(); 32].map(|()| fastrand::u8(..))),
            policy: Policy { archives: true, ..Policy::default() },
            archive: Some(self.archive.clone()),
            broken_room_life: BROKEN_ROOM_LIFE,
            ..Config::default()
        };
        self.room_nodes.push(RoomNode::start(node, inbox, config).await.unwrap());
    }

    pub(super) async fn add_matchmakers(&mut self, count: usize) {
        for _ in 0..count {
            let (node, inbox) = self.join(Role::Matchmaker).await;
            self.matchmakers.push(Matchmaker::start(node, inbox, Default::default()));
        }
    }

    async fn tick(&self) {
        sleep(TICK).await;
        (self.invariant)(self);
    }

    pub(super) async fn suffer(&mut self, faults: Faults, span: Duration) {
        self.network.shared().faults = faults;
        self.network.shared().memory.skips_compare = faults.store_skips_compare;
        self.archive.state().is_flaky = true;
        let mut past = VecDeque::new();
        let end = Instant::now() + span;
        while Instant::now() < end {
            past.push_front(self.network.shared().memory.clone());
            past.truncate(6);
            self.tick().await;
            match fastrand::u32(..100) {
                roll @ 0..6 => {
                    let node = self.room_nodes.remove(fastrand::usize(..self.room_nodes.len()));
                    if roll < 3 {
                        drop(node)
                    } else {
                        drop(tokio::spawn(node.drain()))
                    }
                    self.add_room_node().await;
                }
                6..12 => fastrand::choice(&self.cables).unwrap().set_cut(true),
                12 => self.cables.iter().for_each(|cable| cable.set_cut(true)),
                13..23 => self.cables.iter().for_each(|cable| cable.set_cut(false)),
                23..25 => self.network.shared().subscribers.clear(),
                25..29 if faults.store_goes_back => {
                    self.network.shared().memory = fastrand::choice(&past).unwrap().clone()
                }
                29..33 if !self.matchmakers.is_empty() => {
                    self.matchmakers.remove(fastrand::usize(..self.matchmakers.len()));
                    self.add_matchmakers(1).await;
                }
                33..38 => self.archive.state().is_down = fastrand::bool(),
                _ => {}
            }
        }
    }

    /// Either the store stalls, or every room node is drained and a new one started later.
    pub(super) async fn go_down_for(&mut self, span: Duration, is_stall: bool) {
        if is_stall {
            self.cables.iter().for_each(|cable| cable.set_cut(true));
        } else {
            join_all(self.room_nodes.drain(..).map(RoomNode::drain)).await;
        }
        sleep(span).await;
        self.heal();
        self.add_room_node().await;
    }

    pub(super) fn heal(&self) {
        self.network.shared().faults = Faults::default();
        self.archive.state().is_down = false;
        self.cables.iter().for_each(|cable| cable.set_cut(false));
    }

    pub(super) async fn wait_until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        let give_up_at = Instant::now() + WAIT_MAX;
        while !holds(self) {
            assert!(Instant::now() < give_up_at, "gave up waiting until {what}");
            self.tick().await;
        }
    }

    pub(super) fn stored_room(&self, room: RoomCode) -> Room {
        let stored = self.network.shared().memory.rooms[&room].stored.clone();
        Room::load(&stored.setup, &stored.state).unwrap()
    }

    pub(super) fn stored_rooms(&self) -> Vec<Room> {
        let codes: Vec<RoomCode> = self.network.shared().memory.rooms.keys().copied().collect();
        codes.into_iter().map(|code| self.stored_room(code)).collect()
    }

    pub(super) fn stored_states(&self) -> Vec<Vec<u8>> {
        self.network.shared().memory.rooms.values().map(|row| row.stored.state.clone()).collect()
    }

    pub(super) async fn wait_until_every_match_ends(&self) {
        let has_ended = |world: &World, player: &Player| {
            world.stored_room(player.room).stage() == Stage::PostGame
        };
        self.wait_until("every match ends", |world| {
            world.players.iter().all(|player| has_ended(world, player))
        })
        .await;
        // Long enough for late writes to land, and for every socket's next reminder.
        sleep(Timing::default().silence() * 2).await;
    }

    pub(super) fn assert_clients_agree_with_their_rooms(&self) {
        for player in &self.players {
            let (room, seen) = (self.stored_room(player.room), player.seen.lock().unwrap());
            assert_eq!(seen.sent_out, None);
            let view = seen.view.as_ref().unwrap();

            let mut halves = room.sockets().filter_map(|socket| room.own_half(socket, &[]));
            let own = halves.find(|half| half.you == view.you).unwrap();
            assert_eq!(view.room, room.info());
            assert_eq!(view.state, room.shared_half(SharedParts::default()).state);
            assert_eq!((&view.hand, &view.legal), (&own.hand, &own.legal));
        }
    }

    pub(super) fn assert_histories_are_whole(&self, must_hold_every_move: bool) {
        for player in &self.players {
            let (room, seen) = (self.stored_room(player.room), player.seen.lock().unwrap());
            let view = seen.view.as_ref().unwrap();
            let entries = self.network.shared().memory.log(player.room, Log::Steps).to_vec();
            let steps: Vec<_> = entries
                .iter()
                .map(|entry| room.step_seen_by(&Step::load(entry).unwrap(), view.you))
                .collect();
            assert!(steps.iter().map(|step| step.number).eq(0..view.state.step_count));
            let own: Vec<_> = steps.iter().filter_map(|step| step.seq).collect();
            assert!(own.is_sorted_by(|earlier, later| earlier < later), "a move acted twice");
            let is_kept = |seq| own.contains(seq);
            assert!(
                !must_hold_every_move || seen.acknowledged_moves.iter().all(is_kept),
                "a move was lost"
            );
        }
    }

    /// A store that goes back may undo an ending that the archive already has.
    pub(super) fn assert_archived_once(&self, ended: &[Room], must_be_as_ended: bool) {
        let archive = self.archive.state();
        assert_eq!(archive.matches.len(), ended.len());
        let mut moves: Vec<u32> = ended.iter().map(Room::step_count).collect();
        for finished in &archive.matches {
            let replay =
                serde_json::from_str::<Record>(&finished.record).unwrap().replay().unwrap();
            assert!(replay.refused.is_none() && replay.difference.is_none(), "{replay:?}");
            let place = moves.iter().position(|&count| count as usize == replay.steps);
            assert!(place.map(|place| moves.remove(place)).is_some() || !must_be_as_ended);
        }
        assert!(archive.conflicts == 0 || !must_be_as_ended);
    }

    pub(super) async fn leave_and_wait_until_nothing_is_stored(&mut self) {
        self.players.clear();
        self.wait_until("every room expires", |world| world.stored_states().is_empty()).await;
    }
}
