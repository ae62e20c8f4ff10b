//! How a node comes to hold a room: by founding it, waking it, or adopting it.

use std::sync::Arc;

use hexmoot_cluster::{Answer, Caller, Hold, NodeId, note_failure};
use hexmoot_protocol::{Fault, RoomCode};
use hexmoot_room::{Founding, Room, Unloadable};
use hexmoot_telemetry::METRICS;

use crate::{context::Context, held::Held};

pub(crate) enum Search {
    Held(Box<Held>),
    Elsewhere(NodeId),
    /// Another node was quicker: look again.
    Changed,
    Refused(Fault),
}

const NOT_NOW: Search = Search::Refused(Fault::Unavailable);

/// Takes the room if nobody alive has it. Fails if what is stored is corrupt.
pub(crate) async fn search(context: &Arc<Context>, room: RoomCode) -> Result<Search, Unloadable> {
    let node = &context.node;
    let owner = match note_failure("find a room's owner", node.store().owner(room).await) {
        Some(Some(owner)) => owner,
        Some(None) => return Ok(Search::Refused(Fault::UnknownRoom)),
        None => return Ok(NOT_NOW),
    };
    let other = owner.filter(|&owner| owner != node.id());
    if let Some(other) = other {
        match note_failure("read the roster", node.fresh_roster().await) {
            Some(roster) if roster.contains(other) => return Ok(Search::Elsewhere(other)),
            // A stall of the store ends all leases together. Their holders get a lease's time to
            // come back.
            Some(_) if node.has_been_healthy_for(node.timing().lease) => {}
            _ => return Ok(NOT_NOW),
        }
    }
    let stored =
        match note_failure("claim a room", node.store().claim(room, owner, node.id()).await) {
            Some(Some(stored)) => stored,
            Some(None) => return Ok(Search::Changed),
            None => return Ok(NOT_NOW),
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
            Ok(NOT_NOW)
        }
        Err(error) => Err(error),
    }
}

pub(crate) async fn found(
    context: &Arc<Context>,
    code: RoomCode,
    caller: Caller,
    founding: Founding,
) -> Option<Box<Held>> {
    let reply = |answer| context.node.reply(caller, answer);
    let Some(counted) = context.count_new_room() else {
        reply(Err(Fault::Overloaded.into()));
        return None;
    };
    let token = founding.host.token;
    let founded =
        Room::found(code, founding, (context.config.entropy)(), context.now(), context.policy());
    let change = founded.map_err(|refusal| reply(Err(refusal))).ok()?;
    let host = change.room.holder_of(token)?;
    let held = Held::founded(context, counted, code, change).await;
    reply(Ok(if held.is_some() { Answer::Joined(host) } else { Answer::CodeTaken }));
    held.map(Box::new)
}
