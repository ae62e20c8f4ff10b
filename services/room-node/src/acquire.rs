//! How a node comes to own a room: by creating it, waking it, or adopting it.

use std::sync::Arc;

use hexmoot_cluster::{Call, CommitId, Condition, NodeId, Ownership, Request, note_failure};
use hexmoot_protocol::{Fault, Reason, Refusal, RoomCode, formats::Unreadable};
use hexmoot_room::{NewRoom, Room, Unloadable};
use hexmoot_telemetry::METRICS;

use crate::{
    aside::{self, Fetched},
    context::Context,
    loaded_room::LoadedRoom,
};

pub(crate) enum Acquired {
    Loaded(Box<LoadedRoom>),
    Elsewhere(NodeId),
    /// Another node was quicker: look again.
    Changed,
    Refused(Refusal),
    /// The request needed no owner.
    Answered,
}

fn refused(fault: Fault) -> Acquired {
    Acquired::Refused(fault.into())
}

/// For a fault whose usual message would not name the cause.
fn refused_because(fault: Fault, reason: Reason) -> Acquired {
    Acquired::Refused(Refusal::from(fault).because(reason))
}

/// Takes the room if nobody alive has it, or creates it if that is the request.
/// Fails if what is stored is corrupt.
pub(crate) async fn acquire(
    context: &Arc<Context>,
    room: RoomCode,
    request: &Request,
) -> Result<Acquired, Unloadable> {
    let node = &context.node;
    if node.store_condition() == Condition::Unwritable {
        return Ok(refused_because(Fault::Unavailable, Reason::StoreUnwritable));
    }
    let owner = match note_failure("find a room's owner", node.store().owner(room).await) {
        Some(Some(owner)) => owner,
        Some(None) => {
            return Ok(match request {
                Request::Call { call: Call::Create { new_room, .. }, .. } => {
                    create(context, room, new_room).await
                }
                // Still due, so somebody has deleted it by hand and left its other keys.
                Request::Wake => {
                    let nobody = Ownership { room, owner: node.id(), head: CommitId::after(None) };
                    note_failure("clear away a room", node.store().delete(nobody).await);
                    refused(Fault::UnknownRoom)
                }
                _ => match aside::fetch(context, room, request).await {
                    Ok(Fetched::Restored) => Acquired::Changed,
                    Ok(Fetched::Answered) => Acquired::Answered,
                    Err(refusal) => Acquired::Refused(refusal),
                },
            });
        }
        None => return Ok(refused(Fault::Unavailable)),
    };
    let other = owner.filter(|&owner| owner != node.id());
    if let Some(other) = other {
        match note_failure("read the roster", node.fresh_roster().await) {
            Some(roster) if roster.contains(other) => return Ok(Acquired::Elsewhere(other)),
            // A stall of the store ends all leases together. Their holders get a lease's time to
            // come back.
            Some(_) if node.has_been_healthy_for(node.timing().lease) => {}
            _ => return Ok(refused(Fault::Unavailable)),
        }
    }
    let stored =
        match note_failure("claim a room", node.store().claim(room, owner, node.id()).await) {
            Some(Some(stored)) => stored,
            Some(None) => return Ok(Acquired::Changed),
            None => return Ok(refused(Fault::Unavailable)),
        };

    let ownership = Ownership { room, owner: node.id(), head: stored.head };
    match Room::load(&stored.setup, &stored.state) {
        Ok(stored_room) => {
            if let Some(from) = other {
                METRICS.adoptions.inc();
                tracing::info!(%room, %from, "adopted a room");
            }
            Ok(Acquired::Loaded(Box::new(LoadedRoom::from_store(
                context,
                ownership,
                stored_room,
                other.is_some(),
            ))))
        }
        Err(error @ Unloadable::Unreadable(Unreadable::NewerFormat(_))) => {
            tracing::warn!(%room, %error, "left a room for a newer node");
            note_failure("release a room", node.store().release(ownership, context.now()).await);
            Ok(refused(Fault::Unavailable))
        }
        Err(error) => Err(error),
    }
}

async fn create(context: &Arc<Context>, code: RoomCode, new_room: &NewRoom) -> Acquired {
    if context.node.store_condition() == Condition::NearlyFull {
        return refused_because(Fault::Overloaded, Reason::StoreFull);
    }
    let Some(counted) = context.count_new_room() else { return refused(Fault::Overloaded) };
    let (root, new_room) = ((context.config.entropy)(), new_room.clone());
    match context.deal(move |now, policy| Room::create(code, new_room, root, now, policy)).await {
        Ok(change) => LoadedRoom::created(context, counted, code, change)
            .await
            .map_or(Acquired::Changed, |loaded| Acquired::Loaded(loaded.into())),
        Err(refusal) => Acquired::Refused(refusal),
    }
}
