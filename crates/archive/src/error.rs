use hexmoot_protocol::{Fault, Refusal};
use hexmoot_telemetry::METRICS;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(Refusal),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("a newer version has stored it")]
    NewerFormat,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::Refused(fault.into())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

/// The database's own words go to the log, never to a client.
impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        match error {
            Error::Refused(refusal) => refusal,
            // Another gateway may be able to read it.
            Error::NewerFormat => Fault::Unavailable.into(),
            // What the row would refer to was deleted a moment ago.
            Error::Database(sqlx::Error::Database(error)) if error.is_foreign_key_violation() => {
                Fault::NotFound.into()
            }
            Error::Database(error) => {
                METRICS.archive_errors.inc();
                tracing::warn!(%error, "the database has failed");
                Fault::Unavailable.into()
            }
        }
    }
}
