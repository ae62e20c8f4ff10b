//! Warnings, mutes and bans. Each reaches an account, the browsers that it is known on, and for a short
//! time an address.

use std::time::Duration;

use hexmoot_protocol::{
    Account, Act, Fault, ImposeSanction, Millis, Page, PlayerId, Reason, Refusal, RoomCode,
    Sanction, SanctionKind, SanctionTarget, UserId,
};
use hexmoot_requests::{Digest, Origin};
use sqlx::{AnyConnection, any::AnyRow, query, query_as, query_scalar};

use crate::{
    Archive, PageRange, Result,
    moderation::{
        acts::NewAct,
        reports::Suspect,
        roles::{require_operator, require_staff},
    },
    rows::{Columns, after, now},
    site::new_revision,
};

/// An address soon belongs to somebody else. A report keeps its hash for this long, and so does a sanction.
pub(crate) const ADDRESS_LIFE: Duration = Duration::from_hours(24);

/// One thing by which a person is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Identifier {
    Account(UserId),
    Device(u32),
    Address(u32),
}

/// Its `until` is when it ends for this identifier.
pub struct SanctionInForce {
    pub on: Identifier,
    pub sanction: Sanction,
}

pub struct Imposed {
    pub act: Act,
    /// The place that the report was about.
    pub place: Option<(RoomCode, PlayerId)>,
}

fn sanction(row: &AnyRow) -> Result<Sanction> {
    Ok(Sanction {
        id: row.number("id")?,
        kind: row.word("kind")?,
        reason: row.text("reason")?,
        until: row.maybe::<Millis>("ends_at")?,
        on_account: row.maybe::<i64>("user_id")?.is_some(),
    })
}

/// Takes away what is left of a sanction that is no longer in force.
pub(crate) async fn lift(
    connection: &mut AnyConnection,
    act: i64,
    user: Option<UserId>,
) -> Result<()> {
    let origins = query("DELETE FROM sanctioned_origins WHERE act_id = $1");
    origins.bind(act).execute(&mut *connection).await?;
    query(
        "UPDATE users SET is_banned = 0 WHERE id = $1 AND EXISTS (SELECT 1 FROM acts WHERE id = $2 AND kind = 'ban')
           AND NOT EXISTS (SELECT 1 FROM acts WHERE user_id = $1 AND kind = 'ban' AND in_force = 1)",
    )
    .bind(user.map(|user| user.0))
    .bind(act)
    .execute(connection)
    .await?;
    Ok(())
}

async fn add_origin(
    connection: &mut AnyConnection,
    act: i64,
    (is_address, hash): (bool, u32),
    ends_at: Option<i64>,
) -> Result<()> {
    query("INSERT INTO sanctioned_origins (act_id, is_address, hash, ends_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
        .bind(act)
        .bind(i64::from(is_address))
        .bind(i64::from(hash))
        .bind(ends_at)
        .execute(connection)
        .await?;
    Ok(())
}

/// Those that have signed in to the account.
async fn devices_of(connection: &mut AnyConnection, user: Option<UserId>) -> Result<Vec<u32>> {
    let select = query_scalar("SELECT digest FROM devices WHERE user_id = $1");
    let digests: Vec<Vec<u8>> = select.bind(user.map(|user| user.0)).fetch_all(connection).await?;
    Ok(digests
        .into_iter()
        .filter_map(|digest| Some(Digest(digest.try_into().ok()?).short()))
        .collect())
}

impl Archive {
    /// A ban also ends the account's sessions, and hides it and its maps from lists.
    pub async fn impose(&self, by: &Account, request: &ImposeSanction) -> Result<Imposed> {
        let ImposeSanction { kind, target, ref reason, minutes, by_address } = *request;
        let (report, Suspect { user, guest_name, origin, place }) =
            self.suspect(by, target).await?;
        let ends_at = minutes.map(|minutes| after(Duration::from_mins(minutes.into())));
        let name = guest_name.as_deref();
        let act = NewAct { user, name, report, reason, ends_at, ..NewAct::new(kind.into(), by) };

        let mut transaction = self.begin().await?;
        new_revision(&mut transaction).await?;
        let id = act.insert(&mut transaction).await?;
        for device in devices_of(&mut transaction, user).await?.into_iter().chain(origin.device) {
            add_origin(&mut transaction, id, (false, device), ends_at).await?;
        }
        let reaches_address = kind != SanctionKind::Warning && by_address != Some(false);
        if let Some(address) = origin.address.filter(|_| reaches_address) {
            let ends_at = after(ADDRESS_LIFE).min(ends_at.unwrap_or(i64::MAX));
            add_origin(&mut transaction, id, (true, address), Some(ends_at)).await?;
        }
        if let Some(UserId(user)) = user.filter(|_| kind == SanctionKind::Ban) {
            for statement in [
                "UPDATE users SET is_banned = 1 WHERE id = $1",
                "DELETE FROM sessions WHERE user_id = $1",
            ] {
                query(statement).bind(user).execute(&mut *transaction).await?;
            }
        }
        let close =
            query("UPDATE filed_reports SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL");
        close.bind(report).bind(now()).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(Imposed { act: self.act(by, id).await?, place })
    }

    /// Refuses one whom `by` may not sanction, or whom no sanction would reach.
    async fn suspect(
        &self,
        by: &Account,
        target: SanctionTarget,
    ) -> Result<(Option<i64>, Suspect)> {
        require_staff(by)?;
        let (report, suspect) = match target {
            SanctionTarget::Report { report } => (Some(report), self.accused_by(by, report).await?),
            SanctionTarget::User { user } => {
                let origin = Origin::default();
                (None, Suspect { user: Some(user), guest_name: None, origin, place: None })
            }
        };
        match suspect.user {
            Some(user) => {
                let account = self.account(user).await?;
                if account.operator || (account.moderator && !by.operator) {
                    return Err(Refusal::from(Fault::Forbidden).because(Reason::Staff).into());
                }
            }
            None if suspect.origin.device.is_none() => {
                return Err(Fault::BadField(Reason::Unreachable).into());
            }
            None => {}
        }
        Ok((report, suspect))
    }

    /// Undoes each of the account's bans.
    pub async fn unban(&self, by: &Account, user: UserId) -> Result<()> {
        require_operator(by)?;
        self.account(user).await?;
        let select = query_scalar(
            "SELECT id FROM acts WHERE user_id = $1 AND kind = 'ban' AND in_force = 1",
        );
        for id in select.bind(user.0).fetch_all(self.pool().await?).await? {
            self.undo(by, id).await?;
        }
        // A gateway of the last release bans without an act.
        let update = query("UPDATE users SET is_banned = 0 WHERE id = $1").bind(user.0);
        Ok(update.execute(self.pool().await?).await.map(drop)?)
    }

    /// Any number of nodes may do so at once.
    pub async fn end_expired_sanctions(&self) -> Result<()> {
        let mut transaction = self.begin().await?;
        new_revision(&mut transaction).await?;
        let update = query_as(
            "UPDATE acts SET in_force = 0 WHERE is_sanction = 1 AND in_force = 1 AND ends_at <= $1 RETURNING id, user_id",
        );
        let ended: Vec<(i64, Option<i64>)> =
            update.bind(now()).fetch_all(&mut *transaction).await?;
        for (id, user) in ended {
            lift(&mut transaction, id, user.map(UserId)).await?;
        }
        let origins = query("DELETE FROM sanctioned_origins WHERE ends_at <= $1").bind(now());
        origins.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn sanctions_in_force(&self) -> Result<Vec<SanctionInForce>> {
        let select = query(
            "SELECT id, kind, reason, ends_at, user_id, CAST(0 AS BIGINT) AS is_address, CAST(0 AS BIGINT) AS hash
               FROM acts WHERE is_sanction = 1 AND in_force = 1 AND user_id IS NOT NULL
             UNION ALL SELECT a.id, a.kind, a.reason, o.ends_at, NULL, o.is_address, o.hash
               FROM sanctioned_origins AS o JOIN acts AS a ON a.id = o.act_id",
        );
        let in_force = |row: &AnyRow| {
            let on = match (row.maybe("user_id")?, row.flag("is_address")?) {
                (Some(user), _) => Identifier::Account(UserId(user)),
                (None, true) => Identifier::Address(row.number("hash")?),
                (None, false) => Identifier::Device(row.number("hash")?),
            };
            Ok(SanctionInForce { on, sanction: sanction(row)? })
        };
        select.fetch_all(self.pool().await?).await?.iter().map(in_force).collect()
    }

    /// For the account's export. Those that were undone are left out.
    pub async fn sanctions_of(&self, user: UserId, range: PageRange) -> Result<Page<Sanction>> {
        let select = query(
            "SELECT id, kind, reason, ends_at, user_id FROM acts
               WHERE user_id = $1 AND is_sanction = 1 AND undone_at IS NULL ORDER BY created_at, id LIMIT $2 OFFSET $3",
        );
        let select = select.bind(user.0);
        self.fetch_page(select, range, sanction).await
    }
}
