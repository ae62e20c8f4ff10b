//! A socket that is sent who waits for what, as that changes.

use hexmoot_protocol::Fault;

use super::Ending;
use crate::{
    activity::QueueSocket,
    feeds::{Subscription, Topic},
    socket::{End, Event, Socket},
};

pub(super) async fn run(socket: &mut Socket) -> Ending {
    let _counted = QueueSocket::new(&socket.app);
    let subscription = Subscription::new(socket, Topic::Waits(socket.encoding()), false);
    loop {
        match socket.next_or(subscription.ended()).await? {
            Event::Frame(frame) => socket.refuse_frame(&frame, Fault::HelloExpected).await?,
            Event::Other(refusal) => return Err(End::Closing(refusal)),
        }
    }
}
