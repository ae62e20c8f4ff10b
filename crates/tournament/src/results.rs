//! A table's result: from its match, or from an organiser.

use std::cmp::Reverse;

use hexmoot_protocol::{
    Correction, EntrantId, EntrantStatus, Excuse, Fault, MatchSummary, Millis, Quota, Reason,
    Refusal, Score, SeatResult, TournamentState,
};
use hexmoot_requests::TableSeat;
use hexmoot_rules::Ending;

use crate::{
    Tournament,
    tournament::{Table, within},
};

const CORRECTIONS_MAX: usize = 8;
/// Far above any target, to catch a slip of the finger.
const POINTS_MAX: u8 = 40;

/// At a table of two that is how a match is lost, and no sign that the player has gone.
fn has_resigned(summary: &MatchSummary, result: &SeatResult) -> bool {
    summary.players.len() == 2
        && summary.turns > 0
        && result.excuse == Some(Excuse::NobodyWaited)
        && summary.ending == Ending::LastOneLeft
}

/// By seat. A match that was stopped is won by the sole leader, and a win by forfeit is worth the target.
fn scores_of(summary: &MatchSummary, target: u8) -> Vec<Score> {
    let results = || summary.players.iter().map(|player| &player.result);
    let was_stopped = matches!(summary.ending, Ending::Abandoned | Ending::TurnLimit);
    let leads = |points| results().filter(|rival| rival.points >= points).count() == 1;
    let scores = results().map(|result| {
        let won = !result.left && (result.won || (was_stopped && leads(result.points)));
        let is_by_forfeit = won && summary.ending == Ending::LastOneLeft;
        Score {
            points: if is_by_forfeit { target } else { result.points },
            won,
            absent: result.left && !has_resigned(summary, result),
        }
    });
    scores.collect()
}

impl Tournament {
    /// A table keeps its first match, and the result that it has, so this is safe to repeat.
    pub fn record_match(&mut self, summary: &MatchSummary, seats: &[TableSeat], now: Millis) {
        let (target, is_over) = (self.plan.points_to_win, self.is_over());
        let Some(id) = summary.tournament else { return };
        let Some(table) = self.table_mut(id.round, id.table) else {
            return;
        };
        table.room = None;
        table.match_id.get_or_insert(summary.id.clone());
        if table.is_finished() || is_over {
            return;
        }
        table.scores = vec![Score::default(); table.entrants.len()];
        let mut gone = Vec::new();
        for ((seat, player), score) in
            seats.iter().zip(&summary.players).zip(scores_of(summary, target))
        {
            let place = seat.player.0 as usize;
            match table.scores.get_mut(place) {
                Some(own) => *own = score,
                None => table.bot_points += score.points.min(target),
            }
            let is_gone = score.absent
                && !seat.is_connected
                && player.result.excuse != Some(Excuse::ServerFault);
            gone.extend(table.entrants.get(place).copied().filter(|_| is_gone));
        }
        // Or the next round's table would wait for them too.
        let gone = self.entrants.iter_mut().filter(|entrant| gone.contains(&entrant.id));
        for entrant in gone.filter(|entrant| {
            entrant.status == EntrantStatus::Ready && entrant.entered_after < id.round
        }) {
            entrant.status = EntrantStatus::Withdrawn;
        }
        self.end_round_if_complete(now);
    }

    /// Rounds that have been seated since stay as they are.
    pub(crate) fn set_result(
        &mut self,
        round: u8,
        table: u16,
        scores: Vec<Score>,
        note: String,
        now: Millis,
    ) -> Result<(), Refusal> {
        if self.state == TournamentState::Cancelled {
            return Err(Fault::TournamentOver.into());
        }
        let on_real_board = self.settings().real_boards;
        let table = self.table_mut(round, table).ok_or(Fault::NotFound)?;
        let winners = Vec::from_iter(scores.iter().filter(|score| score.won));
        if scores.len() != table.entrants.len()
            || winners.len() > 1
            || winners.iter().any(|score| score.absent)
        {
            return Err(Fault::BadField(Reason::BadResult).about("scores"));
        }
        within(scores.iter().map(|score| score.points).max(), 0..=POINTS_MAX, "scores")?;
        if scores == table.scores {
            return Ok(());
        }
        if table.corrections.len() >= CORRECTIONS_MAX {
            return Err(Fault::LimitReached {
                most: CORRECTIONS_MAX as u32,
                of: Quota::Corrections,
            }
            .into());
        }
        let before = std::mem::replace(&mut table.scores, scores);
        if !before.is_empty() || !on_real_board {
            table.corrections.push(Correction { at: now, note, before });
        }
        self.end_round_if_complete(now);
        Ok(())
    }

    /// Of a table that is listed by rank, which settles its ties. Until it is finished, that is its order.
    pub(crate) fn finishing_order(&self, table: &Table) -> Vec<EntrantId> {
        let merit = |score: &Score| {
            (!score.absent).then_some((score.won, score.points.min(self.plan.points_to_win)))
        };
        let mut order = Vec::from_iter(table.entrants.iter().copied().enumerate());
        order.sort_by_key(|&(place, _)| Reverse(table.scores.get(place).map(merit)));
        order.into_iter().map(|(_, id)| id).collect()
    }
}
