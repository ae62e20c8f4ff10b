//! The moderation log, and undoing what it records.

use std::time::Duration;

use hexmoot_protocol::{
    Account, Act, ActKind, ActQuery, Fault, Page, Reason, Refusal, RoomCode, UserId,
};
use sqlx::{AnyConnection, Row, any::AnyRow, query};

use crate::{
    Archive, Error, PageRange, Result,
    moderation::{
        roles::{require_operator, require_staff, write_role},
        sanctions::lift,
    },
    rows::{Columns, millis, new_id, now},
    site::new_revision,
};

/// How long the log keeps an act after its effect has ended.
const ACTS_KEPT: Duration = Duration::from_hours(365 * 24);

/// What [`act`] reads. `$1` is the reader, unless that is an operator, who reads everybody's acts.
macro_rules! select_acts {
    ($rest:literal) => {
        concat!(
            "SELECT a.id, a.kind, a.user_id, COALESCE(u.name, a.name) AS name, a.report_id, a.reason,
               a.created_at, a.ends_at, a.in_force, a.undone_at, doer.name AS doer, undoer.name AS undoer
             FROM acts AS a LEFT JOIN users AS u ON u.id = a.user_id
               LEFT JOIN users AS doer ON doer.id = a.by_id LEFT JOIN users AS undoer ON undoer.id = a.undone_by_id
             WHERE ($1 IS NULL OR a.by_id = $1) AND ",
            $rest
        )
    };
}

pub(crate) struct NewAct<'a> {
    pub(crate) kind: ActKind,
    pub(crate) by: UserId,
    pub(crate) user: Option<UserId>,
    pub(crate) name: Option<&'a str>,
    pub(crate) report: Option<i64>,
    pub(crate) reason: &'a str,
    pub(crate) ends_at: Option<i64>,
}

impl NewAct<'_> {
    pub(crate) fn new(kind: ActKind, by: &Account) -> Self {
        let by = by.user.id;
        NewAct { kind, by, user: None, name: None, report: None, reason: "", ends_at: None }
    }

    pub(crate) async fn insert(self, connection: &mut AnyConnection) -> Result<i64> {
        let is_sanction = matches!(self.kind, ActKind::Warning | ActKind::Mute | ActKind::Ban);
        let can_be_undone =
            !matches!(self.kind, ActKind::RoomClosed | ActKind::MapRemoved | ActKind::DeckRemoved);
        let id = new_id();
        query(
            "INSERT INTO acts (id, kind, by_id, user_id, name, report_id, reason, created_at, ends_at, is_sanction, in_force)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
        )
        .bind(id)
        .bind(<&str>::from(self.kind))
        .bind(self.by.0)
        .bind(self.user.map(|user| user.0))
        .bind(self.name.map(str::to_owned))
        .bind(self.report)
        .bind(self.reason)
        .bind(now())
        .bind(self.ends_at)
        .bind(i64::from(is_sanction))
        .bind(i64::from(can_be_undone))
        .execute(connection)
        .await?;
        Ok(id)
    }
}

fn act(row: &AnyRow) -> Result<Act> {
    let kind = row.word("kind").map_err(|_| Error::NewerFormat)?;
    let (user, report) = (row.maybe("user_id")?.map(UserId), row.maybe("report_id")?);
    let has_object = match kind {
        ActKind::ReportClosed => report.is_some(),
        ActKind::ModeratorNamed | ActKind::ModeratorRemoved => user.is_some(),
        _ => true,
    };
    Ok(Act {
        id: row.number("id")?,
        kind,
        by: row.try_get("doer")?,
        user,
        name: row.try_get("name")?,
        report,
        reason: row.text("reason")?,
        created_at: row.number("created_at")?,
        until: row.maybe("ends_at")?,
        in_force: row.flag("in_force")? && has_object,
        undone_at: row.maybe("undone_at")?,
        undone_by: row.try_get("undoer")?,
    })
}

/// Whose acts the reader is limited to.
fn only_those_of(reader: &Account) -> Result<Option<i64>> {
    require_staff(reader).map(|()| (!reader.operator).then_some(reader.user.id.0))
}

impl Archive {
    /// The latest first. A moderator reads only their own.
    pub async fn acts(
        &self,
        by: &Account,
        wanted: ActQuery,
        range: PageRange,
    ) -> Result<Page<Act>> {
        let sql = select_acts!(
            "($2 = 0 OR (a.is_sanction = 1 AND a.in_force = 1)) ORDER BY a.created_at DESC, a.id LIMIT $3 OFFSET $4"
        );
        let select =
            query(sql).bind(only_those_of(by)?).bind(i64::from(wanted.sanctions == Some(true)));
        self.fetch_page(select, range, act).await
    }

    pub async fn act(&self, by: &Account, id: i64) -> Result<Act> {
        let select = query(select_acts!("a.id = $2")).bind(only_those_of(by)?).bind(id);
        act(&select.fetch_optional(self.pool().await?).await?.ok_or(Fault::NotFound)?)
    }

    pub async fn undo(&self, by: &Account, id: i64) -> Result<Act> {
        let Act { kind, user, report, in_force, .. } = self.act(by, id).await?;
        let mut transaction = self.begin().await?;
        new_revision(&mut transaction).await?;
        let update = query(
            "UPDATE acts SET in_force = 0, undone_at = $2, undone_by_id = $3 WHERE id = $1 AND in_force = 1",
        );
        let updated =
            update.bind(id).bind(now()).bind(by.user.id.0).execute(&mut *transaction).await?;
        if !in_force || updated.rows_affected() == 0 {
            return Err(Refusal::from(Fault::BadField(Reason::NotInForce)).into());
        }
        match (kind, user) {
            (ActKind::Warning | ActKind::Mute | ActKind::Ban, _) => {
                lift(&mut transaction, id, user).await?
            }
            (ActKind::ReportClosed, _) => {
                let reopen = query("UPDATE filed_reports SET closed_at = NULL WHERE id = $1");
                reopen.bind(report).execute(&mut *transaction).await?;
            }
            (ActKind::ModeratorNamed | ActKind::ModeratorRemoved, Some(user)) => {
                require_operator(by)?;
                write_role(&mut transaction, user, kind == ActKind::ModeratorRemoved).await?;
            }
            _ => {}
        }
        transaction.commit().await?;
        self.act(by, id).await
    }

    pub async fn log_room_closed(&self, by: &Account, room: RoomCode) -> Result<()> {
        require_operator(by)?;
        let mut transaction = self.begin().await?;
        let act = NewAct { name: Some(room.as_str()), ..NewAct::new(ActKind::RoomClosed, by) };
        act.insert(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn delete_old_acts(&self) -> Result<()> {
        let delete = query(
            "DELETE FROM acts WHERE created_at < $1 AND COALESCE(undone_at, ends_at, created_at) < $1
               AND (is_sanction = 0 OR in_force = 0)",
        );
        Ok(delete.bind(now() - millis(ACTS_KEPT)).execute(self.pool().await?).await.map(drop)?)
    }
}
