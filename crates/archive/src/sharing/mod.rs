//! Published maps and decks, and their votes. A room takes its own copy, so nothing here reaches a match.

pub(crate) mod kinds;

use hexmoot_protocol::{Account, Fault, MapOrder, MapQuery, Millis, Page, Refusal, UserId};
use hexmoot_text::fold;
use serde::Deserialize;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_scalar};

use crate::{
    Archive, PageRange, Result, Shareable,
    moderation::acts::NewAct,
    require_operator,
    rows::{Columns, containing, found, new_id, now, within_limit},
};

/// Of each kind.
const SHARED_PER_AUTHOR_MAX: i64 = 100;

/// `$2` is the reader.
const SELECT: &str = concat!(
    "SELECT ",
    user_columns!(),
    ", s.id, s.info, s.file, s.score, s.updated_at,
       COALESCE((SELECT value FROM {votes} WHERE {key} = s.id AND user_id = $2), 0) AS own_vote
     FROM {table} AS s JOIN users AS u ON u.id = s.author_id WHERE u.is_banned = 0"
);

/// Fills in the kind's own names, which are constants.
fn sql<T: Shareable>(text: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(
        text.replace("{table}", T::TABLE).replace("{votes}", T::VOTES).replace("{key}", T::KEY),
    )
}

#[derive(Deserialize)]
struct Titled {
    title: String,
}

/// Call it before the account is deleted.
pub(crate) async fn withdraw_votes<T: Shareable>(
    connection: &mut AnyConnection,
    voter: UserId,
) -> Result<()> {
    let update = sql::<T>(
        "UPDATE {table} SET score = score - (SELECT value FROM {votes} WHERE {key} = {table}.id AND user_id = $1)
           WHERE id IN (SELECT {key} FROM {votes} WHERE user_id = $1)",
    );
    Ok(query(update).bind(voter.0).execute(connection).await.map(drop)?)
}

impl Archive {
    pub async fn share<T: Shareable>(&self, author: UserId, content: &T::Content) -> Result<T> {
        let id = new_id();
        let (info, file) = T::columns(id, content);
        let mut transaction = self.begin().await?;
        query(sql::<T>("INSERT INTO {table} (id, author_id, name_key, info, file, created_at, updated_at) VALUES ($1, $2, $3, $4, $5, $6, $6)"))
            .bind(id)
            .bind(author.0)
            .bind(fold(T::title(content)))
            .bind(info)
            .bind(file)
            .bind(now())
            .execute(&mut *transaction)
            .await?;
        let count = query_scalar(sql::<T>("SELECT COUNT(*) FROM {table} WHERE author_id = $1"));
        let count = count.bind(author.0).fetch_one(&mut *transaction).await?;
        within_limit(count, SHARED_PER_AUTHOR_MAX, T::QUOTA)?;
        transaction.commit().await?;
        self.shared(id, Some(author)).await
    }

    pub async fn shared<T: Shareable>(&self, id: i64, reader: Option<UserId>) -> Result<T> {
        let select = query(sql::<T>(&format!("{SELECT} AND s.id = $3")))
            .bind(now())
            .bind(reader.map_or(0, |user| user.0))
            .bind(id);
        T::read(&select.fetch_optional(self.pool().await?).await?.ok_or(Fault::NotFound)?)
    }

    pub async fn find_shared<T: Shareable>(
        &self,
        wanted: &MapQuery,
        reader: Option<UserId>,
        range: PageRange,
    ) -> Result<Page<T>> {
        let order = match wanted.order.unwrap_or(MapOrder::Top) {
            MapOrder::Top => "s.score DESC, s.created_at DESC",
            MapOrder::Newest => "s.created_at DESC",
        };
        let select = format!(
            "{SELECT} AND s.name_key LIKE $3 ESCAPE '!' AND ($4 IS NULL OR s.author_id = $4)
             ORDER BY {order}, s.id LIMIT $5 OFFSET $6"
        );
        let select = query(sql::<T>(&select))
            .bind(now())
            .bind(reader.map_or(0, |user| user.0))
            .bind(containing(wanted.search.as_deref()))
            .bind(wanted.author.map(|user| user.0));
        self.fetch_page(select, range, T::read).await
    }

    /// With `based_on`, only if that is still its `updated_at`, which every edit raises.
    pub async fn edit_shared<T: Shareable>(
        &self,
        editor: UserId,
        id: i64,
        content: &T::Content,
        based_on: Option<Millis>,
    ) -> Result<T> {
        if self.author_of::<T>(id).await? != editor {
            return Err(Fault::Forbidden.into());
        }
        let (info, file) = T::columns(id, content);
        let updated = query(sql::<T>(
            "UPDATE {table} SET name_key = $2, info = $3, file = $4,
               updated_at = CASE WHEN updated_at < $5 THEN $5 ELSE updated_at + 1 END
               WHERE id = $1 AND ($6 IS NULL OR updated_at = $6)",
        ))
        .bind(id)
        .bind(fold(T::title(content)))
        .bind(info)
        .bind(file)
        .bind(now())
        .bind(based_on.map(Millis::cast_signed))
        .execute(self.pool().await?)
        .await?;
        if updated.rows_affected() == 0 {
            return Err(T::CHANGED.into());
        }
        self.shared(id, Some(editor)).await
    }

    /// For its author, or an operator.
    pub async fn delete_shared<T: Shareable>(&self, by: &Account, id: i64) -> Result<()> {
        let is_own = self.author_of::<T>(id).await? == by.user.id;
        if !is_own {
            require_operator(by)?;
        }
        let mut transaction = self.begin().await?;
        let delete = query(sql::<T>("DELETE FROM {table} WHERE id = $1 RETURNING info")).bind(id);
        let row = delete.fetch_all(&mut *transaction).await?.pop().ok_or(Fault::NotFound)?;
        if !is_own {
            let title = row.json::<Titled>("info").ok().map(|info| info.title);
            let act = NewAct { name: title.as_deref(), ..NewAct::new(T::REMOVED, by) };
            act.insert(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    async fn author_of<T: Shareable>(&self, id: i64) -> Result<UserId> {
        let select = query_scalar(sql::<T>("SELECT author_id FROM {table} WHERE id = $1")).bind(id);
        Ok(UserId(select.fetch_optional(self.pool().await?).await?.ok_or(Fault::NotFound)?))
    }

    pub async fn vote<T: Shareable>(&self, voter: UserId, id: i64, value: i8) -> Result<T> {
        if !(-1..=1).contains(&value) {
            return Err(Fault::misuse("A vote is 1, 0 or -1.").about("value").into());
        }
        if self.author_of::<T>(id).await? == voter {
            return Err(Refusal::from(Fault::Forbidden).because(T::VOTE_ON_OWN).into());
        }
        let mut transaction = self.begin().await?;
        // Votes on one thing take turns, so that each sum sees the vote before it.
        let lock = query(sql::<T>("UPDATE {table} SET score = score WHERE id = $1")).bind(id);
        found(lock.execute(&mut *transaction).await?)?;
        query(sql::<T>("INSERT INTO {votes} ({key}, user_id, value) VALUES ($1, $2, $3) ON CONFLICT ({key}, user_id) DO UPDATE SET value = $3"))
            .bind(id)
            .bind(voter.0)
            .bind(i64::from(value))
            .execute(&mut *transaction)
            .await?;
        let sum = "UPDATE {table} SET score = (SELECT SUM(value) FROM {votes} WHERE {key} = $1) WHERE id = $1";
        query(sql::<T>(sum)).bind(id).execute(&mut *transaction).await?;
        transaction.commit().await?;
        self.shared(id, Some(voter)).await
    }

    pub async fn votes<T: Shareable>(
        &self,
        voter: UserId,
        range: PageRange,
    ) -> Result<Page<T::Vote>> {
        let select = query(sql::<T>("SELECT {key} AS id, value FROM {votes} WHERE user_id = $1 AND value <> 0 ORDER BY {key} LIMIT $2 OFFSET $3"))
            .bind(voter.0);
        self.fetch_page(select, range, |row| Ok(T::vote(row.number("id")?, row.number("value")?)))
            .await
    }
}
