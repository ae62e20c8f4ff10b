//! From rows to the protocol's types, and the small things that all queries share.

use std::{
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use hexmoot_protocol::{
    Encoding, Fault, Millis, Named, Quota, Statistics, User, UserId,
    formats::{self, Unreadable},
};
use hexmoot_text::fold;
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    AnyConnection, Row,
    any::{AnyQueryResult, AnyRow},
    query,
};

use crate::{
    Error, Result,
    matches::{leaving::finish_rate, ratings::SETTLED_AFTER},
};

pub(crate) fn millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}

pub(crate) fn after(span: Duration) -> i64 {
    now().saturating_add(millis(span))
}

pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

pub(crate) fn now_millis() -> Millis {
    now().cast_unsigned()
}

/// Others wait for the same lock until the transaction ends.
pub(crate) async fn lock(connection: &mut AnyConnection, name: &str) -> Result<()> {
    query("UPDATE locks SET name = name WHERE name = $1").bind(name).execute(connection).await?;
    Ok(())
}

/// No secret, and within what JavaScript counts exactly.
pub(crate) fn new_id() -> i64 {
    fastrand::i64(1..1 << 53)
}

/// For `LIKE … ESCAPE '!'`.
pub(crate) fn containing(part: Option<&str>) -> String {
    let key = fold(part.unwrap_or_default());
    format!("%{}%", key.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    to_json_in(formats::FIRST, value)
}

pub(crate) fn to_json_in(format: u32, value: &impl Serialize) -> String {
    String::from_utf8(formats::encode(Encoding::Json, format, value)).expect("JSON is UTF-8")
}

pub(crate) fn found(done: AnyQueryResult) -> Result<()> {
    if done.rows_affected() > 0 { Ok(()) } else { Err(Fault::NotFound.into()) }
}

pub(crate) fn within_limit(count: i64, most: i64, of: Quota) -> Result<()> {
    if count <= most { Ok(()) } else { Err(Fault::LimitReached { most: most as u32, of }.into()) }
}

fn undecodable(column: &str) -> Error {
    sqlx::Error::Decode(format!("the column {column} holds something unexpected").into()).into()
}

pub(crate) fn unreadable(why: Unreadable, column: &str) -> Error {
    match why {
        Unreadable::NewerFormat(_) => Error::NewerFormat,
        Unreadable::Malformed(_) => undecodable(column),
    }
}

/// Reads columns as the types that they were written from.
pub(crate) trait Columns {
    fn text(&self, column: &str) -> Result<String>;
    fn maybe<T: TryFrom<i64>>(&self, column: &str) -> Result<Option<T>>;

    fn number<T: TryFrom<i64>>(&self, column: &str) -> Result<T> {
        self.maybe(column)?.ok_or_else(|| undecodable(column))
    }

    fn flag(&self, column: &str) -> Result<bool> {
        Ok(self.number::<i64>(column)? != 0)
    }

    fn word<T: FromStr>(&self, column: &str) -> Result<T> {
        self.text(column)?.parse().map_err(|_| undecodable(column))
    }

    fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        formats::decode(Encoding::Json, self.text(column)?.as_bytes())
            .map_err(|why| unreadable(why, column))
    }

    /// From the columns `PREFIX_id` and `PREFIX_name` of an outer join.
    fn named(&self, prefix: &str) -> Result<Option<Named>> {
        let id = self.maybe(&format!("{prefix}_id"))?;
        id.map(|id| Ok(Named { id, name: self.text(&format!("{prefix}_name"))? })).transpose()
    }
}

impl Columns for AnyRow {
    fn text(&self, column: &str) -> Result<String> {
        Ok(self.try_get(column)?)
    }

    fn maybe<T: TryFrom<i64>>(&self, column: &str) -> Result<Option<T>> {
        let number: Option<i64> = self.try_get(column)?;
        number.map(|number| T::try_from(number).map_err(|_| undecodable(column))).transpose()
    }
}

pub(crate) fn user(row: &AnyRow) -> Result<User> {
    let id: i64 = row.number("user_id")?;
    let avatar: Option<i64> = row.maybe("avatar_version")?;
    Ok(User {
        id: UserId(id),
        name: row.text("name")?,
        status: row.word("shown_status")?,
        bot: row.flag("is_bot")?,
        avatar: avatar.map(|version| format!("/api/v1/users/{id}/avatar?v={version}")),
        rating: row.maybe("rating")?,
        provisional: (1..SETTLED_AFTER).contains(&row.number("rated_matches")?),
        finish_rate: finish_rate(row)?,
    })
}

pub(crate) fn statistics(row: &AnyRow) -> Result<Statistics> {
    Ok(Statistics {
        matches: row.number("matches")?,
        wins: row.number("wins")?,
        finished: row.number("finished")?,
        rated_matches: row.number("rated_matches")?,
        points: row.number("points")?,
    })
}
