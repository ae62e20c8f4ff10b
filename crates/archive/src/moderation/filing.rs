//! Filing a report. It keeps a copy of the words, so that editing them away, or the room's end, hides nothing.

use hexmoot_protocol::{Fault, Quota, QuotedLine, SharedDeck, SharedMap, Subject, UserId};
use hexmoot_requests::{Accused, Evidence, Visitor};
use sqlx::{AnyConnection, query, query_scalar};

use crate::{
    Archive, Rate, Result,
    attempts::attempt,
    rows::{new_id, now, to_json, within_limit},
};

const OPEN_REPORTS_MAX: i64 = 50;
/// A guest has no account to count open reports by.
const REPORTS_PER_ADDRESS: Rate = Rate { most: 20, minutes: 60 };
/// The reported line itself is kept whole, as the quote.
const LINE_CHARS_MAX: usize = 500;
const LINES_MAX: usize = 50;

#[derive(Default)]
struct Filing {
    guest_reporter: Option<String>,
    accused: Option<Accused>,
    quote: Option<String>,
    lines: Vec<QuotedLine>,
}

impl Filing {
    fn of_account(user: UserId, quote: String) -> Filing {
        let accused = Some(Accused { name: String::new(), player: None, visitor: user.into() });
        Filing { guest_reporter: None, accused, quote: Some(quote), lines: Vec::new() }
    }
}

async fn insert_lines(
    connection: &mut AnyConnection,
    report: i64,
    lines: Vec<QuotedLine>,
) -> Result<()> {
    let first = lines.len().saturating_sub(LINES_MAX);
    for (place, mut line) in (0_i64..).zip(lines.into_iter().skip(first)) {
        if let Some((end, _)) = line.text.char_indices().nth(LINE_CHARS_MAX) {
            line.text.replace_range(end.., "…");
        }
        // The line of an account that has been deleted since is left out.
        query(
            "INSERT INTO report_lines (report_id, place, author_id, line) SELECT $1, $2, $3, $4
               WHERE $3 IS NULL OR EXISTS (SELECT 1 FROM users WHERE id = $3)",
        )
        .bind(report)
        .bind(place)
        .bind(line.user.map(|user| user.0))
        .bind(to_json(&line))
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

impl Archive {
    /// `evidence` is from the subject's room, if it has one and that is still there.
    pub async fn report(
        &self,
        reporter: Visitor,
        subject: Subject,
        reason: &str,
        evidence: Option<Evidence>,
    ) -> Result<()> {
        let Filing { guest_reporter, accused, quote, lines } =
            self.filing(reporter.account, subject, evidence).await?;
        let Visitor { account, mut origin } =
            accused.as_ref().map(|accused| accused.visitor).unwrap_or_default();
        // A sanction on an address that both have would fall on the reporter too.
        origin.address.take_if(|&mut address| Some(address) == reporter.origin.address);
        let (id, mut transaction) = (new_id(), self.begin().await?);
        query(
            "INSERT INTO filed_reports
               (id, reporter_id, reporter_name, subject, accused_id, accused_name, player, device, address, quote, reason, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        )
        .bind(id)
        .bind(reporter.account.map(|user| user.0))
        .bind(guest_reporter)
        .bind(to_json(&subject))
        .bind(account.map(|user| user.0))
        .bind(accused.as_ref().filter(|_| account.is_none()).map(|guest| guest.name.clone()))
        .bind(accused.and_then(|accused| accused.player).map(|player| i64::from(player.0)))
        .bind(origin.device.map(i64::from))
        .bind(origin.address.map(i64::from))
        .bind(quote)
        .bind(reason)
        .bind(now())
        .execute(&mut *transaction)
        .await?;
        insert_lines(&mut transaction, id, lines).await?;
        check_allowance(&mut transaction, reporter).await?;
        Ok(transaction.commit().await?)
    }

    async fn filing(
        &self,
        reporter: Option<UserId>,
        subject: Subject,
        evidence: Option<Evidence>,
    ) -> Result<Filing> {
        Ok(match subject {
            Subject::User { user } => Filing::of_account(user, self.account(user).await?.user.name),
            Subject::Map { map } => {
                let map: SharedMap = self.shared(map, None).await?;
                Filing::of_account(map.author.id, map.info.title)
            }
            Subject::Deck { deck } => {
                let SharedDeck { author, deck, .. } = self.shared(deck, None).await?;
                Filing::of_account(author.id, Vec::from_iter(deck.names()).join(", "))
            }
            Subject::Message { conversation, number } => {
                let reader = reporter.ok_or(Fault::SignInRequired)?;
                let said = self.message(reader, conversation, number).await?;
                Filing::of_account(said.author, said.text)
            }
            Subject::Room { .. }
            | Subject::Player { .. }
            | Subject::ChatLine { .. }
            | Subject::GalleryLine { .. } => match evidence {
                Some(Evidence { reporter_name, accused, quote, lines, .. }) => {
                    let guest_reporter = reporter_name.filter(|_| reporter.is_none());
                    Filing { guest_reporter, accused, quote: Some(quote), lines }
                }
                None => Filing::default(),
            },
        })
    }
}

async fn check_allowance(connection: &mut AnyConnection, reporter: Visitor) -> Result<()> {
    match (reporter.account, reporter.origin.address) {
        (Some(user), _) => {
            let count = query_scalar(
                "SELECT COUNT(*) FROM filed_reports WHERE reporter_id = $1 AND closed_at IS NULL",
            );
            within_limit(
                count.bind(user.0).fetch_one(connection).await?,
                OPEN_REPORTS_MAX,
                Quota::Reports,
            )
        }
        (None, Some(address)) => {
            let is_allowed =
                attempt(connection, &format!("report:{address}"), &[REPORTS_PER_ADDRESS]).await?;
            if is_allowed { Ok(()) } else { Err(Fault::RateLimited.into()) }
        }
        (None, None) => Ok(()),
    }
}
