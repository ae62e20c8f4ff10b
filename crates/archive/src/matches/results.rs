//! What a finished match changes in its players' accounts.

use hexmoot_protocol::{Excuse, Finisher, MatchSummary, Mode, UserId};
use hexmoot_text::DELETED_NAME;
use skillratings::weng_lin::WengLinRating;
use sqlx::{AnyConnection, query};

use crate::{
    Result,
    matches::{
        leaving,
        ratings::{achievements, after_rated_match, rated_account, rating_in, shown},
        seasons,
    },
    rows::Columns,
};

/// Updates the players' accounts, and gives the players as they are to be stored.
pub(crate) async fn credit(
    connection: &mut AnyConnection,
    summary: &MatchSummary,
) -> Result<Vec<Finisher>> {
    let mut players = summary.players.clone();
    let mut ratings = vec![WengLinRating::new(); players.len()];
    // Rows are locked in one order, so that two matches with the same players cannot deadlock.
    let mut accounts: Vec<_> =
        (0..players.len()).filter_map(|seat| Some((players[seat].user?, seat))).collect();
    accounts.sort_unstable();
    for (user, seat) in accounts {
        match count_match(connection, user, summary, seat).await? {
            Some(rating) => ratings[seat] = rating,
            None => (players[seat].user, players[seat].name) = (None, DELETED_NAME.into()),
        }
    }
    if !summary.rated {
        return Ok(players);
    }
    seasons::rate(connection, summary, &players).await?;
    let rated = after_rated_match(&players, &ratings);
    for ((player, before), after) in players.iter_mut().zip(ratings).zip(rated) {
        let Some(user) = rated_account(player) else { continue };
        player.rating_change = Some(shown(after) - shown(before));
        let update = match summary.options.mode() {
            Mode::Classic => "UPDATE users SET skill = $2, uncertainty = $3, rating = $4, rated_matches = rated_matches + 1
                WHERE id = $1 AND $5 = 'classic'",
            _ => "UPDATE mode_standings SET skill = $2, uncertainty = $3, rating = $4, rated_matches = rated_matches + 1
                WHERE user_id = $1 AND mode = $5",
        };
        query(update)
            .bind(user.0)
            .bind(after.rating)
            .bind(after.uncertainty)
            .bind(i64::from(shown(after)))
            .bind(<&str>::from(summary.options.mode()))
            .execute(&mut *connection)
            .await?;
    }
    Ok(players)
}

/// Gives the user's rating in the match's mode, or `None` if the account has been deleted.
async fn count_match(
    connection: &mut AnyConnection,
    user: UserId,
    summary: &MatchSummary,
    seat: usize,
) -> Result<Option<WengLinRating>> {
    // It counts for nothing, or one winning move could be played again and again.
    if summary.played_on.is_some() {
        let lock = query("UPDATE users SET matches = matches WHERE id = $1").bind(user.0);
        return Ok((lock.execute(connection).await?.rows_affected() > 0).then(WengLinRating::new));
    }
    let (result, mode) = (&summary.players[seat].result, summary.options.mode());
    let count = |statement| {
        query(statement)
            .bind(user.0)
            .bind(i64::from(result.won && !result.left))
            .bind(i64::from(!result.left || result.excuse == Some(Excuse::ServerFault)))
            .bind(i64::from(result.points))
    };
    let overall = count(
        "UPDATE users SET matches = matches + 1, wins = wins + $2, finished = finished + $3, points = points + $4
           WHERE id = $1 RETURNING finished, skill, uncertainty",
    );
    let Some(row) = overall.fetch_all(&mut *connection).await?.pop() else { return Ok(None) };
    leaving::count(connection, user, summary, result).await?;
    for achievement in achievements(summary, result, row.number("finished")?) {
        query("INSERT INTO achievements (user_id, code, earned_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(user.0)
            .bind(<&str>::from(achievement))
            .bind(summary.ended_at.cast_signed())
            .execute(&mut *connection)
            .await?;
    }
    if mode == Mode::Classic {
        return rating_in(&row).map(Some);
    }
    let in_mode = count(
        "INSERT INTO mode_standings AS s (user_id, matches, wins, finished, points, mode) VALUES ($1, 1, $2, $3, $4, $5)
           ON CONFLICT (user_id, mode) DO UPDATE
           SET matches = s.matches + 1, wins = s.wins + $2, finished = s.finished + $3, points = s.points + $4
           RETURNING skill, uncertainty",
    );
    let rows = in_mode.bind(<&str>::from(mode)).fetch_all(connection).await?;
    rows.first().map(rating_in).transpose()
}
