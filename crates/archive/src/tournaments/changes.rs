//! Every change to a tournament, with who may make it.

use fastrand::Rng;
use hexmoot_protocol::{
    Account, ClubRole, Fault, MatchSummary, OrganiserAction, Quota, TournamentSettings, UserId,
};
use hexmoot_requests::TableSeat;
use hexmoot_tournament::{Applicant, EntrantKey, Plan, RoomReport, TableRoom, Tournament};
use sqlx::{Any, AnyConnection, Executor, query, query_scalar};

use crate::{
    Archive, Result,
    clubs::members::{require_organiser, role_in},
    rows::{now_millis, within_limit},
    tournaments::rows::{LockedTournament, Reschedule, write},
};

/// For one organiser, of those that are not over.
const UNFINISHED_MAX: i64 = 20;

/// Its own organiser may, and those of its club, and operators.
pub(crate) async fn may_organise(
    connection: impl Executor<'_, Database = Any>,
    by: &Account,
    organiser: Option<UserId>,
    club: Option<i64>,
) -> Result<bool> {
    Ok(by.operator
        || organiser == Some(by.user.id)
        || role_in(connection, club, by.user.id).await? == Some(ClubRole::Organiser))
}

async fn lock_for(
    connection: &mut AnyConnection,
    id: i64,
    by: &Account,
) -> Result<LockedTournament> {
    let locked = LockedTournament::get(connection, id).await?;
    let may =
        may_organise(connection, by, locked.organiser, locked.tournament.settings().club).await?;
    if may { Ok(locked) } else { Err(Fault::Forbidden.into()) }
}

async fn check_club(
    connection: &mut AnyConnection,
    by: &Account,
    settings: &TournamentSettings,
) -> Result<()> {
    let Some(club) = settings.club else { return Ok(()) };
    require_organiser(&mut *connection, club, by).await?;
    let Some(league) = settings.league else { return Ok(()) };
    let select =
        query("SELECT 1 FROM leagues WHERE id = $1 AND club_id = $2").bind(league).bind(club);
    select.fetch_optional(connection).await?.ok_or(Fault::NotFound.about("league"))?;
    Ok(())
}

/// In the transaction that stores the match, so its result is counted exactly if the match is.
pub(crate) async fn record_match(
    connection: &mut AnyConnection,
    summary: &MatchSummary,
    seats: &[TableSeat],
) -> Result<()> {
    let Some(table) = summary.tournament else { return Ok(()) };
    let Some(mut locked) = LockedTournament::find(connection, table.tournament).await? else {
        return Ok(());
    };
    locked.tournament.record_match(summary, seats, now_millis());
    locked.save(connection, Reschedule::FromTournament).await
}

pub(crate) async fn erase_from_tournaments(
    connection: &mut AnyConnection,
    user: UserId,
) -> Result<()> {
    let select = query_scalar(
        "SELECT tournament_id FROM tournament_entries WHERE user_id = $1 ORDER BY tournament_id",
    );
    let ids: Vec<i64> = select.bind(user.0).fetch_all(&mut *connection).await?;
    for id in ids {
        let Some(mut locked) = LockedTournament::find(connection, id).await? else { continue };
        locked.tournament.erase(user);
        locked.save(connection, Reschedule::Now).await?;
    }
    Ok(())
}

impl Archive {
    /// The id is all that somebody needs to see it, so it must not be guessable.
    pub async fn create_tournament(
        &self,
        by: &Account,
        id: i64,
        plan: Plan,
        join_code: String,
    ) -> Result<()> {
        let tournament = Tournament::new(id, plan, join_code, now_millis())?;
        let mut transaction = self.begin().await?;
        check_club(&mut transaction, by, tournament.settings()).await?;
        query(
            "INSERT INTO tournaments (id, organiser_id, revision, packed, summary, is_open, is_over, starts_at)
               VALUES ($1, $2, 0, $3, '', 0, 0, 0)",
        )
        .bind(id)
        .bind(by.user.id.0)
        .bind(Vec::<u8>::new())
        .execute(&mut *transaction)
        .await?;
        let count = query_scalar(
            "SELECT COUNT(*) FROM tournaments WHERE organiser_id = $1 AND is_over = 0",
        );
        within_limit(
            count.bind(by.user.id.0).fetch_one(&mut *transaction).await?,
            UNFINISHED_MAX,
            Quota::Tournaments,
        )?;
        write(&mut transaction, &tournament, Reschedule::FromTournament).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn replan_tournament(&self, by: &Account, id: i64, plan: Plan) -> Result<()> {
        let mut transaction = self.begin().await?;
        let mut locked = lock_for(&mut transaction, id, by).await?;
        let (before, after) = (locked.tournament.settings(), &plan.settings);
        if (before.club, before.league) != (after.club, after.league) {
            check_club(&mut transaction, by, after).await?;
        }
        locked.tournament.update_plan(plan, now_millis())?;
        locked.save(&mut transaction, Reschedule::FromTournament).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn delete_tournament(&self, by: &Account, id: i64) -> Result<()> {
        let mut transaction = self.begin().await?;
        let locked = lock_for(&mut transaction, id, by).await?;
        if !by.operator && !locked.tournament.may_be_deleted() {
            return Err(Fault::TournamentStarted.into());
        }
        query("DELETE FROM tournaments WHERE id = $1").bind(id).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// It finds out for itself whether the applicant is an organiser, or in the club.
    pub async fn enter_tournament(&self, id: i64, mut applicant: Applicant) -> Result<()> {
        let mut transaction = self.begin().await?;
        let mut locked = LockedTournament::get(&mut transaction, id).await?;
        if let Some(user) = applicant.user.as_ref().map(|user| user.id) {
            let role = role_in(&mut *transaction, locked.tournament.settings().club, user).await?;
            applicant.is_club_member = role.is_some();
            applicant.is_organiser =
                locked.organiser == Some(user) || role == Some(ClubRole::Organiser);
        }
        locked.tournament.enter(applicant, now_millis(), &mut Rng::new())?;
        locked.save(&mut transaction, Reschedule::FromTournament).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn withdraw_from_tournament(&self, id: i64, key: EntrantKey) -> Result<()> {
        let mut transaction = self.begin().await?;
        let mut locked = LockedTournament::get(&mut transaction, id).await?;
        match (locked.tournament.entrant_id(key), key) {
            (Some(entrant), _) => locked.tournament.withdraw(entrant)?,
            (None, EntrantKey::Account(_)) => {}
            // It may be an access token that has run out, which its holder can renew.
            (None, EntrantKey::Ticket(_)) => return Err(Fault::SignInRequired.into()),
        }
        locked.save(&mut transaction, Reschedule::Now).await?;
        Ok(transaction.commit().await?)
    }

    /// The action's texts are clean.
    pub async fn organise_tournament(
        &self,
        by: &Account,
        id: i64,
        mut action: OrganiserAction,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let mut locked = lock_for(&mut transaction, id, by).await?;
        if let OrganiserAction::Add { name, user: Some(user) } = &mut action {
            let select = query_scalar(
                "SELECT name FROM club_members JOIN users ON users.id = user_id WHERE club_id = $1 AND user_id = $2",
            );
            let member = select.bind(locked.tournament.settings().club).bind(user.0);
            *name = Some(
                member
                    .fetch_optional(&mut *transaction)
                    .await?
                    .ok_or(Fault::NotAMember.about("user"))?,
            );
        }
        locked.tournament.act(action, now_millis(), &mut Rng::new())?;
        locked.save(&mut transaction, Reschedule::Now).await?;
        Ok(transaction.commit().await?)
    }

    /// For its director: takes in what was found of its rooms, and does what is due.
    pub async fn advance_tournament(
        &self,
        id: i64,
        reports: &[(TableRoom, RoomReport)],
    ) -> Result<()> {
        let (mut transaction, mut rng) = (self.begin().await?, Rng::new());
        let mut locked = LockedTournament::get(&mut transaction, id).await?;
        reports.iter().for_each(|(room, report)| {
            locked.tournament.apply_room_report(room, *report, now_millis(), &mut rng)
        });
        locked.tournament.advance(now_millis(), &mut rng);
        locked.save(&mut transaction, Reschedule::Unchanged).await?;
        Ok(transaction.commit().await?)
    }
}
