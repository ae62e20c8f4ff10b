//! The pool of connections. On PostgreSQL every statement runs in a transaction and none is kept
//! prepared, so nothing depends on a session, and PgBouncer may hand out its connections in any mode.

use std::{io, path::Path, time::Duration};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt,
    future::BoxFuture,
    stream::{self, BoxStream, TryStreamExt},
};
use sqlx::{
    Any, AnyConnection, AnyPool, Connection, Either, Execute, Executor, SqlStr, Transaction,
    any::{
        AnyPoolOptions, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo, install_default_drivers,
    },
};
use tokio::time::timeout;
use url::Url;

const CONNECTIONS_MAX: u32 = 8;
const CONNECTION_WAIT: Duration = Duration::from_secs(3);
const PING_TIMEOUT: Duration = Duration::from_secs(1);
/// No caller waits this long. Without the limits, the server would keep the locks of a client that
/// has vanished, and go on with statements that nobody waits for.
const POSTGRES_BEGIN: &str = "BEGIN; SET LOCAL statement_timeout = '15s'; \
                              SET LOCAL idle_in_transaction_session_timeout = '15s'";

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    connections: AnyPool,
    pub(crate) is_sqlite: bool,
}

pub(crate) fn misconfigured(why: &str) -> sqlx::Error {
    sqlx::Error::Configuration(why.into())
}

pub(crate) async fn within<T>(
    limit: Duration,
    call: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    timeout(limit, call).await.map_err(io::Error::from)?
}

fn options() -> AnyPoolOptions {
    install_default_drivers();
    AnyPoolOptions::new().max_connections(CONNECTIONS_MAX).acquire_timeout(CONNECTION_WAIT)
}

/// The library's own pings have no time limit, so a connection that died in silence would keep its place.
fn check(connection: &mut AnyConnection) -> BoxFuture<'_, sqlx::Result<bool>> {
    within(PING_TIMEOUT, connection.ping()).map_ok(|()| true).boxed()
}

impl Pool {
    pub(crate) fn postgres(url: &str) -> sqlx::Result<Pool> {
        let mut url = Url::parse(url).map_err(|error| misconfigured(&error.to_string()))?;
        url.query_pairs_mut().append_pair("statement-cache-capacity", "0");
        let options = options()
            .test_before_acquire(false)
            .before_acquire(|connection, _| check(connection))
            .after_release(|connection, _| check(connection));
        Ok(Pool { connections: options.connect_lazy(url.as_str())?, is_sqlite: false })
    }

    pub(crate) fn sqlite(file: &Path) -> sqlx::Result<Pool> {
        let url = Url::from_file_path(file);
        let url = url.map_err(|()| misconfigured("it needs the path of a file"))?;
        let options = options().after_connect(|connection, _| {
            connection.execute("PRAGMA secure_delete = ON").map_ok(drop).boxed()
        });
        let connections = options.connect_lazy(&format!("sqlite://{}?mode=rw", url.path()))?;
        Ok(Pool { connections, is_sqlite: true })
    }

    /// SQLite's write lock is taken at once, because a reader that asks for it later is refused.
    pub(crate) async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let statement = if self.is_sqlite { "BEGIN IMMEDIATE" } else { POSTGRES_BEGIN };
        self.connections.begin_with(statement).await
    }
}

/// A statement is prepared and run in two round trips, and only a transaction keeps PgBouncer from
/// sending them to different connections.
impl<'p> Executor<'p> for &'p Pool {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'p: 'e,
    {
        if self.is_sqlite {
            return self.connections.fetch_many(query);
        }
        let committed = async move {
            let mut transaction = self.begin().await?;
            let results: Vec<_> = transaction.fetch_many(query).try_collect().await?;
            transaction.commit().await?;
            Ok(stream::iter(results).map(Ok))
        };
        committed.try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'p: 'e,
    {
        if self.is_sqlite {
            return self.connections.fetch_optional(query);
        }
        self.fetch_all(query).map_ok(|rows| rows.into_iter().next()).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'p: 'e,
    {
        self.connections.prepare_with(sql, parameters)
    }
}
