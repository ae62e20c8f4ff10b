//! The rounds after the preliminary ones, from each of whose tables one player goes on.

use hexmoot_protocol::{EntrantId, EntrantStatus, RoundKind};

use crate::{Tournament, tournament::Round};

/// For tables of two.
const FIRST_TABLES_MAX: usize = 8;

/// How many tables the first such round has. With four seats, there are semi-finals from 29 entrants.
fn first_tables(entrants: usize, seats: usize) -> usize {
    match seats {
        2 => 1 << (entrants / 4).clamp(1, FIRST_TABLES_MAX).ilog2(),
        _ if entrants.div_ceil(seats) >= 2 * seats => seats,
        _ => 1,
    }
}

fn kind_of(tables: usize, seats: usize) -> RoundKind {
    match (tables, seats) {
        (1, _) => RoundKind::Final,
        (4, 2) => RoundKind::QuarterFinal,
        (8, 2) => RoundKind::RoundOf16,
        _ => RoundKind::SemiFinal,
    }
}

/// Deals the ranked to the tables, to and fro: 1-8-9-16, 2-7-10-15, and so on.
fn deal(ranked: &[EntrantId], count: usize) -> Vec<Vec<EntrantId>> {
    let mut tables = vec![Vec::new(); count];
    for (place, &entrant) in ranked.iter().enumerate() {
        let (pass, step) = (place / count, place % count);
        tables[if pass % 2 == 0 { step } else { count - 1 - step }].push(entrant);
    }
    tables
}

impl Tournament {
    fn last_knockout(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.kind != RoundKind::Preliminary)
    }

    /// The tables of each such round that is yet to come. `entrants` have taken part, and `available` still do.
    fn tables_to_come(&self, entrants: usize, available: usize) -> impl Iterator<Item = usize> {
        let seats = self.seats();
        let next = move |tables: &usize| (*tables > 1).then(|| (tables / seats).max(1));
        let first = match self.last_knockout() {
            Some(round) => next(&round.tables.len()),
            None => Some(first_tables(entrants, seats)),
        };
        std::iter::successors(first, next)
            .filter(move |&tables| tables == 1 || tables * seats <= available)
    }

    pub(crate) fn rounds_to_come(&self) -> Vec<RoundKind> {
        if self.is_over() {
            return Vec::new();
        }
        let preliminary = usize::from(self.settings().rounds).saturating_sub(self.rounds.len());
        let is_in = |&&(status, has_played): &&(EntrantStatus, bool)| {
            status != EntrantStatus::Removed
                && (has_played || (preliminary > 0 && status != EntrantStatus::Withdrawn))
        };
        let mut all = Vec::from_iter(self.entrants.iter().map(|entrant| (entrant.status, false)));
        let seated =
            self.rounds.iter().flat_map(|round| &round.tables).flat_map(|table| &table.entrants);
        seated.filter_map(|&id| self.index_of(id)).for_each(|place| all[place].1 = true);
        let available =
            all.iter().filter(is_in).filter(|(status, _)| *status != EntrantStatus::Withdrawn);
        let later = self.tables_to_come(all.iter().filter(is_in).count(), available.count());
        let later = later.map(|tables| kind_of(tables, self.seats()));
        std::iter::repeat_n(RoundKind::Preliminary, preliminary).chain(later).collect()
    }

    /// The best of each table of the last such round go on. Any seat that is left goes to the next in rank.
    pub(crate) fn seat_knockout(&self) -> (RoundKind, Vec<Vec<EntrantId>>) {
        let standings = self.standings();
        let ranked = Vec::from_iter(standings.iter().filter(|standing| standing.rank.is_some()));
        let is_ready = |id: &EntrantId| self.entrant(*id).status == EntrantStatus::Ready;
        let available =
            Vec::from_iter(ranked.iter().map(|standing| standing.entrant).filter(is_ready));
        let count = self.tables_to_come(ranked.len(), available.len()).next().unwrap_or(1);

        let tables = self.last_knockout().into_iter().flat_map(|round| &round.tables);
        let best = Vec::from_iter(
            tables.filter_map(|table| self.finishing_order(table).into_iter().find(is_ready)),
        );
        let mut chosen = Vec::from_iter(available.into_iter().enumerate());
        chosen.sort_by_key(|(_, id)| !best.contains(id));
        chosen.truncate(count * self.seats());
        chosen.sort_unstable();
        let chosen = Vec::from_iter(chosen.into_iter().map(|(_, id)| id));
        (kind_of(count, self.seats()), deal(&chosen, count))
    }
}
