//! A socket that is sent the list of rooms as it changes.

use hexmoot_protocol::{ClientFrame, Fault, Paging, Reason, RoomQuery};

use super::Ending;
use crate::{
    feeds::{Subscription, Topic},
    input::SEARCH_CHARS_MAX,
    limits::LimitedAction,
    socket::{End, Event, Socket},
};

pub(crate) fn check_query(query: RoomQuery) -> Result<RoomQuery, Fault> {
    Paging::checked_limit(query.limit)?;
    if query.search.as_ref().is_some_and(|search| search.chars().count() > SEARCH_CHARS_MAX) {
        return Err(Fault::BadField(Reason::TooLong { what: "A search", most: SEARCH_CHARS_MAX }));
    }
    Ok(query)
}

pub(super) async fn run(socket: &mut Socket, query: RoomQuery) -> Ending {
    let (app, encoding, address) = (socket.app.clone(), socket.encoding(), socket.permit.address());
    let topic_of = |query| {
        app.limiter.take(address, LimitedAction::Request)?;
        check_query(query).map(|query| Topic::List(query, encoding))
    };
    let mut subscription = Subscription::new(socket, topic_of(query)?, false);
    loop {
        match socket.next_or(subscription.ended()).await? {
            Event::Frame(ClientFrame::Browse { query }) => match topic_of(query) {
                Ok(topic) => {
                    // First, or the old list might be written after the new.
                    drop(subscription);
                    subscription = Subscription::new(socket, topic, false);
                }
                Err(Fault::RateLimited) => return Err(Fault::RateLimited.into()),
                Err(fault) => socket.refuse(None, fault.into()).await?,
            },
            Event::Frame(other) => socket.refuse_frame(&other, Fault::HelloExpected).await?,
            Event::Other(refusal) => return Err(End::Closing(refusal)),
        }
    }
}
