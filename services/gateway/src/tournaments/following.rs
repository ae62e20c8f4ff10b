//! Keeps one socket told of some tournaments. Each has a task, so that the socket's moves never wait for SQL.

use std::{collections::VecDeque, convert::Infallible, time::Duration};

use hexmoot_protocol::{Refusal, ServerFrame};
use hexmoot_room::Digest;
use tokio::{sync::mpsc, time::sleep};
use tokio_util::task::AbortOnDropHandle;

use crate::App;

const FOLLOWED_MAX: usize = 4;
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// So a gateway reads a tournament about this often, however many follow it.
const AGE_MAX: Duration = Duration::from_millis(250);

pub(crate) struct FollowedTournaments {
    tasks: VecDeque<(i64, AbortOnDropHandle<()>)>,
    sender: mpsc::Sender<ServerFrame>,
    frames: mpsc::Receiver<ServerFrame>,
}

impl FollowedTournaments {
    pub(crate) fn new() -> FollowedTournaments {
        let (sender, frames) = mpsc::channel(1);
        FollowedTournaments { tasks: VecDeque::new(), sender, frames }
    }

    pub(crate) fn add(&mut self, app: App, tournament: i64, token: Option<Digest>) {
        self.remove(tournament);
        if self.tasks.len() == FOLLOWED_MAX {
            self.tasks.pop_front();
        }
        let frames = self.sender.clone();
        let task = tokio::spawn(async move {
            let Err(refusal) = follow(&app, tournament, token, &frames).await;
            let _ = frames.send(ServerFrame::Unfollowed { tournament, refusal }).await;
        });
        self.tasks.push_back((tournament, AbortOnDropHandle::new(task)));
    }

    pub(crate) fn remove(&mut self, tournament: i64) {
        self.tasks.retain(|&(id, _)| id != tournament);
    }

    /// Safe to cancel.
    pub(crate) async fn next(&mut self) -> Option<ServerFrame> {
        self.frames.recv().await
    }
}

async fn follow(
    app: &App,
    id: i64,
    token: Option<Digest>,
    frames: &mpsc::Sender<ServerFrame>,
) -> Result<Infallible, Refusal> {
    let caller = app.caller(token).await?;
    let mut stored = app.tournament(id, Duration::ZERO).await?;
    let (viewer, mut told) = (app.viewer(&stored, &caller).await?, None);
    loop {
        if told.as_ref() != Some(&stored.heading) {
            told = Some(stored.heading.clone());
            let _ = frames
                .send(ServerFrame::Tournament { tournament: stored.view(viewer).into() })
                .await;
        }
        sleep(POLL_INTERVAL).await;
        match app.tournament(id, AGE_MAX).await {
            Ok(latest) => stored = latest,
            Err(refusal) if refusal.retryable => {}
            Err(refusal) => return Err(refusal),
        }
    }
}
