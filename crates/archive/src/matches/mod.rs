//! Finished matches, and all that follows from one, in one transaction.

pub(crate) mod access;
pub(crate) mod aside;
pub(crate) mod leaving;
pub(crate) mod rating_history;
pub(crate) mod ratings;
pub(crate) mod results;
pub(crate) mod reviews;
pub(crate) mod seasons;

use hexmoot_protocol::{Fault, Finisher, MatchId, MatchSummary, Page, SeatResult, UserId, formats};
use hexmoot_requests::{Digest, TableSeat};
use hexmoot_telemetry::METRICS;
use sqlx::{any::AnyRow, query, query_scalar};

use crate::{
    Archive, PageRange, Rate, Result,
    attempts::attempt,
    gzip,
    matches::{access::is_shared, results::credit},
    rows::{Columns, now, to_json_in},
    tournaments::changes::record_match,
};

/// For matches with no account among their players, from the rooms of one address.
const UNOWNED_RATES: [Rate; 2] = [Rate { most: 10, minutes: 1 }, Rate { most: 100, minutes: 60 }];

/// What a match's room knew of it, and nobody is shown.
#[derive(Default)]
pub struct Provenance {
    pub seat_tokens: Option<Vec<Digest>>,
    /// A short hash of the address that made the room.
    pub address: Option<u32>,
    /// By seat, at a tournament's table.
    pub table_seats: Vec<TableSeat>,
}

/// As it is stored. Unpacking it is too slow for an async thread.
pub struct GzippedRecord(Vec<u8>);

impl GzippedRecord {
    /// As `hexmoot replay` reads it.
    pub fn text(&self) -> std::result::Result<String, Fault> {
        gzip::unpack_text(&self.0).map_err(|error| {
            tracing::error!(%error, "a record cannot be unpacked");
            Fault::Unavailable
        })
    }
}

impl Archive {
    /// Safe to repeat, from any node: only the first call stores, counts and rates the match.
    /// One that is past the rate for unowned matches is dropped.
    pub async fn store_match(
        &self,
        summary: &MatchSummary,
        record: &str,
        provenance: &Provenance,
    ) -> Result<()> {
        let gzipped = gzip::pack(record.as_bytes())?;
        let (id, format) = (summary.id.to_string(), summary.format());
        let mut transaction = self.begin().await?;
        let inserted =
            query("INSERT INTO matches (id, summary, is_shared, tournament_id) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING")
                .bind(&id)
                .bind(to_json_in(format, &MatchSummary { players: Vec::new(), ..summary.clone() }))
                .bind(provenance.seat_tokens.as_ref().map(|_| 0_i64))
                .bind(summary.tournament.map(|table| table.tournament))
                .execute(&mut *transaction)
                .await?;
        if inserted.rows_affected() == 0 {
            return Ok(());
        }
        let players = credit(&mut transaction, summary).await?;
        record_match(&mut transaction, summary, &provenance.table_seats).await?;
        let taken_up = || query("DELETE FROM aside_rooms WHERE match_id = $1").bind(&id);
        taken_up().execute(&mut *transaction).await?;
        if players.iter().all(|player| player.user.is_none()) {
            if let Some(address) = provenance.address.filter(|_| summary.tournament.is_none())
                && !attempt(&mut transaction, &format!("match:{address}"), &UNOWNED_RATES).await?
            {
                transaction.rollback().await?;
                taken_up().execute(self.pool().await?).await?;
                return Ok(());
            }
            let unowned = query("UPDATE matches SET unowned_since = $2 WHERE id = $1");
            unowned.bind(&id).bind(now()).execute(&mut *transaction).await?;
        }
        for token in provenance.seat_tokens.iter().flatten() {
            let insert = query("INSERT INTO seat_tokens (match_id, digest) VALUES ($1, $2)");
            insert.bind(&id).bind(token.to_vec()).execute(&mut *transaction).await?;
        }
        let insert = query("INSERT INTO records (match_id, gzipped) VALUES ($1, $2)");
        insert.bind(&id).bind(gzipped).execute(&mut *transaction).await?;
        for (seat, player) in (0_i64..).zip(players) {
            query(
                "INSERT INTO finishers (match_id, seat, user_id, name, rating_change, result, ended_at, is_public,
                   was_public, format, mode) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
            )
            .bind(&id)
            .bind(seat)
            .bind(player.user.map(|user| user.0))
            .bind(player.name)
            .bind(player.rating_change.map(i64::from))
            .bind(to_json_in(format, &player.result))
            .bind(summary.ended_at.cast_signed())
            .bind(if format == formats::FIRST { i64::from(summary.public) } else { -1 })
            .bind(i64::from(summary.public))
            .bind(i64::from(format))
            .bind(<&str>::from(summary.options.mode()))
            .execute(&mut *transaction)
            .await?;
        }
        transaction.commit().await?;
        METRICS.archived.inc();
        Ok(())
    }

    pub(crate) async fn any_summary(&self, id: &MatchId) -> Result<MatchSummary> {
        let rows = query(
            "SELECT m.summary, m.is_shared, f.seat, f.user_id, f.name, f.rating_change, f.result
             FROM matches AS m JOIN finishers AS f ON f.match_id = m.id WHERE m.id = $1 ORDER BY f.seat",
        );
        let rows = rows.bind(id.to_string()).fetch_all(self.pool().await?).await?;
        Ok(summaries(&rows)?.pop().ok_or(Fault::NotFound)?)
    }

    /// Whoever has been given a match's summary may read its record.
    pub async fn record(&self, summary: &MatchSummary) -> Result<GzippedRecord> {
        self.any_record(&summary.id).await
    }

    pub(crate) async fn any_record(&self, id: &MatchId) -> Result<GzippedRecord> {
        let select =
            query_scalar("SELECT gzipped FROM records WHERE match_id = $1").bind(id.to_string());
        Ok(GzippedRecord(select.fetch_optional(self.pool().await?).await?.ok_or(Fault::NotFound)?))
    }

    /// The latest first. Only the player sees those of private rooms.
    pub async fn history(
        &self,
        player: UserId,
        reader: Option<UserId>,
        range: PageRange,
    ) -> Result<Page<MatchSummary>> {
        let select = query(
            "SELECT m.summary, m.is_shared, f.seat, f.user_id, f.name, f.rating_change, f.result
             FROM (SELECT match_id, ended_at FROM finishers
                   WHERE user_id = $1 AND COALESCE(was_public, is_public) >= $2 AND format <= $3
                   ORDER BY ended_at DESC, match_id LIMIT $4 OFFSET $5) AS own
             JOIN matches AS m ON m.id = own.match_id JOIN finishers AS f ON f.match_id = own.match_id
             ORDER BY own.ended_at DESC, own.match_id, f.seat",
        )
        .bind(player.0)
        .bind(i64::from(reader != Some(player)))
        .bind(i64::from(formats::newest()));
        let rows = self.fetch_rows(select, range).await?;
        range.page(&summaries(&rows)?, |summary| Ok(summary.clone()))
    }
}

/// Takes a row for each seat of each match, in order.
fn summaries(rows: &[AnyRow]) -> Result<Vec<MatchSummary>> {
    let mut summaries: Vec<MatchSummary> = Vec::new();
    for row in rows {
        if row.number::<u8>("seat")? == 0 {
            summaries.push(row.json("summary")?);
        }
        let result: SeatResult = row.json("result")?;
        let finisher = Finisher {
            name: row.text("name")?,
            user: row.maybe("user_id")?.map(UserId),
            rating_change: row.maybe("rating_change")?,
            result: SeatResult { won: result.won && !result.left, ..result },
        };
        if let Some(summary) = summaries.last_mut() {
            summary.players.push(finisher);
            let stored = row.maybe::<i64>("is_shared")?.map(|flag| flag != 0);
            summary.shared = is_shared(stored, &summary.players);
        }
    }
    Ok(summaries)
}
