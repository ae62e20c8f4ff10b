//! How a node comes to hold a room: by founding it, waking it, or adopting it.

use std::{sync::Arc, time::Duration};

use hexmoot_cluster::{Call, Commit, CommitId, Hold, Listing, NodeId, Request, note_failure};
use hexmoot_protocol::{Fault, Refusal, RoomCode};
use hexmoot_room::{Founding, Room, Unloadable};
use hexmoot_telemetry::METRICS;

use crate::{context::Context, held::Held};

pub(crate) enum Search {
    Held(Box<Held>),
    Elsewhere(NodeId),
    /// Another node was quicker: look again.
    Changed,
    Refused(Refusal),
}

fn refused(fault: Fault) -> Search {
    Search::Refused(fault.into())
}

/// Takes the room if nobody alive has it, or founds it if that is the request.
/// Fails if what is stored is corrupt.
pub(crate) async fn search(
    context: &Arc<Context>,
    room: RoomCode,
    request: &Request,
) -> Result<Search, Unloadable> {
    let node = &context.node;
    let owner = match note_failure("find a room's owner", node.store().owner(room).await) {
        Some(Some(owner)) => owner,
        Some(None) => {
            return Ok(match request {
                Request::Call { call: Call::Found { founding, .. }, .. } => {
                    found(context, room, founding).await
                }
                _ => refused(Fault::UnknownRoom),
            });
        }
        None => return Ok(refused(Fault::Unavailable)),
    };
    let other = owner.filter(|&owner| owner != node.id());
    if let Some(other) = other {
        match note_failure("read the roster", node.fresh_roster().await) {
            Some(roster) if roster.contains(other) => return Ok(Search::Elsewhere(other)),
            // A stall of the store ends all leases together. Their holders get a lease's time to
            // come back.
            Some(_) if node.has_been_healthy_for(node.timing().lease) => {}
            _ => return Ok(refused(Fault::Unavailable)),
        }
    }
    let stored =
        match note_failure("claim a room", node.store().claim(room, owner, node.id()).await) {
            Some(Some(stored)) => stored,
            Some(None) => return Ok(Search::Changed),
            None => return Ok(refused(Fault::Unavailable)),
        };

    let hold = Hold { room, owner: node.id(), head: stored.head };
    match Room::load(&stored.setup, &stored.state) {
        Ok(loaded) => {
            if let Some(from) = other {
                METRICS.adoptions.inc();
                tracing::info!(%room, %from, "adopted a room");
            }
            Ok(Search::Held(Box::new(Held::loaded(context, hold, loaded, other.is_some()))))
        }
        Err(error @ Unloadable::NewerFormat(_)) => {
            tracing::warn!(%room, %error, "left a room for a newer node");
            note_failure("release a room", node.store().release(hold, context.now()).await);
            Ok(refused(Fault::Unavailable))
        }
        Err(error) => Err(error),
    }
}

async fn found(context: &Arc<Context>, code: RoomCode, founding: &Founding) -> Search {
    let Some(counted) = context.count_new_room() else { return refused(Fault::Overloaded) };
    let (root, founding) = ((context.config.entropy)(), founding.clone());
    match context.deal(move |now, policy| Room::found(code, founding, root, now, policy)).await {
        Ok(change) => Held::founded(context, counted, code, change)
            .await
            .map_or(Search::Changed, |held| Search::Held(held.into())),
        Err(refusal) => Search::Refused(refusal),
    }
}

/// Takes a room that cannot be served off the public list, without reading or changing its state.
pub(crate) async fn unlist(context: Arc<Context>, room: RoomCode, retry_after: Duration) {
    let node = &context.node;
    let Some(Some(stored)) = note_failure("read a room", node.store().peek(room).await) else {
        return;
    };
    let commit = Commit {
        hold: Hold { room, owner: node.id(), head: CommitId::after(Some(stored.head)) },
        parent: Some(stored.head),
        setup: None,
        state: stored.state,
        clear_steps: false,
        appends: Vec::new(),
        listing: Listing::Unlisted,
        due: Some(node.clock().after(retry_after)),
    };
    note_failure("unlist a room", node.store().commit(&commit).await);
}
