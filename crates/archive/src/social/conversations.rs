//! Conversations and their members. To anybody else, one does not exist.

use hexmoot_protocol::{Conversation, Fault, Page, Quota, UserId};
use sqlx::{Any, AnyConnection, Executor, Row, query, query_scalar};

use crate::{
    Archive, PageRange, Result,
    rows::{Columns, found, new_id, now, user, within_limit},
    social::{
        messages::message,
        relations::{check_reachable, relations_between},
    },
};

const MEMBERS_MAX: i64 = 50;

/// The owner first. It also locks the conversation, so that its members cannot change meanwhile.
pub(crate) async fn lock_members(
    connection: &mut AnyConnection,
    id: i64,
    caller: UserId,
) -> Result<Vec<UserId>> {
    query("UPDATE conversations SET updated_at = updated_at WHERE id = $1")
        .bind(id)
        .execute(&mut *connection)
        .await?;
    let select =
        query_scalar("SELECT user_id FROM members WHERE conversation_id = $1 ORDER BY rank")
            .bind(id);
    let members: Vec<UserId> =
        select.fetch_all(connection).await?.into_iter().map(UserId).collect();
    if members.contains(&caller) { Ok(members) } else { Err(Fault::NotFound.into()) }
}

pub(crate) async fn is_group(
    connection: impl Executor<'_, Database = Any>,
    id: i64,
) -> Result<bool> {
    let select = query("SELECT 1 FROM conversations WHERE id = $1 AND name IS NOT NULL").bind(id);
    Ok(select.fetch_optional(connection).await?.is_some())
}

/// For a group's owner, or for the member who is `concerned`.
async fn lock_group(
    connection: &mut AnyConnection,
    id: i64,
    caller: UserId,
    concerned: Option<UserId>,
) -> Result<Vec<UserId>> {
    let members = lock_members(connection, id, caller).await?;
    let may = is_group(&mut *connection, id).await?
        && (members[0] == caller || concerned == Some(caller));
    if may { Ok(members) } else { Err(Fault::Forbidden.into()) }
}

async fn admit(connection: &mut AnyConnection, id: i64, member: UserId) -> Result<()> {
    query(
        "INSERT INTO members (conversation_id, user_id, rank, joined_after, read_up_to)
           SELECT id, $2, (SELECT COALESCE(MAX(rank), 0) + 1 FROM members WHERE conversation_id = $1), last_number, last_number
           FROM conversations WHERE id = $1 ON CONFLICT DO NOTHING",
    )
    .bind(id)
    .bind(member.0)
    .execute(&mut *connection)
    .await?;
    let count = query_scalar("SELECT COUNT(*) FROM members WHERE conversation_id = $1").bind(id);
    within_limit(count.fetch_one(connection).await?, MEMBERS_MAX, Quota::Members)
}

async fn admit_friend(
    connection: &mut AnyConnection,
    id: i64,
    owner: UserId,
    friend: UserId,
) -> Result<()> {
    if relations_between(connection, owner, friend).await? != ["friend", "friend"] {
        return Err(Fault::NotFriends.into());
    }
    check_reachable(connection, owner, friend).await?;
    admit(connection, id, friend).await
}

impl Archive {
    /// The one conversation of these two, made if there is none.
    pub async fn direct_conversation(&self, user: UserId, other: UserId) -> Result<i64> {
        let pair = format!("{}:{}", user.min(other).0, user.max(other).0);
        let mut transaction = self.begin().await?;
        check_reachable(&mut transaction, user, other).await?;
        let insert = query(
            "INSERT INTO conversations (id, pair, updated_at) VALUES ($1, $2, $3) ON CONFLICT (pair) DO NOTHING",
        );
        insert.bind(new_id()).bind(&pair).bind(now()).execute(&mut *transaction).await?;
        let id = query_scalar("SELECT id FROM conversations WHERE pair = $1")
            .bind(&pair)
            .fetch_one(&mut *transaction)
            .await?;
        admit(&mut transaction, id, user).await?;
        admit(&mut transaction, id, other).await?;
        transaction.commit().await?;
        Ok(id)
    }

    pub async fn form_group(&self, owner: UserId, name: &str, friends: &[UserId]) -> Result<i64> {
        within_limit(friends.len() as i64 + 1, MEMBERS_MAX, Quota::Members)?;
        let id = new_id();
        let mut transaction = self.begin().await?;
        let insert = query("INSERT INTO conversations (id, name, updated_at) VALUES ($1, $2, $3)");
        insert.bind(id).bind(name).bind(now()).execute(&mut *transaction).await?;
        admit(&mut transaction, id, owner).await?;
        for &friend in friends {
            admit_friend(&mut transaction, id, owner, friend).await?;
        }
        transaction.commit().await?;
        Ok(id)
    }

    /// Gives those who must be told, as do the two below.
    pub async fn rename_group(&self, owner: UserId, id: i64, name: &str) -> Result<Vec<UserId>> {
        let mut transaction = self.begin().await?;
        let members = lock_group(&mut transaction, id, owner, None).await?;
        query("UPDATE conversations SET name = $2 WHERE id = $1")
            .bind(id)
            .bind(name)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(members)
    }

    pub async fn add_member(&self, owner: UserId, id: i64, friend: UserId) -> Result<Vec<UserId>> {
        let mut transaction = self.begin().await?;
        let mut members = lock_group(&mut transaction, id, owner, None).await?;
        if !members.contains(&friend) {
            admit_friend(&mut transaction, id, owner, friend).await?;
            members.push(friend);
        }
        transaction.commit().await?;
        Ok(members)
    }

    /// The group goes with its last member.
    pub async fn remove_member(&self, by: UserId, id: i64, member: UserId) -> Result<Vec<UserId>> {
        let mut transaction = self.begin().await?;
        let members = lock_group(&mut transaction, id, by, Some(member)).await?;
        let delete = query("DELETE FROM members WHERE conversation_id = $1 AND user_id = $2");
        found(delete.bind(id).bind(member.0).execute(&mut *transaction).await?)?;
        if members.len() == 1 {
            query("DELETE FROM conversations WHERE id = $1")
                .bind(id)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(members)
    }

    pub async fn mark_read(&self, reader: UserId, id: i64, up_to: u32) -> Result<()> {
        let update = query(
            "UPDATE members SET read_up_to = COALESCE((SELECT MAX(number) FROM messages
                 WHERE conversation_id = $1 AND number <= $3 AND number > read_up_to), read_up_to)
               WHERE conversation_id = $1 AND user_id = $2",
        );
        found(
            update
                .bind(id)
                .bind(reader.0)
                .bind(i64::from(up_to))
                .execute(self.pool().await?)
                .await?,
        )
    }

    pub async fn conversation(&self, reader: UserId, id: i64) -> Result<Conversation> {
        let mut page =
            self.select_conversations(reader, Some(id), PageRange { offset: 0, limit: 1 }).await?;
        Ok(page.items.pop().ok_or(Fault::NotFound)?)
    }

    /// The one with the latest message first.
    pub async fn conversations(
        &self,
        reader: UserId,
        range: PageRange,
    ) -> Result<Page<Conversation>> {
        self.select_conversations(reader, None, range).await
    }

    async fn select_conversations(
        &self,
        reader: UserId,
        only: Option<i64>,
        range: PageRange,
    ) -> Result<Page<Conversation>> {
        let sql = concat!(
            "SELECT ", user_columns!(), ", own.id, own.group_name, own.updated_at, own.unread, m.conversation_id, m.number,
               m.author_id, author.name AS author_name, SUBSTR(m.text, 1, 120) AS text, m.room, m.sent_at, m.is_edited
             FROM (SELECT c.id, c.name AS group_name, c.updated_at,
                     (SELECT COUNT(*) FROM messages WHERE conversation_id = c.id AND number > me.read_up_to AND author_id <> $2
                        AND author_id NOT IN (SELECT other_id FROM ties WHERE user_id = $2 AND kind = 'block')) AS unread,
                     (SELECT number FROM messages WHERE conversation_id = c.id AND number > me.joined_after
                        AND author_id NOT IN (SELECT other_id FROM ties WHERE user_id = $2 AND kind = 'block')
                      ORDER BY number DESC LIMIT 1) AS latest
                   FROM members AS me JOIN conversations AS c ON c.id = me.conversation_id
                   WHERE me.user_id = $2 AND ($3 IS NULL OR c.id = $3)
                   ORDER BY c.updated_at DESC, c.id LIMIT $4 OFFSET $5) AS own
             JOIN members ON members.conversation_id = own.id JOIN users AS u ON u.id = members.user_id
             LEFT JOIN messages AS m ON m.conversation_id = own.id AND m.number = own.latest
             LEFT JOIN users AS author ON author.id = m.author_id
             ORDER BY own.updated_at DESC, own.id, members.rank"
        );
        let select = query(sql).bind(now()).bind(reader.0).bind(only);
        let rows = self.fetch_rows(select, range).await?;
        let by_conversation: Vec<_> = rows
            .chunk_by(|one, other| one.number::<i64>("id").ok() == other.number("id").ok())
            .collect();
        range.page(&by_conversation, |rows| {
            let members = rows.iter().map(user).collect::<Result<Vec<_>>>()?;
            let name: Option<String> = rows[0].try_get("group_name")?;
            let latest: Option<i64> = rows[0].try_get("number")?;
            Ok(Conversation {
                id: rows[0].number("id")?,
                owner: name.as_ref().map(|_| members[0].id),
                name,
                members,
                unread: rows[0].number("unread")?,
                last_message: latest.map(|_| message(&rows[0])).transpose()?,
                updated_at: rows[0].number("updated_at")?,
            })
        })
    }
}
