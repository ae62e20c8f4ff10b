//! Invitations to sign up.

use std::time::Duration;

use hexmoot_protocol::{Account, Fault, Invitation, Invite, Page, Quota};
use hexmoot_requests::Digest;
use sqlx::{AnyConnection, query, query_scalar};

use crate::{
    Archive, PageRange, Result, require_operator,
    rows::{Columns, after, found, new_id, now, within_limit},
};

const INVITATIONS_MAX: i64 = 1_000;
const DAY: Duration = Duration::from_hours(24);

/// If the account is then refused, the rollback gives the use back.
pub(crate) async fn spend(
    connection: &mut AnyConnection,
    invitation: Option<Digest>,
) -> Result<()> {
    let Some(digest) = invitation else { return Ok(()) };
    let update = query(
        "UPDATE invitations SET uses_left = uses_left - 1 WHERE digest = $1 AND uses_left > 0 AND expires_at > $2",
    );
    match update.bind(digest.to_vec()).bind(now()).execute(connection).await?.rows_affected() {
        0 => Err(Fault::BadInvitation.into()),
        _ => Ok(()),
    }
}

impl Archive {
    /// It asks for no operator, because the command line must be able to invite the first.
    pub async fn invite(&self, invite: Invite, digest: Digest) -> Result<Invitation> {
        let Invite { label, uses, days } = invite;
        let (id, expires_at) = (new_id(), after(DAY * days.into()));
        let mut transaction = self.begin().await?;
        query("INSERT INTO invitations (id, digest, label, uses_left, expires_at) VALUES ($1, $2, $3, $4, $5)")
            .bind(id)
            .bind(digest.to_vec())
            .bind(&label)
            .bind(i64::from(uses))
            .bind(expires_at)
            .execute(&mut *transaction)
            .await?;
        let count = query_scalar("SELECT COUNT(*) FROM invitations");
        within_limit(
            count.fetch_one(&mut *transaction).await?,
            INVITATIONS_MAX,
            Quota::Invitations,
        )?;
        transaction.commit().await?;
        Ok(Invitation {
            id,
            label,
            uses_left: uses.into(),
            expires_at: expires_at as u64,
            token: None,
        })
    }

    /// Those that can still be used, the last to run out first.
    pub async fn invitations(&self, by: &Account, range: PageRange) -> Result<Page<Invitation>> {
        require_operator(by)?;
        let select = query(
            "SELECT id, label, uses_left, expires_at FROM invitations WHERE uses_left > 0 AND expires_at > $1
               ORDER BY expires_at DESC, id LIMIT $2 OFFSET $3",
        );
        let select = select.bind(now());
        self.fetch_page(select, range, |row| {
            Ok(Invitation {
                id: row.number("id")?,
                label: row.text("label")?,
                uses_left: row.number("uses_left")?,
                expires_at: row.number("expires_at")?,
                token: None,
            })
        })
        .await
    }

    pub async fn revoke_invitation(&self, by: &Account, id: i64) -> Result<()> {
        require_operator(by)?;
        let delete = query("DELETE FROM invitations WHERE id = $1").bind(id);
        found(delete.execute(self.pool().await?).await?)
    }
}
