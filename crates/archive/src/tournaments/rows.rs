//! A tournament's row. Each change locks it, loads the value, changes that and writes it back, so changes
//! happen one after another, whichever processes make them.

use std::collections::BTreeSet;

use hexmoot_protocol::{Fault, Millis, TournamentAccess, TournamentView, UserId, formats};
use hexmoot_tournament::{Standings, Tournament, TournamentMeta, Viewer};
use sqlx::{AnyConnection, Row, any::AnyRow, query};

use crate::{
    Result,
    clubs::leagues,
    rows::{Columns, now_millis, to_json_in, unreadable},
};

/// A tournament as of one revision.
#[derive(Debug)]
pub struct StoredTournament {
    pub heading: TournamentMeta,
    pub tournament: Tournament,
    pub standings: Standings,
}

impl StoredTournament {
    pub fn view(&self, viewer: Viewer) -> TournamentView {
        self.tournament.view(&self.heading, &self.standings, viewer)
    }

    /// By the clock that its changes go by.
    pub fn has_step_due(&self) -> bool {
        self.tournament.next_step_at().is_some_and(|at| at <= now_millis())
    }
}

/// One whose row this transaction has locked.
pub(crate) struct LockedTournament {
    pub(crate) tournament: Tournament,
    pub(crate) organiser: Option<UserId>,
    before: Tournament,
}

/// What a change does to the time at which the tournament is next directed.
#[derive(Clone, Copy)]
pub(crate) enum Reschedule {
    /// Its rooms may have news.
    Now,
    FromTournament,
    /// The director sets it when it has finished.
    Unchanged,
}

/// Takes the columns `packed`, `club_id` and `league_id`.
pub(crate) fn unpack(row: &AnyRow) -> Result<Tournament> {
    let packed: Vec<u8> = row.try_get("packed")?;
    let mut tournament = Tournament::load(&packed).map_err(|why| unreadable(why, "packed"))?;
    tournament.detach(row.maybe("club_id")?, row.maybe("league_id")?);
    Ok(tournament)
}

impl LockedTournament {
    pub(crate) async fn find(
        connection: &mut AnyConnection,
        id: i64,
    ) -> Result<Option<LockedTournament>> {
        let lock = query(
            "UPDATE tournaments SET revision = revision WHERE id = $1 RETURNING packed, organiser_id, club_id, league_id",
        );
        let Some(row) = lock.bind(id).fetch_all(connection).await?.pop() else { return Ok(None) };
        let tournament = unpack(&row)?;
        Ok(Some(LockedTournament {
            before: tournament.clone(),
            tournament,
            organiser: row.maybe("organiser_id")?.map(UserId),
        }))
    }

    pub(crate) async fn get(connection: &mut AnyConnection, id: i64) -> Result<LockedTournament> {
        Ok(LockedTournament::find(connection, id).await?.ok_or(Fault::NotFound)?)
    }

    pub(crate) async fn save(self, connection: &mut AnyConnection, due: Reschedule) -> Result<()> {
        if self.tournament == self.before {
            return Ok(());
        }
        write(connection, &self.tournament, due).await?;
        let [before, after] =
            [&self.before, &self.tournament].map(|each| BTreeSet::from_iter(each.accounts()));
        for user in before.symmetric_difference(&after) {
            let statement = match after.contains(user) {
                true => "INSERT INTO tournament_entries (tournament_id, user_id) VALUES ($1, $2)",
                false => "DELETE FROM tournament_entries WHERE tournament_id = $1 AND user_id = $2",
            };
            query(statement)
                .bind(self.tournament.id())
                .bind(user.0)
                .execute(&mut *connection)
                .await?;
        }
        Ok(())
    }
}

/// Into a row that exists. The due time is only ever brought forward here.
pub(crate) async fn write(
    connection: &mut AnyConnection,
    tournament: &Tournament,
    due: Reschedule,
) -> Result<()> {
    let (settings, standings, now) = (tournament.settings(), tournament.standings(), now_millis());
    let due_at = match due {
        Reschedule::Now => Some(now),
        Reschedule::FromTournament => tournament.due_at(now),
        Reschedule::Unchanged => None,
    };
    query(
        "UPDATE tournaments SET revision = revision + 1, packed = $2, summary = $3, club_id = $4, league_id = $5,
           is_open = $6, is_over = $7, starts_at = $8, due_at = CASE WHEN due_at < $9 THEN due_at ELSE COALESCE($9, due_at) END
         WHERE id = $1",
    )
    .bind(tournament.id())
    .bind(tournament.save())
    .bind(to_json_in(formats::SECOND, &tournament.summary(&standings)))
    .bind(settings.club)
    .bind(settings.league)
    .bind(i64::from(settings.access == TournamentAccess::Open))
    .bind(i64::from(tournament.is_over()))
    .bind(settings.starts_at.cast_signed())
    .bind(due_at.map(Millis::cast_signed))
    .execute(&mut *connection)
    .await?;
    leagues::write_results(connection, tournament, &standings).await
}
