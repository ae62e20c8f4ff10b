//! The list of public rooms. Each room's commit writes its own row, so no row outlives its room.

use std::{cmp::Reverse, time::Duration};

use futures_util::future::try_join_all;
use hexmoot_cluster::{Answer, Caller, Node, Partition, note_failure};
use hexmoot_protocol::{
    Encoding, Fault, ListedRoom, Paging, RoomList, RoomOrder, RoomQuery, formats,
};
use tokio::{sync::mpsc, time::Instant};

/// However many ask, the store is read no more often than this.
const ROWS_LIFE: Duration = Duration::from_millis(250);

pub(crate) async fn serve(node: Node, mut queries: mpsc::Receiver<(Caller, RoomQuery)>) {
    let (mut rows, mut stale_at) = (None, Instant::now());
    while let Some((caller, query)) = queries.recv().await {
        if Instant::now() >= stale_at {
            rows = read_rows(&node).await;
            stale_at = Instant::now() + ROWS_LIFE;
        }
        let answer = rows.as_ref().map(|rows| Answer::Rooms(page(rows, &query)));
        node.reply(caller, answer.ok_or(Fault::Unavailable.into()));
    }
}

/// The newest first, without those that are for a newer version.
async fn read_rows(node: &Node) -> Option<Vec<ListedRoom>> {
    let rows =
        try_join_all(Partition::all().map(|partition| node.store().listings(partition))).await;
    let rows = note_failure("list rooms", rows)?.into_iter().flatten();
    let mut rooms: Vec<ListedRoom> =
        rows.filter_map(|row| formats::decode(Encoding::MessagePack, &row).ok()).collect();
    rooms.sort_unstable_by_key(|room| (Reverse(room.created_at), room.code));
    Some(rooms)
}

fn page(rows: &[ListedRoom], query: &RoomQuery) -> RoomList {
    let search = query.search.as_deref().map(|typed| typed.trim().to_lowercase());
    let passes = |room: &&ListedRoom| {
        let mut names = room.player_names.iter().chain([&room.name]);
        query.stage.is_none_or(|stage| stage == room.stage)
            && query.speed.is_none_or(|speed| Some(speed) == room.speed)
            && query.seats.is_none_or(|seats| seats == room.seats)
            && query.mode.is_none_or(|mode| room.is_of(mode))
            && search
                .as_ref()
                .is_none_or(|part| names.any(|name| name.to_lowercase().contains(part)))
    };
    let mut found: Vec<&ListedRoom> = rows.iter().filter(passes).collect();
    if query.order == Some(RoomOrder::MostWatched) {
        found.sort_by_key(|room| Reverse(room.spectator_count));
    }
    let shown = found
        .iter()
        .skip(query.offset.unwrap_or(0) as usize)
        .take(query.limit.unwrap_or(Paging::DEFAULT_LIMIT).into());
    RoomList { rooms: shown.map(|&room| room.clone()).collect(), total: found.len() as u32 }
}
