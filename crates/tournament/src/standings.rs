//! Ranks the entrants. Nothing of it is stored: it follows from the tables' results.

use std::{cmp::Reverse, ops::Deref};

use hexmoot_protocol::{
    EntrantId, EntrantStanding, EntrantStatus, RoundKind, RoundResult, TieBreak, TournamentState,
};

use crate::{Tournament, tournament::Table};

/// In hundredths of a percent.
const WHOLE_SHARE: u32 = 10_000;

/// The best first. Before the first round, in the order of entry.
#[derive(Debug)]
pub struct Standings(Vec<EntrantStanding>);

impl Deref for Standings {
    type Target = [EntrantStanding];

    fn deref(&self) -> &[EntrantStanding] {
        &self.0
    }
}

impl Standings {
    pub(crate) fn of(&self, id: EntrantId) -> Option<&EntrantStanding> {
        self.iter().find(|standing| standing.entrant == id)
    }
}

struct Row {
    standing: EntrantStanding,
    /// The number of the last round that they had after the preliminary ones, or 0.
    depth: usize,
    /// From 1, in a final that is finished.
    final_rank: usize,
}

impl Row {
    fn is_ranked(&self) -> bool {
        self.standing.reached.is_some() && self.standing.status != EntrantStatus::Removed
    }

    /// In the order that they count. The higher comes first.
    fn tie_breaks(&self) -> [(TieBreak, i64); 6] {
        let EntrantStanding { wins, points, share, lot, .. } = self.standing;
        [
            (TieBreak::Round, self.depth as i64),
            (TieBreak::Final, -(self.final_rank as i64)),
            (TieBreak::Wins, wins.into()),
            (TieBreak::Points, points.into()),
            (TieBreak::Share, share.into()),
            (TieBreak::Lot, -i64::from(lot.unwrap_or(0))),
        ]
    }

    fn ahead_by(&self, next: &Row) -> Option<TieBreak> {
        let mut both = self.tie_breaks().into_iter().zip(next.tie_breaks());
        both.find(|(own, other)| own != other).map(|((tie_break, _), _)| tie_break)
    }
}

impl Tournament {
    pub fn standings(&self) -> Standings {
        let mut rows = self.rows();
        rows.sort_by_key(|row| {
            let is_removed = row.standing.status == EntrantStatus::Removed;
            (
                is_removed,
                row.standing.reached.is_none(),
                Reverse(row.tie_breaks().map(|(_, merit)| merit)),
            )
        });
        let ranked = rows.partition_point(Row::is_ranked);
        for place in 0..ranked {
            let ahead_by =
                rows[..ranked].get(place + 1).and_then(|next| rows[place].ahead_by(next));
            let standing = &mut rows[place].standing;
            (standing.rank, standing.ahead_by) = (Some(place as u32 + 1), ahead_by);
        }
        Standings(rows.into_iter().map(|row| row.standing).collect())
    }

    /// In the order of entry.
    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.entrants.iter().map(|entrant| {
            let standing = EntrantStanding {
                rank: None,
                entrant: entrant.id,
                name: entrant.name.clone(),
                user: entrant.user,
                status: entrant.status,
                reached: None,
                wins: 0,
                points: 0,
                share: 0,
                // Shown sooner, a bad one could be drawn again by withdrawing.
                lot: (self.state != TournamentState::Upcoming).then_some(entrant.lot),
                ahead_by: None,
                results: vec![None; self.rounds.len()],
            };
            Row { standing, depth: 0, final_rank: 0 }
        }));
        for (index, round) in self.rounds.iter().enumerate() {
            for (number, table) in (1..).zip(&round.tables) {
                for (place, &id) in table.entrants.iter().enumerate() {
                    let Some(row) = self.index_of(id).map(|listed| &mut rows[listed]) else {
                        continue;
                    };
                    let score = table.scores.get(place).copied();
                    row.standing.reached = Some(round.kind);
                    row.standing.results[index] = Some(RoundResult { table: number, score });
                    if round.kind == RoundKind::Preliminary {
                        self.count(table, place, &mut row.standing);
                        continue;
                    }
                    row.depth = index + 1;
                    if round.kind == RoundKind::Final && table.is_finished() {
                        row.final_rank = 1 + self
                            .finishing_order(table)
                            .iter()
                            .take_while(|&&other| other != id)
                            .count();
                    }
                }
            }
        }
        rows
    }

    fn count(&self, table: &Table, place: usize, standing: &mut EntrantStanding) {
        let Some(score) = table.scores.get(place).filter(|score| !score.absent) else { return };
        let capped = |points: u8| u32::from(points.min(self.plan.points_to_win));
        let total = table.scores.iter().map(|each| capped(each.points)).sum::<u32>()
            + u32::from(table.bot_points);
        standing.wins += u32::from(score.won);
        standing.points += capped(score.points);
        standing.share += match table.is_bye() {
            true => WHOLE_SHARE / 2,
            false => {
                (capped(score.points) * WHOLE_SHARE + total / 2).checked_div(total).unwrap_or(0)
            }
        };
    }
}
