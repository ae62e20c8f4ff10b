//! Runs the tournaments: starts their rounds, and makes and visits the rooms of their tables.
//!
//! Every gateway does this for those that are due. A round is stored before any of its rooms is made, and all that
//! follows is safe to repeat. So the lease only saves work, and if a gateway dies another goes on when it ends.

use std::{collections::BTreeSet, time::Duration};

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use hexmoot_cluster::{Answer, Call};
use hexmoot_protocol::{FaultCode, Millis, Refusal};
use hexmoot_room::TableOrders;
use hexmoot_tournament::{RoomReport, TableRoom, Tournament};
use tokio::time::{MissedTickBehavior, interval};

use crate::{App, archive::with_timeout, auth::credentials::new_token, places};

const POLL: Duration = Duration::from_millis(500);
const LEASE: Duration = Duration::from_secs(5);
const TOURNAMENTS_AT_ONCE: usize = 32;
/// Each new room deals a board.
const ROOMS_AT_ONCE: usize = 16;
/// A room is made only this soon after its table was read, so not again once it has ended and gone.
const CREATION_WINDOW: Duration = Duration::from_secs(15);

pub(crate) async fn run(app: App) {
    let Ok(archive) = app.archive() else { return };
    let (mut polls, mut running, mut ids) =
        (interval(POLL), FuturesUnordered::new(), BTreeSet::new());
    polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            Some(id) = running.next() => drop(ids.remove(&id)),
            _ = polls.tick() => {
                let due = with_timeout(archive.take_due_tournaments(TOURNAMENTS_AT_ONCE - ids.len(), LEASE)).await;
                for id in due.into_iter().flatten().filter(|&id| ids.insert(id)) {
                    let directing = app.tasks.spawn(app.closing.clone().run_until_cancelled_owned(direct(app.clone(), id)));
                    // After a failure it is due again when the lease ends.
                    running.push(async move { (directing.await, id).1 });
                }
            }
        }
    }
}

async fn direct(app: App, id: i64) -> Result<(), Refusal> {
    let (archive, read) = (app.archive()?, || app.tournament(id, Duration::ZERO));
    if read().await?.has_step_due() && app.check_no_maintenance().is_ok() {
        with_timeout(archive.advance_tournament(id, &[])).await?;
    }
    let expires_at = app.router.node().clock().after(CREATION_WINDOW);
    let (stored, mut rest) = (read().await?, POLL);
    for rooms in Vec::from_iter(stored.tournament.rooms()).chunks(ROOMS_AT_ONCE) {
        let visits = rooms.iter().map(async |room| {
            Some((room.clone(), visit(&app, &stored.tournament, room, expires_at).await?))
        });
        let reports = Vec::from_iter(join_all(visits).await.into_iter().flatten());
        if reports.is_empty() {
            continue;
        }
        for (room, _) in reports.iter().filter(|(_, report)| *report == RoomReport::Broken) {
            rest = LEASE;
            tracing::warn!(tournament = id, room = %room.code, "a table's room is broken, or cannot be made");
        }
        with_timeout(archive.advance_tournament(id, &reports)).await?;
        let opened = reports.iter().filter(|(_, report)| *report == RoomReport::Opened);
        // One that misses this hears it at its next visit.
        join_all(opened.map(|(room, _)| {
            app.router.call_room(
                room.code,
                Call::Table(TableOrders { is_called: true, ..room.orders.clone() }),
            )
        }))
        .await;
    }
    with_timeout(archive.reschedule_tournament(&*read().await?, rest)).await
}

/// `None` if there is nothing new, or the room must be tried again.
async fn visit(
    app: &App,
    tournament: &Tournament,
    room: &TableRoom,
    expires_at: Millis,
) -> Option<RoomReport> {
    let TableOrders { is_called, is_over, .. } = room.orders;
    let is_missing = |refusal: &Refusal| refusal.is(FaultCode::UnknownRoom);
    let mut answer = app.router.call_room(room.code, Call::Table(room.orders.clone())).await;
    if !is_called && !is_over && answer.as_ref().is_err_and(is_missing) {
        let new_room = tournament.new_room(room.orders.id, expires_at, || new_token().1)?;
        let call = Call::Create { token: new_room.host.token, new_room: new_room.into() };
        // Another director may have made it just now, with other tokens for its accounts.
        answer = match app.router.call_room(room.code, call).await {
            Ok(Answer::CodeTaken) => return None,
            made => made,
        };
    }
    match answer {
        Err(refusal)
            if refusal.retryable
                || refusal.is(FaultCode::TicketSpent)
                || refusal.is(FaultCode::NotUpgraded) =>
        {
            return None;
        }
        _ if is_over => return Some(RoomReport::Ended),
        Err(refusal) if !is_missing(&refusal) => return Some(RoomReport::Broken),
        Err(_) | Ok(Answer::CodeTaken) => return Some(RoomReport::Lost),
        Ok(_) if is_called => return None,
        Ok(_) => {}
    }
    for &account in &room.accounts {
        // It fails for one who has been banned, and takes them from the table.
        drop(places::note(app, Some(account), room.code).await);
    }
    Some(RoomReport::Opened)
}
