//! A connection to one address, which is made again after any fault.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use redis::{
    AsyncConnectionConfig, Client, Cmd, ConnectionInfo, ErrorKind, FromRedisValue, RedisError,
    RedisResult, ServerErrorKind, aio::MultiplexedConnection,
};

use crate::Error;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// Long enough for a slow disk under `appendfsync always`, and well within a lease.
pub(super) const RESPONSE_TIMEOUT: Duration = Duration::from_secs(1);

/// The library's manager stays on a demoted primary. This drops its connection after any sign of
/// trouble, so that the name is looked up afresh.
pub(super) struct Connection {
    pub(super) server: ConnectionInfo,
    current: Mutex<Option<Arc<MultiplexedConnection>>>,
    dialling: tokio::sync::Mutex<()>,
}

impl From<RedisError> for Error {
    fn from(error: RedisError) -> Error {
        Error(error.to_string().replace('\n', " "))
    }
}

pub(super) fn config() -> AsyncConnectionConfig {
    AsyncConnectionConfig::new()
        .set_connection_timeout(Some(CONNECT_TIMEOUT))
        .set_response_timeout(Some(RESPONSE_TIMEOUT))
}

pub(super) async fn dial(
    server: ConnectionInfo,
    config: &AsyncConnectionConfig,
) -> RedisResult<MultiplexedConnection> {
    Client::open(server)?.get_multiplexed_async_connection_with_config(config).await
}

pub(super) fn not_connected() -> RedisError {
    (ErrorKind::Io, "not connected").into()
}

/// Whether the server may be gone, or no longer a primary.
pub(super) fn is_trouble(error: &RedisError) -> bool {
    match error.kind() {
        ErrorKind::Server(kind) => kind == ServerErrorKind::ReadOnly,
        kind => kind != ErrorKind::Extension,
    }
}

impl Connection {
    /// It connects when it is first used.
    pub(super) fn to(server: ConnectionInfo) -> Connection {
        Connection { server, current: Mutex::default(), dialling: Default::default() }
    }

    async fn open(&self) -> RedisResult<Arc<MultiplexedConnection>> {
        if let Some(connection) = self.current.lock().clone() {
            return Ok(connection);
        }
        // One caller dials. The rest wait for its result, and do not each try in turn.
        let Ok(_dialling) = self.dialling.try_lock() else {
            drop(self.dialling.lock().await);
            return self.current.lock().clone().ok_or_else(not_connected);
        };
        let connection = Arc::new(dial(self.server.clone(), &config()).await?);
        *self.current.lock() = Some(connection.clone());
        Ok(connection)
    }

    pub(super) async fn query<T: FromRedisValue>(&self, command: &Cmd) -> RedisResult<T> {
        let connection = self.open().await?;
        let answer = command.query_async(&mut MultiplexedConnection::clone(&connection)).await;
        if answer.as_ref().is_err_and(is_trouble) {
            self.current.lock().take_if(|current| Arc::ptr_eq(current, &connection));
        }
        answer
    }
}
