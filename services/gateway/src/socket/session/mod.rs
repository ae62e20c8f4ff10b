//! One socket's life. Its first frame says what it is for.

mod browse;
mod browse_queue;
mod play;
mod queue;
mod watch;

use std::{
    convert::Infallible,
    sync::atomic::{AtomicBool, Ordering},
};

use hexmoot_cluster::Hello;
use hexmoot_protocol::{ClientFrame, Fault, Reason, Refusal};
use hexmoot_room::Digest;
use tokio::time::{Instant, sleep_until};

pub(crate) use browse::check_query;

use crate::socket::{End, Event, Socket};

/// A session never finishes: it ends.
type Ending = Result<Infallible, End>;

pub(crate) async fn run(socket: &mut Socket) {
    let (app, is_queueing) = (socket.app.clone(), AtomicBool::new(false));
    // A ticket's time is kept by its gateway, and would begin anew on another.
    let may_move = || !is_queueing.load(Ordering::Relaxed);
    let end = tokio::select! {
        biased;
        () = app.closing.cancelled() => End::Closing(Refusal::from(Fault::Reconnect).because(Reason::Restart)),
        Err(end) = run_session(socket, &is_queueing) => end,
        () = app.relocation.cut_off() => Fault::Reconnect.into(),
        () = app.relocation.turn_of(app.router.node().clock().now(), may_move) => Fault::Reconnect.into(),
    };
    Box::pin(socket.close(end)).await;
}

async fn run_session(socket: &mut Socket, is_queueing: &AtomicBool) -> Ending {
    // Each is boxed, so that a socket costs the memory of what it is doing, and no more.
    let first = Box::pin(first_frame(socket)).await?;
    match first {
        ClientFrame::Hello { room, token, client, modules, patches } => {
            let (token, modules) = (Digest::of(&token), modules.unwrap_or_default().known());
            Box::pin(play::run(socket, Hello { room, token, client, modules, patches })).await
        }
        ClientFrame::Browse { query } => Box::pin(browse::run(socket, query)).await,
        ClientFrame::Queue(request) => {
            is_queueing.store(true, Ordering::Relaxed);
            Box::pin(queue::run(socket, request)).await
        }
        ClientFrame::BrowseQueue => Box::pin(browse_queue::run(socket)).await,
        ClientFrame::Watch(request) => Box::pin(watch::run(socket, request)).await,
        _ => Err(Fault::HelloExpected.into()),
    }
}

/// A socket that listens may take its time.
async fn first_frame(socket: &mut Socket) -> Result<ClientFrame, End> {
    let patience = socket.app.config.hello_timeout;
    let mut deadline = Instant::now() + patience;
    loop {
        match socket.next_or(sleep_until(deadline)).await? {
            Event::Other(()) if socket.is_listening() => deadline = Instant::now() + patience,
            Event::Other(()) => return Err(Fault::HelloExpected.into()),
            Event::Frame(
                frame @ (ClientFrame::Command { .. }
                | ClientFrame::Recall { .. }
                | ClientFrame::Say { .. }),
            ) => {
                socket.refuse_frame(&frame, Fault::HelloExpected).await?;
            }
            Event::Frame(frame) => return Ok(frame),
        }
    }
}
