//! Who may moderate.

use hexmoot_protocol::{Account, ActKind, Fault, Page, User, UserId};
use sqlx::{AnyConnection, query};

use crate::{
    Archive, PageRange, Result,
    moderation::acts::NewAct,
    rows::{found, now, user},
};

pub fn require_operator(account: &Account) -> Result<()> {
    if account.operator { Ok(()) } else { Err(Fault::Forbidden.into()) }
}

pub(crate) fn require_staff(account: &Account) -> Result<()> {
    if account.is_staff() { Ok(()) } else { Err(Fault::Forbidden.into()) }
}

/// Earlier acts on the role can then no longer be undone.
pub(crate) async fn write_role(
    connection: &mut AnyConnection,
    user: UserId,
    is_moderator: bool,
) -> Result<()> {
    let update = query("UPDATE users SET is_moderator = $2 WHERE id = $1").bind(user.0);
    found(update.bind(i64::from(is_moderator)).execute(&mut *connection).await?)?;
    query("UPDATE acts SET in_force = 0 WHERE user_id = $1 AND kind IN ('moderator_named', 'moderator_removed')")
        .bind(user.0)
        .execute(connection)
        .await?;
    Ok(())
}

impl Archive {
    /// For the command line alone: no route can make an operator.
    pub async fn set_operator(&self, id: UserId, is_operator: bool) -> Result<()> {
        let update = query("UPDATE users SET is_operator = $2 WHERE id = $1").bind(id.0);
        found(update.bind(i64::from(is_operator)).execute(self.pool().await?).await?)
    }

    pub async fn set_moderator(
        &self,
        by: &Account,
        user: UserId,
        is_moderator: bool,
    ) -> Result<()> {
        require_operator(by)?;
        if self.account(user).await?.moderator == is_moderator {
            return Ok(());
        }
        let kind = if is_moderator { ActKind::ModeratorNamed } else { ActKind::ModeratorRemoved };
        let mut transaction = self.begin().await?;
        write_role(&mut transaction, user, is_moderator).await?;
        NewAct { user: Some(user), ..NewAct::new(kind, by) }.insert(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn moderators(&self, by: &Account, range: PageRange) -> Result<Page<User>> {
        require_operator(by)?;
        let sql = concat!(
            "SELECT ",
            user_columns!(),
            " FROM users AS u WHERE u.is_moderator = 1 ORDER BY u.name_key LIMIT $2 OFFSET $3"
        );
        let select = query(sql).bind(now());
        self.fetch_page(select, range, user).await
    }
}
