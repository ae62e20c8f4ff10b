//! Reading and closing reports.

use std::time::Duration;

use hexmoot_protocol::{
    Account, ActKind, Fault, Page, PlayerId, Report, RoomCode, Status, Subject, User, UserId,
};
use hexmoot_requests::Origin;
use sqlx::{Row, any::AnyRow, query, query_scalar};

use crate::{
    Archive, PageRange, Result,
    moderation::{acts::NewAct, roles::require_staff, sanctions::ADDRESS_LIFE},
    rows::{Columns, found, millis, now, user},
};

const CLOSED_REPORTS_KEPT: Duration = Duration::from_hours(30 * 24);

/// What [`report`] reads. `$1` is the time.
macro_rules! select_reports {
    ($rest:literal) => {
        concat!(
            "SELECT ",
            user_columns!(),
            ", r.id, r.reporter_name, r.subject, r.accused_id, COALESCE(accused.name, r.accused_name) AS accused_name,
               r.player, r.device, r.address, r.quote, r.reason, r.created_at, r.closed_at,
               (SELECT COUNT(*) FROM acts WHERE acts.user_id = r.accused_id AND is_sanction = 1 AND undone_at IS NULL)
                 AS sanction_count
             FROM filed_reports AS r LEFT JOIN users AS u ON u.id = r.reporter_id
               LEFT JOIN users AS accused ON accused.id = r.accused_id WHERE ",
            $rest
        )
    };
}

/// The person whom a sanction is for.
pub(crate) struct Suspect {
    pub(crate) user: Option<UserId>,
    pub(crate) guest_name: Option<String>,
    pub(crate) origin: Origin,
    pub(crate) place: Option<(RoomCode, PlayerId)>,
}

fn guest(name: Option<String>) -> User {
    let (id, name, status) = (UserId(0), name.unwrap_or_default(), Status::Offline);
    User {
        id,
        name,
        status,
        bot: false,
        avatar: None,
        rating: None,
        provisional: false,
        finish_rate: None,
    }
}

/// Without its lines.
fn report(row: &AnyRow) -> Result<Report> {
    let is_by_account = row.maybe::<i64>("user_id")?.is_some();
    let accused = row.maybe("accused_id")?.map(UserId);
    Ok(Report {
        id: row.number("id")?,
        reporter: if is_by_account { user(row)? } else { guest(row.try_get("reporter_name")?) },
        subject: row.json("subject")?,
        accused,
        accused_name: row.try_get("accused_name")?,
        reachable: accused.is_some() || row.maybe::<u32>("device")?.is_some(),
        has_address: row.maybe::<u32>("address")?.is_some(),
        sanction_count: row.number("sanction_count")?,
        quote: row.try_get("quote")?,
        lines: Vec::new(),
        reason: row.text("reason")?,
        created_at: row.number("created_at")?,
        closed: row.maybe::<i64>("closed_at")?.is_some(),
    })
}

/// A moderator does not see the reports about themselves. No account has the id 0.
fn hidden_from(reader: &Account) -> Result<i64> {
    require_staff(reader).map(|()| if reader.operator { 0 } else { reader.user.id.0 })
}

impl Archive {
    /// The open ones, the oldest first.
    pub async fn reports(&self, by: &Account, range: PageRange) -> Result<Page<Report>> {
        let hidden = hidden_from(by)?;
        self.move_first_format_reports().await?;
        let sql = select_reports!(
            "r.closed_at IS NULL AND COALESCE(r.accused_id, -1) <> $2 ORDER BY r.created_at, r.id LIMIT $3 OFFSET $4"
        );
        let select = query(sql).bind(now()).bind(hidden);
        let mut page = self.fetch_page(select, range, report).await?;
        for report in &mut page.items {
            self.add_lines(report).await?;
        }
        Ok(page)
    }

    async fn report_row(&self, by: &Account, id: i64) -> Result<AnyRow> {
        let select = query(select_reports!("r.id = $2 AND COALESCE(r.accused_id, -1) <> $3"));
        let select = select.bind(now()).bind(id).bind(hidden_from(by)?);
        Ok(select.fetch_optional(self.pool().await?).await?.ok_or(Fault::NotFound)?)
    }

    pub async fn one_report(&self, by: &Account, id: i64) -> Result<Report> {
        let mut report = report(&self.report_row(by, id).await?)?;
        self.add_lines(&mut report).await.map(|()| report)
    }

    async fn add_lines(&self, report: &mut Report) -> Result<()> {
        let select = query("SELECT line FROM report_lines WHERE report_id = $1 ORDER BY place");
        let rows = select.bind(report.id).fetch_all(self.pool().await?).await?;
        report.lines = rows.iter().map(|row| row.json("line")).collect::<Result<_>>()?;
        Ok(())
    }

    pub(crate) async fn accused_by(&self, by: &Account, report: i64) -> Result<Suspect> {
        let row = self.report_row(by, report).await?;
        let user = row.maybe("accused_id")?.map(UserId);
        Ok(Suspect {
            user,
            guest_name: row
                .try_get::<Option<String>, _>("accused_name")?
                .filter(|_| user.is_none()),
            origin: Origin { address: row.maybe("address")?, device: row.maybe("device")? },
            place: row.json::<Subject>("subject")?.room().zip(row.maybe("player")?.map(PlayerId)),
        })
    }

    /// For the reporter's export. A room's code is enough to report in it, so nothing that the room has
    /// added is given back.
    pub async fn reports_by(&self, reporter: UserId, range: PageRange) -> Result<Page<Report>> {
        self.move_first_format_reports().await?;
        let select = query(select_reports!(
            "r.reporter_id = $2 ORDER BY r.created_at, r.id LIMIT $3 OFFSET $4"
        ));
        let select = select.bind(now()).bind(reporter.0);
        self.fetch_page(select, range, |row| {
            let own =
                Report { reachable: false, has_address: false, sanction_count: 0, ..report(row)? };
            Ok(match own.subject.room() {
                Some(_) => Report { accused: None, accused_name: None, quote: None, ..own },
                None => own,
            })
        })
        .await
    }

    pub async fn open_report_count(&self, by: &Account) -> Result<u32> {
        require_staff(by)?;
        self.move_first_format_reports().await?;
        let count = query_scalar("SELECT COUNT(*) FROM filed_reports WHERE closed_at IS NULL");
        let count: i64 = count.fetch_one(self.pool().await?).await?;
        Ok(count as u32)
    }

    pub async fn close_report(&self, by: &Account, id: i64) -> Result<()> {
        let Suspect { user, guest_name, .. } = self.accused_by(by, id).await?;
        let mut transaction = self.begin().await?;
        let close =
            query("UPDATE filed_reports SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL");
        found(close.bind(id).bind(now()).execute(&mut *transaction).await?)?;
        let (name, report) = (guest_name.as_deref(), Some(id));
        let act = NewAct { user, name, report, ..NewAct::new(ActKind::ReportClosed, by) };
        act.insert(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// A migration could not move those that an older gateway files during an upgrade.
    async fn move_first_format_reports(&self) -> Result<()> {
        if query("SELECT 1 FROM reports LIMIT 1")
            .fetch_optional(self.pool().await?)
            .await?
            .is_none()
        {
            return Ok(());
        }
        let mut transaction = self.begin().await?;
        for statement in [
            "INSERT INTO filed_reports (id, reporter_id, subject, accused_id, quote, reason, created_at)
               SELECT id, reporter_id, subject, accused_id, quote, reason, created_at FROM reports
               WHERE true ON CONFLICT DO NOTHING",
            "DELETE FROM reports WHERE id IN (SELECT id FROM filed_reports)",
        ] {
            query(statement).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn delete_old_reports(&self) -> Result<()> {
        for (statement, life) in [
            ("DELETE FROM filed_reports WHERE closed_at < $1", CLOSED_REPORTS_KEPT),
            (
                "UPDATE filed_reports SET address = NULL WHERE address IS NOT NULL AND created_at < $1",
                ADDRESS_LIFE,
            ),
        ] {
            query(statement).bind(now() - millis(life)).execute(self.pool().await?).await?;
        }
        Ok(())
    }
}
