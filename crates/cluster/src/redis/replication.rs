//! Holds back the answers to commands until a replica has their writes.
//!
//! `WAIT` blocks its connection and covers only that connection's writes. So a primary has a connection
//! for this alone, with one round in flight: all commands that have come, a marker, and one `WAIT`. The
//! marker is a write, which makes the wait cover a read or a repeated commit too.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use redis::{Cmd, ConnectionInfo, Pipeline, RedisResult, Value, aio::MultiplexedConnection, cmd};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, timeout},
};
use tokio_util::task::AbortOnDropHandle;

use super::connection::{RESPONSE_TIMEOUT, config, dial, not_connected};

/// After one wait this long, nothing waits until a replica answers again.
const WAIT_MAX: Duration = Duration::from_secs(2);
/// To be waited for again, a replica must do clearly better, or a slow one would hold up every other move.
const WAIT_TO_RETURN: Duration = Duration::from_secs(1);
const SURVEY_PERIOD: Duration = Duration::from_millis(500);
const COMMANDS_WAITING_MAX: usize = 32_768;
const ROUND_MAX: usize = 512;

type Request = (Cmd, oneshot::Sender<RedisResult<Value>>);

pub(super) struct Replication {
    requests: mpsc::Sender<Request>,
    state: Arc<Mutex<State>>,
    _task: AbortOnDropHandle<()>,
}

struct State {
    /// A key that the primary holds.
    marker: String,
    /// `None` until the primary has been asked.
    online: Option<usize>,
    is_awaited: bool,
}

impl Replication {
    pub(super) fn follow(server: ConnectionInfo) -> Replication {
        let state = State { marker: String::new(), online: None, is_awaited: true };
        let state = Arc::new(Mutex::new(state));
        let (requests, waiting) = mpsc::channel(COMMANDS_WAITING_MAX);
        let writer = Writer { server, state: state.clone(), surveyed_at: Instant::now() };
        let task = AbortOnDropHandle::new(tokio::spawn(writer.run(waiting)));
        Replication { requests, state, _task: task }
    }

    pub(super) fn set_marker(&self, key: String) {
        self.state.lock().marker = key;
    }

    /// False once it is known that there is no replica, or none that answers.
    pub(super) fn is_awaited(&self) -> bool {
        self.state.lock().is_awaited
    }

    pub(super) fn replicas_online(&self) -> Option<usize> {
        self.state.lock().online
    }

    pub(super) async fn query(&self, command: Cmd) -> RedisResult<Value> {
        let (reply, answer) = oneshot::channel();
        self.requests.send((command, reply)).await.map_err(|_| not_connected())?;
        answer.await.map_err(|_| not_connected())?
    }
}

struct Writer {
    server: ConnectionInfo,
    state: Arc<Mutex<State>>,
    surveyed_at: Instant,
}

impl Writer {
    async fn run(mut self, mut waiting: mpsc::Receiver<Request>) {
        let (mut connection, mut round) = (None, Vec::new());
        loop {
            // A round with no commands shows whether the replicas answer.
            let _ = timeout(SURVEY_PERIOD, waiting.recv_many(&mut round, ROUND_MAX)).await;
            let (commands, replies): (Vec<_>, Vec<_>) = round.drain(..).unzip();
            match self.send(&mut connection, commands).await {
                Ok(answers) => {
                    for (reply, answer) in replies.into_iter().zip(answers) {
                        let _ = reply.send(answer.extract_error());
                    }
                }
                Err(error) => {
                    connection = None;
                    replies.into_iter().for_each(|reply| drop(reply.send(Err(error.clone()))));
                }
            }
        }
    }

    async fn send(
        &mut self,
        connection: &mut Option<MultiplexedConnection>,
        commands: Vec<Cmd>,
    ) -> RedisResult<Vec<Value>> {
        let connection = match connection {
            Some(connection) => connection,
            None => connection.insert(self.connect().await?),
        };
        if self.surveyed_at.elapsed() >= SURVEY_PERIOD {
            self.survey(connection).await?;
        }
        let wait = match &*self.state.lock() {
            State { is_awaited: true, .. } => Some(WAIT_MAX),
            State { online: Some(1..), .. } if commands.is_empty() => Some(WAIT_TO_RETURN),
            _ if commands.is_empty() => return Ok(Vec::new()),
            _ => None,
        };
        let mut pipeline = Pipeline::with_capacity(commands.len() + 2);
        for command in commands {
            pipeline.add_command(command);
        }
        let Some(wait) = wait else {
            return connection.send_packed_commands(&pipeline, 0, pipeline.len()).await;
        };
        let marker = self.state.lock().marker.clone();
        pipeline.cmd("EVAL").arg(include_str!("scripts/mark.lua")).arg(1).arg(marker);
        pipeline.cmd("WAIT").arg(1).arg(wait.as_millis() as u64);
        let mut answers = connection.send_packed_commands(&pipeline, 0, pipeline.len()).await?;
        let (Some(waited), Some(marked)) = (answers.pop(), answers.pop()) else {
            return Err(not_connected());
        };
        marked.extract_error()?;
        let has_replica = match waited.extract_error() {
            // The primary was demoted during the wait.
            Err(error) if error.code() == Some("UNBLOCKED") => return Err(error),
            // A service that forbids the command is as good as one with no replica.
            answer => matches!(answer, Ok(Value::Int(1..))),
        };
        self.state.lock().is_awaited = has_replica;
        Ok(answers)
    }

    /// A primary that has just been promoted has no replica yet, and nobody should wait for one.
    async fn connect(&mut self) -> RedisResult<MultiplexedConnection> {
        let config = config().set_response_timeout(Some(WAIT_MAX + RESPONSE_TIMEOUT));
        let mut connection = dial(self.server.clone(), &config).await?;
        let online = self.survey(&mut connection).await?;
        self.state.lock().is_awaited = online > 0;
        Ok(connection)
    }

    /// Counts the replicas. A server that is no longer a primary has none, which must not end the waiting.
    async fn survey(&mut self, connection: &mut MultiplexedConnection) -> RedisResult<usize> {
        let info: String = cmd("INFO").arg("replication").query_async(connection).await?;
        if info.contains("role:slave") {
            return Err(not_connected());
        }
        let online = info.matches("state=online").count();
        (self.surveyed_at, self.state.lock().online) = (Instant::now(), Some(online));
        Ok(online)
    }
}
