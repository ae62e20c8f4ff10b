//! Messages. A member reads those since they came. A group hides those of anybody they have blocked.

use hexmoot_protocol::{Fault, Message, MessageQuery, Page, RoomCode, UserId};
use sqlx::{AnyConnection, Row, any::AnyRow, query, query_scalar};

use crate::{
    Archive, PageRange, Result,
    rows::{Columns, now},
    social::{
        conversations::{is_group, lock_members},
        relations::check_reachable,
    },
};

macro_rules! select_messages {
    ($rest:literal) => {
        concat!(
            "SELECT m.conversation_id, m.number, m.author_id, u.name AS author_name, m.text, m.room, m.sent_at, m.is_edited
             FROM messages AS m JOIN users AS u ON u.id = m.author_id ", $rest
        )
    };
}

pub(crate) fn message(row: &AnyRow) -> Result<Message> {
    Ok(Message {
        conversation: row.number("conversation_id")?,
        number: row.number("number")?,
        author: UserId(row.number("author_id")?),
        author_name: row.text("author_name")?,
        text: row.text("text")?,
        room: row.try_get::<Option<String>, _>("room")?.and_then(|code| code.parse().ok()),
        sent_at: row.number("sent_at")?,
        edited: row.flag("is_edited")?,
    })
}

/// A message as its author sees it, with all who may read it.
async fn own_message(
    connection: &mut AnyConnection,
    author: UserId,
    id: i64,
    number: u32,
) -> Result<(Message, Vec<UserId>)> {
    let select = query(select_messages!("WHERE m.conversation_id = $1 AND m.number = $2")).bind(id);
    let row = select.bind(i64::from(number)).fetch_optional(&mut *connection).await?;
    let message = message(&row.ok_or(Fault::NotFound)?)?;
    if message.author != author {
        return Err(Fault::Forbidden.into());
    }
    let readers = query_scalar(
        "SELECT user_id FROM members WHERE conversation_id = $1 AND joined_after < $2
           AND user_id NOT IN (SELECT user_id FROM ties WHERE other_id = $3 AND kind = 'block')",
    );
    let readers =
        readers.bind(id).bind(i64::from(number)).bind(author.0).fetch_all(connection).await?;
    Ok((message, readers.into_iter().map(UserId).collect()))
}

async fn lock_for_writing(connection: &mut AnyConnection, id: i64, author: UserId) -> Result<()> {
    let members = lock_members(connection, id, author).await?;
    if is_group(&mut *connection, id).await? {
        return Ok(());
    }
    let other = members.into_iter().find(|&member| member != author).ok_or(Fault::Blocked)?;
    check_reachable(connection, author, other).await
}

impl Archive {
    /// Gives the message, and those who must be told.
    pub async fn send(
        &self,
        author: UserId,
        id: i64,
        text: &str,
        room: Option<RoomCode>,
    ) -> Result<(Message, Vec<UserId>)> {
        let mut transaction = self.begin().await?;
        lock_for_writing(&mut transaction, id, author).await?;
        let count = query_scalar(
            "UPDATE conversations SET last_number = last_number + 1, updated_at = $2 WHERE id = $1 RETURNING last_number",
        );
        let number: i64 = count.bind(id).bind(now()).fetch_one(&mut *transaction).await?;
        query("INSERT INTO messages (conversation_id, number, author_id, text, room, sent_at) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(id)
            .bind(number)
            .bind(author.0)
            .bind(text)
            .bind(room.map(|room| room.to_string()))
            .bind(now())
            .execute(&mut *transaction)
            .await?;
        let sent = own_message(&mut transaction, author, id, number as u32).await?;
        transaction.commit().await?;
        Ok(sent)
    }

    pub async fn edit_message(
        &self,
        author: UserId,
        id: i64,
        number: u32,
        text: String,
    ) -> Result<(Message, Vec<UserId>)> {
        let mut transaction = self.begin().await?;
        lock_for_writing(&mut transaction, id, author).await?;
        let (message, readers) = own_message(&mut transaction, author, id, number).await?;
        let update = query(
            "UPDATE messages SET text = $3, is_edited = 1 WHERE conversation_id = $1 AND number = $2",
        );
        update.bind(id).bind(i64::from(number)).bind(&text).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok((Message { text, edited: true, ..message }, readers))
    }

    pub async fn delete_message(
        &self,
        author: UserId,
        id: i64,
        number: u32,
    ) -> Result<Vec<UserId>> {
        let mut transaction = self.begin().await?;
        lock_members(&mut transaction, id, author).await?;
        let (_, readers) = own_message(&mut transaction, author, id, number).await?;
        let delete = query("DELETE FROM messages WHERE conversation_id = $1 AND number = $2");
        delete.bind(id).bind(i64::from(number)).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(readers)
    }

    /// The latest first.
    pub async fn messages(
        &self,
        reader: UserId,
        id: i64,
        wanted: MessageQuery,
        range: PageRange,
    ) -> Result<Page<Message>> {
        let joined_after = self.joined_after(reader, id).await?;
        // Between two, a block stops new messages. The old ones stay, so that they can be reported.
        let hides_blocked =
            wanted.with_blocked != Some(true) && is_group(self.pool().await?, id).await?;
        let select = query(select_messages!(
            "WHERE m.conversation_id = $1 AND m.number > $2 AND m.number < $3
               AND m.author_id NOT IN (SELECT other_id FROM ties WHERE user_id = $4 AND kind = 'block')
             ORDER BY m.number DESC LIMIT $5 OFFSET $6"
        ))
        .bind(id)
        .bind(joined_after)
        .bind(wanted.before.map_or(i64::MAX, i64::from))
        .bind(hides_blocked.then_some(reader.0));
        self.fetch_page(select, range, message).await
    }

    /// Even one that the reader has since blocked.
    pub(crate) async fn message(&self, reader: UserId, id: i64, number: u32) -> Result<Message> {
        let joined_after = self.joined_after(reader, id).await?;
        let select = query(select_messages!(
            "WHERE m.conversation_id = $1 AND m.number > $2 AND m.number = $3"
        ));
        let row = select
            .bind(id)
            .bind(joined_after)
            .bind(i64::from(number))
            .fetch_optional(self.pool().await?)
            .await?;
        message(&row.ok_or(Fault::NotFound)?)
    }

    async fn joined_after(&self, reader: UserId, id: i64) -> Result<i64> {
        let select = query_scalar(
            "SELECT joined_after FROM members WHERE conversation_id = $1 AND user_id = $2",
        );
        Ok(select
            .bind(id)
            .bind(reader.0)
            .fetch_optional(self.pool().await?)
            .await?
            .ok_or(Fault::NotFound)?)
    }

    pub async fn messages_by(&self, author: UserId, range: PageRange) -> Result<Page<Message>> {
        let select = query(select_messages!(
            "WHERE m.author_id = $1 ORDER BY m.sent_at, m.conversation_id, m.number LIMIT $2 OFFSET $3"
        ));
        let select = select.bind(author.0);
        self.fetch_page(select, range, message).await
    }
}
