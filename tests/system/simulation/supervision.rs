//! Panics, idleness and formats from the future, without other faults.

use std::time::Duration;

use hexmoot_cluster::{Answer, Call};
use hexmoot_protocol::{PlayerId, RoomCode};
use hexmoot_room::Policy;
use tokio::time::{Instant, sleep};

use super::{
    simulate,
    world::{BROKEN_ROOM_LIFE, World, new_member},
};

async fn join(world: &World, room: RoomCode) -> Result<PlayerId, String> {
    match world.gateways[1].call_room(room, Call::Join(new_member().into())).await {
        Ok(Answer::Joined { player, .. }) => Ok(player),
        Ok(other) => panic!("{other:?}"),
        Err(refusal) => Err(refusal.code),
    }
}

async fn wait_until_at_rest(world: &World, room: RoomCode) {
    world
        .wait_until("it leaves memory", |world| {
            world.network.shared().memory.rooms[&room].owner.is_none()
        })
        .await;
}

/// Six rooms on three nodes, one of which panics in mid-match this many times.
async fn with_panics(count: u32) -> (World, RoomCode) {
    let world = World::new(6).await;
    let room = world.players[0].room;
    let has_begun = |world: &World| {
        world.players[0]
            .seen
            .lock()
            .unwrap()
            .view
            .as_ref()
            .is_some_and(|view| view.state.step_count > 9)
    };
    world.wait_until("the match is under way", has_begun).await;
    world.network.shared().panics.insert(room, count);
    (world, room)
}

#[test]
fn a_panic_costs_one_room_a_reload_and_nothing_else() {
    simulate(0, async || {
        let (world, room) = with_panics(2).await;
        world.wait_until_every_match_ends().await;
        assert_eq!(world.network.shared().panics[&room], 0);
        world.assert_clients_agree_with_their_rooms();
        world.assert_histories_are_whole(true);
    });
}

#[test]
fn a_room_that_panics_again_and_again_is_set_aside_and_its_players_are_told() {
    simulate(0, async || {
        let (mut world, _) = with_panics(u32::MAX).await;
        let is_told = |world: &World| {
            world.players[..3].iter().all(|player| {
                player
                    .seen
                    .lock()
                    .unwrap()
                    .sent_out
                    .as_ref()
                    .is_some_and(|why| why.code == "room_broken")
            })
        };
        world.wait_until("its players are told", is_told).await;
        world.players.drain(..3);
        world.wait_until_every_match_ends().await;
        world.assert_clients_agree_with_their_rooms();
    });
}

#[test]
fn a_corrupt_room_is_unlisted_and_kept_for_the_operator() {
    simulate(0, async || {
        let (world, room) = with_panics(0).await;
        assert!(world.network.shared().memory.rooms[&room].listing.is_some());
        if let Some(row) = world.network.shared().memory.rooms.get_mut(&room) {
            (row.owner, row.stored.state) = (None, b"damaged".into());
        }
        world
            .wait_until("it is unlisted", |world| {
                world.network.shared().memory.rooms[&room].listing.is_none()
            })
            .await;
        assert_eq!(world.network.shared().memory.rooms[&room].stored.state, b"damaged");
    });
}

#[test]
fn a_corrupt_room_is_deleted_at_the_end_of_its_life() {
    simulate(0, async || {
        let world = World::new(0).await;
        let (room, _) = world.create().await;
        wait_until_at_rest(&world, room).await;
        world.network.shared().memory.rooms.get_mut(&room).unwrap().stored.state = b"?".into();
        assert!(join(&world, room).await.is_err());
        let broken_at = Instant::now();
        world.wait_until("it is deleted", |world| world.stored_states().is_empty()).await;
        let late_by = broken_at.elapsed().checked_sub(BROKEN_ROOM_LIFE).unwrap();
        assert!(late_by < Duration::from_secs(180), "{late_by:?}");
    });
}

#[test]
fn neither_a_stall_nor_a_stop_of_every_node_is_charged_to_a_clock() {
    for is_stall in [true, false] {
        simulate(0, async || {
            let (mut world, room) = with_panics(0).await;
            // Longer than a turn, and short of the reserve.
            world.go_down_for(Duration::from_secs(100), is_stall).await;
            let moves = world.stored_room(room).step_count();
            world
                .wait_until("it goes on", |world| world.stored_room(room).step_count() > moves + 9)
                .await;
            for player in &world.players {
                let clocks =
                    player.seen.lock().unwrap().view.as_ref().unwrap().state.clocks.clone();
                assert_eq!(
                    clocks.iter().map(|clock| clock.reserve_ms).collect::<Vec<_>>(),
                    [180_000; 3]
                );
            }
        });
    }
}

#[test]
fn an_idle_room_leaves_memory_wakes_on_demand_and_expires_on_time() {
    simulate(0, async || {
        let world = World::new(0).await;
        let created_at = Instant::now();
        let (room, _) = world.create().await;
        wait_until_at_rest(&world, room).await;
        assert_eq!(join(&world, room).await, Ok(PlayerId(1)));
        wait_until_at_rest(&world, room).await;
        world.wait_until("it expires", |world| world.stored_states().is_empty()).await;
        assert!(
            (Duration::from_secs(900)..Duration::from_secs(905)).contains(&created_at.elapsed())
        );
        assert_eq!(join(&world, room).await, Err("unknown_room".into()));
    });
}

#[test]
fn a_room_in_a_newer_format_is_left_whole_for_a_newer_node() {
    simulate(0, async || {
        let world = World::new(0).await;
        let (room, _) = world.create().await;
        wait_until_at_rest(&world, room).await;
        let newer = hexmoot_protocol::Encoding::MessagePack
            .encode(&serde_json::json!({"format": 999, "data": {}}));
        world.network.shared().memory.rooms.get_mut(&room).unwrap().stored.state = newer.clone();
        assert_eq!(join(&world, room).await, Err("unavailable".into()));
        wait_until_at_rest(&world, room).await;
        assert_eq!(world.stored_states(), [newer]);
    });
}

#[test]
fn an_ended_room_outlasts_its_time_and_its_node_until_the_archive_has_its_match() {
    simulate(0, async || {
        let mut world = World::new(1).await;
        world.archive.state().is_down = true;
        world.wait_until_every_match_ends().await;
        let ended = world.stored_rooms();
        world.players.clear();
        sleep(Policy::default().ended_room_life * 3).await;
        assert_eq!(world.stored_states().len(), 1);
        world.go_down_for(Duration::from_secs(10), false).await;
        world.leave_and_wait_until_nothing_is_stored().await;
        world.assert_archived_once(&ended, true);
    });
}
