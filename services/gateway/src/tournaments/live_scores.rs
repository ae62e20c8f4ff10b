//! The scores of tables in play. They are asked of the rooms, and never stored.

use std::time::Duration;

use futures_util::future::join_all;
use hexmoot_cluster::{Answer, Call};
use hexmoot_protocol::{RoomCode, TableId, TableView};
use hexmoot_room::{LiveScore, TableOrders};
use tokio::time::Instant;

use crate::App;

const AGE_MAX: Duration = Duration::from_secs(2);

/// A table whose room does not answer is shown without a score.
pub(crate) async fn add_live_scores(app: &App, tournament: i64, tables: &mut [TableView]) {
    join_all(tables.iter_mut().map(async |table| {
        let id = TableId { tournament, round: table.round, table: table.number };
        let score = live_score(app, table.room?, id).await?;
        table.turn = score.turn;
        table
            .players
            .iter_mut()
            .zip(score.points)
            .for_each(|(player, points)| player.live_points = Some(points));
        Some(())
    }))
    .await;
}

async fn live_score(app: &App, room: RoomCode, id: TableId) -> Option<LiveScore> {
    let scores = &app.tournaments.scores;
    if let Some((_, score)) = scores.get(&room).filter(|(read_at, _)| read_at.elapsed() < AGE_MAX) {
        return Some(score);
    }
    let Ok(Answer::Score(score)) =
        app.router.call_room(room, Call::Table(TableOrders::none(id))).await
    else {
        return None;
    };
    scores.insert(room, (Instant::now(), score.clone()));
    Some(score)
}
