//! Friends and blocks.

use hexmoot_protocol::{Fault, Friend, Friendship, Page, Quota, Reason, RoomCode, User, UserId};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use crate::{
    Archive, PageRange, Result,
    rows::{Columns, now, user, within_limit},
};

const TIES_MAX: i64 = 1_000;

/// The kinds of tie between two users, one for each way that has any.
pub(crate) async fn relations_between(
    connection: &mut AnyConnection,
    one: UserId,
    other: UserId,
) -> Result<Vec<String>> {
    let select = query_scalar(
        "SELECT kind FROM ties WHERE user_id = $1 AND other_id = $2 OR user_id = $2 AND other_id = $1",
    );
    Ok(select.bind(one.0).bind(other.0).fetch_all(connection).await?)
}

/// Neither has blocked the other, and `other` is not banned.
pub(crate) async fn check_reachable(
    connection: &mut AnyConnection,
    one: UserId,
    other: UserId,
) -> Result<()> {
    let banned = query("SELECT 1 FROM users WHERE id = $1 AND is_banned = 1").bind(other.0);
    let is_barred = banned.fetch_optional(&mut *connection).await?.is_some()
        || relations_between(connection, one, other).await?.iter().any(|kind| kind == "block");
    if is_barred { Err(Fault::Blocked.into()) } else { Ok(()) }
}

async fn relation(
    connection: &mut AnyConnection,
    user: UserId,
    other: UserId,
    kind: &'static str,
) -> Result<()> {
    if user == other {
        return Err(Fault::BadField(Reason::OwnAccount).into());
    }
    query("INSERT INTO ties (user_id, other_id, kind) VALUES ($1, $2, $3) ON CONFLICT (user_id, other_id) DO UPDATE SET kind = $3")
        .bind(user.0)
        .bind(other.0)
        .bind(kind)
        .execute(&mut *connection)
        .await?;
    let count = query_scalar("SELECT COUNT(*) FROM ties WHERE user_id = $1").bind(user.0);
    within_limit(count.fetch_one(connection).await?, TIES_MAX, Quota::Relations)
}

async fn part(connection: &mut AnyConnection, one: UserId, other: UserId) -> Result<()> {
    let delete = query(
        "DELETE FROM ties WHERE kind = 'friend' AND (user_id = $1 AND other_id = $2 OR user_id = $2 AND other_id = $1)",
    );
    delete.bind(one.0).bind(other.0).execute(connection).await?;
    Ok(())
}

impl Archive {
    /// Asks for a friend, or accepts one who has asked.
    pub async fn befriend(&self, user: UserId, other: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        check_reachable(&mut transaction, user, other).await?;
        relation(&mut transaction, user, other, "friend").await?;
        Ok(transaction.commit().await?)
    }

    /// Ends a friendship, or a request either way.
    pub async fn unfriend(&self, user: UserId, other: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        part(&mut transaction, user, other).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn block(&self, user: UserId, other: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        part(&mut transaction, user, other).await?;
        relation(&mut transaction, user, other, "block").await?;
        Ok(transaction.commit().await?)
    }

    pub async fn unblock(&self, user: UserId, other: UserId) -> Result<()> {
        let delete =
            query("DELETE FROM ties WHERE user_id = $1 AND other_id = $2 AND kind = 'block'");
        delete.bind(user.0).bind(other.0).execute(self.pool().await?).await?;
        Ok(())
    }

    /// With the requests both ways, by name. A banned account is left out until its ban is lifted.
    pub async fn friends(&self, of: UserId, range: PageRange) -> Result<Page<Friend>> {
        let sql = concat!(
            "SELECT ", user_columns!(), ", asked.is_sent, asked.is_received
             FROM (SELECT CASE WHEN user_id = $2 THEN other_id ELSE user_id END AS id,
                     MAX(CASE WHEN user_id = $2 THEN 1 ELSE 0 END) AS is_sent,
                     MAX(CASE WHEN user_id = $2 THEN 0 ELSE 1 END) AS is_received
                   FROM ties WHERE kind = 'friend' AND (user_id = $2 OR other_id = $2) GROUP BY 1) AS asked
             JOIN users AS u ON u.id = asked.id WHERE u.is_banned = 0 ORDER BY u.name_key LIMIT $3 OFFSET $4"
        );
        let select = query(sql).bind(now()).bind(of.0);
        self.fetch_page(select, range, |row| {
            let state = match (row.flag("is_sent")?, row.flag("is_received")?) {
                (true, true) => Friendship::Friends,
                (true, false) => Friendship::Sent,
                (false, _) => Friendship::Received,
            };
            Ok(Friend { user: user(row)?, state })
        })
        .await
    }

    /// Those who are told when the user's status changes.
    pub async fn friend_ids(&self, of: UserId) -> Result<Vec<UserId>> {
        let select =
            query_scalar("SELECT other_id FROM ties WHERE user_id = $1 AND kind = 'friend'")
                .bind(of.0);
        Ok(select.fetch_all(self.pool().await?).await?.into_iter().map(UserId).collect())
    }

    pub async fn blocked_ids(&self, by: UserId) -> Result<Vec<UserId>> {
        let select =
            query_scalar("SELECT other_id FROM ties WHERE user_id = $1 AND kind = 'block'");
        Ok(select.bind(by.0).fetch_all(self.pool().await?).await?.into_iter().map(UserId).collect())
    }

    /// Either way between the user and those who have been in the room, each as who blocks whom.
    pub async fn blocks_in(&self, room: RoomCode, user: UserId) -> Result<Vec<(UserId, UserId)>> {
        let select = query_as(
            "SELECT t.user_id, t.other_id FROM places AS p JOIN ties AS t
               ON t.user_id = $1 AND t.other_id = p.user_id OR t.user_id = p.user_id AND t.other_id = $1
             WHERE p.room = $2 AND t.kind = 'block'",
        );
        let rows = select.bind(user.0).bind(room.as_str()).fetch_all(self.pool().await?).await?;
        Ok(rows.into_iter().map(|(by, of)| (UserId(by), UserId(of))).collect())
    }

    pub async fn blocked(&self, by: UserId, range: PageRange) -> Result<Page<User>> {
        let sql = concat!(
            "SELECT ", user_columns!(), " FROM ties JOIN users AS u ON u.id = ties.other_id
             WHERE ties.user_id = $2 AND ties.kind = 'block' ORDER BY u.name_key LIMIT $3 OFFSET $4"
        );
        let select = query(sql).bind(now()).bind(by.0);
        self.fetch_page(select, range, user).await
    }
}
