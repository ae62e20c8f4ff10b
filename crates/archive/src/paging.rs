//! Reads lists a page at a time.

use hexmoot_protocol::{Page, Ranked};
use sqlx::{
    Any,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use crate::{
    Archive, Error, Result,
    rows::{statistics, user},
};

/// A part of a list.
#[derive(Clone, Copy, Debug)]
pub struct PageRange {
    pub offset: u32,
    pub limit: u16,
}

impl PageRange {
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
    pub fn slice<T>(self, all: impl Iterator<Item = T>) -> Page<T> {
        let mut items =
            Vec::from_iter(all.skip(self.offset as usize).take(usize::from(self.limit) + 1));
        let has_more = items.len() > self.limit.into();
        items.truncate(self.limit.into());
        Page { items, next: self.offset.checked_add(self.limit.into()).filter(|_| has_more) }
    }
}

type Select<'a> = Query<'a, Any, AnyArguments>;

impl Archive {
    /// The last two parameters of `select` are its `LIMIT` and its `OFFSET`.
    pub(crate) async fn fetch_page<T>(
        &self,
        select: Select<'_>,
        range: PageRange,
        read: impl FnMut(&AnyRow) -> Result<T>,
    ) -> Result<Page<T>> {
        range.page(&self.fetch_rows(select, range).await?, read)
    }

    /// For a page whose items are not one row each. It reads one item more, to learn whether there is a next page.
    pub(crate) async fn fetch_rows(
        &self,
        select: Select<'_>,
        range: PageRange,
    ) -> Result<Vec<AnyRow>> {
        let select = select.bind(i64::from(range.limit) + 1).bind(i64::from(range.offset));
        Ok(select.fetch_all(self.pool().await?).await?)
    }
}
