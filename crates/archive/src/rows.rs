//! From rows to the protocol's types, and the small things that all queries share.

use std::{
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use hexmoot_protocol::{
    Encoding, Fault, Named, Page, Quota, Ranked, Statistics, User, UserId,
    formats::{self, Unreadable},
};
use hexmoot_text::fold;
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{
    Row,
    any::{AnyQueryResult, AnyRow},
};

use crate::{Error, Result, leaving::finish_rate, ratings::SETTLED_AFTER};

/// A part of a list.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub offset: u32,
    pub limit: u16,
}

impl Window {
    /// One row more is read, to learn whether there is a next page.
    pub(crate) fn sql_limit(self) -> i64 {
        i64::from(self.limit) + 1
    }

    pub(crate) fn sql_offset(self) -> i64 {
        self.offset.into()
    }

    /// It leaves out what a newer version has stored.
    pub(crate) fn page<R, T>(
        self,
        rows: &[R],
        read: impl FnMut(&R) -> Result<T>,
    ) -> Result<Page<T>> {
        let items = rows.iter().take(self.limit.into()).map(read);
        let items =
            items.filter(|item| !matches!(item, Err(Error::NewerFormat))).collect::<Result<_>>()?;
        let next =
            self.offset.checked_add(self.limit.into()).filter(|_| rows.len() > self.limit.into());
        Ok(Page { items, next })
    }

    /// For a leaderboard's rows.
    pub(crate) fn ranked(self, rows: &[AnyRow]) -> Result<Page<Ranked>> {
        let mut rank = self.offset;
        self.page(rows, |row| {
            rank += 1;
            Ok(Ranked { rank, user: user(row)?, statistics: statistics(row)? })
        })
    }

    /// For a list that is not read from rows.
    pub fn of<T>(self, all: impl Iterator<Item = T>) -> Page<T> {
        let mut items =
            Vec::from_iter(all.skip(self.offset as usize).take(usize::from(self.limit) + 1));
        let has_more = items.len() > self.limit.into();
        items.truncate(self.limit.into());
        Page { items, next: self.offset.checked_add(self.limit.into()).filter(|_| has_more) }
    }
}

pub(crate) fn millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}

pub(crate) fn after(span: Duration) -> i64 {
    now().saturating_add(millis(span))
}

pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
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
